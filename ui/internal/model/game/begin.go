package game

// This file is the ways in which another puzzle comes onto the board. The one that was there stays
// in the library, and Undo goes back to it.

import (
	"context"
	"math/rand/v2"
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// BeginDraft starts a puzzle of the setter's own from a blank board. The library lists it from its first clue.
func (g *Game[S, M, K]) BeginDraft(blank S) { g.beginDraft(blank, false) }

func (g *Game[S, M, K]) beginDraft(state S, listed bool) {
	g.generating.Drop()
	g.Begin(state, library.Entry{Draft: true, Listed: listed})
}

// Play plays a puzzle that has been read. If the library has a game of it, that is resumed, and
// any progress that came with the puzzle is a step that can be undone.
func (g *Game[S, M, K]) Play(state S) { g.open(state, library.Score{}, false) }

func (g *Game[S, M, K]) open(state S, score library.Score, editing bool) {
	g.generating.Drop()
	g.Open(state, library.Entry{Listed: true, Score: score}, func(resumed bool) {
		g.options.Editing = editing
		if !resumed {
			g.StateChanged()
			return
		}
		g.Amend(func(e *library.Entry) {
			e.Listed = true
			if e.Score == (library.Score{}) {
				e.Score = score
			}
		})
		g.resumeWith(state)
	})
}

func (g *Game[S, M, K]) resumeWith(opened S) {
	hadProgress := HasProgress(g.Now())
	if HasProgress(opened) && !SamePosition(opened, g.Now()) {
		g.Replace(opened)
		if hadProgress {
			g.env.Say(words.Notice, "This position differs from your own game of the puzzle. Undo brings yours back.")
		}
		return
	}
	g.StateChanged()
	if hadProgress {
		g.env.Say(words.Good, "You have played this puzzle before, so here is your game as you left it.")
	}
	g.mentionRedo()
}

// mentionRedo explains a board that is empty only because its moves were undone.
func (g *Game[S, M, K]) mentionRedo() {
	if g.AtStart() && !g.AtEnd() {
		g.env.Say(words.Notice, "You undid all your moves in this game. Redo brings them back.")
	}
}

// PlayEntry shows one of the library's games: a draft to be edited, and any other to be played.
func (g *Game[S, M, K]) PlayEntry(id library.ID) {
	g.generating.Drop()
	g.Show(id, func() {
		g.SetEditing(g.Entry().Draft && !g.Entry().Started)
		g.mentionRedo()
	})
}

// Generate makes a new puzzle in the background, and then plays it. The recipe is kept for the next.
// The library lists it only once it has been touched.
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
	if g.definition.Recipe.Rows != 0 {
		recipe.Rows, recipe.Cols = side, side
	}
	g.generate(recipe, today.Seed, today.Title, g.Play)
}

func (g *Game[S, M, K]) generate(recipe Recipe, seed uint64, title string, done func(S)) {
	logic := g.definition.Logic
	generate := func(ctx context.Context, _ job.Progress) (S, error) {
		return logic.Generate(ctx, recipe, rand.New(rand.NewPCG(seed, 0)))
	}
	job.Start(g.generating, "Making a puzzle", generate, func(state S, err error) {
		if err != nil {
			g.env.Warn(err)
			return
		}
		g.view.Generated()
		done(logic.WithTitle(state, title))
	})
}
