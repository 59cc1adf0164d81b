package game

// This file is what a game saves beside its history.

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

// options are the player's switches.
type options struct {
	Editing   bool   `json:"editing,omitempty"`
	HideFlaws bool   `json:"hideFlaws,omitempty"`
	NewGame   Recipe `json:"newGame"`
	Lesson    int    `json:"lesson,omitempty"` // the lesson at which the course was left
	// Symmetry is the symmetry that editing keeps.
	Symmetry grid.Symmetry `json:"symmetry,omitzero"`
}

// Settings is the player's switches. In a .puzzlebench file it also holds the game's score, which the library keeps
// in the game's entry instead.
type Settings[S State] struct {
	options
	Paused bool           `json:"paused,omitempty"`
	Scores []fileScore[S] `json:"scores,omitempty"`

	hardest puzzle.Difficulty // the hardest grade that NewGame may ask for
}

// A fileScore is a score as a .puzzlebench file stores it.
type fileScore[S State] struct {
	Puzzle     string `json:"puzzle"` // a digest of the puzzle's text
	Started    bool   `json:"started,omitempty"`
	Seconds    int    `json:"seconds,omitempty"`
	Hints      int    `json:"hints,omitempty"`
	Revealed   bool   `json:"revealed,omitempty"`
	Checkpoint *S     `json:"checkpoint,omitempty"`
}

func digest(puzzle string) string {
	sum := sha256.Sum256([]byte(puzzle))
	return hex.EncodeToString(sum[:8])
}

// Defaults returns the settings of a first start.
func (k Definition[S, M, K]) Defaults() Settings[S] {
	return Settings[S]{options: options{NewGame: k.Recipe}, hardest: k.Hardest}
}

// Validate implements [journal.Settings].
func (s Settings[S]) Validate() error {
	for _, one := range s.Scores {
		if one.Checkpoint == nil {
			continue
		}
		if err := (*one.Checkpoint).Validate(); err != nil {
			return err
		}
	}
	recipe := s.NewGame
	if recipe.Difficulty < puzzle.Easy || recipe.Difficulty > s.hardest || max(recipe.Rows, recipe.Cols) > grid.MaxSide {
		return errors.New("the settings for a new game are out of range")
	}
	return nil
}

// ScoreOf returns the score that a file has for a position's puzzle, or a blank one.
func (s Settings[S]) ScoreOf(position S) library.Score {
	key := digest(position.Puzzle())
	for _, one := range s.Scores {
		if one.Puzzle == key {
			return one.score(position.Won())
		}
	}
	return library.Score{}
}

func (f fileScore[S]) score(won bool) library.Score {
	score := library.Score{
		Started:      f.Started,
		Seconds:      max(f.Seconds, 0),
		Hints:        max(f.Hints, 0),
		Revealed:     f.Revealed,
		EverRevealed: f.Revealed,
	}
	if f.Checkpoint != nil {
		score.Checkpoint = positionJSON(*f.Checkpoint)
	}
	if won && f.Started && !f.Revealed {
		score.FirstWin = &library.Win{Seconds: score.Seconds, Hints: score.Hints}
	}
	return score
}

// Settings implements [journal.Owner].
func (g *Game[S, M, K]) Settings(forFile bool) Settings[S] {
	settings := Settings[S]{options: g.options, Paused: g.paused && !forFile}
	if forFile {
		e := g.Entry()
		settings.Scores = []fileScore[S]{{
			Puzzle:     digest(g.puzzle),
			Started:    e.Started,
			Seconds:    e.Seconds,
			Hints:      e.Hints,
			Revealed:   e.Revealed,
			Checkpoint: g.checkpoint,
		}}
	}
	return settings
}

// Resumed implements [journal.Owner].
func (g *Game[S, M, K]) Resumed(saved Settings[S]) {
	g.options = saved.options
	g.StateChanged()
	if saved.Paused {
		g.TogglePause()
	}
}

// Opened implements [journal.Owner]. A file brings its mode and its puzzle's score, and no other settings.
func (g *Game[S, M, K]) Opened(state S, saved Settings[S]) {
	g.open(state, library.Entry{Score: saved.ScoreOf(state), Visible: true}, saved.Editing)
}
