package boardtest

import (
	"fmt"
	"math/rand/v2"

	"puzzlebench/solvers/rectangula/internal/board"
)

// Roomy is the table of boards that are half made.
const Roomy = "rectangula-roomy.tsv"

// HalfMade returns square boards as a setter has them halfway. They have no verdicts, and some have no solution.
func HalfMade(side int, seed uint64) []Row {
	rng := rand.New(rand.NewPCG(seed, uint64(side)))
	scatter := func(unknown, numbers, largest int) board.Grid {
		g := Blank(side, side)
		for i, cell := range rng.Perm(len(g.Cells))[:unknown+numbers] {
			g.Cells[cell] = board.AnyArea
			if i >= unknown {
				g.Cells[cell] = int32((1 + rng.IntN(largest)) * (1 + rng.IntN(largest)))
			}
		}
		return g
	}
	mask := func(mistake Mistake, percent int) board.Grid {
		g := Recipe{Rows: side, Cols: side, Mistake: mistake, Seed: seed}.Board()
		for i, area := range g.Cells {
			if area != 0 && rng.IntN(100) < percent {
				g.Cells[i] = board.AnyArea
			}
		}
		return g
	}

	rows := []Row{
		{Name: "open5", Board: scatter(5, 0, 0)},
		{Name: "open20", Board: scatter(20, 0, 0)},
		{Name: "openMany", Board: scatter(side*side/30, 0, 0)},
		{Name: "open5numbers3", Board: scatter(5, 3, 5)},
		{Name: "open20numbers5", Board: scatter(20, 5, 4)},
		{Name: "open10numbers10", Board: scatter(10, 10, side/5)},
		{Name: "numbers8", Board: scatter(0, 8, side/3)},
		{Name: "masked50", Board: mask(Intact, 50)},
		{Name: "masked90", Board: mask(Intact, 90)},
		{Name: "masked50loose", Board: mask(Loose, 50)},
	}
	for i := range rows {
		rows[i].Name = fmt.Sprintf("%s/%d/%d", rows[i].Name, side, seed)
	}
	return rows
}
