// Package recttab is the Rectangula tab: its state, gestures and reasoning, within what package puzzletab provides.
package recttab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/puzzletab"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

type marks = []board.Mark

// Tab implements host.Tab.
type Tab struct {
	*puzzletab.Tab[State, Move, marks]

	cursor sceneview.Cursor
	guide  *grid.Cell
	drag   *drag
	// typing is true while the next digit extends the clue at the cursor.
	typing     bool
	wasEditing bool

	rows, cols *control.Number
}

// firstPuzzle is what `generate rectangula --rows 7 --cols 7 --difficulty easy --seed 2` makes.
const firstPuzzle = "7x7:c3i2a9n6_4_4_4c4_6c2e5"

// New returns the tab.
func New(h *host.Host) *Tab {
	first, _ := rectangula.Parse(firstPuzzle)
	t := &Tab{Tab: puzzletab.New(h, puzzletab.Kind[State, Move, marks]{
		Name: "Rectangula", Logic: logic{}, First: State{Board: first.Board},
		Settings: puzzletab.Settings{Rows: 7, Cols: 7, Difficulty: puzzle.Easy}, Hardest: puzzle.Expert,
		PlayAdvice: "Give each number a rectangle of that area: drag, or use the arrows and Space. Click to remove.",
		EditAdvice: "Pick a cell and type its clue, or drag a rectangle to drop one in. Delete clears; + and − resize.",
		Help:       help,
	})}
	t.rows = h.Kit.Number("Rows", 1, grid.MaxSide, func(n int) { t.resize(n, t.Now().Board.Cols()) })
	t.cols = h.Kit.Number("Columns", 1, grid.MaxSide, func(n int) { t.resize(t.Now().Board.Rows(), n) })
	t.Lay(puzzletab.Parts[State, marks]{Board: t, Pointer: t, Edit: []fyne.CanvasObject{t.rows, t.cols, control.Row(
		h.Kit.Button("Clear", nil, t.clearBoard),
		h.Kit.Button("Erase rectangles", nil, func() { t.Do(setTo(nil)) }))}})
	return t
}

var help = host.Help{
	Rules: []string{
		"Give every number a rectangle of that many cells. It must lie on the board, hold no other number, and overlap no other rectangle.",
		"Cells may stay bare. Where the numbers add up to the whole board none can, and the game is Shikaku. " +
			"A ? takes any area, and a board with one must be covered entirely.",
	},
	Keys: [][2]string{
		{"Drag", "Draw a rectangle, in place of any that it overlaps. In Edit mode it gets a clue of its area"},
		{"Click, right drag", "Remove one rectangle; erase all that the drag touches"},
		{"Arrows, Space", "Move the cursor; start a rectangle there and then finish it. Esc gives it up"},
		{"Delete", "Remove the rectangle at the cursor, and in Edit mode the clue"},
		{"Digits, ?, + and −", "In Edit mode: type a clue; make the board larger or smaller"},
	},
}

// Open starts a game that has been read, as a step that can be undone.
func (t *Tab) Open(game rectangula.Game) {
	t.Play(State{game.Board, input.Printable(game.Title), game.Rects})
}

// Moved implements puzzletab.Board.
func (t *Tab) Moved() {
	b := t.Now().Board
	t.drag, t.typing = nil, false
	t.cursor.Cell = sceneview.Clamp(t.cursor.Cell, b.Rows(), b.Cols())
	if t.wasEditing != t.Editing() {
		t.wasEditing, t.cursor.Shown = t.Editing(), t.Editing()
	}
	t.rows.Set(b.Rows())
	t.cols.Set(b.Cols())
}

// LivePicture implements puzzletab.Board.
func (t *Tab) LivePicture(m marks) canvas.Picture {
	s := t.Now()
	p := board.Rectangula{Board: s.Board, Rects: s.Rects, ShowFlaws: t.ShowFlaws(), Won: t.Won(), Marks: m, Guide: t.guide, Cursor: t.cursor.Visible()}
	if t.drag != nil && (t.drag.moved || t.drag.byKey) {
		p.Drag = &board.Drag{Rect: t.drag.rect(), Kind: t.drag.kind}
	}
	return p
}

// Remark implements puzzletab.Board.
func (t *Tab) Remark() (text string, wrong bool) {
	s := t.Now()
	if t.Editing() {
		return sumAgainstArea(s.Board), false
	}
	for _, r := range slices.Backward(s.Rects) {
		if flaw := s.Board.Judge(r); flaw != rectangula.Sound && t.ShowFlaws() {
			return fmt.Sprintf("The rectangle at row %d, column %d has %s.", r.Row+1, r.Col+1, board.FlawText(s.Board, r, flaw)), true
		}
	}
	total, _ := s.Board.Sum()
	text = "Every cell must be covered."
	if bare := s.Board.Rows()*s.Board.Cols() - total; !s.Board.MustCover() {
		text = "The solution leaves " + words.Count(bare, "cell") + " bare."
	} else if t.Won() {
		text = "Every cell is covered."
	}
	if t.guide != nil && !t.Won() {
		text += fmt.Sprintf(" Row %d, column %d.", t.guide.Row+1, t.guide.Col+1)
	}
	return text, false
}

// Forms implements puzzletab.Board. The first is one that can hold the board.
func (t *Tab) Forms() []host.TextForm {
	b := t.Now().Board
	forms := []host.TextForm{{Name: "game ID", Text: b.ID}, {Name: "puzz.link link", Text: b.URL}, host.Form("grid", b.String), host.Form("Python list", b.Python)}
	if _, open := b.Sum(); open > 0 {
		forms[0], forms[1] = forms[1], forms[0]
	}
	return forms
}
