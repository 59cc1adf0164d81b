package rectangula

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/compose"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// ErrNotFound is returned when [Compose] or [FillPattern] gives up. For example, a small board has no hard puzzles.
var ErrNotFound = errors.New("found no puzzle")

var errGrade = errors.New("the difficulty must be easy, medium, hard or expert")

// A Recipe says what puzzle [Compose] is to make. The size and the grade are required.
type Recipe struct {
	Rows, Cols int
	Grade      puzzle.Difficulty
	Symmetry   Symmetry
	Areas      Areas
}

// Check returns the reason why no puzzle can follow the recipe, if that can be known without a search.
func (r Recipe) Check() error {
	_, err := r.options()
	return err
}

func (r Recipe) options() (compose.Options, error) {
	if r.Grade < puzzle.Easy || r.Grade > puzzle.Expert {
		return compose.Options{}, errGrade
	}
	if err := grid.CheckSize(r.Rows, r.Cols); err != nil {
		return compose.Options{}, err
	}
	if r.Rows < 2 || r.Cols < 2 {
		return compose.Options{}, errors.New("a puzzle needs at least 2 rows and 2 columns")
	}
	if err := r.Symmetry.Check(r.Rows, r.Cols); err != nil {
		return compose.Options{}, err
	}
	areas, err := r.Areas.fitting(r.Rows, r.Cols, r.Rows*r.Cols-1)
	if err != nil {
		return compose.Options{}, err
	}

	options := compose.Options{
		Rows:     r.Rows,
		Cols:     r.Cols,
		Grade:    r.Grade,
		Areas:    areas,
		Partners: func(cell grid.Cell) []grid.Cell { return r.Symmetry.Partners(cell, r.Rows, r.Cols) },
	}
	return options, r.checkAreas(areas)
}

// checkAreas returns an error if the areas that fit the board cannot make the puzzle.
func (r Recipe) checkAreas(areas []int) error {
	cells := r.Rows * r.Cols
	switch {
	case areas == nil:
		return nil
	case !isSumOf(cells, areas):
		return fmt.Errorf("the areas %v cannot add up to the %d cells of %d rows by %d columns",
			r.Areas, cells, r.Rows, r.Cols)
	case len(areas) > 1:
		return nil
	case areas[0] == 1 && r.Grade != puzzle.Easy:
		return fmt.Errorf("a puzzle of 1s alone is easy, not %v", r.Grade)
	case !r.allowsClueCount(cells / areas[0]):
		return fmt.Errorf("the areas %v need %d clues, which cannot have %v symmetry on %d rows by %d columns",
			r.Areas, cells/areas[0], r.Symmetry, r.Rows, r.Cols)
	}
	return nil
}

// allowsClueCount reports whether a board can have count clues and the symmetry. For example,
// half-turn symmetry puts clues in pairs, so an odd count needs a centre cell.
func (r Recipe) allowsClueCount(count int) bool {
	oddRows, oddCols := r.Rows%2 == 1, r.Cols%2 == 1
	switch r.Symmetry {
	case HalfTurn:
		return count%2 == 0 || oddRows && oddCols
	case QuarterTurn:
		return count%4 == 0 || count%4 == 1 && oddRows
	case Mirror:
		return count%2 == 0 || oddCols
	case BothMirrors:
		return count%4 == 0 || count%2 == 0 && (oddRows || oddCols) || oddRows && oddCols
	}
	return true
}

// isSumOf reports whether total is a sum of terms, each of which may be used any number of times.
func isSumOf(total int, terms []int) bool {
	sums := big.NewInt(1) // bit n is set if n is a sum of the terms so far
	var shifted big.Int
	for _, term := range terms {
		if sums.Bit(total) == 1 {
			break
		}
		if sums.Bit(term) == 1 {
			continue
		}
		for multiple := term; multiple <= total; multiple *= 2 {
			sums.Or(sums, shifted.Lsh(sums, uint(multiple)))
		}
		shifted.Rsh(sums, uint(total+1))
		sums.Xor(sums, shifted.Lsh(&shifted, uint(total+1))) // drops the sums past total
	}
	return sums.Bit(total) == 1
}

// Generate is [Compose] for a size and a grade, with any areas and no symmetry.
func Generate(ctx context.Context, rows, cols int, grade puzzle.Difficulty, rng *rand.Rand) (Board, error) {
	return Compose(ctx, Recipe{Rows: rows, Cols: cols, Grade: grade}, rng)
}

// Compose returns a Shikaku puzzle that follows a recipe, has exactly one solution, and looks as if
// a person had set it. The same random numbers give the same puzzle on any machine.
// The error is that of [Recipe.Check] or of ctx, or wraps [ErrNotFound] if Compose gives up.
func Compose(ctx context.Context, r Recipe, rng *rand.Rand) (Board, error) {
	options, err := r.options()
	if err != nil {
		return Board{}, err
	}

	g, found := compose.Puzzle(ctx, options, rng)
	if ctx.Err() != nil {
		return Board{}, ctx.Err()
	}
	if !found {
		return Board{}, r.notFound()
	}
	return Board{grid: g}, nil
}

// notFound returns the error for a search that gave up, with advice on what to change.
func (r Recipe) notFound() error {
	wanted := fmt.Sprintf("%v on %d rows by %d columns", r.Grade, r.Rows, r.Cols)
	advice := "try a larger board or a lower grade"
	if r.Symmetry != NoSymmetry {
		wanted += fmt.Sprintf(", with %v symmetry", r.Symmetry)
		advice = "try a larger board, a lower grade or no symmetry"
	}

	switch {
	case r.Areas.ranges != nil:
		wanted += fmt.Sprintf(", with the areas %v", r.Areas)
		advice = "try more areas, another size or another grade"
	case r.Rows*r.Cols > 50*50:
		advice = "try another seed or a smaller board"
	}
	return fmt.Errorf("%w that is %s: %s", ErrNotFound, wanted, advice)
}

// FillPattern gives each "?" of a pattern one of the areas, so that the board has exactly one
// solution. The numbers in the pattern stay. Other random numbers give another filling, if there is one.
//
// [puzzle.Ungraded] asks for any grade. If FillPattern finds only puzzles of other grades, it returns
// the nearest together with an error that wraps [ErrNotFound]. With any other error the Board is zero.
func FillPattern(
	ctx context.Context, pattern Board, grade puzzle.Difficulty, areas Areas, rng *rand.Rand,
) (Board, error) {
	if grade < puzzle.Ungraded || grade > puzzle.Expert {
		return Board{}, errGrade
	}
	p, err := newPattern(ctx, pattern, areas)
	if err != nil {
		return Board{}, err
	}

	g, reached := compose.Fill(ctx, p, grade, rng)
	switch {
	case ctx.Err() != nil:
		return Board{}, ctx.Err()
	case reached == puzzle.Ungraded && p.Areas != nil:
		return Board{}, fmt.Errorf("%w with this pattern and the areas %v: allow more areas", ErrNotFound, areas)
	case reached == puzzle.Ungraded:
		return Board{}, fmt.Errorf("%w with this pattern: add or move a clue, or turn a number into a ?", ErrNotFound)
	case grade != puzzle.Ungraded && reached != grade:
		return Board{grid: g}, fmt.Errorf("%w with this pattern that is %v: the nearest is %v", ErrNotFound, grade, reached)
	}
	return Board{grid: g}, nil
}

// newPattern checks that a pattern can be filled. If the pattern has numbers, it also finds a solution,
// because the search must start from a tiling that agrees with them.
func newPattern(ctx context.Context, b Board, areas Areas) (compose.Pattern, error) {
	total, open := b.Sum()
	if open == 0 {
		return compose.Pattern{}, errors.New("the pattern has no ? to fill: put a ? in each cell that is to get a number")
	}
	left := len(b.grid.Cells) - total
	if left < open {
		return compose.Pattern{}, fmt.Errorf("the pattern's numbers take %d of its %d cells, and leave no room for a ?",
			total, len(b.grid.Cells))
	}

	fitting, err := areas.fitting(b.Rows(), b.Cols(), left)
	if err != nil {
		return compose.Pattern{}, err
	}
	if fitting != nil && (open*fitting[0] > left || open*fitting[len(fitting)-1] < left || !isSumOf(left, fitting)) {
		return compose.Pattern{}, fmt.Errorf("the pattern's %d ? must cover %d cells, which the areas %v cannot add up to",
			open, left, areas)
	}

	p := compose.Pattern{Board: b.grid, Areas: fitting}
	if total > 0 {
		p.Solution, err = anySolution(ctx, b.grid)
	}
	return p, err
}

func anySolution(ctx context.Context, pattern board.Grid) ([]Rect, error) {
	result, err := engine.Solve(ctx, pattern, Position{})
	switch {
	case err != nil:
		return nil, err
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case result.Solution == nil:
		return nil, errors.New("the pattern has no solution, whatever each ? is: change one of its numbers")
	}
	return result.Solution, nil
}
