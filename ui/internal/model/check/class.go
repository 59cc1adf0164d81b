package check

// This file checks a class, one method at a time. Every case must make an instance, and most inspect it through
// another method such as __repr__. So when the constructor or such a method is wrong, the cases that depend on it
// are left out of the other methods' results.

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

// A fault is a piece of Python that is known to go wrong, such as "repr(", and the method that is to blame.
type fault struct{ code, method string }

func (t *trial) runClass(ctx context.Context, cases []exercise.Case) (Result, error) {
	class := Result{Function: t.Name, Cases: len(cases)}
	var faults []fault
	for _, method := range t.Rules.Methods {
		own := slices.DeleteFunc(slices.Clone(cases), func(c exercise.Case) bool { return c.Method != method.Name })
		passed, failed, err := t.tryAll(ctx, own)
		if err != nil {
			return Result{}, err
		}
		untried := len(own) - passed - len(failed)
		failed, faultNotes := t.withoutKnownFaults(failed, faults)
		result, err := t.resultOf(ctx, method.Name, passed, failed)
		if err != nil {
			return Result{}, err
		}
		result.Notes = slices.Concat(result.Notes, faultNotes, untriedNotes(untried))
		faults = append(faults, faultsOf(method, failed)...)

		class.Methods = append(class.Methods, result)
		class.Calls += result.Calls
		class.Total += result.Total
		class.Failure = cmp.Or(class.Failure, result.Failure)
	}
	class.Example = t.exampleOutcome()
	if class.Passed() && t.printed {
		class.Notes = []string{printsNote}
	}
	return class, nil
}

// withoutKnownFaults drops the failed cases whose code contains a known fault. The notes say how many it dropped.
func (t *trial) withoutKnownFaults(failed []*attempt, faults []fault) (rest []*attempt, notes []string) {
	dropped := map[string]int{}
	for _, c := range failed {
		i := slices.IndexFunc(faults, func(f fault) bool { return strings.Contains(c.Code, f.code) })
		if i < 0 {
			rest = append(rest, c)
		} else {
			dropped[faults[i].method]++
		}
	}
	for _, method := range t.Rules.Methods {
		if count := dropped[method.Name]; count > 0 {
			calls := words.Count(count, "call")
			notes = append(notes, fmt.Sprintf("Until %s is right, the count leaves out %s.", method.Name, calls))
		}
	}
	return rest, notes
}

// faultsOf returns the Python that other cases cannot rely on, given the failures of one method. That is each
// instance that the constructor fails to make, or every use of a method that inspects instances.
func faultsOf(method exercise.Method, failed []*attempt) []fault {
	if method.Probe != "" && len(failed) > 0 {
		return []fault{{code: method.Probe, method: method.Name}}
	}
	var faults []fault
	for _, c := range failed {
		if method.Name == "__init__" && c.Raises == nil {
			faults = append(faults, fault{code: c.Code, method: method.Name})
		}
	}
	return faults
}
