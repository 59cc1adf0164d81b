package check

// This file tries a class, method by method. A card can be seen only through its constructor and its
// views, so a method is not blamed for a call that needs one of those that is itself wrong.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
)

// A fault is a piece of Python that has been found to go wrong, and the method that is to blame.
type fault struct{ code, method string }

func (t *trial) runClass(ctx context.Context, cases []testCase) (Result, error) {
	class := Result{Function: t.exercise.name}
	var faults []fault
	for _, method := range t.exercise.methods {
		own := slices.DeleteFunc(slices.Clone(cases), func(c testCase) bool { return c.method != method })
		passed, failed, err := t.tryAll(ctx, own)
		if err != nil {
			return Result{}, err
		}
		untried := len(own) - passed - len(failed)
		failed, excuses := withoutExcused(failed, faults)
		result, err := t.resultOf(ctx, method, passed, failed)
		if err != nil {
			return Result{}, err
		}
		result.Notes = slices.Concat(result.Notes, excuses, untriedNotes(untried))
		faults = addFaults(faults, failed)

		class.Methods = append(class.Methods, result)
		class.Calls += result.Calls
		class.Total += result.Total
		if class.Failure == nil {
			class.Failure = result.Failure
		}
	}
	if class.Passed() && t.printed {
		class.Notes = []string{printsNote}
	}
	return class, nil
}

// withoutExcused leaves out the failures that have a known fault in them, and says so in notes.
func withoutExcused(failed []*failedCase, faults []fault) (rest []*failedCase, notes []string) {
	excused := map[string]int{}
	for _, c := range failed {
		i := slices.IndexFunc(faults, func(f fault) bool { return strings.Contains(c.code, f.code) })
		if i < 0 {
			rest = append(rest, c)
		} else {
			excused[faults[i].method]++
		}
	}
	for _, method := range cardMethods {
		if count := excused[method]; count > 0 {
			notes = append(notes, fmt.Sprintf("Until %s is right, the count leaves out %s.", method, words.Count(count, "call")))
		}
	}
	return rest, notes
}

// addFaults adds what the failures of one method show: a card that cannot be made, or a view that is wrong.
func addFaults(faults []fault, failed []*failedCase) []fault {
	for _, c := range failed {
		if c.method == initMethod && c.raises == nil {
			faults = append(faults, fault{code: c.code, method: c.method})
		} else if code, isView := cardViews[c.method]; isView {
			return append(faults, fault{code: code, method: c.method})
		}
	}
	return faults
}
