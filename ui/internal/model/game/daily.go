package game

// This file says what each day's puzzles are made from.

import (
	"time"

	"puzzlebench/solvers/puzzle"
)

// A Daily is what the puzzles of every kind have in common on one day.
type Daily struct {
	Title      string
	Seed       uint64
	Difficulty puzzle.Difficulty
}

// dailyGrades rise through the week, as a newspaper's do.
var dailyGrades = map[time.Weekday]puzzle.Difficulty{
	time.Monday:    puzzle.Easy,
	time.Tuesday:   puzzle.Easy,
	time.Wednesday: puzzle.Medium,
	time.Thursday:  puzzle.Medium,
	time.Friday:    puzzle.Hard,
	time.Saturday:  puzzle.Hard,
	time.Sunday:    puzzle.Expert,
}

// DailyOn returns the title, seed and grade for a day. They depend only on the date, so everyone gets the same
// puzzle.
func DailyOn(day time.Time) Daily {
	return Daily{
		Title:      "Daily " + day.Format(time.DateOnly),
		Seed:       uint64(day.Year()*10_000 + int(day.Month())*100 + day.Day()),
		Difficulty: dailyGrades[day.Weekday()],
	}
}
