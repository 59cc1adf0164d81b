package library

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
)

// An ID names a document for good. It is random, so that any window can make one without asking the file.
type ID int64

// NewID returns an ID that is not 0.
func NewID() ID { return ID(rand.Int64N(math.MaxInt64) + 1) }

// A KindID says what a document or a saved section holds, such as "rectangula". It is stored, so it never changes.
// Package kind has the list of those that the library lists. The others are the work of a tab in one window.
type KindID string

// A Status says how far a game is.
type Status string

// The statuses.
const (
	New     Status = "new"
	Started Status = "started"
	Solved  Status = "solved"
	// Shown is never stored. [Entry.Outcome] gives it in place of Solved.
	Shown Status = "shown"
)

// An Entry is all that is known of a document without reading its history.
type Entry struct {
	ID ID
	Description
	Score

	// Grade is nil until it has been worked out.
	Grade *puzzle.Difficulty
	// Draft is set if the puzzle's clues were edited here. A draft stays one entry as they change.
	Draft bool
	// Visible is set unless it is a generated puzzle that has never been touched, or a tab's work.
	Visible bool
	Changed time.Time
}

// A Description is the part of an entry that follows from the document's present state.
type Description struct {
	Kind KindID
	// KindName is what people call the kind. Only a search reads it back.
	KindName string
	// Text is the puzzle, card or deck, in the one notation by which it is looked up.
	Text        string
	Title       string
	Author      string // only a search reads it back
	Rows, Cols  int
	Status      Status
	Done, Total int // such as 3 rectangles of 8
}

// A Score is what is known of a game besides its moves, and so is not undone with them.
type Score struct {
	Started      bool
	Seconds      int
	Hints        int
	Revealed     bool // the answer has been shown since the clock was last reset
	EverRevealed bool // it has ever been shown, so a win sets no record
	// Checkpoint is a position as JSON, or "".
	Checkpoint string
	// FirstWin is nil until the player has solved it. Playing it again sets no record.
	FirstWin *Win
}

// A Win is what it took to solve a puzzle.
type Win struct {
	Seconds int
	Hints   int
}

// Outcome returns the status, or Shown for a board that is solved only because its answer was shown.
func (e Entry) Outcome() Status {
	if e.Status == Solved && e.Revealed && e.FirstWin == nil {
		return Shown
	}
	return e.Status
}

// outcomeSQL is [Entry.Outcome] for a row of the documents.
const outcomeSQL = `iif(status = 'solved' AND revealed AND win_seconds IS NULL, 'shown', status)`

// keywords returns the words that a search finds the entry by, apart from its grade and status.
func (e Entry) keywords() string {
	size := words.Size(e.Rows, e.Cols) + " " + words.Size(e.Cols, e.Rows) // notations differ on which comes first
	date := e.Changed.Format("2006-01-02 January")
	text := fmt.Sprintf("%s %s %s %s %s", e.Title, e.Author, e.KindName, size, date)
	if e.Draft {
		text += " draft"
	}
	return keywordsOf(text)
}

// digest stands for a text in the index, since a text can be long.
func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:16]
}
