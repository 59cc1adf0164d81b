package check

// This file tries one exercise: all its cases from the shortest up, and then ever simpler versions of
// the first that fails.

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"puzzlebench/ui/internal/core/words"
)

// A trial is the student's version of one exercise.
type trial struct {
	module    *module
	exercise  exercise
	ourHelper bool // whether the exercise's helper is ours rather than the student's
	printed   bool
	endings   int // how many calls have ended Python
}

// mostEndings is how often calls may end Python before the rest are left out. Each can take seconds.
const mostEndings = 3

// A failedCase is a case with what went wrong.
type failedCase struct {
	testCase
	mistake
	problem *problem // nil if the call returned
}

// casesOf returns an exercise's cases, the shortest first. They are the same on every run.
func casesOf(ctx context.Context, e exercise) ([]testCase, error) {
	const seed = 112
	cases, err := e.cases(ctx, rand.New(rand.NewPCG(seed, 0)))
	slices.SortStableFunc(cases, func(a, b testCase) int {
		return cmp.Or(len(a.files)-len(b.files), len(a.code)-len(b.code), cmp.Compare(a.code, b.code))
	})
	return slices.CompactFunc(cases, func(a, b testCase) bool { return a.code == b.code }), err
}

func checkExercise(ctx context.Context, m *module, e exercise, hasOwnHelper bool) (Result, error) {
	cases, err := casesOf(ctx, e)
	if err != nil {
		return Result{}, err
	}
	theirs := trial{module: m, exercise: e}
	if e.methods != nil {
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
	second.Notes = append(second.Notes, fmt.Sprintf("It passes with a right %s, though not with yours.", e.helper))
	return second, nil
}

func (t *trial) run(ctx context.Context, cases []testCase) (Result, error) {
	passed, failed, err := t.tryAll(ctx, cases)
	if err != nil {
		return Result{}, err
	}
	result, err := t.resultOf(ctx, t.exercise.name, passed, failed)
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

// tryAll makes the calls, until too many have ended Python.
func (t *trial) tryAll(ctx context.Context, cases []testCase) (passed int, failed []*failedCase, err error) {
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
		if wrong != nil && wrong.problem.isFatal() && t.endings >= mostEndings {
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
// A call that searches a folder names it as the course's examples do, from the working folder. If that
// fails it gets the whole path, because a right answer may change the working folder or start from its own.
func (t *trial) try(ctx context.Context, c testCase) (*failedCase, error) {
	folder := workFolder(t.module.folder)
	if err := makeFiles(folder, c.files); err != nil {
		return nil, err
	}
	failed, err := t.call(ctx, c, c.code)
	if failed == nil || c.files == nil || failed.problem.isFatal() {
		return failed, err
	}
	again, err := t.call(ctx, c, largestCallIn(folder, c.args))
	if again == nil {
		return nil, err
	}
	return failed, err
}

// call runs some code, and judges its answer as that of a case.
func (t *trial) call(ctx context.Context, c testCase, code string) (*failedCase, error) {
	r := request{Action: callAction, Function: t.exercise.name, Code: code, InScratch: c.files != nil}
	if t.ourHelper {
		r.Helper = t.exercise.helper
	}
	limit := callLimit
	if t.exercise.isSearch {
		limit = searchLimit
	}
	reply, err := t.module.ask(ctx, r, limit)
	if err != nil {
		return nil, err
	}
	t.printed = t.printed || reply.Printed > 0
	if reply.Problem.isFatal() {
		t.endings++
	}

	wrong := c.mistakeIn(reply, workFolder(t.module.folder))
	if wrong == nil {
		return nil, nil
	}
	if wrong.why == "" && reply.Value.isNone() && reply.Printed > 0 {
		wrong.why = "It prints, and returns None. The answer must be returned."
	}
	return &failedCase{testCase: c, mistake: *wrong, problem: reply.Problem}, nil
}

func (c testCase) mistakeIn(r reply, folder string) *mistake {
	switch {
	case r.Problem != nil && c.raises != nil && c.raises.matches(r.Problem):
		return nil
	case r.Problem != nil:
		return &mistake{got: r.Problem.String()}
	case c.raises != nil:
		return &mistake{got: r.Value.Text, why: "The call must raise an exception."}
	}
	return c.judge(answer{value: r.Value, argument: r.Argument, folder: folder})
}

// explain turns a failed case into the smallest failure that it leads to, with notes.
func (t *trial) explain(ctx context.Context, failed *failedCase) (*Failure, []string, error) {
	failed, err := t.shrink(ctx, failed)
	if err != nil {
		return nil, nil, err
	}
	failure := &Failure{
		Call:     failed.code,
		Expected: failed.expected,
		Got:      showable(failed.got),
		function: t.exercise.name,
		args:     failed.args,
		files:    failed.files,
	}
	if failed.problem != nil {
		failure.Line = failed.problem.Line
	}

	var notes []string
	if failed.why != "" {
		notes = append(notes, showable(failed.why))
	}
	if failed.files != nil {
		notes = append(notes, describeFiles(failed.files))
	}
	passesAlone, err := t.passesAlone(ctx, failed)
	if passesAlone {
		notes = append(notes, "This call is right when it is made first, so something is kept from earlier calls. "+
			"Look for a global, a class attribute or a default argument such as [].")
	}
	return failure, notes, err
}

// shrink follows smaller cases for as long as they fail in the same way. It leaves alone a failure
// that ends Python, since each try of that could take seconds.
func (t *trial) shrink(ctx context.Context, failed *failedCase) (*failedCase, error) {
	if failed.smaller == nil || failed.problem.isFatal() {
		return failed, nil
	}
	for _, c := range failed.smaller(ctx) {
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

// passesAlone reports whether a failed case goes right as the first call, as the student would try it.
// It does not find out if that would be slow.
func (t *trial) passesAlone(ctx context.Context, failed *failedCase) (bool, error) {
	const quickLoad = 500 * time.Millisecond
	if failed.problem.isFatal() || t.module.loadTime > quickLoad {
		return false, nil
	}
	if err := t.module.load(ctx); err != nil {
		return false, err
	}
	again, err := t.try(ctx, failed.testCase)
	return again == nil && err == nil, err
}
