package codegame

// This file numbers the answer cards. A player who met a number again would remember its rule,
// so a card that several challenges need goes by several numbers.

import (
	"slices"

	"puzzlebench/solvers/codebreaker"
)

const (
	// memory is how many challenges a player is taken to remember. No number comes twice within so many.
	memory = 12
	// usualNumbers is how many numbers a card gets before its numbers are used again. A card that comes up often
	// gets more, so that memory holds.
	usualNumbers = 4
)

// AnswerNumbers returns the number of the answer card for each checker of each challenge. A challenge's numbers do
// not depend on the challenges after it.
func AnswerNumbers(challenges []codebreaker.Challenge) [][]int {
	lastUses := map[codebreaker.Checker][]int{} // for each of a card's numbers, the last challenge that had it
	numbers := make([][]int, len(challenges))
	for i, challenge := range challenges {
		for _, checker := range challenge {
			uses := lastUses[checker]
			if len(uses) < usualNumbers || i-slices.Min(uses) < memory {
				uses = append(uses, -1)
			}
			alias := slices.Index(uses, slices.Min(uses))
			uses[alias] = i
			lastUses[checker] = uses
			numbers[i] = append(numbers[i], answerNumber(checker, alias))
		}
	}
	return numbers
}

// answerNumber returns one of the numbers of a checker's card. alias says which, and is less than memory. The number
// is scrambled, so that it tells neither the rule nor the card's other numbers.
func answerNumber(checker codebreaker.Checker, alias int) int {
	const (
		prime  = 8999 // cubing permutes the numbers under it, since it leaves 2 when divided by 3
		offset = 1000 // small numbers have cubes that people know
		first  = 1000 // so that no number looks like a code
	)
	index := offset + (int(checker.Kind)*codebreaker.MaxRules+checker.Secret)*memory + alias
	square := index * index % prime
	return first + square*index%prime
}
