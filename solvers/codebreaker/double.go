package codebreaker

// This file has the double checkers of the harder mode. A double checker shows the rules of two kinds, and secretly
// tests one rule of either.

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// doubleBase is what the first of a double's kinds is multiplied by, before the second is added.
const doubleBase = 100

// Double returns the kind that has the rules of two others, those of the lower number first. It reports false if they
// have more than [MaxRules] between them, or two rules that are nearly the same.
func Double(a, b Kind) (double Kind, ok bool) {
	if min(a, b) < 1 || max(a, b) > Kinds {
		return 0, false
	}
	double = min(a, b)*doubleBase + max(a, b)
	_, ok = doubles()[double]
	return double, ok
}

// Parts returns the two kinds of a [Double], or else k alone.
func (k Kind) Parts() []Kind {
	if _, isDouble := doubles()[k]; isDouble {
		return []Kind{k / doubleBase, k % doubleBase}
	}
	return []Kind{k}
}

// written returns the kind as an ID has it, such as "7" or "7+14".
func (k Kind) written() string {
	var numbers []string
	for _, part := range k.Parts() {
		numbers = append(numbers, strconv.Itoa(int(part)))
	}
	return strings.Join(numbers, "+")
}

var doubles = sync.OnceValue(func() map[Kind]definition {
	all := map[Kind]definition{}
	for i, first := range definitions() {
		for j := i + 1; j < Kinds; j++ {
			second := definitions()[j]
			rules := slices.Concat(first.rules, second.rules)
			if len(rules) <= MaxRules && canTellApart(rules) {
				all[Kind((i+1)*doubleBase+j+1)] = definition{topic: first.topic + "  |  " + second.topic, rules: rules}
			}
		}
	}
	return all
})

// canTellApart reports whether every two rules have different formulas, and differ on several codes.
func canTellApart(rules []Rule) bool {
	for i, a := range rules {
		for _, b := range rules[:i] {
			differing := a.codes.union(b.codes).count() - a.codes.intersection(b.codes).count()
			if differing < 2 || a.Formula == b.Formula {
				return false
			}
		}
	}
	return true
}
