package codegame

import (
	"slices"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

// A digitGrid is a place with a row for each colour and a column for each value.
type digitGrid struct{ canvas.Rect }

// allDigits yields every value of every colour.
func allDigits(yield func(codebreaker.Digit) bool) {
	for color := range codebreaker.Color(codebreaker.Digits) {
		for value := 1; value <= codebreaker.Values; value++ {
			if !yield(codebreaker.Digit{Color: color, Value: value}) {
				return
			}
		}
	}
}

// hasNames reports whether there is room for the colours' names beside their marks.
func (g digitGrid) hasNames() bool { return g.W >= 155 }

func (g digitGrid) row(color codebreaker.Color) canvas.Rect {
	return rowOf(g.Inset(3), int(color), codebreaker.Digits, 0)
}

func (g digitGrid) cell(digit codebreaker.Digit) canvas.Rect {
	headWidth := 18.0
	if g.hasNames() {
		headWidth = 58
	}
	cells := g.row(digit.Color)
	cells.X += headWidth
	cells.W -= headWidth
	return columnOf(cells, digit.Value-1, codebreaker.Values, 0)
}

// addTo draws the grid, with some digits crossed out and those of chosen, which may be zero, filled in.
func (g digitGrid) addTo(scene *canvas.Scene, crossed []codebreaker.Digit, chosen codebreaker.Code) {
	addPanel(scene, g.Rect)
	for color := range codebreaker.Color(codebreaker.Digits) {
		start := canvas.Pt(g.row(color).X, g.row(color).Center().Y)
		scene.Add(markOf(color, start.Add(canvas.Pt(9, 0)), 11))
		if g.hasNames() {
			scene.Add(textFrom(start.Add(canvas.Pt(19, 0)), words.Capital(color.String()), 12.5, canvas.Ink))
		}
	}
	for digit := range allDigits {
		cell := g.cell(digit)
		text := canvas.Text{At: cell.Center(), Text: strconv.Itoa(digit.Value), Size: 15, Bold: true, Paint: canvas.Ink}
		switch {
		case chosen[digit.Color] == digit.Value:
			text.Paint = white
			scene.Add(canvas.Box{Rect: cell.Inset(2), Radius: 6, Fill: board.DigitPaint(int(digit.Color))})
		case slices.Contains(crossed, digit):
			text.Paint = canvas.Ink.Fade(0.35)
			addStrike(scene, canvas.Around(cell.Center(), 7))
		}
		scene.Add(text)
	}
}
