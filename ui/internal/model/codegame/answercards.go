package codegame

// This file numbers the answer cards. There is one card for each different rule, whichever checkers show it, so one set
// serves every challenge. A player who met a number again would remember its rule, so each card goes by several
// numbers. The numbers are printed on cards and in booklets, so they never change.

import (
	"hash/crc32"
	"slices"
	"sync"

	"puzzlebench/solvers/codebreaker"
)

// numbersEach is how many numbers a card has. The first is in the 1000s, the second in the 2000s, and so on.
const numbersEach = 6

// A truthTable says which codes meet a rule.
type truthTable [codebreaker.Values * codebreaker.Values * codebreaker.Values]bool

func truthOf(rule codebreaker.Rule) (table truthTable) {
	for i, code := range codebreaker.Codes() {
		table[i] = rule.MetBy(code)
	}
	return table
}

// An answerCard is one card of the set.
type answerCard struct {
	rule    codebreaker.Rule
	truth   truthTable
	numbers [numbersEach]int
}

// answerCards returns the set, in an order that has nothing to do with the rules. All six of the cards' numbers rise in
// that order, so a card is easy to find by any of them. They rise at different rates, so one does not tell the others.
var answerCards = sync.OnceValue(func() []answerCard {
	const stride, shift = 37, 11 // the stride has no factor in common with the number of cards
	rates := [numbersEach]int{11, 7, 10, 6, 9, 8}
	starts := [numbersEach]int{23, 341, 108, 467, 12, 259}

	var byKind []answerCard
	for kind := codebreaker.Kind(1); kind <= codebreaker.Kinds; kind++ {
		for _, rule := range kind.Rules() {
			if cardFor(rule, byKind) < 0 {
				byKind = append(byKind, answerCard{rule: rule, truth: truthOf(rule)})
			}
		}
	}
	cards := make([]answerCard, len(byKind))
	for i := range cards {
		cards[i] = byKind[(stride*i+shift)%len(cards)]
		for series, rate := range rates {
			cards[i].numbers[series] = 1000*(series+1) + starts[series] + rate*i + (i*i+series)%rate
		}
	}
	return cards
})

// cardFor returns the index of the card that answers for a rule, or -1.
func cardFor(rule codebreaker.Rule, cards []answerCard) int {
	truth := truthOf(rule)
	return slices.IndexFunc(cards, func(card answerCard) bool { return card.truth == truth })
}

// AnswerNumbers returns the number of the answer card for each checker of each challenge. A card that is needed again
// goes by each of its numbers in turn. Which comes first depends on the challenge, so that booklets differ.
func AnswerNumbers(challenges []codebreaker.Challenge) [][]int {
	lastSeries := map[int]int{} // by card
	numbers := make([][]int, len(challenges))
	for i, challenge := range challenges {
		for place, checker := range challenge {
			card := cardFor(checker.Rule(), answerCards())
			series, wasUsed := lastSeries[card]
			if !wasUsed {
				series = int(crc32.ChecksumIEEE([]byte(challenge.String()+codebreaker.Letter(place))) % numbersEach)
			}
			lastSeries[card] = (series + 1) % numbersEach
			numbers[i] = append(numbers[i], answerCards()[card].numbers[lastSeries[card]])
		}
	}
	return numbers
}
