package codegame

// This file is the ways in which another game comes onto the table. The one that was there stays in the library.

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/library"
)

// guidedGame is short, and has a tick, a cross, two rounds and each kind of deduction.
func guidedGame() State {
	challenge := codebreaker.Challenge{
		{Kind: 1, Secret: 1}, {Kind: 2, Secret: 2}, {Kind: 6, Secret: 1}, {Kind: 22, Secret: 0},
	}
	return State{Challenge: challenge, Title: "A first game", Guided: true}
}

// entryOf returns the library's entry for a game that is new to it.
func entryOf(s State) library.Entry {
	return library.Entry{Score: s.Score(), Grade: new(s.Challenge.Grade()), Listed: true}
}

// begin starts a game that the library lists only once it has been touched.
func (g *Game) begin(state State) {
	g.generating.Drop()
	entry := entryOf(state)
	entry.Listed = false
	g.Begin(state, entry)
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

// ChooseCheckers sets the size of new games, and starts one unless a game is under way.
func (g *Game) ChooseCheckers(count int) {
	g.settings.Checkers = count
	g.applySettings()
}

// ChooseDifficulty sets the grade of new games, and starts one unless a game is under way.
func (g *Game) ChooseDifficulty(difficulty puzzle.Difficulty) {
	g.settings.Difficulty = difficulty
	g.applySettings()
}

func (g *Game) applySettings() {
	if s := g.Now(); !s.HasProgress() || s.Over() {
		g.NewGame()
		return
	}
	g.view.Changed()
	g.env.Say(words.Plain, "That is for the next game. New game starts it, and this one stays in the library.")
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
	generate := func(ctx context.Context, _ job.Progress) (codebreaker.Challenge, error) {
		return codebreaker.Generate(ctx, checkers, difficulty, rand.New(rand.NewPCG(seed, 0)))
	}
	job.Start(g.generating, "Making a challenge", generate, func(challenge codebreaker.Challenge, err error) {
		if err != nil {
			g.env.Warn(err)
			return
		}
		done(State{Challenge: challenge})
	})
}

// Play plays a game that has been read. If the library has a game of its challenge, that is resumed, and any
// other progress that came with it is a step that can be undone.
func (g *Game) Play(state State) {
	g.generating.Drop()
	g.Open(state, entryOf(state), func(resumed bool) {
		g.view.Presented()
		if !resumed {
			return
		}
		g.Amend(func(e *library.Entry) { e.Listed = true })
		switch {
		case state.HasProgress() && !samePosition(state, g.Now()):
			g.Replace(state)
		case g.Now().HasProgress():
			g.env.Say(words.Good, "You have played this challenge before, so here is your game as you left it.")
		}
	})
}

func samePosition(a, b State) bool {
	sameNotes := slices.Equal(a.Notes.Digits, b.Notes.Digits) && slices.Equal(a.Notes.Rules, b.Notes.Rules)
	return sameNotes && slices.Equal(a.Asked, b.Asked) && a.Over() == b.Over() && a.Won() == b.Won()
}

// Opened implements [journal.Owner].
func (g *Game) Opened(state State, saved Settings) {
	g.settings.Code = saved.Code
	g.Play(state)
}

// PlayEntry shows one of the library's games.
func (g *Game) PlayEntry(id library.ID) {
	g.generating.Drop()
	g.Show(id, func() {
		g.settings.Code = g.Now().lastCode()
		g.view.Presented()
		g.view.Changed()
	})
}
