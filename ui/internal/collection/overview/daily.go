package overview

import (
	"context"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// Daily returns a day's puzzle of a kind: the one that the library has kept, or else the one that the date makes. The
// puzzle can be played even while the library cannot be read.
func Daily(ctx context.Context, lib *library.Library, k *kind.Kind, day library.Day) (kind.Item, error) {
	title := "Daily " + string(day)
	if text, _ := lib.DailyText(ctx, day, k.ID); text != "" {
		return k.FromEntry(library.Entry{Description: library.Description{Text: text, Title: title}})
	}
	grade, rng := game.DailyOn(day)
	item, err := k.Game.Daily(ctx, grade, rng)
	if err != nil {
		return nil, err
	}
	return k.WithTitle(item, title), nil
}

// DailyGrade returns the grade of a day's puzzle of a kind.
func DailyGrade(k *kind.Kind, day library.Day) puzzle.Difficulty {
	grade, _ := game.DailyOn(day)
	if k.Puzzle != nil {
		return min(grade, k.Puzzle.Hardest)
	}
	return grade
}

// KeepDaily stores a day's puzzle, so that the day keeps it whatever a later generator would make.
func KeepDaily(ctx context.Context, lib *library.Library, day library.Day, item kind.Item) error {
	return lib.KeepDaily(ctx, library.Daily{Day: day, Kind: item.KindID(), Text: item.Describe().Text})
}
