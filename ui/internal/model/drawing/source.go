package drawing

// This file finds its way round pasted Python. The text may be one call, a sentence with a call in it, or a whole
// program, so it is searched rather than parsed. scope.go then reads only the arguments that matter.

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// A source is a piece of Python. code is text with its strings and comments blotted out, byte for byte, so that a
// search of code finds nothing in those, and gives offsets in text.
type source struct{ text, code string }

var (
	stringOrComment = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|#[^\n]*`)
	// decoration is what may stand before a name without changing what is meant.
	decoration = regexp.MustCompile(`(?m)\b(self|app)\.|^[ \t]*(>>>|\.\.\.) ?`)
)

func newSource(text string) source {
	text = strings.NewReplacer("\r\n", "\n", "\u00a0", " ", "\ufeff", "").Replace(text)
	code := stringOrComment.ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '#' {
			return strings.Repeat(" ", len(match))
		}
		return strings.Repeat("'", len(match))
	})

	var plainText, plainCode strings.Builder
	start := 0
	for _, place := range append(decoration.FindAllStringIndex(code, -1), []int{len(code), len(code)}) {
		plainText.WriteString(text[start:place[0]])
		plainCode.WriteString(code[start:place[0]])
		start = place[1]
	}
	return source{text: plainText.String(), code: plainCode.String()}
}

func (s source) slice(start, end int) source {
	return source{text: s.text[start:end], code: s.code[start:end]}
}

func (s source) from(start int) source { return s.slice(start, len(s.code)) }

// trimmed drops the spaces and comments at both ends.
func (s source) trimmed() source {
	start := len(s.code) - len(strings.TrimLeft(s.code, " \t\n\\"))
	end := len(strings.TrimRight(s.code, " \t\n\\"))
	return s.slice(start, max(start, end))
}

// indexOutsideBrackets returns the offset of the first of some characters that is in no brackets, or -1.
func (s source) indexOutsideBrackets(chars string) int {
	depth := 0
	for i, r := range s.code {
		switch {
		case depth == 0 && strings.ContainsRune(chars, r):
			return i
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth = max(depth-1, 0)
		}
	}
	return -1
}

// An argument is one argument of a call.
type argument struct {
	keyword string // empty if it is given by position
	value   source
}

var keywordStart = regexp.MustCompile(`^(\w+)\s*=`)

// arguments returns the arguments of a call. s starts just after the call's opening bracket.
func (s source) arguments() ([]argument, error) {
	var args []argument
	for {
		end := s.indexOutsideBrackets(",)")
		if end < 0 {
			return nil, errors.New("a bracket or a quote is never closed")
		}
		arg := argument{value: s.slice(0, end).trimmed()}
		if match := keywordStart.FindStringSubmatch(arg.value.code); match != nil {
			arg = argument{keyword: match[1], value: arg.value.from(len(match[0])).trimmed()}
		}
		isLast := s.code[end] == ')'
		switch {
		case arg.value.code == "…" || arg.value.code == "...":
			return nil, errors.New("write the arguments out in place of the dots")
		case arg.value.code != "":
			args = append(args, arg)
		case !isLast || arg.keyword != "":
			return nil, fmt.Errorf("argument %d is empty", len(args)+1)
		}
		if isLast {
			return args, nil
		}
		s = s.from(end + 1)
	}
}

// A definition is a def statement and its body.
type definition struct {
	name       string
	start, end int
}

var definitionStart = regexp.MustCompile(`^[ \t]*def +(\w+)`)

// definitions returns the functions and methods that s defines, but not those inside other functions.
func (s source) definitions() []definition {
	var found []definition
	indent := -1 // of the def that is open
	offset := 0
	for line := range strings.Lines(s.code) {
		lineIndent := len(line) - len(strings.TrimLeft(line, " \t"))
		if lineIndent <= indent && strings.TrimSpace(line) != "" {
			indent = -1
		}
		if match := definitionStart.FindStringSubmatch(line); match != nil && indent < 0 {
			found = append(found, definition{name: match[1], start: offset})
			indent = lineIndent
		}
		offset += len(line)
		if indent >= 0 {
			found[len(found)-1].end = offset
		}
	}
	return found
}
