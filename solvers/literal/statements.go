package literal

// This file cuts a text into statements, so that an error in one need not stop the next.

import (
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/internal/source"
)

const prompt = ">>>"

// A Statement is one statement of a text.
type Statement struct {
	text   string
	line   int // in which it starts, from 1
	column int // at which it starts, from 0
}

var (
	promptLine   = regexp.MustCompile(`(?m)^[ \t]*` + prompt)
	continuation = regexp.MustCompile(`(?m)^[ \t]*\.\.\.`)
)

// Statements yields the statements of a text. They end at a semicolon or a line's end, outside brackets.
// If a line starts with >>>, the text is a transcript: the lines without a prompt are its output, and are left out.
func Statements(text string) iter.Seq[Statement] {
	return func(yield func(Statement) bool) {
		rest := source.Clean(text)
		isTranscript := strings.Contains(rest, prompt) && promptLine.MatchString(rest)
		if isTranscript {
			blank := func(match string) string { return strings.Repeat(" ", len(match)) }
			rest = continuation.ReplaceAllStringFunc(rest, blank)
		}

		next := Statement{line: 1}
		for rest != "" {
			length := 0
			isCode := true
			if isTranscript && next.column == 0 {
				length, isCode = measurePrompt(rest)
			}
			next.advance(rest[:length])
			rest = rest[length:]
			if !isCode {
				continue
			}

			next.text = rest[:measureStatement(rest, isTranscript)]
			if !isEmpty(next.text) && !yield(next) {
				return
			}
			length = min(len(next.text)+1, len(rest))
			next.advance(rest[:length])
			rest = rest[length:]
		}
	}
}

// advance moves the place at which a statement starts past some text.
func (s *Statement) advance(text string) {
	last := strings.LastIndexByte(text, '\n')
	if last >= 0 {
		s.line += strings.Count(text, "\n")
		s.column = 0
		text = text[last+1:]
	}
	s.column += utf8.RuneCountInString(text)
}

// measurePrompt returns the length of the prompt that text starts with, or of the whole line if it has no prompt.
func measurePrompt(text string) (length int, found bool) {
	afterPrompt, found := strings.CutPrefix(strings.TrimLeft(text, " \t"), prompt)
	if found {
		return len(text) - len(afterPrompt), true
	}
	_, afterLine, _ := strings.Cut(text, "\n")
	return len(text) - len(afterLine), false
}

// measureStatement returns the length of the statement that text starts with, well formed or not.
func measureStatement(text string, isTranscript bool) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		case '\\':
			i++
		case '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case '\'', '"':
			i += measureString(text[i:]) - 1
		case ';', '\n':
			promptFollows := strings.HasPrefix(strings.TrimLeft(text[i+1:], " \t"), prompt)
			if depth <= 0 || isTranscript && promptFollows {
				return i
			}
		}
	}
	return len(text)
}

// measureString returns the length of the string that text starts with. One that is not closed ends with its line.
func measureString(text string) int {
	quote := text[:1]
	triple := strings.Repeat(quote, 3)
	if strings.HasPrefix(text, triple) {
		quote = triple
	}
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '\n' && len(quote) == 1:
			return i
		case strings.HasPrefix(text[i:], quote):
			return i + len(quote)
		}
	}
	return len(text)
}

// isEmpty reports whether text is only spaces and comments.
func isEmpty(text string) bool {
	s := scanner{text: text}
	s.skipSpace()
	return s.atEnd()
}
