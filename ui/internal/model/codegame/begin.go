package codegame

// This file puts another game on the table: the guided one, one that has been read, or a new one.

import (
	"context"
	"math/rand/v2"
	"time"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/game"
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
func (g *Game) NewGame() {
	g.generate(g.settings.Checkers, g.settings.Difficulty, rand.Uint64(), g.begin)
}

// NewGameOf starts a game of a size and a grade, which become the settings of later ones.
func (g *Game) NewGameOf(checkers int, difficulty puzzle.Difficulty) {
	g.settings.Checkers = checkers
	g.settings.Difficulty = difficulty
	g.NewGame()
}

// PlayDaily plays the challenge of a day, which is the same for everyone.
func (g *Game) PlayDaily(day time.Time) {
	const checkers = 5
	today := game.DailyOn(day)
	g.generate(checkers, today.Difficulty, today.Seed, func(state State) {
		state.Title = today.Title
		g.Play(state)
	})
}

func (g *Game) generate(checkers int, difficulty puzzle.Difficulty, seed uint64, done func(State)) {
	generate := func(ctx context.Context, rng *rand.Rand) (State, error) {
		challenge, err := codebreaker.Generate(ctx, checkers, difficulty, rng)
		return State{Challenge: challenge}, err
	}
	g.GenerateThen(seed, generate, done)
}

// Play plays a challenge that has been read, or resumes the library's game of it.
func (g *Game) Play(state State) { g.BeginOrResume(state, entryOf(state), g.view.Presented) }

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
