package browser

// This file grades the puzzles that have been added to the library but never opened.

import (
	"context"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// gradingBatch is how many grades are stored in one transaction.
const gradingBatch = 1000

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

// ungradedBatches returns the ungraded entries in batches, in the order of their IDs, which is the order of the rows
// in the file. In any other order each batch would rewrite a page for every puzzle.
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

// gradeOf returns Ungraded for a card, a deck, or an entry that cannot be read.
func gradeOf(ctx context.Context, e library.Entry) puzzle.Difficulty {
	item, err := kind.FromEntry(e)
	if err != nil || kind.Of(item).Game == nil || ctx.Err() != nil {
		return puzzle.Ungraded
	}
	return kind.Of(item).Game.Grade(ctx, item)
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
