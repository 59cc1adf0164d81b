// Package abctab is the ABC Path tab: its state, gestures and reasoning, within what package puzzletab provides.
package abctab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/puzzletab"
	"puzzlebench/ui/internal/words"
)

// marks is what the coach points out: cells, and border letters whose lines are lit.
type marks struct {
	cells []board.LetterMark
	lit   []abcpath.Letter
}

// Tab implements host.Tab.
type Tab struct {
	*puzzletab.Tab[State, Move, marks]

	cursor     grid.Cell // may be on the border
	hover      *grid.Cell
	trail      *trail
	pencilling bool
	pencilBox  *control.Check
}

// firstPuzzle is what `generate abc --difficulty easy --seed 1` makes.
const firstPuzzle = "WVMNBGHLJYQSDIEPOTRCFUXK 4 4"

// New returns the tab.
func New(h *host.Host) *Tab {
	first, _ := abcpath.Parse(firstPuzzle)
	t := &Tab{cursor: first.At, Tab: puzzletab.New(h, puzzletab.Kind[State, Move, marks]{
		Name: "ABC Path", Logic: logic{}, First: stateOf(first),
		Settings: puzzletab.Settings{Difficulty: puzzle.Easy}, Hardest: puzzle.Hard,
		PlayAdvice: "Drag the path on from a letter, or pick a cell and type. Each letter goes where its arrow points.",
		EditAdvice: "Type the 24 letters clockwise round the border, and the one given letter inside.",
		Help:       help,
	})}
	t.pencilBox = h.Kit.Check("Pencil", t.setPencilling)
	t.Lay(puzzletab.Parts[State, marks]{
		Board: t, Pointer: t,
		Play: []fyne.CanvasObject{container.NewBorder(nil, nil, nil, t.pencilBox, h.Kit.Button("Watch the search", theme.VisibilityIcon(), t.watch))},
		Edit: []fyne.CanvasObject{h.Kit.Button("Clear", nil, t.clearPuzzle)},
	})
	return t
}

var help = host.Help{
	Rules: []string{
		"Put the letters A to Y on the board so that each touches the one before it, at a side or a corner. " +
			"One letter is given. Every other must go in the row, column or diagonal that its arrow points along.",
		"Watch the search shows how a computer solves it by backtracking: it tries each cell for the next letter, " +
			"goes on from one that fits, and takes a letter back when nothing can follow it.",
	},
	Keys: [][2]string{
		{"Drag from a letter", "Lay the letters after it; with the right button, those before it"},
		{"A to Y, Delete", "Write a letter in the chosen cell; clear the cell. A right click clears too"},
		{"Click a border letter", "Write it in the chosen cell. Pointing at one lights its line"},
		{"Arrows, Space", "Choose a cell, or a border letter to light; switch pencil marks on and off"},
		{"F8", "Watch the search"},
	},
}

// Open starts a puzzle that has been read, as a step that can be undone.
func (t *Tab) Open(p abcpath.Puzzle) {
	t.cursor = p.At
	t.Play(stateOf(p))
}

// Moved implements puzzletab.Board.
func (t *Tab) Moved() { t.trail = nil }

// LivePicture implements puzzletab.Board.
func (t *Tab) LivePicture(m marks) canvas.Picture {
	s := t.Now()
	p := pictureOf(s, m)
	p.ShowFlaws, p.Won, p.DimPlaced = t.ShowFlaws(), t.Won(), !t.Editing()
	p.Lit = slices.Clone(m.lit)
	if t.trail != nil {
		p.Letters = t.trail.board()
		p.Lit = append(p.Lit, t.trail.nextLetter())
		return p
	}
	if !t.Won() {
		p.Cursor = new(t.cursor)
	}
	if i, onBorder := abcpath.BorderIndex(t.pointedAt()); onBorder {
		p.Lit = append(p.Lit, s.Clues.Border[i])
	}
	return p
}

// pointedAt returns the cell under the pointer, or else the cursor's.
func (t *Tab) pointedAt() grid.Cell {
	if t.hover != nil {
		return *t.hover
	}
	return t.cursor
}

// Remark implements puzzletab.Board.
func (t *Tab) Remark() (text string, wrong bool) {
	s := t.Now()
	if err := s.Clues.Validate(); err != nil {
		return words.Sentence(err.Error()), true
	}
	if t.trail != nil {
		s.Letters = t.trail.board()
	}
	if flaws := s.Clues.Flaws(s.Letters); len(flaws) > 0 && t.ShowFlaws() {
		at := max(0, slices.IndexFunc(flaws, func(f abcpath.Flaw) bool { return f.Cell == t.pointedAt() }))
		return flaws[at].Text + ".", true
	}
	if i, onBorder := abcpath.BorderIndex(t.pointedAt()); onBorder {
		return s.Clues.Border[i].String() + " goes in " + abcpath.LineName(i) + ".", false
	}
	if t.pencilling && !t.Editing() {
		return "Letters go in as pencil marks. Space switches back.", false
	}
	return "Each letter touches the one before it.", false
}

// Forms implements puzzletab.Board.
func (t *Tab) Forms() []host.TextForm {
	p := t.Now().Clues
	return []host.TextForm{host.Form("one line", p.String), host.Form("picture", func() string { return p.Picture(p.Start()) })}
}
