package codeboard

import (
	"testing"

	"puzzlebench/solvers/codebreaker"
)

func TestEveryRuleHasAnAnswerCardOfItsOwn(t *testing.T) {
	owners := map[int]codebreaker.Checker{}
	for kind := codebreaker.Kind(1); kind <= codebreaker.Kinds; kind++ {
		for secret := range kind.Rules() {
			checker := codebreaker.Checker{Kind: kind, Secret: secret}
			number := AnswerNumber(checker)
			if owner, taken := owners[number]; taken {
				t.Errorf("%v and %v share card %d", owner, checker, number)
			}
			owners[number] = checker
		}
	}
}
