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

// An ID identifies a document permanently. It is random, so that any window can make one without using the
// file.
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
	Lost    Status = "lost" // the game has ended without a win, and cannot go on
	// Shown means that the board was solved by showing the answer. It is never stored: see [Entry.Outcome].
	Shown Status = "shown"
)

// IsOver reports whether there is nothing left to play.
func (s Status) IsOver() bool { return s != New && s != Started }

// An Entry is the summary of a document: everything that is known about it without reading its history.
type Entry struct {
	ID ID
	Description
	Score

	// Grade is nil until it has been worked out.
	Grade *puzzle.Difficulty
	// Draft is set if the user has edited the puzzle's clues. Further edits change the same entry.
	Draft bool
	// Visible is set if the entry appears in the library's list. There are two sorts of hidden document: a
	// generated puzzle that has not been touched yet, and the working state of a tab, such as Drawings. It is
	// stored in the column "listed".
	Visible bool
	Changed time.Time
}

// A Description is the part of an entry that follows from the document's present state.
type Description struct {
	Kind KindID
	// KindName is what people call the kind. Only a search reads it back.
	KindName string
	// Text is the puzzle, card or deck in its canonical notation. [Library.Find] looks entries up by it.
	Text        string
	Title       string
	Author      string // stored only as keywords, so it is empty in an entry that is loaded
	Rows, Cols  int
	Status      Status
	Done, Total int // such as 3 rectangles of 8
}

// A Score holds the facts about a game that Undo does not change, such as its clock and its count of hints.
type Score struct {
	Started  bool
	Seconds  int
	Hints    int
	Revealed bool // the answer has been shown since the clock was last reset
	// EverRevealed is set if the answer has ever been shown. A win then sets no best time. It is stored in the
	// column "spoiled".
	EverRevealed bool
	// Checkpoint is a position as JSON, or "".
	Checkpoint string
	// FirstWin is nil until the player has solved the puzzle. Only the first win counts for best times.
	FirstWin *Win
}

// A Win records the time and the hints that solving a puzzle took.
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

// outcomeSQL computes [Entry.Outcome] in SQL, for a row of the documents table.
const outcomeSQL = `iif(status = 'solved' AND revealed AND win_seconds IS NULL, 'shown', status)`

// keywords returns the words that a search finds the entry by, apart from its grade and status.
func (e Entry) keywords() string {
	size := words.Size(e.Rows, e.Cols) + " " + words.Size(e.Cols, e.Rows) // both orders, since notations disagree
	date := e.Changed.Format("2006-01-02 January")
	text := fmt.Sprintf("%s %s %s %s %s", e.Title, e.Author, e.KindName, size, date)
	if e.Draft {
		text += " draft"
	}
	return keywordsOf(text)
}

// digest returns a hash of a text. The index holds hashes, because a text can be long.
func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:16]
}
