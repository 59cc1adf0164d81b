package codegame

// This file has the parts of the game that are printed or cut once, and serve for every booklet.

import (
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/model/decks"
)

// Parts returns the deck and all the answer cards. For a cutter each colour of the deck is a set of its own, so that it
// can be cut from its own material, and there is also a tray.
func (d Deck) Parts(settings decks.CutSettings) []decks.Set {
	cards := d.CardsToCut()
	answers := decks.Set{Name: "answer cards", Cards: d.answerCards()}
	if settings.Format == decks.Print {
		return []decks.Set{answers, {Name: "cards to punch", Cards: cards}}
	}

	var sets []decks.Set
	for ofColor := range slices.Chunk(cards, codebreaker.Values) {
		sets = append(sets, decks.Set{Name: codebreaker.Color(len(sets)).String() + " cards", Cards: ofColor})
	}
	const stacked = codebreaker.Digits + 1 // a code's cards lie on an answer card
	return append(sets, answers, decks.Set{Name: "tray", Pieces: settings.Cutting(cards).Tray(stacked)})
}

func (d Deck) answerCards() []board.Card {
	note := "For deck " + d.Identity()
	var cards []board.Card
	for _, answers := range answerCards() {
		var numbers []string
		for _, number := range answers.numbers {
			numbers = append(numbers, strconv.Itoa(number))
		}
		card := d.AnswerCard(answers.rule)
		card.Label = strings.Join(numbers, "   ")
		card.Note = note
		for line := range slices.Chunk(numbers, numbersEach/2) {
			card.Back = append(card.Back, strings.Join(line, "   "))
		}
		cards = append(cards, card)
	}
	return cards
}
