package browser

// This file draws games as their players left them. That takes a replay of each game's moves, so it is done in the
// background, and only for the rows that are on show.

import (
	"context"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// A Version is an entry as it was at one time.
type Version struct {
	id      library.ID
	changed int64
}

// Version tells a row from other rows, and from the same row after a move.
func (r Row) Version() Version { return Version{id: r.ID, changed: r.Changed.UnixMicro()} }

// Position returns the picture of a row as it was left. Until that has been drawn it returns the puzzle alone, and
// false. One position is drawn at a time, and the view then asks again for those that it lacks.
func (b *Browser) Position(row Row) (picture canvas.Picture, ready bool) {
	if row.Status == library.New {
		return row.Picture, true
	}
	if picture, ready := b.positions[row.Version()]; ready {
		return picture, true
	}
	if !b.drawing.Busy() {
		b.drawPosition(row)
	}
	return row.Picture, false
}

func (b *Browser) drawPosition(row Row) {
	lib := b.env.Library
	draw := func(ctx context.Context, _ job.Progress) (canvas.Picture, error) {
		stored, err := lib.Load(ctx, row.ID)
		if err != nil {
			return nil, err
		}
		item, err := kind.FromDocument(stored)
		if err != nil {
			return nil, err
		}
		return kind.Of(item).Picture(item), nil
	}
	job.Start(b.drawing, "", draw, func(picture canvas.Picture, err error) {
		if err != nil {
			picture = row.Picture // damage is reported when the entry is opened
		}
		if len(b.positions) > maxCachedRows {
			clear(b.positions)
		}
		b.positions[row.Version()] = picture
		b.view.Changed()
	})
}
