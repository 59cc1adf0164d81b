package drawing

// This file finds its way round pasted Python. The text may be one call, a sentence with a call in it, or a whole
// program, so it is searched rather than parsed. Package literal then reads only the arguments that matter.

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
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

// A scope holds the names that a program has given plain values.
type scope struct {
	interpreter literal.Interpreter
	isKnown     map[string]bool // false for a name whose value only running the program could tell
}

// nameChange matches the start of a statement that gives a name a value, or may change its value. The second group
// is "=" for a plain assignment.
var nameChange = regexp.MustCompile(`^\s*(?:for +)?([A-Za-z_]\w*)[ \t]*(=|[-+*/%]+=|[.,\[]| in )`)

// scopeAfter follows the assignments in s. Whatever else is done to a name, as in n += 1 or radii.pop(), makes its
// value unknown, so that a stale value is never drawn.
func scopeAfter(s source) *scope {
	sc := &scope{isKnown: map[string]bool{}}
	for {
		end := s.indexOutsideBrackets(";\n")
		if end < 0 {
			return sc
		}
		statement := s.slice(0, end)
		if match := nameChange.FindStringSubmatch(statement.code); match != nil {
			name, operator := match[1], match[2]
			sc.isKnown[name] = operator == "=" && sc.assign(name, statement.from(len(match[0])))
		}
		s = s.from(end + 1)
	}
}

// assign gives a name the value of an expression, and reports whether that was a plain value.
func (sc *scope) assign(name string, expression source) bool {
	if sc.checkPlain(expression) != nil {
		return false
	}
	_, err := sc.evaluate(name + " = " + expression.text)
	return err == nil
}

// valueOf returns the value of an expression that is made of literals and known names.
func (sc *scope) valueOf(expression source) (literal.Value, error) {
	if err := sc.checkPlain(expression); err != nil {
		return nil, err
	}
	return sc.evaluate(expression.text)
}

var (
	// computation matches an operator, a call, an index or a comprehension. A sign before a number is none of those.
	computation = regexp.MustCompile(`[*/%]|[\w)\]]\s*[-+(\[]|\bfor\b`)
	// simpleLiteral matches a constant, a number or a string, even one in curly quotes.
	simpleLiteral = regexp.MustCompile(`\b(None|True|False)\b|\b\d([eE][-+]|[\w.])*|[‘“][^,\])]*|\w*'+`)
	identifier    = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// checkPlain returns an error that says what to do if an expression needs more than the scope knows.
func (sc *scope) checkPlain(expression source) error {
	code := strings.ReplaceAll(expression.code, "Grid.build", "")
	code = simpleLiteral.ReplaceAllString(code, "0")
	needsRunning := computation.MatchString(code)
	for _, name := range identifier.FindAllString(code, -1) {
		known, isSet := sc.isKnown[name]
		if !isSet && !needsRunning {
			return fmt.Errorf("%.40s is not set in what was pasted, so paste the line that sets it too", name)
		}
		needsRunning = needsRunning || !known
	}
	if needsRunning {
		return fmt.Errorf("only running the program could tell what %.40s is, so put its value there", expression.text)
	}
	return nil
}

// evaluate returns the value of an expression. Its error has no line and column, which would be those within the
// expression.
func (sc *scope) evaluate(expression string) (literal.Value, error) {
	for statement := range literal.Statements(expression) {
		value, err := sc.interpreter.Run(statement)
		if placed, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
			return nil, placed.Err
		}
		return value, err
	}
	return literal.None{}, nil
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
