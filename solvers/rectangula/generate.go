package rectangula

// A puzzle is made in three stages. The board is tiled at random. Then the
// clues that the wanted grade's deductions leave open are moved within their
// rectangles until none is: deductions that settle every clue also prove that
// the solution is unique. Last, random changes that keep that true are made
// until the grade below can no longer finish it. An easy puzzle needs only the
// first stage: see layTiles.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/puzzle"
)

// ErrNotFound is returned when [Generate] gives up. Small boards have no hard puzzles.
var ErrNotFound = errors.New("found no puzzle")

// Generate returns a Shikaku puzzle with exactly one solution, of exactly the
// given grade. The same random numbers give the same puzzle on any machine.
func Generate(ctx context.Context, rows, cols int, grade puzzle.Difficulty, rng *rand.Rand) (Board, error) {
	if grade < puzzle.Easy || grade > puzzle.Expert {
		return Board{}, errors.New("the difficulty must be easy, medium, hard or expert")
	}
	if _, err := Blank(rows, cols); err != nil {
		return Board{}, err
	}
	if rows < 2 || cols < 2 {
		return Board{}, errors.New("a puzzle needs at least 2 rows and 2 columns")
	}
	// Effort is counted in gradings, not in time, so that giving up does not depend on the machine.
	const mostGradings, mostCellsGraded = 300_000, 400_000_000
	g := generator{ctx: ctx, grade: grade, gradings: min(mostGradings, mostCellsGraded/(rows*cols))}
	for g.working() {
		blank, _ := Blank(rows, cols)
		if g.draft = newDraft(blank, grade == puzzle.Easy, rng); g.repair() && g.harden() && g.varied() {
			return g.board, ctx.Err()
		}
	}
	if err := ctx.Err(); err != nil {
		return Board{}, err
	}
	advice := "try a larger board or a lower grade"
	if rows*cols > 100*100 {
		advice = "try another seed or a smaller board"
	}
	return Board{}, fmt.Errorf("%w that is %v on %d rows by %d columns: %s", ErrNotFound, grade, rows, cols, advice)
}

type generator struct {
	*draft
	ctx      context.Context //nolint:containedctx // a generator lives for one call.
	grade    puzzle.Difficulty
	gradings int // how many more it may do
	field    field
}

func (g *generator) working() bool { return g.gradings > 0 && g.ctx.Err() == nil }

// newField returns the field of the draft as it is now, in place of the last one.
func (g *generator) newField() *field {
	g.gradings--
	_ = g.field.reset(g.ctx, g.board, areaRange{}, listAll) // a tiling's clues are never too open
	return &g.field
}

// repair changes the draft until the deductions finish it. Hard and expert puzzles start out as medium ones.
func (g *generator) repair() bool {
	const rounds = 400
	for round := 0; round < rounds && g.working(); round++ {
		f := g.newField()
		if grade, _ := f.grade(min(g.grade, puzzle.Medium)); grade != puzzle.Ungraded {
			return true
		}
		g.moveOpenClues(f)
	}
	return false
}

// moveOpenClues puts some of the clues that are still open where they have the
// fewest placements, with the rectangles that are settled counting as walls.
func (g *generator) moveOpenClues(f *field) {
	walled := newSurveyor(g.board)
	var moving []int
	for _, c := range f.clues {
		if index := int(g.owners[c.row*g.board.cols+c.col]); c.live == 1 {
			walled.fill(g.tiles[index].Rect, wall)
		} else if g.rng.IntN(3) == 0 { // one move often settles a whole cluster
			moving = append(moving, index)
		}
	}
	for _, index := range slices.DeleteFunc(moving, func(index int) bool { return g.moveClue(index, walled, fewest) == 1 }) {
		if g.rng.IntN(8) == 0 {
			g.reshape(index)
		}
	}
}

// moveClue moves a tile's clue to its best cell among a surveyor's walls, which it updates too, and returns its placements there.
func (g *generator) moveClue(index int, on *surveyor, aim aim) int {
	t, placements := g.bestClue(g.tiles[index].Rect, on, aim)
	on.mark(t)
	g.put(index, t)
	return placements
}

// harden changes one tile at a time, and takes back each change after which the
// puzzle is too hard, ambiguous, or less of a test. It goes on for a while after
// the grade is reached, so that the grade does not hang on one corner of the board.
func (g *generator) harden() bool {
	const patience, mostPolish = 4000, 100
	grade, depth := g.newField().grade(g.grade)
	polish := 0
	if g.grade >= puzzle.Hard {
		polish = min(4*len(g.tiles), mostPolish)
	}
	for tries := 0; (grade < g.grade || polish > 0) && tries < patience+4*len(g.tiles) && g.working(); tries++ {
		if grade == g.grade {
			polish--
		}
		takeBack := g.mutate()
		if newGrade, newDepth := g.newField().grade(g.grade); newGrade > grade || newGrade == grade && (newDepth >= depth || grade < g.grade) {
			grade, depth = newGrade, newDepth
		} else {
			takeBack()
		}
	}
	return grade == g.grade
}

func (g *generator) mutate() (takeBack func()) {
	index := g.rng.IntN(len(g.tiles))
	was := g.tiles[index]
	switch g.rng.IntN(4) {
	case 0:
		if takeBack, other := g.reshape(index); other != index {
			return takeBack
		}
		fallthrough
	case 1:
		g.put(index, g.withClue(was.Rect))
	default:
		g.moveClue(index, newSurveyor(g.board), most)
	}
	return func() { g.put(index, was) }
}

// varied refuses a carpet of 2s and 3s, or of one area, on a board with room for better.
func (g *generator) varied() bool {
	small, areas := 0, map[int]bool{}
	for _, t := range g.tiles {
		if areas[t.Area()] = true; t.Area() <= 3 {
			small++
		}
	}
	return len(g.board.cells) < 16 || 2*small <= len(g.tiles) && len(areas) >= 3
}
