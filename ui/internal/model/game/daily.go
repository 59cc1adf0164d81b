package game

// This file says what each day's puzzles are made from.

import (
	"math/rand/v2"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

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

// DailyOn returns the grade and the random numbers for a day's puzzle. They depend only on the date, so everyone gets
// the same puzzle.
func DailyOn(day library.Day) (puzzle.Difficulty, *rand.Rand) {
	date := day.Time()
	seed := uint64(date.Year()*10_000 + int(date.Month())*100 + date.Day())
	return dailyGrades[date.Weekday()], rand.New(rand.NewPCG(seed, 0))
}

// DailyRecipe returns the recipe for a daily puzzle of a grade, or of the nearest grade that there is.
func (k Definition[S, M, K]) DailyRecipe(grade puzzle.Difficulty) Recipe {
	const side = 10
	recipe := Recipe{Difficulty: min(grade, k.Hardest), Symmetry: k.Recipe.Symmetry}
	if k.Recipe.HasSize() {
		recipe.Rows, recipe.Cols = side, side
	}
	return recipe
}
