package game

// This file keeps a game's score: its clock, its count of hints and its checkpoint. Undo does not change them.

import (
	"encoding/json"
	"time"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

func resetScore(e *library.Entry) {
	e.Score = library.Score{FirstWin: e.FirstWin, EverRevealed: e.EverRevealed}
}

// Seconds returns what the clock shows.
func (g *Game[S, M, K]) Seconds() int { return g.Entry().Seconds + g.lookingTime }

// startClock starts the clock of a puzzle that the player has just opened.
func (g *Game[S, M, K]) startClock() {
	g.isOpened = true
	g.runClock()
	g.view.Changed()
}

// start marks the game as played, and moves the time that was spent looking at the puzzle onto its clock.
func (g *Game[S, M, K]) start(e *library.Entry) {
	e.Started = true
	e.Seconds += g.lookingTime
	g.lookingTime = 0
}

// runClock lets the clock run until the win, while the game can be seen.
// A second counts only if the window is the active one, which a minimised window is not.
func (g *Game[S, M, K]) runClock() {
	shouldRun := g.shown && !g.paused && g.isTimed()
	switch {
	case !shouldRun:
		g.clock.Stop()
	case !g.clock.Running():
		g.clock.Start(time.Second, g.tick)
	}
}

func (g *Game[S, M, K]) isTimed() bool {
	hasBegun := g.Entry().Started || g.isOpened
	return hasBegun && !g.won && !g.finished && !g.Editing() && !g.InCourse()
}

// CanPause reports whether there is a clock to stop.
func (g *Game[S, M, K]) CanPause() bool { return g.isTimed() && !g.Demonstrating() }

// Paused reports whether the player has stopped the clock. The board must then be hidden.
func (g *Game[S, M, K]) Paused() bool { return g.paused }

// TogglePause stops the clock, or starts it again. A hint that is on show stays for afterwards.
func (g *Game[S, M, K]) TogglePause() {
	g.analysing.Drop()
	g.paused = !g.paused && g.CanPause()
	g.runClock()
	g.view.Moved()
	g.view.Changed()
}

func (g *Game[S, M, K]) tick() bool {
	switch {
	case !g.env.IsActive():
		return true
	case g.Entry().Started:
		g.UpdateQuietly(func(e *library.Entry) { e.Seconds++ })
	default:
		g.lookingTime++
	}
	g.view.Ticked()
	return true
}

// countHint adds one to the count of hints, unless the same help has been given before. The key names the help.
func (g *Game[S, M, K]) countHint(key string) {
	if g.won || g.finished || g.helpGiven[key] {
		return
	}
	g.helpGiven[key] = true
	g.UpdateEntry(func(e *library.Entry) {
		e.Visible = true
		g.start(e)
		e.Hints++
	})
	g.runClock()
}

// CanReveal reports whether seeing the answer now would count against the player. It does not count against a setter
// who is editing their own draft.
func (g *Game[S, M, K]) CanReveal() bool {
	isSetting := g.Editing() && g.Entry().Draft
	return !g.won && !g.finished && !g.Entry().Revealed && !isSetting
}

// revealAnswer records that the player has been shown the answer.
func (g *Game[S, M, K]) revealAnswer() {
	if !g.CanReveal() {
		return
	}
	g.UpdateEntry(func(e *library.Entry) {
		e.Revealed = true
		e.EverRevealed = true
	})
}

// readCheckpoint decodes the entry's checkpoint. It ignores a checkpoint that was set before a draft's clues
// changed.
func (g *Game[S, M, K]) readCheckpoint(puzzleChanged bool) {
	text := g.Entry().Checkpoint
	if text == g.checkpointJSON && !puzzleChanged {
		return
	}
	g.checkpointJSON = text
	g.checkpoint = nil
	var state S
	err := json.Unmarshal([]byte(text), &state)
	if err == nil && state.Validate() == nil && state.Puzzle() == g.puzzle {
		g.checkpoint = &state
	}
}

// Checkpoint returns the position at the checkpoint, or nil.
func (g *Game[S, M, K]) Checkpoint() *S { return g.checkpoint }

// HasCheckpoint reports whether there is a checkpoint to return to.
func (g *Game[S, M, K]) HasCheckpoint() bool { return g.checkpoint != nil && !g.Won() }

// SetCheckpoint remembers the position, before a guess.
func (g *Game[S, M, K]) SetCheckpoint() {
	g.UpdateEntry(func(e *library.Entry) {
		e.Visible = true
		e.Checkpoint = positionJSON(g.Now())
	})
	g.readCheckpoint(false)
	g.view.Changed()
	g.env.Say(words.Good, "Checkpoint set. F7 comes back to this position.")
}

// ReturnToCheckpoint brings the remembered position back, as a step that can be undone.
func (g *Game[S, M, K]) ReturnToCheckpoint() {
	if !g.HasCheckpoint() {
		return
	}
	g.Replace(*g.checkpoint)
	g.env.Say(words.Plain, "Back at the checkpoint. Undo brings your guess back.")
}
