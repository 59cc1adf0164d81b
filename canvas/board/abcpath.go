package board

import (
	"cmp"
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

// ABC is the picture of an ABC Path puzzle. Its border letters are in rows and columns -1 and 5.
type ABC struct {
	Puzzle  abcpath.Puzzle
	Letters abcpath.Board
	Pencil  map[grid.Cell]string
	// ShowFlaws marks the letters that break a rule.
	ShowFlaws bool
	// DimPlaced fades the border letters that are on the board.
	DimPlaced bool
	Won       bool
	// Lit is border letters whose lines are lit.
	Lit    []abcpath.Letter
	Marks  []LetterMark
	Cursor *grid.Cell
	// Caption is written large under the board, for an audience.
	Caption string
}

// A LetterMark points out a cell, and may show a letter that is being thought of there.
type LetterMark struct {
	Cell   grid.Cell
	Kind   MarkKind
	Letter abcpath.Letter
}

// Bounds implements [canvas.Picture].
func (p ABC) Bounds() canvas.Rect {
	bounds := gridRect(abcpath.Side, abcpath.Side).Inset(-1.05)
	if p.Caption != "" {
		bounds.H += 0.55
	}
	return bounds
}

// Scene implements [canvas.Picture].
func (p ABC) Scene(view canvas.View) canvas.Scene {
	scene, whole := canvas.Scene{View: view, Background: canvas.Backdrop}, gridRect(abcpath.Side, abcpath.Side)
	scene.Add(canvas.Box{Rect: whole, Fill: canvas.Paper})
	for i, letter := range p.Puzzle.Border {
		lit := letter != 0 && slices.Contains(p.Lit, letter)
		for _, cell := range abcpath.Line(i) {
			if lit {
				scene.Add(canvas.Box{Rect: CellRect(cell), Fill: canvas.Accent.Fade(0.14)})
			}
		}
		p.addBorderLetter(&scene, i, lit)
	}
	addGridLines(&scene, abcpath.Side, abcpath.Side)
	scene.Add(canvas.Box{Rect: whole, Stroke: borderPen(view, 0.035, p.Won)})
	p.addPath(&scene)
	p.addLetters(&scene)
	for _, mark := range p.Marks {
		p.addMark(&scene, mark)
	}
	if p.Cursor != nil {
		addCursor(&scene, p.slot(*p.Cursor))
	}
	scene.Add(canvas.Text{At: canvas.Pt(whole.W/2, whole.H+1.3), Text: p.Caption, Size: 0.27, Bold: true, Paint: canvas.Ink, MaxWidth: p.Bounds().W})
	return scene
}

// slot returns the square of a cell, which on the border is smaller and leaves room for the arrow.
func (ABC) slot(cell grid.Cell) canvas.Rect {
	if i, onBorder := abcpath.BorderIndex(cell); onBorder {
		return CellRect(cell).Move(stepOf(abcpath.Inward(i)).Mul(-0.17)).Inset(0.14)
	}
	return CellRect(cell)
}

func stepOf(step grid.Cell) canvas.Point { return canvas.Pt(float64(step.Col), float64(step.Row)) }

func (p ABC) addBorderLetter(scene *canvas.Scene, i int, lit bool) {
	letter, cell := p.Puzzle.Border[i], abcpath.BorderCell(i)
	center, ink, arrow := p.slot(cell).Center(), canvas.Ink, canvas.Muted
	_, placed := p.Letters.Find(letter)
	switch {
	case letter == 0:
		scene.Add(canvas.Box{Rect: p.slot(cell).Inset(0.06), Radius: 0.08, Fill: canvas.Paper, Stroke: pen(scene.View, canvas.Faint, 0.015)})
	case lit:
		ink, arrow = canvas.Paper, canvas.Accent
		scene.Add(canvas.Circle{Center: center, Radius: 0.31, Fill: canvas.Accent})
	case placed && p.DimPlaced:
		ink, arrow = canvas.Ink.Fade(0.28), canvas.Muted.Fade(0.3)
	}
	if letter != 0 {
		scene.Add(canvas.Text{At: center, Text: letter.String(), Size: 0.44, Bold: lit || !placed || !p.DimPlaced, Paint: ink})
	}
	along := stepOf(abcpath.Inward(i))
	tip := centerOf(cell).Add(along.Mul(0.4))
	along = along.Mul(1 / math.Hypot(along.X, along.Y))
	base, across := tip.Sub(along.Mul(0.16)), canvas.Pt(-along.Y, along.X).Mul(0.09)
	scene.Add(canvas.Polygon{Points: []canvas.Point{tip, base.Add(across), base.Sub(across)}, Fill: arrow})
}

func (p ABC) addPath(scene *canvas.Scene) {
	for letter := abcpath.First; letter < abcpath.Last; letter++ {
		from, hasFrom := p.Letters.Find(letter)
		if to, hasTo := p.Letters.Find(letter + 1); hasFrom && hasTo && abcpath.Touch(from, to) {
			scene.Add(canvas.Line{Points: []canvas.Point{centerOf(from), centerOf(to)}, Stroke: canvas.Stroke{Paint: canvas.Accent.Fade(0.6), Width: 0.09}})
		}
	}
}

func (p ABC) addLetters(scene *canvas.Scene) {
	for i := range abcpath.Letters {
		cell := grid.Cell{Row: i / abcpath.Side, Col: i % abcpath.Side}
		letter, disc, ink := p.Letters.At(cell), canvas.Tint(0), canvas.Ink
		if letter == 0 {
			addPencil(scene, cell, p.Pencil[cell])
			continue
		}
		if cell == p.Puzzle.At {
			disc, ink = canvas.Ink, canvas.Paper
		}
		scene.Add(
			canvas.Circle{Center: centerOf(cell), Radius: 0.32, Fill: disc},
			canvas.Text{At: centerOf(cell), Text: letter.String(), Size: 0.42, Bold: true, Paint: ink})
	}
	if p.ShowFlaws {
		for _, flaw := range p.Puzzle.Flaws(p.Letters) {
			scene.Add(canvas.Circle{Center: centerOf(flaw.Cell), Radius: 0.33, Stroke: pen(scene.View, canvas.Bad, 0.05)})
			addCornerCross(scene, CellRect(flaw.Cell).Inset(0.22))
		}
	}
}

func addPencil(scene *canvas.Scene, cell grid.Cell, letters string) {
	across := 3
	if len(letters) > 9 {
		across = abcpath.Side
	}
	pitch := 0.84 / float64(across)
	for i, letter := range letters {
		at := CellRect(cell).Min().Add(canvas.Pt(0.08, 0.08)).Add(canvas.Pt(float64(i%across)+0.5, float64(i/across)+0.5).Mul(pitch))
		scene.Add(canvas.Text{At: at, Text: string(letter), Size: 0.78 * pitch, Paint: canvas.Muted})
	}
}

// addMark shows a mark's letter in the middle of an empty cell, or small in the corner of one that is in use.
func (p ABC) addMark(scene *canvas.Scene, mark LetterMark) {
	area := p.slot(mark.Cell)
	paint := map[MarkKind]canvas.Paint{MarkPossible: canvas.Accent, MarkChosen: canvas.Good, MarkRuledOut: canvas.Bad, MarkFault: canvas.Bad}[mark.Kind]
	paint = cmp.Or(paint, canvas.Notice)
	scene.Add(canvas.Box{Rect: area.Inset(0.06), Radius: 0.1, Fill: paint.Fade(0.12), Stroke: pen(scene.View, paint, 0.03)})
	if mark.Kind == MarkRuledOut || mark.Kind == MarkFault {
		addCornerCross(scene, area.Inset(0.16))
	}
	text := canvas.Text{At: area.Center(), Text: mark.Letter.String(), Size: 0.4, Bold: true, Paint: paint}
	if mark.Kind == MarkCells || mark.Kind == MarkAlternative || p.Letters.At(mark.Cell) != 0 || p.Pencil[mark.Cell] != "" {
		text.At, text.Size = area.Min().Add(canvas.Pt(0.19, 0.8)), 0.22
	}
	if mark.Letter != 0 {
		scene.Add(text)
	}
}
