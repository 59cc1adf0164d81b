package browser

// This file grades the puzzles that have been added but never opened, while the browser is open.

import (
	"context"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/app/grading"
	"puzzlebench/ui/internal/app/job"
	"puzzlebench/ui/internal/app/library"
)

const (
	gradingBatch = 100
	// A puzzle that takes longer than this counts as ungraded until it is opened.
	longestGrading = 2 * time.Second
)

func (b *Browser) findUngraded() {
	lib := b.env.Library
	onShow := b.query
	onShow.Ungraded = true
	find := func(ctx context.Context, _ job.Progress) ([]library.ID, error) {
		ids, err := lib.Search(ctx, onShow)
		if err != nil || len(ids) > 0 {
			return ids, err
		}
		return lib.Search(ctx, library.Query{Ungraded: true})
	}
	job.Start(b.grading, "", find, func(ids []library.ID, _ error) { // the list reports failures
		if len(ids) > 0 {
			b.grade(ids)
		}
	})
}

func (b *Browser) grade(ids []library.ID) {
	lib := b.env.Library
	batch := ids[:min(len(ids), gradingBatch)]
	grade := func(ctx context.Context, _ job.Progress) ([]library.Entry, error) {
		entries, err := lib.Entries(ctx, batch)
		if err != nil {
			return nil, err
		}
		for i, e := range entries {
			entries[i].Grade = new(gradeOf(ctx, e))
		}
		return entries, lib.SetGrades(ctx, entries)
	}
	job.Start(b.grading, "", grade, func(entries []library.Entry, err error) {
		if err != nil {
			return
		}
		b.showGrades(entries)
		if rest := ids[len(batch):]; len(rest) > 0 {
			b.grade(rest)
			return
		}
		if b.query.Order == library.ByGrade || b.query.Text != "" {
			b.Reload()
		}
		b.findUngraded()
	})
}

func gradeOf(ctx context.Context, e library.Entry) puzzle.Difficulty {
	item, err := puzzleOf(e)
	if err != nil {
		return puzzle.Ungraded
	}
	ctx, cancel := context.WithTimeout(ctx, longestGrading)
	defer cancel()
	rating, err := grading.Item(ctx, item)
	if err != nil {
		return puzzle.Ungraded
	}
	return rating.Grade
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
