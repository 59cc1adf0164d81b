package recursion_test

import (
	"context"
	"testing"

	"puzzlebench/scripts/stoptest"
	"puzzlebench/solvers/recursion"
)

func TestEvaluationCanBeStoppedAtAnyOperator(t *testing.T) {
	tokens, _ := recursion.PrefixTokens("* + 1 2 - 7 3")
	stoptest.Throughout(t, 3, func(ctx context.Context) {
		if _, err := recursion.EvalPrefixContext(ctx, tokens); (err != nil) != stoptest.Ended(ctx) {
			t.Errorf("got the error %v", err)
		}
	})
}
