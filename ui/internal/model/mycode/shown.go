package mycode

// This file words what My code says.

import (
	"cmp"
	"fmt"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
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
	case x.review != nil && x.typed != "":
		s.showTyped(x)
	case x.review != nil:
		s.Outcome, s.Message = *cmp.Or(result.Failure, result.Example, &s.Outcome), x.review.Message
		if x.err != nil {
			s.Outcome = check.Outcome{}
			_, s.Line = check.Trouble(x.err)
		}
	case x.Path() == "":
		s.Message = words.Message{
			Headline: "Write the exercises in your own editor",
			Detail: "Start a folder, which has a file with every task, or choose a file that you have. " +
				"Each time that you save it, it is checked here.",
		}
	case !x.IsWatched():
		detail := "Nothing runs until you ask. Press Run and check to see your results again."
		s.Message = words.Message{Headline: x.Name() + " has not been run yet", Detail: detail}
	case x.err != nil && (!isChecked || !job.IsStop(x.err)):
		s.Message, s.Line = check.Trouble(x.err)
	case x.typed != "":
		s.showTyped(x)
	case x.Checking() && !x.fresh[e.Name]:
		s.Outcome = *cmp.Or(result.Failure, result.Example, &s.Outcome) // so that the pictures keep still
		s.Message, s.Line = words.Message{Headline: "Checking…", Detail: "The file has been saved."}, 0
	case !isChecked:
		s.Message = words.Message{Headline: "Not started", Detail: fmt.Sprintf("%s does not define %s.", x.Name(), e.Name)}
		if x.assignment.Path != "" {
			s.Message.Detail += " Write it there, or choose More > Start a folder… for a file with every task."
		}
	case result.NotStarted:
		detail := fmt.Sprintf("Open %s in your editor. Write %s at line %d, and save.",
			words.Printable(x.Path()), e.Name, result.Line)
		s.Message = words.Message{Headline: "Not started", Detail: detail}
	default:
		s.Outcome, s.Message = *cmp.Or(result.Failure, result.Example, &s.Outcome), result.Message()
		if result.Passed() && e.Drawing != nil && e.Own == nil {
			s.Message.Detail += " Now choose Mine in the Drawings tab, where the arrow keys change your drawing."
		}
	}
	return s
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
		return words.Message{Tone: words.Bad, Headline: "This call is wrong", Detail: o.MistakeAndLine()}
	}
	return words.Message{Headline: "It gives " + o.Got, Detail: "This call has no known answer, so it is not judged."}
}

func (s *Shown) showTyped(x *Exercises) {
	isCurrent := x.typedRun.Call == x.typed || !x.calling.Busy()
	switch {
	case !isCurrent:
		s.Outcome, s.Message = check.Outcome{}, words.Message{Headline: "Running…"}
	case x.typedErr != nil:
		s.Outcome = check.Outcome{}
		s.Message, s.Line = check.Trouble(x.typedErr)
	default:
		s.Outcome, s.Message = x.typedRun.Outcome, Verdict(x.typedRun.Outcome)
	}
	s.Call = x.typed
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
	return fmt.Sprintf("%d of %d pass", passed, len(x.List()))
}

// Notes returns what the latest check had to say of the file as a whole.
func (x *Exercises) Notes() []string { return x.report.Notes }

// Status returns the status line.
func (x *Exercises) Status() words.Status {
	var status words.Status
	switch {
	case x.Walking():
		status = x.Player.Status()
	case x.Path() == "":
		status.Text = "No file has been chosen."
	case !x.IsWatched():
		status.Text = words.Printable(x.Path())
	default:
		status.Text = fmt.Sprintf("Each save of %s is checked.", x.Name())
	}
	status.Summary = x.Exercise().Name
	return status
}
