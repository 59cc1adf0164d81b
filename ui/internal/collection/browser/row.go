package browser

// This file turns the library's entries into words and pictures.

import (
	"fmt"
	"strings"
	"time"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// A Row is an entry with its picture.
type Row struct {
	library.Entry
	// Picture is of the puzzle alone, or the card, or a deck's first card.
	Picture canvas.Picture
}

func rowOf(e library.Entry) Row {
	item, err := kind.FromEntry(e)
	if err != nil {
		return Row{Entry: e, Picture: board.Nothing{}}
	}
	return Row{Entry: e, Picture: kind.Of(item).Picture(item)}
}

// Heading returns the entry's name, made safe to show.
func (r Row) Heading() string { return fmt.Sprintf("%.80s", words.Printable(r.Name())) }

// Facts returns the entry's kind, its size, its grade and how far it has been played.
func (r Row) Facts() string {
	k, err := kind.Find(r.Kind)
	if err != nil {
		return words.Sentence(err.Error())
	}
	size, progress := k.Facts(r.Entry)
	facts := []string{k.Name}
	if size != "" {
		facts = append(facts, size)
	}
	if r.Grade != nil && *r.Grade != puzzle.Ungraded {
		facts = append(facts, words.Capital(r.Grade.String()))
	}
	return strings.Join(append(facts, progress), "  ·  ")
}

// Progress returns the last of the facts alone: how far the entry has been played.
func (r Row) Progress() string {
	k, err := kind.Find(r.Kind)
	if err != nil {
		return words.Sentence(err.Error())
	}
	_, progress := k.Facts(r.Entry)
	return progress
}

// Date says on which day the entry was last changed. It gives no time of day, which would look like a solving time.
func (r Row) Date(now time.Time) string {
	isOn := func(day time.Time) bool { return r.Changed.Format(time.DateOnly) == day.Format(time.DateOnly) }
	switch {
	case isOn(now):
		return "Today"
	case isOn(now.AddDate(0, 0, -1)):
		return "Yesterday"
	case r.Changed.Year() == now.Year():
		return r.Changed.Format("2 Jan")
	}
	return r.Changed.Format("2 Jan 2006")
}
