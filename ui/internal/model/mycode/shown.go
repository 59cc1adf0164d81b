package mycode

// This file words what My code says.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/sketch"
)

// Shown is what the screen shows of the present exercise.
type Shown struct {
	check.Outcome
	Message words.Message
	// DefinedAt is the line of the exercise's definition, or 0.
	DefinedAt int
}

// Shown returns the user's own call if there is one, or else the check's failure, or else an example.
func (x *Exercises) Shown() Shown {
	e := x.Exercise()
	result, isChecked := x.Result(e.Name)
	s := Shown{Outcome: x.example, DefinedAt: result.Line}
	switch {
	case x.path == "":
		s.Message = words.Message{
			Headline: "Write the exercises in your own editor",
			Detail: "Start a folder, which has a file with every task, or choose a file that you have. " +
				"Each time that you save it, it is checked here.",
		}
	case !x.IsWatched():
		detail := "Nothing runs until you ask. Press Run and check to see your results again."
		s.Message = words.Message{Headline: x.Name() + " has not been run yet", Detail: detail}
	case x.err != nil && (!isChecked || !job.IsStop(x.err)):
		s.Message, s.Line = Trouble(x.err)
	case x.typed != "":
		s.showTyped(x)
	case x.Checking() && !x.fresh[e.Name]:
		s.Outcome = *cmp.Or(result.Failure, result.Example, &s.Outcome) // so that the pictures keep still
		s.Message, s.Line = words.Message{Headline: "Checking…", Detail: "The file has been saved."}, 0
	case !isChecked:
		s.Message = words.Message{Headline: "Not started", Detail: fmt.Sprintf("%s does not define %s.", x.Name(), e.Name)}
	case result.NotStarted:
		detail := fmt.Sprintf("Open %s in your editor. Write %s at line %d, and save.",
			words.Printable(x.path), e.Name, result.Line)
		s.Message = words.Message{Headline: "Not started", Detail: detail}
	default:
		s.showResult(result)
		if result.Passed() && e.Drawing != nil {
			s.Message.Detail += " Now choose Mine in the Drawings tab, where the arrow keys change your drawing."
		}
	}
	return s
}

// Trouble says why the student's code could not be run. line is that of a syntax error, or 0.
func Trouble(err error) (message words.Message, line int) {
	if syntax, ok := errors.AsType[*check.SyntaxError](err); ok {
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
	return words.Message{Tone: words.Bad, Headline: "Your code could not be run", Detail: detail}, 0
}

// Verdict says whether a call was right and, if not, why.
func Verdict(o check.Outcome) words.Message {
	if o.Overdrawn {
		const format = "One call may draw %s, so only a part is here. Try a lower depth."
		detail := fmt.Sprintf(format, words.Count(sketch.MostShapes, "shape"))
		return words.Message{Tone: words.Notice, Headline: "Too many shapes to draw", Detail: detail}
	}
	switch o.Verdict {
	case check.Right:
		return words.Message{Tone: words.Good, Headline: "This call is right"}
	case check.Wrong:
		return words.Message{Tone: words.Bad, Headline: "This call is wrong", Detail: mistakeAndLine(o)}
	}
	return words.Message{Headline: "It gives " + o.Got, Detail: "Only a plain call of an exercise can be judged."}
}

func mistakeAndLine(o check.Outcome) string {
	switch {
	case o.Line == 0 || o.WhyHasLine:
		return o.Mistake()
	case o.Stopped:
		return fmt.Sprintf("%s It had got to line %d.", o.Mistake(), o.Line)
	}
	return fmt.Sprintf("%s Line %d returned it.", o.Mistake(), o.Line)
}

func (s *Shown) showTyped(x *Exercises) {
	isCurrent := x.typedRun.Call == x.typed || !x.calling.Busy()
	switch {
	case !isCurrent:
		s.Outcome, s.Message = check.Outcome{}, words.Message{Headline: "Running…"}
	case x.typedErr != nil:
		s.Outcome = check.Outcome{}
		s.Message, s.Line = Trouble(x.typedErr)
	default:
		s.Outcome, s.Message = x.typedRun.Outcome, Verdict(x.typedRun.Outcome)
	}
	s.Call = x.typed
}

func (s *Shown) showResult(result check.Result) {
	if result.Failure == nil {
		s.Outcome = *cmp.Or(result.Example, &s.Outcome)
		detail := strings.Join(slices.Concat([]string{"It is right on " + result.Score() + "."}, result.Notes), " ")
		s.Message = words.Message{Tone: words.Good, Headline: result.Function + " passes", Detail: detail}
		return
	}

	s.Outcome = *result.Failure
	name := result.Function
	if i := slices.IndexFunc(result.Methods, func(m check.Result) bool { return m.Failure != nil }); i >= 0 {
		result = result.Methods[i]
		name += "." + result.Function
	}
	headline := fmt.Sprintf("%s is right on %s", name, result.Score())
	switch result.Calls {
	case 0:
		headline = name + " fails"
	case result.Total:
		headline = name + " breaks a rule of the course"
	}
	detail := strings.Join(slices.Concat([]string{mistakeAndLine(s.Outcome)}, result.Notes), " ")
	s.Message = words.Message{Tone: words.Bad, Headline: headline, Detail: detail}
}

// Score returns a line such as "9 of 23 pass", or "" before the first check.
func (x *Exercises) Score() string {
	if !x.IsWatched() {
		return ""
	}
	passed := 0
	for _, result := range x.results {
		if result.Passed() {
			passed++
		}
	}
	return fmt.Sprintf("%d of %d pass", passed, len(course.All))
}

// Notes returns what the latest check had to say of the file as a whole.
func (x *Exercises) Notes() []string { return x.report.Notes }

// Status returns the status line.
func (x *Exercises) Status() words.Status {
	var status words.Status
	switch {
	case x.Walking():
		status = x.Player.Status()
	case x.path == "":
		status.Text = "No file has been chosen."
	case !x.IsWatched():
		status.Text = words.Printable(x.path)
	default:
		status.Text = fmt.Sprintf("Each save of %s is checked.", x.Name())
	}
	status.Summary = x.Exercise().Name
	return status
}
