package booklet

// This file is a booklet while it is being put together: its list of puzzles, the page on show,
// and the background work that adds to the list or saves it.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
)

// A Composer is a booklet that the user is putting together. It is used only on the window's thread.
type Composer struct {
	env     journal.Env
	changed func()

	book     Booklet
	cleared  []Puzzle // what Clear last took out
	plan     Plan
	selected int // or -1
	page     int
	preview  *canvas.Scene
	edits    int  // counts the changes
	written  bool // the PDF has been written since the last change

	unloaded []savedPuzzle   // these go before the list, once they have been solved
	section  json.RawMessage // what is saved, or nil if that has changed

	message string // how the work is going, or how it went
	problem error

	working *job.Slot
	drawing *job.Slot
}

// NewComposer returns a composer with no puzzles, which calls changed after every change.
func NewComposer(env journal.Env, changed func()) *Composer {
	layout := Layout{PerPage: 4, Paper: printing.UsualSheet().Size, Codes: true, Answers: true}
	return &Composer{
		env:      env,
		changed:  changed,
		book:     Booklet{Layout: layout},
		selected: -1,
		working:  env.Jobs.NewSlot(),
		drawing:  env.Jobs.NewSlot(),
	}
}

// Layout returns the choices for the booklet.
func (c *Composer) Layout() Layout { return c.book.Layout }

// SetLayout changes the choices for the booklet.
func (c *Composer) SetLayout(layout Layout) {
	c.book.Layout = layout
	c.edited()
}

// Puzzles returns the list, which must not be changed.
func (c *Composer) Puzzles() []Puzzle { return c.book.Puzzles }

// Plan returns the list as it is laid out.
func (c *Composer) Plan() Plan { return c.plan }

// Unwritten reports whether there is a list that has changed since it was last written as a PDF.
func (c *Composer) Unwritten() bool { return !c.written && len(c.book.Puzzles) > 0 }

// Begin starts an empty booklet with a title, which may be "". The other choices stay.
func (c *Composer) Begin(title string) {
	c.book.Title = title
	c.Clear()
}

// Selected returns the index of the selected puzzle, or -1 if the list is empty.
func (c *Composer) Selected() int { return c.selected }

// Select selects a puzzle and turns to its page.
func (c *Composer) Select(index int) {
	c.selected = index
	c.TurnTo(c.plan.Places[index].Page)
}

// Move moves the selected puzzle down the list by some places, or up if that is negative.
func (c *Composer) Move(places int) {
	to := c.selected + places
	if c.selected < 0 || to < 0 || to >= len(c.book.Puzzles) {
		return
	}
	moved := c.book.Puzzles[c.selected]
	others := slices.Delete(c.book.Puzzles, c.selected, c.selected+1)
	c.book.Puzzles = slices.Insert(others, to, moved)
	c.reordered(to)
}

// Remove takes the selected puzzle out.
func (c *Composer) Remove() {
	if c.selected >= 0 {
		c.book.Puzzles = slices.Delete(c.book.Puzzles, c.selected, c.selected+1)
		c.reordered(c.selected)
	}
}

// Clear takes every puzzle out.
func (c *Composer) Clear() {
	c.cleared = c.book.Puzzles
	c.book.Puzzles = nil
	c.reordered(-1)
}

// CanPutBack reports whether the list is empty because it has just been cleared.
func (c *Composer) CanPutBack() bool { return len(c.book.Puzzles) == 0 && len(c.cleared) > 0 }

// PutBack undoes Clear.
func (c *Composer) PutBack() {
	c.book.Puzzles = c.cleared
	c.cleared = nil
	c.reordered(0)
}

// Sort puts the easiest puzzles first, and the smallest first within a grade. Those with no grade come last.
func (c *Composer) Sort() {
	slices.SortStableFunc(c.book.Puzzles, func(a, b Puzzle) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Cells(), b.Cells()))
	})
	c.reordered(0)
}

func rank(p Puzzle) int {
	if p.Grade() == puzzle.Ungraded {
		return math.MaxInt
	}
	return int(p.Grade())
}

// reordered is called after a change to the list. It selects the puzzle at an index, or else the last puzzle.
func (c *Composer) reordered(selected int) {
	c.selected = min(selected, len(c.book.Puzzles)-1)
	c.layOut()
	if c.selected >= 0 {
		c.page = c.plan.Places[c.selected].Page
	}
	c.TurnTo(c.page)
}

// edited is called after a change that leaves the selection and the page as they are.
func (c *Composer) edited() {
	c.layOut()
	c.TurnTo(c.page)
}

func (c *Composer) layOut() {
	c.plan = c.book.Plan()
	c.edits++
	c.written = false
	c.section = nil
	if !c.Busy() {
		c.message = ""
		c.problem = nil
	}
}

// Page returns the index of the page on show.
func (c *Composer) Page() int { return c.page }

// Preview returns the page that was drawn last, or nil if there is none.
func (c *Composer) Preview() *canvas.Scene { return c.preview }

// TurnTo turns to the page at an index, or to the nearest page that exists, and draws it in the background.
func (c *Composer) TurnTo(index int) {
	c.page = max(min(index, len(c.plan.Pages)-1), 0)
	if len(c.plan.Pages) == 0 {
		c.drawing.Drop()
		c.preview = nil
		c.changed()
		return
	}

	page := c.plan.Pages[c.page]
	draw := func(ctx context.Context, _ job.Progress) (canvas.Scene, error) { return page.Draw(ctx) }
	job.Start(c.drawing, "", draw, func(scene canvas.Scene, _ error) { // it fails only if it is dropped
		c.preview = &scene
		c.changed()
	})
	c.changed()
}

// Message says how the background work is going or how it went, and what went wrong.
func (c *Composer) Message() (text string, problem error) { return c.message, c.problem }

func (c *Composer) report(message string, problem error) {
	c.message = message
	c.problem = problem
	c.changed()
}

// Busy reports whether puzzles are being added or the file is being written.
func (c *Composer) Busy() bool { return c.working.Busy() }

// Stop ends the adding or the writing. The puzzles that have been added stay.
func (c *Composer) Stop() {
	if c.Busy() {
		c.working.Drop()
		c.report("Stopped.", nil)
	}
}

// ReadyToSave reports whether there is a finished list to save. If it is empty, the message says so.
func (c *Composer) ReadyToSave() bool {
	if !c.Busy() && len(c.book.Puzzles) == 0 {
		c.report("", errors.New("add some puzzles first"))
	}
	return !c.Busy() && len(c.book.Puzzles) > 0
}

// Save writes the PDF in the background. A failure leaves the list, and an old file, as they were.
func (c *Composer) Save(path string) {
	plan := c.plan
	var boxes printing.MissingCharacters
	write := func(ctx context.Context, _ job.Progress) (struct{}, error) {
		progress := func(text string) {
			c.env.Jobs.Post(func() {
				if ctx.Err() == nil {
					c.report("Writing "+text+"…", nil)
				}
			})
		}
		fill := func(w io.Writer) error { return plan.Write(boxes.Watch(ctx), w, progress) }
		return struct{}{}, files.Write(path, fill)
	}

	edits := c.edits
	job.Start(c.working, "", write, func(_ struct{}, err error) {
		if err != nil {
			c.report("", err)
			return
		}
		c.written = c.edits == edits
		c.section = nil
		tone, message := boxes.Wrote(path)
		c.env.Say(tone, message)
		c.report(words.Printable(message), nil)
	})
	c.report("Writing…", nil)
}
