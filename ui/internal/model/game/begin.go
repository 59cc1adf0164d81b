package game

// This file puts another puzzle on the board: a draft, one that has been read, or a new one.

import (
	"context"
	"math/rand/v2"

	"puzzlebench/ui/internal/storage/library"
)

// BeginDraft starts a puzzle of the setter's own from a blank board. The library lists it from its first clue.
func (g *Game[S, M, K]) BeginDraft(blank S) { g.Begin(blank, library.Entry{Draft: true}) }

// Play plays a puzzle that has been read, or resumes the library's game of it.
func (g *Game[S, M, K]) Play(state S) { g.open(state, library.Entry{Visible: true}, false) }

// Try is like [Game.Play], but the library lists a new game only after the first move or hint.
func (g *Game[S, M, K]) Try(state S) { g.open(state, library.Entry{}, false) }

func (g *Game[S, M, K]) open(state S, entry library.Entry, editing bool) {
	g.BeginOrResume(state, entry, func() { g.opened(editing) })
}

// opened is called once a puzzle that the player has asked for is on the board.
func (g *Game[S, M, K]) opened(editing bool) {
	g.SetEditing(editing)
	g.startClock()
}

// PlayEntry shows one of the library's games. A draft that has not been played opens in Edit mode.
func (g *Game[S, M, K]) PlayEntry(id library.ID) {
	g.ShowEntry(id, func() { g.opened(g.Entry().Draft && !g.Entry().Started) })
}

// Generate makes a new puzzle in the background, and then plays it. The recipe is kept for later games. The library
// lists the puzzle only after the first move or hint.
func (g *Game[S, M, K]) Generate(recipe Recipe) {
	g.options.NewGame = recipe
	logic := g.definition.Logic
	generate := func(ctx context.Context, rng *rand.Rand) (S, error) { return logic.Generate(ctx, recipe, rng) }
	g.GenerateThen(generate, func(state S) {
		g.view.Generated()
		g.options.Editing = false
		g.Begin(state, library.Entry{})
		g.startClock()
	})
}
