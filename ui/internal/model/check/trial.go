package check

// This file checks one exercise. It runs all the cases from the shortest up, and then simplifies the first
// that failed for as long as it keeps failing.

import (
	"context"
	"fmt"
	"time"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

// The time that one call may take.
const (
	callLimit   = 2 * time.Second
	searchLimit = 5 * time.Second // for an exercise that is a search
)

// A trial is one run of an exercise's cases on the student's code.
type trial struct {
	module     *module
	exercise   exercise.Exercise
	ourHelper  bool // whether the supplied helper is used in place of the student's own
	printed    bool // whether any call has printed
	fatalCalls int  // how many calls have hung or crashed Python
}

// mostFatalCalls is how many calls may hang or crash before the rest are left out. Each can take seconds.
const mostFatalCalls = 3

// A failedCase is a case with what went wrong.
type failedCase struct {
	exercise.Case
	exercise.Mistake
	problem *problem // nil if the call returned
}

// checkExercise runs an exercise's cases. If they fail and the student has written the exercise's helper, it runs
// them again with the supplied helper, to learn which of the two functions is to blame.
func checkExercise(ctx context.Context, m *module, e exercise.Exercise, hasOwnHelper bool) (Result, error) {
	cases, err := e.AllCases(ctx)
	if err != nil {
		return Result{}, err
	}
	theirs := trial{module: m, exercise: e}
	if e.IsClass() {
		return theirs.runClass(ctx, cases)
	}
	result, err := theirs.run(ctx, cases)
	if err != nil || result.Failure == nil || !hasOwnHelper {
		return result, err
	}

	ours := trial{module: m, exercise: e, ourHelper: true}
	second, err := ours.run(ctx, cases)
	if err != nil || second.Failure != nil {
		return result, err
	}
	second.Notes = append(second.Notes, fmt.Sprintf("It passes with a right %s, though not with yours.", e.Rules.Helper))
	return second, nil
}

func (t *trial) run(ctx context.Context, cases []exercise.Case) (Result, error) {
	passed, failed, err := t.tryAll(ctx, cases)
	if err != nil {
		return Result{}, err
	}
	result, err := t.resultOf(ctx, t.exercise.Name, passed, failed)
	result.Notes = append(result.Notes, untriedNotes(len(cases)-result.Total)...)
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
func (t *trial) tryAll(ctx context.Context, cases []exercise.Case) (passed int, failed []*failedCase, err error) {
	for _, c := range cases {
		wrong, err := t.try(ctx, c)
		switch {
		case err != nil:
			return 0, nil, err
		case wrong == nil:
			passed++
		default:
			failed = append(failed, wrong)
		}
		if wrong != nil && wrong.problem.isFatal() && t.fatalCalls >= mostFatalCalls {
			break
		}
	}
	return passed, failed, nil
}

// resultOf counts the calls, and explains the first failure.
func (t *trial) resultOf(ctx context.Context, name string, passed int, failed []*failedCase) (Result, error) {
	result := Result{Function: name, Calls: passed, Total: passed + len(failed)}
	var err error
	if len(failed) > 0 {
		result.Failure, result.Notes, err = t.explain(ctx, failed[0])
	}
	return result, err
}

// try makes one call, and returns nil if it goes right.
//
// A call that searches a folder is first given a relative path, as in the course's examples. If that fails it is
// given the absolute path, because a right answer may change the working folder or start from its file's folder.
func (t *trial) try(ctx context.Context, c exercise.Case) (*failedCase, error) {
	folder := workFolder(t.module.folder)
	if err := makeFiles(folder, c.Files); err != nil {
		return nil, err
	}
	failed, err := t.call(ctx, c, c.Code)
	if failed == nil || c.Files == nil || failed.problem.isFatal() {
		return failed, err
	}
	again, err := t.call(ctx, c, callUnder(folder, t.exercise.Name, c.Args))
	if again == nil {
		return nil, err
	}
	return failed, err
}

// call runs some code, and judges the reply by the rules of a case.
func (t *trial) call(ctx context.Context, c exercise.Case, code string) (*failedCase, error) {
	r := request{Action: callAction, Function: t.exercise.Name, Code: code, InScratch: c.Files != nil}
	if t.ourHelper {
		r.Helper = t.exercise.Rules.Helper
	}
	limit := callLimit
	if t.exercise.Rules.IsSearch {
		limit = searchLimit
	}
	reply, err := t.module.ask(ctx, r, limit)
	if err != nil {
		return nil, err
	}
	t.printed = t.printed || reply.Printed > 0
	if reply.Problem.isFatal() {
		t.fatalCalls++
	}

	wrong := mistakeIn(c, reply, workFolder(t.module.folder))
	if wrong == nil {
		return nil, nil
	}
	if wrong.Why == "" && reply.Value.parsed().IsNone() && reply.Printed > 0 {
		wrong.Why = "It prints, and returns None. The answer must be returned."
	}
	return &failedCase{Case: c, Mistake: *wrong, problem: reply.Problem}, nil
}

// mistakeIn judges the reply to a case, and returns nil if it is right.
func mistakeIn(c exercise.Case, r reply, folder string) *exercise.Mistake {
	switch {
	case r.Problem != nil && c.Raises != nil && r.Problem.is(*c.Raises):
		return nil
	case r.Problem != nil:
		return &exercise.Mistake{Got: r.Problem.String()}
	case c.Raises != nil:
		return &exercise.Mistake{Got: r.Value.Text, Why: "The call must raise an exception."}
	}
	return c.Judge(exercise.Reply{Returned: r.Value.parsed(), Argument: r.Argument.parsed(), Folder: folder})
}

// explain turns a failed case into the smallest failure that it leads to, with notes.
func (t *trial) explain(ctx context.Context, failed *failedCase) (*Failure, []string, error) {
	failed, err := t.shrink(ctx, failed)
	if err != nil {
		return nil, nil, err
	}
	failure := &Failure{
		Call:     failed.Code,
		Expected: failed.Expected,
		Got:      showable(failed.Got),
		function: t.exercise.Name,
		args:     failed.Args,
		files:    failed.Files,
	}
	if failed.problem != nil {
		failure.Line = failed.problem.Line
	}

	var notes []string
	if failed.Why != "" {
		notes = append(notes, showable(failed.Why))
	}
	if failed.Files != nil {
		notes = append(notes, describeFiles(failed.Files))
	}
	passesAlone, err := t.passesAlone(ctx, failed)
	if passesAlone {
		notes = append(notes, "This call is right when it is made first, so something is kept from earlier calls. "+
			"Look for a global, a class attribute or a default argument such as [].")
	}
	return failure, notes, err
}

// shrink tries smaller cases for as long as they fail in the same way. It does not shrink a call
// that hangs or crashes, since each try could take seconds.
func (t *trial) shrink(ctx context.Context, failed *failedCase) (*failedCase, error) {
	if failed.Smaller == nil || failed.problem.isFatal() {
		return failed, nil
	}
	for _, c := range failed.Smaller(ctx) {
		next, err := t.try(ctx, c)
		if err != nil || next != nil && next.problem.isFatal() {
			return failed, err
		}
		if next != nil && (next.problem == nil) == (failed.problem == nil) {
			return t.shrink(ctx, next)
		}
	}
	return failed, nil
}

// passesAlone reports whether a failed case passes when it is the first call after loading the file, which is how
// the student would try it. It reports false without trying if that would be slow.
func (t *trial) passesAlone(ctx context.Context, failed *failedCase) (bool, error) {
	const quickLoad = 500 * time.Millisecond
	if failed.problem.isFatal() || t.module.loadTime > quickLoad {
		return false, nil
	}
	if err := t.module.load(ctx); err != nil {
		return false, err
	}
	again, err := t.try(ctx, failed.Case)
	return again == nil && err == nil, err
}
