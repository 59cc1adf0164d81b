package puzzletab

// This file is what is known about a game besides its moves, and so is not undone with them.

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/words"
)

// A score belongs to one puzzle, so that undoing New brings back the old game's clock too.
type score[S State] struct {
	Puzzle     string `json:"puzzle"` // a digest of it
	Started    bool   `json:"started,omitempty"`
	Seconds    int    `json:"seconds,omitempty"`
	Hints      int    `json:"hints,omitempty"`
	Revealed   bool   `json:"revealed,omitempty"` // Solve was used
	Checkpoint *S     `json:"checkpoint,omitempty"`
}

// scores has the most recently played last.
type scores[S State] []score[S]

func digest(puzzle string) string {
	sum := sha256.Sum256([]byte(puzzle))
	return hex.EncodeToString(sum[:8])
}

// peek returns a puzzle's score, or a blank one.
func (s scores[S]) peek(puzzle string) score[S] {
	key := digest(puzzle)
	if i := slices.IndexFunc(s, func(one score[S]) bool { return one.Puzzle == key }); i >= 0 {
		return s[i]
	}
	return score[S]{Puzzle: key}
}

// of returns a puzzle's score for changing, until the next call.
func (s *scores[S]) of(puzzle string) *score[S] {
	const kept = 100
	found := s.peek(puzzle)
	others := slices.DeleteFunc(*s, func(one score[S]) bool { return one.Puzzle == found.Puzzle })
	*s = append(others[max(len(others)-kept, 0):], found)
	return &(*s)[len(*s)-1]
}

func clockText(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// runClock lets the clock run from the first move to the win, while the game can be seen.
func (t *Tab[S, M, K]) runClock() {
	if !t.shown || t.won || t.Editing() || !t.scores.peek(t.puzzle).Started {
		t.clock.Stop()
	} else if !t.clock.Running() {
		t.clock.Start(time.Second, t.tick)
	}
}

func (t *Tab[S, M, K]) tick() bool {
	const saveEvery = 5
	s := t.scores.of(t.puzzle)
	if s.Seconds++; s.Seconds%saveEvery == 0 {
		t.Host.SaveSoon()
	}
	t.panel.badge.Set(t.news())
	return true
}

func (t *Tab[S, M, K]) victory() string {
	s := t.scores.peek(t.puzzle)
	switch {
	case s.Revealed:
		return "Solved, with the answer shown"
	case !s.Started:
		return "It was solved already"
	case s.Hints == 0:
		return fmt.Sprintf("Solved in %s with no hints", clockText(s.Seconds))
	}
	return fmt.Sprintf("Solved in %s with %s", clockText(s.Seconds), words.Count(s.Hints, "hint"))
}

func (t *Tab[S, M, K]) celebrate() {
	const duration, frame = 2200 * time.Millisecond, 25 * time.Millisecond
	start := time.Now()
	t.animation.Start(frame, func() bool {
		if t.confetti = float64(time.Since(start)) / float64(duration); t.confetti >= 1 {
			t.confetti = 0
		}
		t.View.Refresh()
		return t.confetti > 0
	})
}

func (t *Tab[S, M, K]) setCheckpoint() {
	t.scores.of(t.puzzle).Checkpoint = new(t.Now())
	t.refresh()
	t.Host.Say(control.Good, "Checkpoint set. Go back (F7) returns to this position.")
}

func (t *Tab[S, M, K]) returnToCheckpoint() {
	if checkpoint := t.scores.peek(t.puzzle).Checkpoint; checkpoint != nil {
		t.history.Replace(*checkpoint)
		t.moved()
		t.Host.Say(control.Plain, "Back at the checkpoint. Undo brings your guess back.")
	}
}
