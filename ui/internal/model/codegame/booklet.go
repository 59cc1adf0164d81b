package codegame

// This file prints Codebreaker as a game for the table. Lengths are in millimetres.

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/decks"
)

// MaxChallenges is the most that a kit holds.
const MaxChallenges = 500

// A Kit is all that it takes to play some challenges.
type Kit struct {
	Deck       Deck
	Challenges []codebreaker.Challenge
	Paper      board.Paper
	// Pitch and Hole are those of the deck, and so of the answer cards.
	Pitch, Hole float64
}

// GenerateChallenges returns different challenges. With the same seed, a larger count only adds challenges at the
// end.
func GenerateChallenges(
	ctx context.Context, count, checkers int, grade puzzle.Difficulty, seed uint64,
) ([]codebreaker.Challenge, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	seen := map[string]bool{}
	var challenges []codebreaker.Challenge
	for len(challenges) < count {
		challenge, err := codebreaker.Generate(ctx, checkers, grade, rng)
		if err != nil {
			return nil, err
		}
		if !seen[challenge.String()] {
			seen[challenge.String()] = true
			challenges = append(challenges, challenge)
		}
	}
	return challenges, nil
}

// Cutting returns the deck as it is printed.
func (k Kit) Cutting() board.Cutting { return k.cuttingOf(k.Deck.CardsToCut()) }

func (k Kit) cuttingOf(cards []board.Card) board.Cutting {
	return decks.CutSettings{Format: decks.Print, Pitch: k.Pitch, Hole: k.Hole}.Cutting(cards)
}

// Write writes the kit as a PDF.
func (k Kit) Write(ctx context.Context, w io.Writer) error {
	if err := k.Cutting().Validate(); err != nil {
		return err
	}
	return render.PDF(ctx, w, k.pages(), canvas.Print())
}

// A section is pages under one heading.
type section struct {
	heading string
	pages   iter.Seq[canvas.Scene]
}

func (k Kit) sections() []section {
	return []section{
		{heading: "Rules", pages: k.rulePages()},
		{heading: "Challenges", pages: k.challengePages()},
		{heading: "Checkers: cut them apart", pages: k.checkerPages()},
		{heading: "The deck: cut out each card and its holes", pages: k.Cutting().Pages(k.Paper)},
		{heading: "Answer cards: cut round each, and punch nothing", pages: k.answerPages()},
		{heading: "Note sheets: print as many as you need", pages: k.notePages()},
		{heading: "Solutions: cover the others", pages: k.solutionPages()},
	}
}

func (k Kit) pages() iter.Seq[canvas.Scene] {
	return func(yield func(canvas.Scene) bool) {
		deckName := k.Deck.Name()
		number := 0
		for _, s := range k.sections() {
			for page := range s.pages {
				number++
				text := fmt.Sprintf("Codebreaker  ·  %s  ·  %s  ·  page %d", deckName, s.heading, number)
				page.Add(canvas.Text{At: canvas.Pt(page.View.Area.W/2, 6.5), Text: text, Size: 2.8, Paint: canvas.Muted})
				if !yield(page) {
					return
				}
			}
		}
	}
}

// An answerCard is a checker's card, with all the numbers by which the challenges refer to it, in order.
type answerCard struct {
	codebreaker.Checker
	numbers []int
}

// answerCards returns a card for each checker of the challenges, sorted by kind and then by number. Sorting by rule
// would give the rules away.
func (k Kit) answerCards() []answerCard {
	numbersOf := map[codebreaker.Checker][]int{}
	for _, challenge := range k.numbered() {
		for i, checker := range challenge.Challenge {
			numbersOf[checker] = append(numbersOf[checker], challenge.answerNumbers[i])
		}
	}
	var cards []answerCard
	for checker, numbers := range numbersOf {
		slices.Sort(numbers)
		cards = append(cards, answerCard{Checker: checker, numbers: slices.Compact(numbers)})
	}
	slices.SortFunc(cards, func(a, b answerCard) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.numbers[0], b.numbers[0]))
	})
	return cards
}

func (k Kit) answerPages() iter.Seq[canvas.Scene] {
	note := "For deck " + k.Deck.Identity()
	var cards []board.Card
	for _, answers := range k.answerCards() {
		card := k.Deck.AnswerCard(answers.Checker)
		card.Label = fmt.Sprintf("Checker %d:", int(answers.Kind))
		for _, number := range answers.numbers {
			card.Label += fmt.Sprint("  ", number)
		}
		card.Note = note
		cards = append(cards, card)
	}
	return k.cuttingOf(cards).Pages(k.Paper)
}

func (k Kit) checkerPages() iter.Seq[canvas.Scene] {
	kinds := slices.Concat(k.Challenges...).Kinds()
	slices.Sort(kinds)
	return tile(k.Paper, slices.Compact(kinds), canvas.Pt(62, 52), addKitChecker)
}

func addKitChecker(page *canvas.Scene, kind codebreaker.Kind, place canvas.Rect) {
	addPicture(page, kitChecker{kind: kind}, place.Inset(1.5))
}
