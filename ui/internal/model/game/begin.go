package game

// This file puts another puzzle on the board: a draft, one that has been read, or a new one.

import (
	"context"
	"math/rand/v2"
	"time"

	"puzzlebench/ui/internal/storage/library"
)

// BeginDraft starts a puzzle of the setter's own from a blank board. The library lists it from its first clue.
func (g *Game[S, M, K]) BeginDraft(blank S) { g.Begin(blank, library.Entry{Draft: true}) }

// Play plays a puzzle that has been read, or resumes the library's game of it.
func (g *Game[S, M, K]) Play(state S) { g.open(state, library.Score{}, false) }

func (g *Game[S, M, K]) open(state S, score library.Score, editing bool) {
	g.BeginOrResume(state, library.Entry{Score: score}, func() { g.SetEditing(editing) })
}

// PlayEntry shows one of the library's games. A draft that has not been played opens in Edit mode.
func (g *Game[S, M, K]) PlayEntry(id library.ID) {
	g.ShowEntry(id, func() { g.SetEditing(g.Entry().Draft && !g.Entry().Started) })
}

// Generate makes a new puzzle in the background, and then plays it. The recipe is kept for later games. The library
// lists the puzzle only after the first move or hint.
func (g *Game[S, M, K]) Generate(recipe Recipe) {
	g.options.NewGame = recipe
	g.generate(recipe, rand.Uint64(), "", func(state S) {
		g.options.Editing = false
		g.Begin(state, library.Entry{})
	})
}

// PlayDaily plays the puzzle of a day, which is the same for everyone.
func (g *Game[S, M, K]) PlayDaily(day time.Time) {
	const side = 10
	today := DailyOn(day)
	recipe := Recipe{Difficulty: min(today.Difficulty, g.definition.Hardest), Symmetry: g.definition.Recipe.Symmetry}
	if g.definition.Recipe.HasSize() {
		recipe.Rows, recipe.Cols = side, side
	}
	g.generate(recipe, today.Seed, today.Title, g.Play)
}

func (g *Game[S, M, K]) generate(recipe Recipe, seed uint64, title string, done func(S)) {
	logic := g.definition.Logic
	generate := func(ctx context.Context, rng *rand.Rand) (S, error) { return logic.Generate(ctx, recipe, rng) }
	g.GenerateThen(seed, generate, func(state S) {
		g.view.Generated()
		done(logic.WithTitle(state, title))
	})
}
