package abctab

// This file turns the mouse and the keyboard into letters.

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/sceneview"
)

// A trail is a drag under way: cells that get the letters after, or before, the one that it began on.
type trail struct {
	from      State
	cells     []grid.Cell
	backwards bool
	moved     bool
}

func (tr *trail) letterAt(step int) abcpath.Letter {
	if tr.backwards {
		step = -step
	}
	return abcpath.Letter(int(tr.from.Letters.At(tr.cells[0])) + step)
}

func (tr *trail) nextLetter() abcpath.Letter { return tr.letterAt(len(tr.cells)) }

// board returns the letters with the trail laid. A letter that was elsewhere moves.
func (tr *trail) board() abcpath.Board {
	b := tr.from.Letters
	for step := 1; step < len(tr.cells); step++ {
		if old, found := b.Find(tr.letterAt(step)); found {
			b = with(b, old, 0)
		}
		b = with(b, tr.cells[step], tr.letterAt(step))
	}
	return b
}

// enter extends the trail to a cell, or shortens it if the cell is on it. The given letter can be passed through but not moved.
func (tr *trail) enter(cell grid.Cell) {
	clues, next := tr.from.Clues, tr.nextLetter()
	if i := slices.Index(tr.cells, cell); i >= 0 {
		tr.cells = tr.cells[:i+1]
	} else if abcpath.Touch(tr.cells[len(tr.cells)-1], cell) && next >= abcpath.First && next <= abcpath.Last && (cell == clues.At) == (next == clues.Given) {
		tr.cells, tr.moved = append(tr.cells, cell), true
	}
}

func inside(cell grid.Cell) bool { return cell.In(abcpath.Side, abcpath.Side) }

// cellUnder returns the cell of the board or its border at a point.
func cellUnder(at canvas.Point) (grid.Cell, bool) {
	cell := board.CellAt(at)
	return cell, cell.Add(grid.Cell{Row: 1, Col: 1}).In(abcpath.Side+2, abcpath.Side+2)
}

// Press implements sceneview.Pointer.
func (t *Tab) Press(at canvas.Point, secondary bool) {
	cell, ok := cellUnder(at)
	switch i, onBorder := abcpath.BorderIndex(cell); {
	case !ok || !t.Accepting():
	case t.Editing():
		t.cursor = cell
	case onBorder && t.Now().Clues.Border[i] != 0:
		t.write(t.Now().Clues.Border[i])
	case !onBorder && t.Now().Letters.At(cell) != 0:
		t.cursor, t.trail = cell, &trail{from: t.Now(), cells: []grid.Cell{cell}, backwards: secondary}
	case !onBorder:
		if t.cursor = cell; secondary {
			t.clearCell()
		}
	}
	t.Repaint()
}

// Drag implements sceneview.Pointer. Only the middle of a cell counts, so that a diagonal step does not catch the cells beside it.
func (t *Tab) Drag(to canvas.Point) {
	cell := board.CellAt(to)
	if off := to.Sub(board.CellRect(cell).Center()); t.trail == nil || !inside(cell) || math.Hypot(off.X, off.Y) > 0.42 {
		return
	}
	passed := []grid.Cell{cell}
	if !slices.Contains(t.trail.cells, cell) {
		passed = sceneview.Between(t.trail.cells[len(t.trail.cells)-1], cell)
	}
	for _, next := range passed {
		t.trail.enter(next)
	}
	t.hover = nil
	t.cursor = t.trail.cells[len(t.trail.cells)-1]
	t.Repaint()
}

// Release implements sceneview.Pointer.
func (t *Tab) Release() {
	ended := t.trail
	t.trail = nil
	switch {
	case ended == nil:
	case ended.backwards && !ended.moved:
		t.clearCell()
	case ended.board() != t.Now().Letters:
		t.Do(Move{Letters: new(ended.board())})
	}
	t.Repaint()
}

// Hover implements sceneview.Pointer.
func (t *Tab) Hover(at *canvas.Point) {
	was := t.pointedAt()
	if t.hover = nil; at != nil {
		if cell, ok := cellUnder(*at); ok {
			t.hover = &cell
		}
	}
	if t.pointedAt() != was {
		t.Repaint()
	}
}

// BoardKey implements puzzletab.Board.
func (t *Tab) BoardKey(key fyne.KeyName) bool {
	switch step, isArrow := sceneview.Arrow(key); {
	case isArrow:
		if cell, ok := cellUnder(board.CellRect(t.cursor.Add(step)).Center()); ok {
			t.cursor, t.hover = cell, nil
			t.View.Reveal(board.CellRect(cell))
		}
	case key == fyne.KeyBackspace && t.Editing():
		t.stepRound(-1)
		t.setClue(0)
	case key == fyne.KeyDelete && t.Editing():
		t.setClue(0)
	case t.Editing():
		return false
	case key == fyne.KeyDelete || key == fyne.KeyBackspace:
		t.clearCell()
	case key == fyne.KeySpace:
		t.setPencilling(!t.pencilling)
	case key == fyne.KeyF8:
		t.watch()
	default:
		return false
	}
	t.Repaint()
	return true
}

// BoardRune implements puzzletab.Board.
func (t *Tab) BoardRune(r rune) {
	letter, ok := abcpath.LetterOf(r)
	switch {
	case r == 'z' || r == 'Z':
		t.Host.Say(control.Bad, "There is no Z: the letters end at Y.")
	case !ok:
	case t.Editing():
		t.setClue(letter)
		t.stepRound(1)
		t.Repaint()
	default:
		t.write(letter)
	}
}

func (t *Tab) setPencilling(on bool) {
	t.pencilling = on
	t.pencilBox.Set(on)
	t.Repaint()
}

// writable reports whether the cursor is on a cell that the player may change.
func (t *Tab) writable() bool {
	return inside(t.cursor) && (t.cursor != t.Now().Clues.At || t.Now().Clues.Given == 0)
}

func (t *Tab) write(letter abcpath.Letter) {
	s := t.Now()
	switch {
	case !t.writable():
		t.Host.Say(control.Plain, "Pick a free cell of the board first.")
	case t.pencilling:
		letters := []byte(s.Pencil[indexOf(t.cursor)])
		if i, found := slices.BinarySearch(letters, byte(letter)); found {
			letters = slices.Delete(letters, i, i+1)
		} else {
			letters = slices.Insert(letters, i, byte(letter))
		}
		t.Do(Move{Letters: new(with(s.Letters, t.cursor, 0)), Pencil: &pencilling{t.cursor, string(letters)}})
	case s.Letters.At(t.cursor) != letter:
		t.Do(Move{Letters: new(with(s.Letters, t.cursor, letter))})
	}
}

// clearCell removes the letter at the cursor, or else the pencil marks.
func (t *Tab) clearCell() {
	switch s := t.Now(); {
	case !t.writable():
	case s.Letters.At(t.cursor) != 0:
		t.Do(Move{Letters: new(with(s.Letters, t.cursor, 0))})
	case s.Pencil[indexOf(t.cursor)] != "":
		t.Do(Move{Pencil: &pencilling{Cell: t.cursor}})
	}
}

// setClue changes the border letter at the cursor, or makes its cell the given one.
func (t *Tab) setClue(letter abcpath.Letter) {
	p := t.Now().Clues
	if i, onBorder := abcpath.BorderIndex(t.cursor); onBorder {
		p.Border[i] = letter
	} else if letter != 0 || t.cursor == p.At {
		p.Given, p.At = letter, t.cursor
	}
	if p != t.Now().Clues {
		t.Do(Move{Clues: &p})
	}
}

// stepRound moves a cursor that is on the border clockwise, or the other way for -1.
func (t *Tab) stepRound(by int) {
	if i, onBorder := abcpath.BorderIndex(t.cursor); onBorder {
		t.cursor, t.hover = abcpath.BorderCell((i+by+abcpath.BorderCells)%abcpath.BorderCells), nil
	}
}

func (t *Tab) clearPuzzle() {
	t.cursor = abcpath.BorderCell(0)
	t.Begin(State{})
}
