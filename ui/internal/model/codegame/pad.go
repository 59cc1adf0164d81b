package codegame

import (
	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/grid"
)

// A Pad is the picture on which the player names the secret code, by choosing a digit of each colour. It shows
// the digits that the player has crossed out.
type Pad struct {
	Code    codebreaker.Code
	crossed []codebreaker.Digit
	row     codebreaker.Color // the one that the keys change
}

// NewPad returns a pad that starts at [Game.LikelyCode].
func (g *Game) NewPad() *Pad { return &Pad{Code: g.LikelyCode(), crossed: g.Now().Notes.Digits} }

var padGrid = digitGrid{canvas.Rect{W: 230, H: 104}}

// Bounds implements [canvas.Picture].
func (*Pad) Bounds() canvas.Rect { return padGrid.Inset(-2) }

// Scene implements [canvas.Picture].
func (p *Pad) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Paper}
	padGrid.addTo(&scene, p.crossed, p.Code)
	addCursor(&scene, padGrid.cell(codebreaker.Digit{Color: p.row, Value: p.Code[p.row]}).Inset(2))
	return scene
}

// Click chooses the digit under a point, if there is one.
func (p *Pad) Click(at canvas.Point) {
	for digit := range allDigits {
		if padGrid.cell(digit).Contains(at) {
			p.row = digit.Color
			p.Code[digit.Color] = digit.Value
		}
	}
}

// Type sets the present digit and goes on to the next. It ignores a value that no digit has.
func (p *Pad) Type(value int) {
	if value >= 1 && value <= codebreaker.Values {
		p.Code[p.row] = value
		p.Move(grid.Cell{Row: 1})
	}
}

// Move follows an arrow key: up or down to another colour, and left or right to another value.
func (p *Pad) Move(step grid.Cell) {
	p.row = (p.row + codebreaker.Color(step.Row) + codebreaker.Digits) % codebreaker.Digits
	p.Code = turned(p.Code, p.row, step.Col)
}
