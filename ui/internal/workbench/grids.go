package workbench

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/pycall"
	"puzzlebench/ui/internal/words"
)

const (
	gridKey key = "grid"
	// largestGrid keeps the little pictures legible. puzzlebench eval takes grids up to the usual limit.
	largestGrid = 24
	paintAdvice = "Click or drag on the left grid to paint, or use the arrows and Space. The digits pick a brush."
)

// grid reads rows of letters, with a dot for an empty square.
func (in inputs) grid() (g grid.Grid) {
	for row := range strings.FieldsSeq(in[gridKey]) {
		g = append(g, []grid.Square(strings.ReplaceAll(row, ".", "\x00")))
	}
	return g
}

func gridText(g grid.Grid) string {
	rows := make([]string, len(g))
	for y, row := range g {
		rows[y] = strings.ReplaceAll(string(row), "\x00", ".")
	}
	return strings.Join(rows, " ")
}

var jumpDown = exercise{
	name: "jumpdown", title: "Jump down", icon: theme.IconNameGrid, advice: paintAdvice,
	about: "Every grain of sand in column x jumps n squares down, lowest first, over anything in its way. One that would land on something, or off the grid, is lost.",
	fields: []field{
		{key: gridKey, example: "ss.s .sr. .r.s s... .s.r"},
		{key: "x", label: "Column x", example: "1", most: largestGrid - 1}, {key: "n", label: "Jump n", example: "2", least: 1, most: largestGrid},
	},
	brushes: []brush{{"Sand", grid.Sand}, {"Rock", grid.Rock}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		g, x, n := in.grid(), in.whole("x"), in.whole("n")
		out, err := evaluated(ctx, "jumpdown", pycall.GridValue(g), literal.Int(x), literal.Int(n))
		out.after, _ = grid.JumpDown(g, x, n)
		picture := board.Squares{Before: g, After: out.after}
		for y := 0; y < len(g) && err == nil; y++ {
			picture.Lit = append(picture.Lit, grid.Cell{Row: y, Col: x})
		}
		out.picture, out.remark = picture, words.Count(strings.Count(in[gridKey], "s")-strings.Count(gridText(out.after), "s"), "grain")+" lost"
		return out, err
	},
}

var yellowstone = exercise{
	name: "yellowstone", title: "Yellowstone", icon: theme.IconNameGrid, advice: paintAdvice,
	about:   "A person with a bear just above or just to the right is scared, and marked with a !. Scared people yell, and run one square left if it is empty.",
	fields:  []field{{key: gridKey, example: ".bbb.. ...p.p p..pb. .ppb.p"}},
	brushes: []brush{{"Person", grid.Person}, {"Yelling", grid.Yelling}, {"Bear", grid.Bear}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		g := in.grid()
		out, err := evaluated(ctx, "run_away", pycall.GridValue(g))
		out.after, _ = grid.RunAway(g)
		picture := board.Squares{Before: g, After: out.after}
		for y, row := range g {
			for x := range row {
				if scared, _ := grid.IsScared(g, x, y); scared {
					picture.Scared = append(picture.Scared, grid.Cell{Row: y, Col: x})
				}
			}
		}
		out.picture, out.remark = picture, fmt.Sprint(len(picture.Scared), " scared")
		return out, err
	},
}

var minesweeper = exercise{
	name: "mines", title: "Mine counts", icon: theme.IconNameGrid, advice: paintAdvice,
	about:   "Every square that is not a mine gets the number of mines in the eight squares around it.",
	fields:  []field{{key: gridKey, example: "m..... ..m... .mm..m ...... ....m."}},
	brushes: []brush{{"Mine", grid.Mine}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		g := in.grid()
		out, err := evaluated(ctx, "add_mine_counts", pycall.GridValue(g))
		counts, _ := grid.MineCounts(g)
		out.picture, out.remark = board.Squares{Before: g, After: g, Counts: counts}, words.Count(strings.Count(in[gridKey], "m"), "mine")
		return out, err
	},
}
