// Package codekit prints Codebreaker as a game for the table. Lengths are in millimetres.
package codekit

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/app/codeboard"
)

// MaxChallenges is the most that a kit holds.
const MaxChallenges = 500

// A Kit is all that it takes to play some challenges.
type Kit struct {
	Deck       codeboard.Deck
	Challenges []codebreaker.Challenge
	Paper      board.Paper
	// Pitch and Hole are those of the deck, and so of the answer cards.
	Pitch, Hole float64
}

// Generate returns different challenges. Those of a seed are the same whatever the count, as far as it goes.
func Generate(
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
func (k Kit) Cutting() board.Cutting {
	return board.Cutting{Cards: k.Deck.CardsToCut(), Pitch: k.Pitch, Hole: k.Hole}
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
		number := 0
		for _, s := range k.sections() {
			for page := range s.pages {
				number++
				text := fmt.Sprintf("%s  ·  %s  ·  page %d", k.title(), s.heading, number)
				page.Add(canvas.Text{At: canvas.Pt(page.View.Area.W/2, 6.5), Text: text, Size: 2.8, Paint: canvas.Muted})
				if !yield(page) {
					return
				}
			}
		}
	}
}

// title names the deck, since the answer cards fit no other.
func (k Kit) title() string {
	if k.Deck.Seed != nil {
		return "Codebreaker for the deck of " + strings.ToLower(k.Deck.Origin())
	}
	return "Codebreaker"
}

// checkers returns each checker of the challenges once, in the order of their answer cards.
func (k Kit) checkers() []codebreaker.Checker {
	all := slices.Concat(k.Challenges...)
	slices.SortFunc(all, func(a, b codebreaker.Checker) int {
		return cmp.Compare(codeboard.AnswerNumber(a), codeboard.AnswerNumber(b))
	})
	return slices.Compact(all)
}

func (k Kit) answerPages() iter.Seq[canvas.Scene] {
	cutting := board.Cutting{Pitch: k.Pitch, Hole: k.Hole}
	for _, checker := range k.checkers() {
		cutting.Cards = append(cutting.Cards, k.Deck.AnswerCard(checker))
	}
	return cutting.Pages(k.Paper)
}

func (k Kit) checkerPages() iter.Seq[canvas.Scene] {
	kinds := codebreaker.Challenge(k.checkers()).Kinds()
	slices.Sort(kinds)
	return tile(k.Paper, slices.Compact(kinds), canvas.Pt(62, 52), addChecker)
}

func addChecker(page *canvas.Scene, kind codebreaker.Kind, place canvas.Rect) {
	addPicture(page, codeboard.Checker{Kind: kind}, place.Inset(1.5))
}
