// Package recttab is the Rectangula tab. It adds Rectangula's mouse gestures, keys and editor to the general
// puzzle tab of package puzzletab.
package recttab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/screen/puzzletab"
	"puzzlebench/ui/internal/widget/control"
)

// Tab implements [host.Tab] and [puzzletab.Board].
type Tab struct {
	*puzzletab.Tab[rectgame.State, rectgame.Move, rectgame.Marks]

	cursor     viewport.Cursor // the keyboard's cell
	guide      viewport.Cursor // the cell whose row and column are lit
	drag       *drag
	typing     bool // the next digit extends the clue at the cursor
	wasEditing bool

	pen     rectgame.Pen
	stroke  *rectgame.Stroke
	armed   *rectgame.Pen       // the pen that the next arrow key draws with, or nil
	targets rectangula.Position // the edges to highlight, where a click or an arrow key would draw

	setter *rectgame.Setter
	brush  *rectgame.Brush

	pens *control.Switch
}

// New returns the tab.
func New(h host.Host) *Tab {
	t := &Tab{Tab: puzzletab.New(h, rectgame.Definition())}
	t.setter = rectgame.NewSetter(t.Game, h.Env(), t.Changed)
	t.pens = h.Kit().Switch(penNames, func(i int) { t.setPen(rectgame.Pen(i)) })
	t.Build(puzzletab.Parts[rectgame.Marks]{
		Board:        t,
		Pens:         []fyne.CanvasObject{t.pens},
		Editor:       newEditor(t),
		AskForRecipe: t.askForRecipe,
	})
	return t
}

// Advice implements [puzzletab.Board].
func (t *Tab) Advice() string {
	switch {
	case t.setter.Tool() == rectgame.FillTool:
		return "Click cells, or drag over them, to draw a pattern of ? clues. Type any numbers that should stay."
	case t.Game.Editing():
		return "Pick a cell and type its clue, or drag a rectangle to drop one in. Drag a clue to move it."
	case t.pen == rectgame.WallPen:
		return "Click an edge, or drag along the lines, for walls. Walls that close a rectangle are that rectangle."
	case t.pen == rectgame.JoinPen:
		return "Drag from cell to cell to join them, or to part them again."
	}
	return "Drag a rectangle round each number, with that many cells. Click a rectangle to remove it."
}

func (t *Tab) board() rectangula.Board { return t.Game.Now().Board }

// BoardBegun implements [puzzletab.Board].
func (t *Tab) BoardBegun() {
	t.guide = viewport.Cursor{}
	t.cursor.Shown = t.Game.Editing()
	t.pen = rectgame.RectPen
	t.pens.Set(int(t.pen))
}

// BoardMoved implements [puzzletab.Board].
func (t *Tab) BoardMoved() {
	b := t.board()
	t.drag = nil
	t.stroke = nil
	t.brush = nil
	t.disarm()
	t.typing = false
	t.cursor.Cell = viewport.ClampCell(t.cursor.Cell, b.Rows(), b.Cols())
	if editing := t.Game.Editing(); editing != t.wasEditing {
		t.wasEditing = editing
		t.cursor.Shown = editing
	}
	t.setter.Sync()
}

// LivePicture implements [puzzletab.Board].
func (t *Tab) LivePicture(marks rectgame.Marks) canvas.Picture {
	state := t.Game.Now()
	movesClue := t.drag != nil && t.drag.movesClue
	switch {
	case t.stroke != nil:
		state = t.stroke.Preview()
	case t.brush != nil:
		state = state.After(t.withPartners(t.brush.Move()))
	case movesClue:
		state = state.After(t.dragMove())
	}
	picture := rectgame.Picture(state, marks)
	picture.ShowFlaws = t.Game.ShowFlaws()
	picture.Won = t.Game.Won()
	picture.Guide = t.guide.Visible()
	picture.Cursor = t.cursor.Visible()
	picture.Targets = t.targets
	if checkpoint := t.Game.Checkpoint(); checkpoint != nil && !t.Game.Won() {
		picture.Checkpoint = new(checkpoint.Position())
	}
	if movesClue {
		picture.Cursor = &t.drag.to
		picture.Marks = append(slices.Clip(picture.Marks), board.CellMark(t.drag.to, board.MarkChosen))
	} else if t.drag != nil && (t.drag.moved || t.drag.byKey) {
		picture.Drag = &board.Drag{Rect: t.drag.rect(), Kind: t.drag.kind}
	}
	return picture
}

// Remark implements [puzzletab.Board].
func (t *Tab) Remark() game.Remark {
	s := t.Game.Now()
	if t.Game.Editing() {
		return game.Remark{Text: strings.TrimSpace(s.ClueSum() + " " + s.Asymmetry(t.Game.Symmetry()))}
	}
	if flaw := s.LatestFlaw(); flaw != "" && t.Game.ShowFlaws() {
		return game.Remark{Text: flaw, Wrong: true}
	}
	if clue, found := s.LastGap(); found {
		return game.Remark{Text: fmt.Sprintf("Click %v to finish its rectangle.", clue)}
	}
	text := s.Coverage(t.Game.Won())
	if !t.Game.Won() {
		text = cmp.Or(t.penRemark(), text)
	}
	if t.guide.Shown && !t.Game.Won() {
		text += fmt.Sprintf(" Row %d, column %d.", t.guide.Cell.Row+1, t.guide.Cell.Col+1)
	}
	return game.Remark{Text: text}
}

// TextForms implements [puzzletab.Board]. Ctrl+C copies the first form. That is the game ID, unless the board
// has a ? clue, which an ID cannot hold.
func (t *Tab) TextForms() []host.TextForm {
	b := t.board()
	forms := []host.TextForm{
		{Name: "the game ID", Text: b.ID},
		{Name: "a puzz.link link", Text: b.URL},
		host.Form("the grid as text", b.String),
		host.Form("a Python list", b.Python),
		host.Form("pzprv3 with your marks", t.Game.Now().Game().Pzpr),
	}
	if _, open := b.Sum(); open > 0 {
		forms[0], forms[1] = forms[1], forms[0]
	}
	return forms
}
