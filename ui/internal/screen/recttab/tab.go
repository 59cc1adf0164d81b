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
		Help:         help,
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
	return "Give each number a rectangle of that area: drag to draw, click to remove. Click a line for a wall."
}

var help = host.Help{
	Rules: []string{
		"Give every number a rectangle of that many cells. " +
			"It must lie on the board, hold no other number, and overlap no other rectangle.",
		"Cells may stay bare. Where the numbers add up to the whole board none can, and the game is Shikaku. " +
			"A ? takes any area, and a board with one must be covered entirely.",
	},
	Keys: []host.KeyHelp{
		{Key: "Drag", Does: "Draw a rectangle, in place of any that it overlaps. In Edit mode it gets a clue of its area"},
		{Key: "Click, right drag", Does: "Remove one rectangle; erase all that the drag touches"},
		{Key: "Click or drag on a line", Does: "Draw a wall, or remove one. Walls that close a rectangle are that rectangle"},
		{Key: "Shift+drag", Does: "Join cells that belong together, or part them again"},
		{Key: "W or J, then an arrow", Does: "A wall on that side of the cursor; a join to that cell"},
		{Key: "P", Does: "Change the pen: with Walls or Joins, every click and drag makes those"},
		{Key: "Arrows, Space", Does: "Move the cursor; start a rectangle there and then finish it. Esc gives it up"},
		{Key: "Delete", Does: "Remove all that touches the cursor, and in Edit mode the clue"},
		{Key: "Digits, ?, + and −", Does: "In Edit mode: type a clue; make the board larger or smaller"},
		{Key: "Drag a clue; M, arrows, M", Does: "In Edit mode: move the clue, with its partners if there is a symmetry"},
	},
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
		{Name: "game ID", Text: b.ID},
		{Name: "puzz.link link", Text: b.URL},
		host.Form("grid", b.String),
		host.Form("Python list", b.Python),
		host.Form("pzprv3, with progress", t.Game.Now().Game().Pzpr),
	}
	if _, open := b.Sum(); open > 0 {
		forms[0], forms[1] = forms[1], forms[0]
	}
	return forms
}
