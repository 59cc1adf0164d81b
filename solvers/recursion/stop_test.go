package recursion_test

import (
	"context"
	"testing"

	"puzzlebench/solvers/recursion"
	"puzzlebench/solvers/solvertest"
)

func TestEvaluationCanBeStoppedAtAnyOperator(t *testing.T) {
	tokens, _ := recursion.PrefixTokens("* + 1 2 - 7 3")
	solvertest.StopThroughout(t, 3, func(ctx context.Context) {
		if _, err := recursion.EvalPrefix(ctx, tokens); (err != nil) != solvertest.Ended(ctx) {
			t.Errorf("got the error %v", err)
		}
	})
}
