package codebreaker

import (
	"strings"
	"testing"
)

func TestAFormulaShowsTheColoursOfItsRuleAndIsUniqueInItsKind(t *testing.T) {
	for kind := Kind(1); kind <= Kinds; kind++ {
		seen := map[string]bool{"": true}
		for _, rule := range kind.Rules() {
			if seen[rule.Formula] {
				t.Errorf("%q has the formula %q", rule.Text, rule.Formula)
			}
			seen[rule.Formula] = true
			for _, color := range colors {
				isNamed := strings.Contains(strings.ToLower(rule.Text), color.String())
				if isNamed && !strings.Contains(rule.Formula, color.Symbol()) {
					t.Errorf("the formula of %q is %q, without %v", rule.Text, rule.Formula, color)
				}
			}
		}
	}
}
