package check

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

// A value is a value that the student's code has made, as values.py writes it.
type value struct {
	Text    string
	Literal bool // whether Text is the whole value, rather than a short description
}

func (v value) parsed() exercise.StudentValue {
	if !v.Literal {
		return exercise.StudentValue{Text: v.Text}
	}
	parsed, err := literal.Parse(v.Text)
	if err != nil { // as for the float nan
		return exercise.StudentValue{Text: v.Text}
	}
	return exercise.StudentValue{Text: v.Text, Value: parsed}
}

// showable returns a text from the student's code as one short line, without characters that control a terminal.
func showable(text string) string {
	const longest = 600
	if utf8.RuneCountInString(text) > longest {
		text = fmt.Sprintf("%.*s…", longest, text)
	}
	return words.Printable(strings.ReplaceAll(text, "\n", `\n`))
}
