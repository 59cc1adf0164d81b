package booklet

// This file adds puzzles to the list. Each puzzle is a job of its own, so the user sees the list grow, and keeps the
// puzzles so far if the work is stopped.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// A source makes or loads a number of puzzles. After one failure, its other puzzles are skipped.
type source struct {
	count int
	// next is called in the background, with the puzzles that the booklet has so far.
	next func(ctx context.Context, have []Puzzle) (Puzzle, error)
}

// An addition counts how far the adding of some sources has come.
type addition struct {
	sources  []source
	wanted   int
	added    int
	repeats  int
	failures []error
}

// AddItems adds puzzles, without what has been played in them.
func (c *Composer) AddItems(items ...kind.Item) {
	var sources []source
	for _, item := range items {
		next := func(ctx context.Context, _ []Puzzle) (Puzzle, error) { return Solve(ctx, item) }
		sources = append(sources, source{count: 1, next: next})
	}
	c.add(sources)
}

// AddEntries adds puzzles of the library.
func (c *Composer) AddEntries(ids []library.ID) {
	lib := c.env.Library
	var sources []source
	for _, id := range ids {
		next := func(ctx context.Context, _ []Puzzle) (Puzzle, error) { return load(ctx, lib, id) }
		sources = append(sources, source{count: 1, next: next})
	}
	c.add(sources)
}

func load(ctx context.Context, lib *library.Library, id library.ID) (Puzzle, error) {
	stored, err := lib.Load(ctx, id)
	if err != nil {
		return Puzzle{}, fmt.Errorf("cannot read a puzzle: %w", err)
	}
	var p Puzzle
	item, err := kind.FromDocument(stored) // the entry alone lacks the author
	if err == nil {
		p, err = Solve(ctx, item)
	}
	if err != nil {
		return Puzzle{}, fmt.Errorf("cannot add %.40s: %w", stored.Name(), err)
	}
	p.Title = stored.Title
	return p, nil
}

func (c *Composer) add(sources []source) {
	a := &addition{sources: sources}
	for _, s := range sources {
		a.wanted += s.count
	}
	c.addNext(a)
	c.changed()
}

// addNext starts on the next puzzle, or else says how the addition went.
func (c *Composer) addNext(a *addition) {
	if len(a.sources) == 0 {
		c.message = a.summary()
		c.problem = a.problem()
		return
	}

	next := a.sources[0].next
	have := slices.Clone(c.book.Puzzles)
	work := func(ctx context.Context, _ job.Progress) (Puzzle, error) { return next(ctx, have) }
	job.Start(c.working, "", work, func(p Puzzle, err error) {
		if err == nil {
			err = c.take(a, p)
		}
		a.advance(err)
		c.addNext(a)
		c.TurnTo(c.page)
	})
	c.message = fmt.Sprintf("Adding puzzle %d of %d…", a.added+1, a.wanted-a.repeats)
	c.problem = nil
}

// take puts a puzzle at the end of the list, unless it is there already.
func (c *Composer) take(a *addition, p Puzzle) error {
	if slices.ContainsFunc(c.book.Puzzles, p.SameAs) {
		a.repeats++
		return nil
	}
	if err := c.book.Add(p); err != nil {
		return err
	}

	a.added++
	c.cleared = nil
	c.layOut()
	if a.added == 1 {
		c.selected = len(c.book.Puzzles) - 1
		c.page = c.plan.Places[c.selected].Page
	}
	return nil
}

// advance moves on after one puzzle. A failure skips the rest of its source, and a full booklet skips all sources.
func (a *addition) advance(err error) {
	a.sources[0].count--
	if err != nil {
		a.failures = append(a.failures, err)
	}
	switch {
	case errors.Is(err, ErrTooLarge):
		a.sources = nil
	case err != nil || a.sources[0].count == 0:
		a.sources = a.sources[1:]
	}
}

func (a *addition) summary() string {
	added := "Added " + words.Count(a.added, "puzzle") + "."
	if a.added < a.wanted {
		added = fmt.Sprintf("Added %d of %s.", a.added, words.Count(a.wanted, "puzzle"))
	}
	if a.repeats > 0 {
		return fmt.Sprintf("%s The booklet had %d already.", added, a.repeats)
	}
	return added
}

// problem returns the last failure, which is the one that ended the work if any did.
func (a *addition) problem() error {
	if len(a.failures) == 0 {
		return nil
	}
	last := a.failures[len(a.failures)-1]
	if others := len(a.failures) - 1; others > 0 {
		return fmt.Errorf("%w (and %s)", last, words.Count(others, "other problem"))
	}
	return last
}
