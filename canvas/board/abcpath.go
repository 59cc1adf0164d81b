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
	// Tentative is the cells whose letters are guesses. They have a dashed ring in place of a disc.
	Tentative []grid.Cell
	// Supposed is the letters that a hint tries out in empty cells.
	Supposed abcpath.Board
	// ShowFlaws marks the letters that break a rule.
	ShowFlaws bool
	// DimPlaced fades the border letters that are on the board.
	DimPlaced bool
	Won       bool
	// Lit lists the border letters whose lines are highlighted.
	Lit    []abcpath.Letter
	Marks  []LetterMark
	Cursor *grid.Cell
	// Caption is written large under the board, for an audience.
	Caption string
}

// A LetterMark points out a cell, and may show a letter that could go there.
type LetterMark struct {
	Cell   grid.Cell
	Kind   MarkKind
	Letter abcpath.Letter
}

// Bounds implements [canvas.Picture].
func (p ABC) Bounds() canvas.Rect {
	const (
		borderWidth = 1.05
		captionRoom = 0.55
	)
	bounds := gridRect(abcpath.Side, abcpath.Side).Inset(-borderWidth)
	if p.Caption != "" {
		bounds.H += captionRoom
	}
	return bounds
}

// Scene implements [canvas.Picture].
func (p ABC) Scene(view canvas.View) canvas.Scene {
	scene := newScene(view)
	whole := gridRect(abcpath.Side, abcpath.Side)

	scene.Add(canvas.Box{Rect: whole, Fill: canvas.Paper})
	for i := range p.Puzzle.Border {
		p.addBorderLetter(&scene, i)
	}
	addGridLines(&scene, abcpath.Side, abcpath.Side)
	scene.Add(canvas.Box{Rect: whole, Stroke: borderPen(view, 0.035, p.Won)})

	p.addPath(&scene)
	for row := range abcpath.Side {
		for col := range abcpath.Side {
			p.addCell(&scene, grid.Cell{Row: row, Col: col})
		}
	}
	if p.ShowFlaws {
		p.addFlaws(&scene)
	}
	for _, mark := range p.Marks {
		p.addMark(&scene, mark)
	}

	if p.Cursor != nil {
		// Brackets in the cell's corners, as other boards have, would crowd the pencil marks there.
		outline := canvas.Stroke{Paint: canvas.Accent, Width: max(0.04, 2*view.Pixel())}
		scene.Add(canvas.Box{Rect: letterRect(*p.Cursor), Radius: 0.04, Stroke: outline})
	}
	scene.Add(canvas.Text{
		At:       canvas.Pt(whole.W/2, whole.H+1.3),
		Text:     p.Caption,
		Size:     0.27,
		Bold:     true,
		Paint:    canvas.Ink,
		MaxWidth: p.Bounds().W,
	})
	return scene
}

// borderShift is how far a border letter stands outwards from the middle of its cell.
const borderShift = 0.17

// letterRect returns the square for a cell's letter. On the border it is smaller and further out,
// to leave room for the arrow.
func letterRect(cell grid.Cell) canvas.Rect {
	if i, onBorder := abcpath.BorderIndex(cell); onBorder {
		return CellRect(cell).Move(inwardStep(i).Mul(-borderShift)).Inset(0.14)
	}
	return CellRect(cell)
}

// inwardStep returns the step from the ith border letter to the first cell of its line.
func inwardStep(i int) canvas.Point {
	step := abcpath.Inward(i)
	return canvas.Pt(float64(step.Col), float64(step.Row))
}

// addBorderLetter draws the ith border letter and its arrow, and lights its line if it is lit.
func (p ABC) addBorderLetter(scene *canvas.Scene, i int) {
	letter := p.Puzzle.Border[i]
	area := letterRect(abcpath.BorderCell(i))
	if letter == 0 {
		outline := pen(scene.View, canvas.Faint, 0.015)
		scene.Add(canvas.Box{Rect: area.Inset(0.06), Radius: 0.08, Fill: canvas.Paper, Stroke: outline})
		addBorderArrow(scene, i, canvas.Muted)
		return
	}

	text := canvas.Text{At: area.Center(), Text: letter.String(), Size: 0.44, Bold: true, Paint: canvas.Ink}
	arrowPaint := canvas.Muted
	_, placed := p.Letters.Find(letter)
	switch {
	case slices.Contains(p.Lit, letter):
		for _, cell := range abcpath.Line(i) {
			scene.Add(canvas.Box{Rect: CellRect(cell), Fill: highlight})
		}
		scene.Add(canvas.Circle{Center: area.Center(), Radius: 0.31, Fill: canvas.Accent})
		text.Paint = canvas.Paper
		arrowPaint = canvas.Accent
	case placed && p.DimPlaced:
		text.Bold = false
		text.Paint = canvas.Ink.Fade(0.28)
		arrowPaint = canvas.Muted.Fade(0.3)
	}
	scene.Add(text)
	addBorderArrow(scene, i, arrowPaint)
}

// addBorderArrow draws the arrow that points from the ith border letter along its line. It has a shaft, since a
// head alone does not show which way a diagonal runs.
func addBorderArrow(scene *canvas.Scene, i int, paint canvas.Paint) {
	const headLength, headHalfWidth, shaftHalfWidth = 0.15, 0.075, 0.018
	step := inwardStep(i)
	direction := step.Mul(1 / math.Hypot(step.X, step.Y))
	across := perpendicular(direction)

	middle := centerOf(abcpath.BorderCell(i))
	tip := middle.Add(step.Mul(0.44))
	neck := tip.Sub(direction.Mul(headLength))
	tail := middle.Sub(step.Mul(borderShift)).Add(direction.Mul(0.34))
	head, shaft := across.Mul(headHalfWidth), across.Mul(shaftHalfWidth)
	scene.Add(polygon(paint,
		tip, neck.Add(head), neck.Add(shaft), tail.Add(shaft), tail.Sub(shaft), neck.Sub(shaft), neck.Sub(head)))
}

// addPath joins each letter to the next one in the alphabet, if they touch.
func (p ABC) addPath(scene *canvas.Scene) {
	stroke := canvas.Stroke{Paint: canvas.Accent.Fade(0.6), Width: 0.09}
	for letter := abcpath.First; letter < abcpath.Last; letter++ {
		from, hasFrom := p.Letters.Find(letter)
		to, hasTo := p.Letters.Find(letter + 1)
		if hasFrom && hasTo && abcpath.Touch(from, to) {
			scene.Add(line(stroke, centerOf(from), centerOf(to)))
		}
	}
}

// addCell draws a cell's letter on a disc, or its pencil marks if it has no letter.
func (p ABC) addCell(scene *canvas.Scene, cell grid.Cell) {
	letter := cmp.Or(p.Letters.At(cell), p.Supposed.At(cell))
	if letter == 0 {
		p.addPencilMarks(scene, cell)
		return
	}

	disc := canvas.Circle{Center: centerOf(cell), Radius: 0.32, Fill: canvas.Tint(0)}
	text := canvas.Text{At: centerOf(cell), Text: letter.String(), Size: 0.42, Bold: true, Paint: canvas.Ink}
	switch {
	case p.Letters.At(cell) == 0:
		text.Paint = canvas.Notice
		addDashedRing(scene, disc, canvas.Notice)
	case cell == p.Puzzle.At:
		disc.Fill = canvas.Ink
		text.Paint = canvas.Paper
		scene.Add(disc)
	case slices.Contains(p.Tentative, cell):
		text.Bold = false
		addDashedRing(scene, disc, canvas.Accent)
	default:
		scene.Add(disc)
	}
	scene.Add(text)
}

// addDashedRing draws an empty disc with a dashed outline.
func addDashedRing(scene *canvas.Scene, disc canvas.Circle, paint canvas.Paint) {
	const (
		dashes = 10
		period = 2 * math.Pi / dashes
	)
	disc.Fill = canvas.Paper
	scene.Add(disc)
	stroke := pen(scene.View, paint, 0.03)
	for i := range dashes {
		from := float64(i) * period
		scene.Add(canvas.Arc{Center: disc.Center, Radius: disc.Radius, From: from, To: from + period/2, Stroke: stroke})
	}
}

func (p ABC) addFlaws(scene *canvas.Scene) {
	stroke := pen(scene.View, canvas.Bad, 0.05)
	for _, flaw := range p.Puzzle.Flaws(p.Letters) {
		scene.Add(canvas.Circle{Center: centerOf(flaw.Cell), Radius: 0.33, Stroke: stroke})
		addCornerCross(scene, CellRect(flaw.Cell).Inset(0.22))
	}
}

// addMark outlines a mark's cell, and shows the mark's letter, usually large and in the middle. The
// letter is small and in a corner if the cell already has a letter. For [MarkCells] and
// [MarkAlternative] it looks like a pencil mark.
func (p ABC) addMark(scene *canvas.Scene, mark LetterMark) {
	area := letterRect(mark.Cell)
	paint := mark.Kind.paint()
	outline := pen(scene.View, paint, 0.03)
	scene.Add(canvas.Box{Rect: area.Inset(0.06), Radius: 0.1, Fill: paint.Fade(0.12), Stroke: outline})
	if mark.Kind == MarkRuledOut || mark.Kind == MarkFault {
		addCornerCross(scene, area.Inset(0.16))
	}
	if mark.Letter == 0 {
		return
	}

	text := canvas.Text{At: area.Center(), Text: mark.Letter.String(), Size: 0.4, Bold: true, Paint: paint}
	switch {
	case p.Letters.At(mark.Cell) != 0 || p.Supposed.At(mark.Cell) != 0:
		text.At = area.Min().Add(canvas.Pt(0.19, 0.8))
		text.Size = 0.22
	case mark.Kind == MarkCells || mark.Kind == MarkAlternative:
		text.At, _ = p.pencilPlace(mark.Cell, mark.Letter)
		text.Size = pencilSize
		text.Paint = canvas.Ink
	case p.Pencil[mark.Cell] != "":
		text.Size = 0.34 // to clear the pencil marks round it
	}
	scene.Add(text)
}
