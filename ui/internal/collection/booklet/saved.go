package booklet

// This file keeps the booklet that is being composed in the library, as a section of its window. Only the texts of
// the puzzles are saved. Solving them again takes a while, so that waits until the booklet is next opened.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A savedBooklet is the JSON of the section.
type savedBooklet struct {
	Layout  Layout        `json:"layout"`
	Puzzles []savedPuzzle `json:"puzzles"`
	Written bool          `json:"written,omitempty"`
}

type savedPuzzle struct {
	Kind   library.KindID `json:"kind"`
	Text   string         `json:"puzzle"`
	Title  string         `json:"title,omitempty"`
	Author string         `json:"author,omitempty"`
}

// Section implements [journal.Saveable].
func (c *Composer) Section() (json.RawMessage, error) {
	if c.section != nil {
		return c.section, nil
	}
	saved := savedBooklet{Layout: c.book.Layout, Puzzles: slices.Clone(c.unloaded), Written: c.written}
	for _, p := range c.book.Puzzles {
		saved.Puzzles = append(saved.Puzzles, savedPuzzle{Kind: p.kind.ID, Text: p.text, Title: p.Title, Author: p.author})
	}
	var err error
	c.section, err = json.Marshal(saved)
	return c.section, err
}

// TakeChanges implements [journal.Saveable]. A booklet has no documents.
func (*Composer) TakeChanges() []journal.Change { return nil }

// MarkUnsaved implements [journal.Saveable].
func (*Composer) MarkUnsaved() {}

// Resume takes up the booklet of a section, which may be nil. If the user has begun another in the meantime, as they
// can while the library is locked, the saved puzzles go before those.
func (c *Composer) Resume(section json.RawMessage) error {
	if section == nil {
		return nil
	}
	var saved savedBooklet
	if err := json.Unmarshal(section, &saved); err != nil {
		return err
	}
	isKnown := func(s printing.Sheet) bool { return s.Size == saved.Layout.Paper }
	if board.CheckPerPage(saved.Layout.PerPage) != nil || !slices.ContainsFunc(printing.Sheets, isKnown) {
		return errors.New("its layout is out of range")
	}

	c.section = nil
	c.unloaded = saved.Puzzles
	if len(c.book.Puzzles) == 0 && len(saved.Puzzles) > 0 {
		c.book.Layout = saved.Layout
		c.written = saved.Written
	}
	return nil
}

// Load solves the puzzles that were resumed, in the background, and then calls ready unless that is cancelled.
func (c *Composer) Load(ready func()) {
	if len(c.unloaded) == 0 {
		ready()
		return
	}
	unloaded := c.unloaded
	load := func(ctx context.Context, progress job.Progress) ([]Puzzle, error) {
		var puzzles []Puzzle
		for i, saved := range unloaded {
			progress(fmt.Sprintf("puzzle %d of %d", i+1, len(unloaded)))
			if p, err := saved.solve(ctx); err == nil {
				puzzles = append(puzzles, p)
			}
		}
		return puzzles, ctx.Err()
	}
	job.Start(c.working, "Opening the booklet", load, func(puzzles []Puzzle, err error) {
		if err != nil {
			c.env.Warn(err)
			return
		}
		c.takeLoaded(puzzles)
		if lost := len(unloaded) - len(puzzles); lost > 0 {
			c.report("", fmt.Errorf("%d of the booklet's puzzles could not be read", lost))
		}
		ready()
	})
}

func (c *Composer) takeLoaded(loaded []Puzzle) {
	written := c.written
	isLoaded := func(p Puzzle) bool { return slices.ContainsFunc(loaded, p.SameAs) }
	c.book.Puzzles = slices.Concat(loaded, slices.DeleteFunc(c.book.Puzzles, isLoaded))
	c.unloaded = nil
	c.reordered(0)
	c.written = written
}

func (s savedPuzzle) solve(ctx context.Context) (Puzzle, error) {
	description := library.Description{Kind: s.Kind, Text: s.Text, Title: s.Title}
	item, err := kind.FromEntry(library.Entry{Description: description})
	if err != nil {
		return Puzzle{}, err
	}
	p, err := Solve(ctx, item)
	p.author = s.Author
	return p, err
}
