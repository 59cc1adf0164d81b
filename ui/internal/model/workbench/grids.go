package workbench

import (
	"context"
	"fmt"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

// LargestGrid keeps the little pictures legible. puzzlebench eval takes grids up to the usual limit.
const LargestGrid = 24

const (
	gridKey   Key = "grid"
	columnKey Key = "x"
	jumpKey   Key = "n"

	paintAdvice = "Click or drag on the left grid to paint, or use the arrows and Space. The digits pick a brush."
)

// Grid reads the GridField: rows of letters, with a dot for an empty square.
func (in Inputs) Grid() grid.Grid {
	var g grid.Grid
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

func countSquares(g grid.Grid, wanted grid.Square) int {
	count := 0
	for _, row := range g {
		for _, square := range row {
			if square == wanted {
				count++
			}
		}
	}
	return count
}

var jumpDown = Exercise{
	Name:  "jumpdown",
	Title: "Jump down",
	Topic: Grids,
	About: "Every grain of sand in column x jumps n squares down, lowest first, over anything in its way. " +
		"One that would land on something, or off the grid, is lost.",
	Advice: paintAdvice,
	Fields: []Field{
		{Key: gridKey, Kind: GridField, Example: "ss.s .sr. .r.s s... .s.r"},
		{Key: columnKey, Kind: NumberField, Label: "Column x", Example: "1"},
		{Key: jumpKey, Kind: NumberField, Label: "Jump n", Example: "2", Min: 1, Max: LargestGrid},
	},
	Brushes: []Brush{{Label: "Sand", Square: grid.Sand}, {Label: "Rock", Square: grid.Rock}},
	run:     runJumpDown,
}

func runJumpDown(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	g := in.Grid()
	x, n := in.Number(columnKey), in.Number(jumpKey)
	out, err := evaluate(ctx, "jumpdown", GridValue(g), literal.Int(x), literal.Int(n))
	if err != nil {
		return Outcome{Picture: board.Squares{Before: g}}, err // the grid can still be painted
	}
	out.After, err = grid.JumpDown(g, x, n)

	picture := board.Squares{Before: g, After: out.After}
	for y := range g {
		picture.Lit = append(picture.Lit, grid.Cell{Row: y, Col: x})
	}
	out.Picture = picture
	lost := countSquares(g, grid.Sand) - countSquares(out.After, grid.Sand)
	out.Remark = words.Count(lost, "grain") + " lost"
	return out, err
}

var yellowstone = Exercise{
	Name:  "yellowstone",
	Title: "Yellowstone",
	Topic: Grids,
	About: "A person with a bear just above or just to the right is scared, and marked with a !. " +
		"Scared people yell, and run one square left if it is empty.",
	Advice: paintAdvice,
	Fields: []Field{{Key: gridKey, Kind: GridField, Example: ".bbb.. ...p.p p..pb. .ppb.p"}},
	Brushes: []Brush{
		{Label: "Person", Square: grid.Person},
		{Label: "Yelling", Square: grid.Yelling},
		{Label: "Bear", Square: grid.Bear},
	},
	run: runYellowstone,
}

func runYellowstone(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	g := in.Grid()
	out, err := evaluate(ctx, "run_away", GridValue(g))
	out.After, _ = grid.RunAway(g) // evaluate has had any error

	picture := board.Squares{Before: g, After: out.After}
	for y, row := range g {
		for x := range row {
			if scared, _ := grid.IsScared(g, x, y); scared {
				picture.Scared = append(picture.Scared, grid.Cell{Row: y, Col: x})
			}
		}
	}
	out.Picture = picture
	out.Remark = fmt.Sprintf("%d scared", len(picture.Scared))
	return out, err
}

var minesweeper = Exercise{
	Name:    "mines",
	Title:   "Mine counts",
	Topic:   Grids,
	About:   "Every square that is not a mine gets the number of mines in the eight squares around it.",
	Advice:  paintAdvice,
	Fields:  []Field{{Key: gridKey, Kind: GridField, Example: "m..... ..m... .mm..m ...... ....m."}},
	Brushes: []Brush{{Label: "Mine", Square: grid.Mine}},
	run:     runMinesweeper,
}

func runMinesweeper(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	g := in.Grid()
	out, err := evaluate(ctx, "add_mine_counts", GridValue(g))
	counts, _ := grid.MineCounts(g) // evaluate has had any error
	out.Picture = board.Squares{Before: g, After: g, Counts: counts}
	out.Remark = words.Count(countSquares(g, grid.Mine), "mine")
	return out, err
}
