package check

// This file puts results and errors into words, for the window and for the pages that a teacher hands back.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

// Trouble says why the student's code could not be run. line is that of a syntax error, or 0.
func Trouble(err error) (message words.Message, line int) {
	if syntax, ok := errors.AsType[*SyntaxError](err); ok {
		headline := "Python cannot read the file"
		if syntax.Line > 0 {
			headline = fmt.Sprint("Python cannot read line ", syntax.Line)
		}
		return words.Message{Tone: words.Bad, Headline: headline, Detail: syntax.Message}, syntax.Line
	}
	if job.IsStop(err) {
		return words.Message{Tone: words.Notice, Headline: "Stopped", Detail: "Save the file to run it again."}, 0
	}
	detail := words.Printable(err.Error()) // not made a sentence, since it may start with the file's name
	return words.Message{Tone: words.Bad, Headline: "The code could not be run", Detail: detail}, 0
}

// MistakeAndLine is like [Outcome.Mistake], and also names the line if that does not.
func (o Outcome) MistakeAndLine() string {
	switch {
	case o.Line == 0 || o.WhyHasLine:
		return o.Mistake()
	case o.Stopped:
		return fmt.Sprintf("%s It had got to line %d.", o.Mistake(), o.Line)
	}
	return fmt.Sprintf("%s Line %d returned it.", o.Mistake(), o.Line)
}

// Message says how an answer that has been started has fared.
func (r Result) Message() words.Message {
	if r.Failure == nil {
		detail := strings.Join(slices.Concat([]string{"It is right on " + r.Score() + "."}, r.Notes), " ")
		return words.Message{Tone: words.Good, Headline: r.Function + " passes", Detail: detail}
	}

	name := r.Function
	if i := slices.IndexFunc(r.Methods, func(m Result) bool { return m.Failure != nil }); i >= 0 {
		r = r.Methods[i]
		name += "." + r.Function
	}
	headline := fmt.Sprintf("%s is right on %s", name, r.Score())
	switch r.Calls {
	case 0:
		headline = name + " fails"
	case r.Total:
		headline = name + " breaks a rule of the task"
	}
	detail := strings.Join(slices.Concat([]string{r.Failure.MistakeAndLine()}, r.Notes), " ")
	return words.Message{Tone: words.Bad, Headline: headline, Detail: detail}
}
