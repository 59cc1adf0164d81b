package check

import (
	"context"
	"math/rand/v2"
	"time"

	"puzzlebench/solvers/literal"
)

const (
	callLimit   = 2 * time.Second
	searchLimit = 5 * time.Second
	randomCases = 60
)

// An exercise is a function or class that can be checked.
type exercise struct {
	name string
	// cases returns the calls to make: the course's examples, edge cases and random ones.
	cases func(context.Context, *rand.Rand) ([]testCase, error)
	// helper names a function that this one may call without being blamed for it.
	helper string
	// isSearch gives each call searchLimit in place of callLimit.
	isSearch bool
	// methods are those of a class, in the order in which they are tried.
	methods []string
}

var exercises = []exercise{
	jumpDown.exercise(),
	isScared.exercise(),
	runAway.exercise(),
	addMineCounts.exercise(),
	getNumMines.exercise(),
	hashtags.exercise(),
	likedWords.exercise(),
	censor.exercise(),
	encrypt.exercise(),
	{name: largestName, cases: largestCases},
	prefix.exercise(),
	{name: abcName, cases: abcCases, isSearch: true},
	flatten.exercise(),
	{name: rectangulaName, cases: rectangulaCases, isSearch: true},
	{name: cardName, cases: cardCases, methods: cardMethods},
}

// A testCase is one call, and the rule for its answer.
type testCase struct {
	code     string          // Python statements, the last of them an expression
	args     []literal.Value // of the call
	files    []file          // to make before it
	expected string          // a right answer, or the exception to raise
	method   string          // that it tests, if the exercise is a class

	// raises, if it is set, is the exception that is the right answer. Otherwise judge decides.
	raises *exception
	// judge returns nil for a right answer.
	judge func(answer) *mistake
	// smaller, if it is set, returns cases that are a step simpler.
	smaller func(context.Context) []testCase
}

// An answer is what a call returned, and what became of its first argument.
type answer struct {
	value    value
	argument value
	folder   string // the working directory
}

// A mistake is a wrong answer.
type mistake struct {
	got string
	why string // a sentence, if comparing with the expected answer does not show it
}

// An exception is one that a call must raise.
type exception struct {
	message   string
	assertion bool // it must be an AssertionError, rather than of any class
}

// raising returns a case whose right answer is an exception.
func raising(code string, e exception) testCase {
	class := "Exception"
	if e.assertion {
		class = "AssertionError"
	}
	return testCase{code: code, expected: class + ": " + e.message, raises: &e}
}

func (e exception) matches(p *problem) bool {
	return p.Kind == raised && p.Message == e.message && (p.Assertion || !e.assertion)
}

// returns is the judge for a case with one right answer.
func returns(want literal.Value) func(answer) *mistake {
	return func(a answer) *mistake {
		if equal(want, a.value.parsed()) {
			return nil
		}
		return &mistake{got: a.value.Text}
	}
}
