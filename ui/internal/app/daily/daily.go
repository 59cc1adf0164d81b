// Package daily says what each day's puzzles are made from.
package daily

import (
	"time"

	"puzzlebench/solvers/puzzle"
)

// A Puzzle is what the puzzles of every kind have in common on one day.
type Puzzle struct {
	Title      string
	Seed       uint64
	Difficulty puzzle.Difficulty
}

// grades rise through the week, as a newspaper's do.
var grades = map[time.Weekday]puzzle.Difficulty{
	time.Monday:    puzzle.Easy,
	time.Tuesday:   puzzle.Easy,
	time.Wednesday: puzzle.Medium,
	time.Thursday:  puzzle.Medium,
	time.Friday:    puzzle.Hard,
	time.Saturday:  puzzle.Hard,
	time.Sunday:    puzzle.Expert,
}

// Of depends on the date alone.
func Of(day time.Time) Puzzle {
	return Puzzle{
		Title:      "Daily " + day.Format(time.DateOnly),
		Seed:       uint64(day.Year()*10_000 + int(day.Month())*100 + day.Day()),
		Difficulty: grades[day.Weekday()],
	}
}
