package rectangula

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/generate"
)

// ErrNotFound is returned when [Generate], [Compose] or [FillPattern] gives up. Small boards have no hard puzzles.
var ErrNotFound = errors.New("found no puzzle")

var errGrade = errors.New("the difficulty must be easy, medium, hard or expert")

// Generate returns a Shikaku puzzle with exactly one solution, of exactly the
// given grade. The same random numbers give the same puzzle on any machine.
// [Compose] makes puzzles that look more like published ones.
func Generate(ctx context.Context, rows, cols int, grade puzzle.Difficulty, rng *rand.Rand) (Board, error) {
	if err := checkSizeAndGrade(rows, cols, grade); err != nil {
		return Board{}, err
	}

	g, found := generate.Puzzle(ctx, generate.Options{Rows: rows, Cols: cols, Grade: grade}, rng)
	if found || ctx.Err() != nil {
		return Board{grid: g}, ctx.Err()
	}

	advice := "try a larger board or a lower grade"
	if rows*cols > 100*100 {
		advice = "try another seed or a smaller board"
	}
	return Board{}, fmt.Errorf("%w that is %v on %d rows by %d columns: %s", ErrNotFound, grade, rows, cols, advice)
}

func checkSizeAndGrade(rows, cols int, grade puzzle.Difficulty) error {
	if grade < puzzle.Easy || grade > puzzle.Expert {
		return errGrade
	}
	if err := grid.CheckSize(rows, cols); err != nil {
		return err
	}
	if rows < 2 || cols < 2 {
		return errors.New("a puzzle needs at least 2 rows and 2 columns")
	}
	return nil
}
