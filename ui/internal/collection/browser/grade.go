package browser

// This file grades the puzzles that have been added to the library but never opened.

import (
	"context"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/storage/library"
)

const (
	// gradingBatch is how many grades are stored in one transaction.
	gradingBatch = 1000
	// gradingEffort is counted in the solver's steps, so a grade is the same on every machine. It comes to
	// a second or two. A puzzle that needs more counts as ungraded until it is opened.
	gradingEffort = 200_000_000
)

// GradeAll grades every puzzle of a library that has no grade.
func GradeAll(ctx context.Context, lib *library.Library) error {
	batches, err := ungradedBatches(ctx, lib)
	if err != nil {
		return err
	}
	for _, batch := range batches {
		if _, err := gradeBatch(ctx, lib, batch); err != nil {
			return err
		}
	}
	return nil
}

// ungradedBatches goes by ID, which is the order of the rows in the file. In any other order each batch
// would rewrite a page for every puzzle, and so the whole file many times over.
func ungradedBatches(ctx context.Context, lib *library.Library) ([][]library.ID, error) {
	ids, err := lib.Search(ctx, library.Query{Ungraded: true})
	slices.Sort(ids)
	return slices.Collect(slices.Chunk(ids, gradingBatch)), err
}

// gradeBatch grades entries on every core, stores their grades and returns them.
func gradeBatch(ctx context.Context, lib *library.Library, ids []library.ID) ([]library.Entry, error) {
	entries, err := lib.Entries(ctx, ids)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(e library.Entry) bool { return e.Grade != nil })
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, e := range entries {
		workers.Go(func() error {
			entries[i].Grade = new(gradeOf(ctx, e))
			return ctx.Err()
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return entries, lib.SetGrades(ctx, entries)
}

func gradeOf(ctx context.Context, e library.Entry) puzzle.Difficulty {
	if e.Kind == library.Codebreaker {
		var challenge codebreaker.Challenge
		if challenge.UnmarshalText([]byte(e.Text)) == nil {
			return challenge.Grade()
		}
	}
	if !e.Kind.IsPuzzle() || ctx.Err() != nil {
		return puzzle.Ungraded
	}
	item, err := puzzleOf(e)
	switch {
	case err != nil:
		return puzzle.Ungraded
	case item.ABC != nil:
		_, rating, _ := input.RateABC(ctx, *item.ABC) // a malformed puzzle is ungraded
		return rating.Grade
	}
	return rectangula.GradeWithin(ctx, item.Rectangula.Board, gradingEffort)
}

// findUngraded grades in the background while the browser is open, the rows on show first.
func (b *Browser) findUngraded() {
	lib := b.env.Library
	onShow := slices.Collect(maps.Keys(b.rows))
	find := func(ctx context.Context, _ job.Progress) ([][]library.ID, error) { return ungradedBatches(ctx, lib) }
	job.Start(b.grading, "", find, func(batches [][]library.ID, _ error) { // the list reports failures
		if len(batches) > 0 {
			b.grade(slices.Insert(batches, 0, onShow))
		}
	})
}

func (b *Browser) grade(batches [][]library.ID) {
	lib := b.env.Library
	grade := func(ctx context.Context, _ job.Progress) ([]library.Entry, error) {
		return gradeBatch(ctx, lib, batches[0])
	}
	job.Start(b.grading, "", grade, func(entries []library.Entry, err error) {
		if err != nil {
			return
		}
		b.showGrades(entries)
		if len(batches) > 1 {
			b.grade(batches[1:])
		} else if b.query.Order == library.ByGrade || b.query.Text != "" {
			b.Reload()
		}
	})
}

func (b *Browser) showGrades(entries []library.Entry) {
	changed := false
	for _, e := range entries {
		if row, cached := b.rows[e.ID]; cached {
			row.Grade = e.Grade
			b.rows[e.ID] = row
			changed = true
		}
	}
	if changed {
		b.view.Changed()
	}
}
