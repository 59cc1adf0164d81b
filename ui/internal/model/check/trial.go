package check

// This file checks one exercise. It runs all the cases from the shortest up, and then simplifies the first
// that failed for as long as it keeps failing.

import (
	"context"
	"fmt"
	"time"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// The time that one call may take.
const (
	callLimit   = 2 * time.Second
	searchLimit = 5 * time.Second  // for a search or a drawing
	typedLimit  = 10 * time.Second // for a call that is traced, or that the student has chosen
)

// A trial is one run of an exercise's cases on the student's code.
type trial struct {
	answer
	module     *module
	isTyped    bool // whether the trial is of one call that the student has chosen
	ourHelper  bool // whether the supplied helper is used in place of the student's own
	printed    bool // whether any call has printed
	fatalCalls int  // how many calls have hung or crashed Python

	method       methodRecord
	lastBaseline baseline
	example      *attempt // the right call that is best to show
	showpiece    *Outcome
	rightCases   []exercise.Case
}

// mostFatalCalls is how many calls may hang or crash before the rest are left out. Each can take seconds.
const mostFatalCalls = 3

// checkExercise runs an exercise's cases. If they fail and the student has written the exercise's helper, it runs
// them again with the supplied helper, to learn which of the two functions is to blame.
func checkExercise(ctx context.Context, m *module, a answer) (Result, error) {
	cases, err := a.AllCases(ctx)
	if err != nil {
		return Result{}, err
	}
	theirs := trial{module: m, answer: a}
	if a.IsClass() {
		return theirs.runClass(ctx, cases)
	}
	result, err := theirs.run(ctx, cases)
	if _, hasOwnHelper := m.defined[a.Rules.Helper]; err != nil || result.Failure == nil || !hasOwnHelper {
		return result, err
	}

	ours := trial{module: m, answer: a, ourHelper: true}
	second, err := ours.run(ctx, cases)
	if err != nil || second.Failure != nil {
		return result, err
	}
	second.Notes = append(second.Notes, fmt.Sprintf("It passes with a right %s, though not with yours.", a.Rules.Helper))
	return second, nil
}

func (t *trial) run(ctx context.Context, cases []exercise.Case) (Result, error) {
	passed, failed, err := t.tryAll(ctx, cases)
	if err != nil {
		return Result{}, err
	}
	result, err := t.resultOf(ctx, t.Name, passed, failed)
	if err == nil {
		err = t.seekCachedRecursion(ctx)
	}
	result.Notes = append(result.Notes, untriedNotes(len(cases)-result.Total)...)
	result.Example, result.Showpiece = t.exampleOutcome(), t.showpiece
	result.Cases = len(cases)
	broken := t.brokenRule()
	result.BreaksRule = broken != nil
	switch {
	case result.Passed():
		result.Failure = broken
	case broken != nil:
		const format = "The task also asks for %s, and gives no credit without it."
		result.Notes = append(result.Notes, fmt.Sprintf(format, broken.Expected))
	}
	if result.Passed() && t.printed {
		result.Notes = append(result.Notes, printsNote)
	}
	return result, err
}

const printsNote = "It also prints, which was ignored."

func untriedNotes(count int) []string {
	if count == 0 {
		return nil
	}
	return []string{"Since calls kept being cut short, the check left out " + words.Count(count, "more call") + "."}
}

// tryAll makes the calls, until too many have hung or crashed.
func (t *trial) tryAll(ctx context.Context, cases []exercise.Case) (passed int, failed []*attempt, err error) {
	firstCall := t.FirstCall()
	for _, c := range cases {
		made, err := t.try(ctx, c)
		if err != nil {
			return 0, nil, err
		}
		if t.Drawing != nil && c.Code == firstCall {
			t.showpiece = t.outcomeOf(made)
		}
		if made.mistake == nil {
			passed++
			t.rightCases = append(t.rightCases, c)
			t.keepIfExample(made, firstCall)
			continue
		}
		if t.Drawing != nil && failed != nil { // only the first is shown, and a runaway drawing takes 20 MB
			made.reply.Drawing, made.seen = sketch.Sketch{}, exercise.Reply{}
		}
		failed = append(failed, made)
		if made.reply.Problem.isFatal() && t.fatalCalls >= mostFatalCalls {
			break
		}
	}
	return passed, failed, nil
}

// keepIfExample keeps a right call to show: the exercise's first example, or else the longest.
func (t *trial) keepIfExample(made *attempt, firstCall string) {
	if t.example == nil || t.example.Code != firstCall && !made.IsBlank() {
		t.example = made
	}
}

func (t *trial) exampleOutcome() *Outcome {
	if t.example == nil {
		return nil
	}
	return t.outcomeOf(t.example)
}

// resultOf counts the calls, and explains the first failure.
func (t *trial) resultOf(ctx context.Context, name string, passed int, failed []*attempt) (Result, error) {
	result := Result{Function: name, Calls: passed, Total: passed + len(failed)}
	var err error
	if len(failed) > 0 {
		result.Failure, result.Notes, err = t.explain(ctx, failed[0])
	}
	return result, err
}

// try makes the call of a case.
//
// A call that searches a folder is first given a relative path, as in the course's examples. If that fails it is
// given the absolute path, because a right answer may change the working folder or start from its file's folder.
func (t *trial) try(ctx context.Context, c exercise.Case) (*attempt, error) {
	r := t.request(c.Code)
	r.Observe = t.watchFor(c)
	made, err := t.attempt(ctx, c, r)
	if err != nil || made.mistake == nil || c.Files == nil || made.reply.Problem.isFatal() {
		return made, err
	}
	r.Code = callUnder(t.module.workFolder(), t.Name, c.Args)
	again, err := t.attempt(ctx, c, r)
	if err != nil || again.mistake == nil {
		return again, err
	}
	return made, nil
}

// explain turns a failed call into the smallest failure that it leads to, with notes.
func (t *trial) explain(ctx context.Context, failed *attempt) (*Outcome, []string, error) {
	failed, err := t.shrink(ctx, failed)
	if err != nil {
		return nil, nil, err
	}
	var notes []string
	if failed.Files != nil {
		notes = append(notes, describeFiles(failed.Files))
	}
	passesAlone, err := t.passesAlone(ctx, failed)
	if err != nil {
		return nil, nil, err
	}
	if passesAlone {
		return t.outcomeOf(failed), append(notes, "This call is right when it is made first, so something is kept from "+
			"earlier calls. Look for a global, a class attribute or a default argument such as []."), nil
	}
	outcome, err := t.outcomeWithFault(ctx, failed)
	return outcome, notes, err
}

// shrink tries smaller cases for as long as they fail in the same way, but stops short of a blank one. It does not
// shrink a call that hangs or crashes, since each try could take seconds.
func (t *trial) shrink(ctx context.Context, failed *attempt) (*attempt, error) {
	if failed.Smaller == nil || failed.reply.Problem.isFatal() {
		return failed, nil
	}
	for _, c := range failed.Smaller(ctx) {
		if c.IsBlank() && !failed.IsBlank() {
			continue
		}
		next, err := t.try(ctx, c)
		if err != nil || next.reply.Problem.isFatal() {
			return failed, err
		}
		if next.mistake != nil && (next.reply.Problem == nil) == (failed.reply.Problem == nil) {
			return t.shrink(ctx, next)
		}
	}
	return failed, nil
}

// passesAlone reports whether a failed case passes when it is the first call after loading the file, which is how
// the student would try it. It reports false without trying if that would be slow.
func (t *trial) passesAlone(ctx context.Context, failed *attempt) (bool, error) {
	const quickLoad = 500 * time.Millisecond
	if failed.reply.Problem.isFatal() || t.module.loadTime > quickLoad {
		return false, nil
	}
	if err := t.module.load(ctx); err != nil {
		return false, err
	}
	again, err := t.try(ctx, failed.Case)
	return err == nil && again.mistake == nil, err
}

// outcomeWithFault makes a failed call again with its steps recorded, to find the line that is to blame.
func (t *trial) outcomeWithFault(ctx context.Context, failed *attempt) (*Outcome, error) {
	const mostSteps = 10_000
	outcome := t.outcomeOf(failed)
	problem := failed.reply.Problem
	isEndless := problem != nil && problem.Kind == tooDeep
	if !isEndless && (problem != nil || t.Drawing != nil || t.Rules.IsSearch) {
		return outcome, nil
	}
	r := t.request(failed.Code)
	r.MostSteps = mostSteps
	traced, err := t.attempt(ctx, failed.Case, r)
	if err != nil {
		return nil, err
	}
	outcome.blame(t.faultIn(ctx, traced))
	return outcome, nil
}
