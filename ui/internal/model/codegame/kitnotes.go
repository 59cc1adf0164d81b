package codegame

import (
	"fmt"
	"iter"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

// notePages is one page of four note sheets.
func (k Kit) notePages() iter.Seq[canvas.Scene] {
	return tile(k.Paper, make([]struct{}, 4), canvas.Pt(93, 128), func(page *canvas.Scene, _ struct{}, place canvas.Rect) {
		addEntry(page, place, "Challenge ____     The code is ________", "")
		left := place.X + 5
		addLog(page, canvas.Pt(left, place.Y+14))
		addDigits(page, canvas.Pt(left, place.Y+72))
		addRuleLines(page, canvas.Pt(left, place.Y+93), place.W-10)
	})
}

// addLog draws a table with a row for each round: its code, and a column for each checker.
func addLog(page *canvas.Scene, corner canvas.Point) {
	const rounds, rowHeight, codeWidth, answerWidth = 8, 6, 23, 10
	page.Add(small(corner, "Code"))
	for row := range rounds {
		cell := canvas.Rect{X: corner.X, Y: corner.Y + 3 + float64(row)*rowHeight, W: codeWidth, H: rowHeight}
		page.Add(canvas.Box{Rect: cell, Stroke: thinLine})
		for checker := range codebreaker.MaxCheckers {
			cell.X = corner.X + codeWidth + float64(checker)*answerWidth
			cell.W = answerWidth
			page.Add(canvas.Box{Rect: cell, Stroke: thinLine})
			if row == 0 {
				page.Add(bold(canvas.Pt(cell.Center().X-1.3, corner.Y), codebreaker.Letter(checker)))
			}
		}
	}
}

// addDigits draws the digits of each colour, to be crossed out.
func addDigits(page *canvas.Scene, corner canvas.Point) {
	for color := range codebreaker.Color(codebreaker.Digits) {
		row := corner.Add(canvas.Pt(0, 6*float64(color)))
		page.Add(markOf(color, row.Add(canvas.Pt(1.5, 0)), 3), bold(row.Add(canvas.Pt(5, 0)), words.Capital(color.String())))
		for value := 1; value <= codebreaker.Values; value++ {
			page.Add(plain(row.Add(canvas.Pt(17+10*float64(value), 0)), fmt.Sprint(value)))
		}
	}
}

// addRuleLines numbers each checker's rules from the top, to be crossed out.
func addRuleLines(page *canvas.Scene, corner canvas.Point, width float64) {
	page.Add(small(corner, "Each checker's rules, from the top"))
	for checker := range codebreaker.MaxCheckers {
		at := corner.Add(canvas.Pt(float64(checker%2)*width/2, 7+8*float64(checker/2)))
		page.Add(bold(at, codebreaker.Letter(checker)))
		for rule := 1; rule <= codebreaker.MaxRules; rule++ {
			page.Add(plain(at.Add(canvas.Pt(1+5.3*float64(rule), 0)), fmt.Sprint(rule)))
		}
	}
}
