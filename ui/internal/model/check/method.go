package check

// This file applies the course's rules of method, from what method.py has seen the code do.

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/ui/internal/model/exercise"
)

// A watch says what to look out for during a call.
type watch struct {
	Recursion bool     `json:"recursion"`
	Bases     []string `json:"bases"`
	Files     []string `json:"files"` // all that the call searches
}

// An observation is what was seen during a call.
type observation struct {
	Recursion bool
	Bases     []string // of the objects that were used
	// These name the library's function, the student's function and the file.
	Walked, Gathered, MeasuredTwice *sighting
}

type sighting struct {
	Name string
	Line int
}

// A methodRecord is what has been seen in all the calls of a trial.
type methodRecord struct {
	recursion bool
	bases     []string
	breach    *Outcome // of the first rule that a call has broken
}

// watchFor returns what is still to be seen, or nil. Watching slows a call down.
func (t *trial) watchFor(c exercise.Case) *watch {
	w := watch{Recursion: t.Rules.MustRecurse && !t.method.recursion, Bases: t.missingBases()}
	for _, f := range c.Files {
		if t.Rules.SearchesByHand && !f.IsFolder() {
			w.Files = append(w.Files, filepath.Join(t.module.workFolder(), f.Path))
		}
	}
	if !w.Recursion && len(w.Bases)+len(w.Files) == 0 {
		return nil
	}
	return &w
}

func (t *trial) missingBases() []string {
	isSeen := func(name string) bool { return slices.Contains(t.method.bases, name) }
	return slices.DeleteFunc(slices.Clone(t.Rules.MustSubclass), isSeen)
}

func (r *methodRecord) add(o observation, call string) {
	r.recursion = r.recursion || o.Recursion
	r.bases = append(r.bases, o.Bases...)
	note := func(s *sighting, expected, gotFormat string) {
		if s != nil && r.breach == nil {
			r.breach = &Outcome{Call: call, Expected: expected, Got: showable(fmt.Sprintf(gotFormat, s.Name)), Line: s.Line}
		}
	}
	note(o.Walked, "a search that lists one folder at a time", "a call of %s, which searches all the folders for you")
	note(o.Gathered, "a search that keeps only the largest file so far", "a list of all the files, in %s")
	note(o.MeasuredTwice, "one call of os.path.getsize for each file", "a second call of getsize for %s")
}

// seekCachedRecursion gives an answer in which no recursion has been seen a second chance. One that remembers its
// values need not call itself if it has been given the smaller cases already, by the check or by its file's own
// tests. So the file is loaded afresh without those tests, and is given the largest cases first.
func (t *trial) seekCachedRecursion(ctx context.Context) error {
	const mostCalls = 10
	if !t.Rules.MustRecurse || t.method.recursion || t.rightCases == nil {
		return nil
	}
	defer t.module.restart(withTests)
	t.module.restart(withoutTests)
	for _, c := range slices.Backward(t.rightCases[max(len(t.rightCases)-mostCalls, 0):]) {
		made, err := t.try(ctx, c)
		if err != nil || t.method.recursion || made.reply.Problem.isFatal() {
			return err
		}
	}
	return nil
}

// brokenRule returns the failure of an answer whose values are right but whose method is not allowed, or nil.
func (t *trial) brokenRule() *Outcome {
	if t.example == nil { // no call was right, so the method has hardly been seen
		return nil
	}
	broken := t.method.breach
	missing := t.missingBases()
	switch {
	case broken != nil:
	case len(missing) > 0:
		broken = &Outcome{
			Call:     t.example.Code,
			Expected: "subclasses of " + strings.Join(t.Rules.MustSubclass, " and "),
			Got:      "no use of a subclass of " + strings.Join(missing, " or of "),
		}
	case t.Rules.MustRecurse && !t.method.recursion:
		broken = &Outcome{Call: t.example.Code, Expected: "a recursive function", Got: "no function that calls itself"}
	default:
		return nil
	}
	broken.Verdict, broken.BreaksRule = Wrong, true
	broken.Symptom = "Its values are right, but the task asks for " + broken.Expected + "."
	broken.Why = "Every answer is right, but this method earns no credit."
	if broken.Line > 0 {
		broken.Why += fmt.Sprintf(" See line %d.", broken.Line)
		broken.WhyHasLine = true
	}
	return broken
}
