package codegame

// This file prints challenges for playing at a table. A booklet has the rules, a form for each challenge on which the
// player keeps notes, and the solutions. It fits the [Deck.Parts] of any deck.

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
)

// MaxChallenges is the most that a booklet holds.
const MaxChallenges = 500

// A Booklet is some valid challenges to print.
type Booklet struct {
	Challenges []codebreaker.Challenge
	Paper      board.Paper
}

// GenerateChallenges returns count different challenges, or fewer if it finds no more. It avoids the codes of the last
// dozen. If the recipe's grade is [puzzle.Ungraded], they rise evenly from easy to expert. Otherwise, with the same
// seed, a larger count only adds challenges at the end.
func GenerateChallenges(
	ctx context.Context, count int, recipe codebreaker.Recipe, seed uint64,
) ([]codebreaker.Challenge, error) {
	const grades, remembered, mostRepeats = 4, 12, 50
	rng := rand.New(rand.NewPCG(seed, 0))
	rises := recipe.Grade == puzzle.Ungraded
	seen := map[string]bool{}
	var challenges []codebreaker.Challenge
	for repeats := 0; len(challenges) < count; {
		if rises {
			recipe.Grade = puzzle.Easy + puzzle.Difficulty(grades*len(challenges)/max(count, grades))
		}
		challenge, err := recipe.Generate(ctx, rng)
		if err != nil {
			return nil, err
		}
		hasItsCode := func(earlier codebreaker.Challenge) bool { return earlier.Code() == challenge.Code() }
		switch {
		case repeats < mostRepeats/2 && slices.ContainsFunc(challenges[max(len(challenges)-remembered, 0):], hasItsCode):
			repeats++
		case !seen[challenge.String()]:
			seen[challenge.String()] = true
			challenges = append(challenges, challenge)
			repeats = 0
		case repeats == mostRepeats:
			return challenges, nil
		default:
			repeats++
		}
	}
	return challenges, nil
}

// Write writes the booklet as a PDF.
func (b Booklet) Write(ctx context.Context, w io.Writer) error {
	return render.PDF(ctx, w, slices.Values(b.pages()), canvas.Print())
}

func (b Booklet) pages() []canvas.Scene {
	keys, solutions := solutionsOf(b.Challenges)
	var forms, blocks []canvas.Picture
	for i, numbers := range AnswerNumbers(b.Challenges) {
		forms = append(forms, form{challenge: b.Challenges[i], number: i + 1, answerNumbers: numbers, key: keys[i]})
	}
	for some := range slices.Chunk(solutions, solutionsInBlock) {
		blocks = append(blocks, solutionBlock(some))
	}

	// The solutions start a page, so that a teacher can hold them back.
	pages := slices.Concat([]canvas.Scene{rulesPage(b.Paper)}, flow(b.Paper, forms), flow(b.Paper, blocks))
	for i := range pages {
		text := fmt.Sprintf("%s  ·  page %d of %d", Name, i+1, len(pages))
		pages[i].Add(canvas.Text{At: canvas.Pt(b.Paper.X/2, b.Paper.Y-7), Text: text, Size: 2.8, Paint: canvas.Muted})
	}
	return pages
}
