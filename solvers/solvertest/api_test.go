package solvertest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/solvers/solvertest/testdata/sample"
)

// A recorder keeps the errors of a test instead of failing it.
type recorder struct {
	testing.TB
	errors []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.errors = append(r.errors, fmt.Sprintf(format, args...))
}

func TestCheckReportsPanicsAndOmissions(t *testing.T) {
	r := &recorder{TB: t}
	solvertest.CheckAPI(r, "testdata/sample", sample.Page{PerRow: 3}, sample.Suit(0), sample.First, sample.Count[int])

	want := []string{
		"First([]int(nil)) panics",
		"Page.Rows(sample.Page{PerRow:0}) panics",
		"Suit.Name(-1) panics",
		"Unlisted is exported",
		"Forgotten is exported",
	}
	if !slices.EqualFunc(r.errors, want, strings.HasPrefix) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(r.errors, "\n"), strings.Join(want, "\n"))
	}
}
