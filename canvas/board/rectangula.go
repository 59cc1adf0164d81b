package board

import (
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// Rectangula is the picture of a Rectangula board with what has been written on it.
type Rectangula struct {
	Board        rectangula.Board
	Rects        []rectangula.Rect // on the board and not overlapping
	Walls, Joins []rectangula.Edge
	// Checkpoint, unless it is nil, is the position at the player's checkpoint. Marks made since then are drawn as
	// tentative.
	Checkpoint *rectangula.Position
	// ShowFlaws marks the rectangles and joins that break a rule, and names the rule.
	ShowFlaws bool
	Won       bool
	// Plain leaves the rectangles untinted and outlines them heavily, so that they read in black and white.
	Plain bool
	Marks []Mark
	// Proposal is what a hint would write.
	Proposal rectangula.Position
	// Revised, unless it is nil, is Board with some clues changed. Its clues are drawn, the new ones in green, and
	// those that it lacks are faded.
	Revised *rectangula.Board
	// Targets has the walls and joins that the next click or key could make.
	Targets rectangula.Position
	// Drag is a rectangle being dragged out, shown with its size.
	Drag *Drag
	// Guide is a cell whose row and column are faintly lit.
	Guide  *grid.Cell
	Cursor *grid.Cell
}

// The side of a cell, in pixels, from which each detail is drawn.
const (
	minClueTextScale  = 5  // under it, a clue is a dot
	minBoldClueScale  = 12 // under it, a clue is not bold
	minRoomyClueScale = 22 // under it, a clue takes all the room that its cell has
	minFlawTextScale  = 24 // under it, a flaw is a cross with no words
)

// RectOf returns the area of a rectangle of cells.
func RectOf(r rectangula.Rect) canvas.Rect {
	return canvas.Rect{X: float64(r.Col), Y: float64(r.Row), W: float64(r.Width), H: float64(r.Height)}
}

// Bounds implements [canvas.Picture].
func (p Rectangula) Bounds() canvas.Rect { return p.boardRect().Inset(-0.2) }

func (p Rectangula) boardRect() canvas.Rect { return gridRect(p.Board.Rows(), p.Board.Cols()) }

// Scene implements [canvas.Picture].
func (p Rectangula) Scene(view canvas.View) canvas.Scene {
	scene := newScene(view)
	flaws := p.visibleFlaws(view)
	groups := p.openGroups()
	settled := p.settled()

	scene.Add(canvas.Box{Rect: p.boardRect(), Fill: canvas.Paper})
	if !p.Plain {
		p.addFills(&scene, flaws, settled)
	}
	p.addGuide(&scene)
	addGridLines(&scene, p.Board.Rows(), p.Board.Cols())
	p.addJoins(&scene, groups, settled)
	p.addOutlines(&scene, settled)
	p.addWalls(&scene, settled)

	for _, mark := range p.Marks {
		mark.addTo(&scene)
	}
	p.addProposal(&scene)
	p.addTargets(&scene)
	p.addClues(&scene)
	addNumbers(&scene, p.Marks)
	for i, flaw := range flaws {
		if flaw != rectangula.Sound {
			addFlaw(&scene, p.Rects[i], FlawText(p.Board, p.Rects[i], flaw))
		}
	}
	for _, g := range groups {
		if g.Flaw != "" && p.ShowFlaws {
			addFlaw(&scene, g.Bounds, g.Flaw)
		}
	}

	if p.Cursor != nil {
		addCursor(&scene, CellRect(*p.Cursor))
	}
	if p.Drag != nil {
		p.Drag.addTo(&scene, p.Board)
	}
	return scene
}

// visibleFlaws returns the flaw to show for each rectangle. To save time, a rectangle that is out of view is not
// judged.
func (p Rectangula) visibleFlaws(view canvas.View) []rectangula.Flaw {
	flaws := make([]rectangula.Flaw, len(p.Rects))
	for i, r := range p.Rects {
		if p.ShowFlaws && RectOf(r).Overlaps(view.Area) {
			flaws[i] = p.Board.Judge(r)
		}
	}
	return flaws
}

func (p Rectangula) addFills(scene *canvas.Scene, flaws []rectangula.Flaw, settled *settledMarks) {
	for i, tint := range tintsFor(p.Board, p.Rects) {
		area := RectOf(p.Rects[i])
		if !area.Overlaps(scene.View.Area) {
			continue
		}
		fill := canvas.Tint(tint)
		switch {
		case flaws[i] != rectangula.Sound:
			fill = canvas.Bad.Fade(0.16)
		case !settled.hasRect(p.Rects[i]):
			fill = fill.Fade(0.6)
		}
		scene.Add(canvas.Box{Rect: area, Fill: fill})
	}
}

func (p Rectangula) addGuide(scene *canvas.Scene) {
	if p.Guide == nil || !p.Guide.In(p.Board.Rows(), p.Board.Cols()) {
		return
	}
	whole := p.boardRect()
	row := canvas.Rect{Y: float64(p.Guide.Row), W: whole.W, H: 1}
	column := canvas.Rect{X: float64(p.Guide.Col), W: 1, H: whole.H}
	fill := canvas.Accent.Fade(0.07)
	scene.Add(canvas.Box{Rect: row, Fill: fill}, canvas.Box{Rect: column, Fill: fill})
}

// addOutlines outlines each rectangle, and then the board.
func (p Rectangula) addOutlines(scene *canvas.Scene, settled *settledMarks) {
	view := scene.View
	for _, r := range p.Rects {
		if !settled.hasRect(r) {
			addDashedOutline(scene, RectOf(r), tentativePen(view))
		}
	}
	stroke := pen(view, canvas.Ink, wallWidth)
	if p.Plain {
		stroke.Width *= 2
	}
	for _, r := range p.Rects {
		if area := RectOf(r); area.Overlaps(view.Area) && settled.hasRect(r) {
			scene.Add(canvas.Box{Rect: area, Stroke: stroke})
		}
	}
	scene.Add(canvas.Box{Rect: p.boardRect(), Stroke: borderPen(view, 0.06, p.Won)})
}

func (p Rectangula) addClues(scene *canvas.Scene) {
	ringed := map[grid.Cell]bool{}
	for _, mark := range p.Marks {
		if mark.Kind == MarkClue {
			ringed[grid.Cell{Row: mark.Rect.Row, Col: mark.Rect.Col}] = true
		}
	}
	first, end := visibleCells(scene.View, p.Board.Rows(), p.Board.Cols())
	visible := rectangula.Rect{Row: first.Row, Col: first.Col, Width: end.Col - first.Col, Height: end.Row - first.Row}
	shown := p.Board
	if p.Revised != nil {
		shown = *p.Revised
		for _, clue := range p.Board.CluesIn(visible) {
			if shown.At(clue.Cell) == 0 {
				addClue(scene, clue, canvas.Ink.Fade(0.3), false)
			}
		}
	}
	for _, clue := range shown.CluesIn(visible) {
		paint := canvas.Ink
		if clue.Area != p.Board.At(clue.Cell) {
			paint = canvas.Good
		}
		addClue(scene, clue, paint, ringed[clue.Cell])
	}
}

func addClue(scene *canvas.Scene, clue rectangula.Clue, paint canvas.Paint, ringed bool) {
	scale := scene.View.Scale
	if scale < minClueTextScale {
		scene.Add(canvas.Circle{Center: centerOf(clue.Cell), Radius: 0.3, Fill: paint})
		return
	}
	text := canvas.Text{At: centerOf(clue.Cell), Text: clue.Label(), Size: 0.52, Paint: paint, MaxWidth: 0.84}
	text.Bold = scale >= minBoldClueScale
	switch {
	case scale < minRoomyClueScale:
		text.Size = 0.72
	case ringed:
		text.MaxWidth = 1.45 * ringRadius
	}
	scene.Add(text)
}

// addFlaw outlines a wrong rectangle and says along its bottom edge what is wrong.
func addFlaw(scene *canvas.Scene, r rectangula.Rect, text string) {
	view := scene.View
	area := RectOf(r)
	scene.Add(canvas.Box{Rect: area, Stroke: heavyPen(view, canvas.Bad)})
	if view.Scale < minFlawTextScale {
		addCross(scene, area.Max().Sub(canvas.Pt(0.3, 0.3)), 0.15, pen(view, canvas.Bad, 0.08))
		return
	}

	size := max(0.17, 10*view.Pixel())
	height := 1.3 * size
	strip := canvas.Rect{X: area.X, Y: area.Max().Y - height, W: area.W, H: height}
	scene.Add(canvas.Box{Rect: strip, Fill: canvas.Bad})
	scene.Add(canvas.Text{
		At:       strip.Center(),
		Text:     text,
		Size:     size,
		Bold:     true,
		Paint:    canvas.Paper,
		MaxWidth: area.W - 0.06,
	})
}

// FlawText says in a few words which rule r breaks on b.
func FlawText(b rectangula.Board, r rectangula.Rect, flaw rectangula.Flaw) string {
	clues := b.CluesIn(r)
	switch {
	case flaw == rectangula.ManyClues:
		return fmt.Sprintf("%d clues", len(clues))
	case flaw == rectangula.WrongArea && len(clues) > 0:
		return fmt.Sprintf("area %d, not %d", r.Area(), clues[0].Area)
	}
	return flaw.String()
}
