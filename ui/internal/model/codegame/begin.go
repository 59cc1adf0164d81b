package codegame

// This file puts another game on the table: the guided one, one that has been read, or a new one.

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// guidedGame returns the game that teaches the rules. It is short, and has a tick, a cross, two rounds and each kind
// of deduction.
func guidedGame() State {
	challenge := codebreaker.Challenge{
		{Kind: 1, Secret: 1}, {Kind: 2, Secret: 2}, {Kind: 6, Secret: 1}, {Kind: 22, Secret: 0},
	}
	return State{Challenge: challenge, Title: "A first game", Guided: true}
}

// entryOf returns the library's entry for a game that is new to it.
func entryOf(s State) library.Entry {
	return library.Entry{Score: s.Score(), Grade: new(s.Challenge.Grade())}
}

// begin starts a game. The library lists it only after the first move or hint.
func (g *Game) begin(state State) {
	g.Begin(state, entryOf(state))
	g.view.Presented()
}

// Learn starts the guided game afresh.
func (g *Game) Learn() {
	g.settings.Code = Defaults.Code
	g.begin(guidedGame())
}

// NewGame starts a game by the present settings.
func (g *Game) NewGame() { g.NewGameOf(g.settings.Recipe()) }

// NewGameOf starts a game by a recipe. If that succeeds, it becomes the recipe of later games.
func (g *Game) NewGameOf(r codebreaker.Recipe) {
	generate := func(ctx context.Context, rng *rand.Rand) (State, error) {
		challenge, err := r.Generate(ctx, rng)
		return State{Challenge: challenge}, err
	}
	g.GenerateThen(generate, func(state State) {
		g.settings = Settings{Code: g.Code(), Checkers: r.Checkers, Difficulty: r.Grade, Kinds: r.Kinds, Double: r.Double}
		g.begin(state)
		if g.grade != r.Grade {
			g.env.Say(words.Notice, fmt.Sprintf("Those checkers gave no %v game, so this one is %v.", r.Grade, g.grade))
		}
	})
}

// Play plays a challenge that has been read, or resumes the library's game of it.
func (g *Game) Play(state State) {
	entry := entryOf(state)
	entry.Visible = true
	g.BeginOrResume(state, entry, g.view.Presented)
}

// Try is like [Game.Play], but the library lists a new game only after the first move or hint.
func (g *Game) Try(state State) { g.BeginOrResume(state, entryOf(state), g.view.Presented) }

// Opened implements [journal.Owner].
func (g *Game) Opened(state State, saved Settings) {
	g.settings.Code = saved.Code
	g.Play(state)
}

// PlayEntry shows one of the library's games.
func (g *Game) PlayEntry(id library.ID) {
	g.ShowEntry(id, func() {
		g.settings.Code = g.Now().lastCode()
		g.view.Presented()
		g.view.Changed()
	})
}
