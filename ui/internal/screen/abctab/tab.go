// Package abctab is the ABC Path tab. It adds ABC Path's mouse gestures and keys to the general puzzle tab of
// package puzzletab.
package abctab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/screen/puzzletab"
	"puzzlebench/ui/internal/widget/control"
)

// Tab implements [host.Tab] and [puzzletab.Board].
type Tab struct {
	*puzzletab.Tab[abcgame.State, abcgame.Move, abcgame.Marks]

	cursor     grid.Cell // may be on the border
	hover      viewport.Cursor
	trail      *abcgame.Trail
	pencilling bool
	pens       *control.Switch
	candidates *control.Button

	setter *abcgame.Setter
	path   pathDrag
}

// The places of the pens in their switch.
const (
	letterPen = iota
	pencilPen
)

// New returns the tab.
func New(h host.Host) *Tab {
	t := &Tab{Tab: puzzletab.New(h, abcgame.Definition())}
	kit := h.Kit()
	t.pens = kit.Switch([]string{"Letters", "Pencil marks"}, func(i int) { t.setPencilling(i == pencilPen) })
	candidates := control.Command{Label: "Pencil in every candidate", Key: fyne.KeyF10, Do: t.pencilCandidates}
	t.candidates = kit.Button(candidates.Label, nil, candidates.Do)
	t.candidates.Hide()
	t.setter = abcgame.NewSetter(t.Game, h.Env())
	t.Build(puzzletab.Parts[abcgame.Marks]{
		Board:  t,
		Pens:   []fyne.CanvasObject{container.NewVBox(t.pens, t.candidates)},
		More:   []control.Command{candidates, {Label: "Watch a computer search", Key: fyne.KeyF8, Do: t.watchSearch}},
		Editor: newEditor(t),
	})
	return t
}

// Advice implements [puzzletab.Board].
func (t *Tab) Advice() string {
	if t.Game.Editing() {
		return "Drag a path through all 25 cells to get its border. Or type the border clockwise, and one letter inside."
	}
	return "Each border letter goes where its arrow points. Drag from the letter on the board to a lit cell beside it."
}

// watchSearch shows the search beside its code, which is most of the answer to an exercise.
func (t *Tab) watchSearch() {
	if err := t.Host.MyCode().MayReveal("solveABC"); err != nil {
		t.Host.Warn(err)
		return
	}
	t.Game.TraceSearch(abcgame.RecordSearch)
}

func (t *Tab) pencilCandidates() { t.Do(t.Game.Now().PencilCandidates()) }

func (t *Tab) setPencilling(on bool) {
	t.pencilling = on
	t.showPen()
	t.Repaint()
}

func (t *Tab) showPen() {
	pen := letterPen
	if t.pencilling {
		pen = pencilPen
	}
	t.pens.Set(pen)
	control.Show(t.pencilling, t.candidates)
	t.Page().Relayout()
}

// BoardBegun implements [puzzletab.Board]. It moves the cursor to the given letter, except in a draft. Typing
// the first letter in Edit mode begins a draft, and the cursor must then stay where the user is typing.
func (t *Tab) BoardBegun() {
	if !t.Game.Entry().Draft {
		t.cursor = t.Game.Now().Clues.At
	}
	if t.Game.InCourse() {
		t.pencilling = false // the lessons' instructions assume this
		t.showPen()
	}
}

// BoardMoved implements [puzzletab.Board].
func (t *Tab) BoardMoved() {
	t.trail = nil
	t.path = pathDrag{}
	t.setter.Stop()
}

// liveState returns the present state, with the letters of any drag that is under way.
func (t *Tab) liveState() abcgame.State {
	s := t.Game.Now()
	if t.trail != nil {
		s = t.trail.State()
	}
	if t.path.hasMoved {
		s, _ = t.path.Move().Apply(s) // a path is a valid position
	}
	return s
}

// LivePicture implements [puzzletab.Board].
func (t *Tab) LivePicture(marks abcgame.Marks) canvas.Picture {
	s := t.liveState()
	picture := abcgame.Picture(s, marks)
	if checkpoint := t.Game.Checkpoint(); checkpoint != nil && !t.Game.Won() && !t.Game.Editing() {
		picture.Tentative = s.WrittenSince(*checkpoint)
	}
	picture.ShowFlaws = t.showsFlaws()
	picture.Won = t.Game.Won()
	picture.DimPlaced = !t.Game.Editing()
	picture.Lit = slices.Clone(picture.Lit)
	if t.trail != nil {
		picture.Lit = append(picture.Lit, t.trail.NextLetter())
		return picture
	}
	if !t.Game.Won() {
		picture.Cursor = new(t.cursor)
	}
	if i, onBorder := abcpath.BorderIndex(t.pointedAt()); onBorder {
		picture.Lit = append(picture.Lit, picture.Puzzle.Border[i])
	} else if next, found := t.nextLetter(); found && len(picture.Lit)+len(picture.Marks) == 0 {
		picture.Lit = append(picture.Lit, next)
	}
	return picture
}

// showsFlaws is false in Edit mode, where a player's mistakes would seem to be faults of the puzzle.
func (t *Tab) showsFlaws() bool { return t.Game.ShowFlaws() && !t.Game.Editing() }

// nextLetter returns the letter that the player is likely to place next, if they are playing.
func (t *Tab) nextLetter() (letter abcpath.Letter, found bool) {
	if t.Game.Editing() {
		return 0, false
	}
	return t.Game.Now().NextLetter(t.cursor)
}

// pointedAt returns the cell under the pointer, or else the cursor's.
func (t *Tab) pointedAt() grid.Cell {
	if t.hover.Shown {
		return t.hover.Cell
	}
	return t.cursor
}

// Remark implements [puzzletab.Board].
func (t *Tab) Remark() game.Remark {
	s := t.liveState()
	if t.Game.Editing() && !s.HasBorder() {
		return game.Remark{Text: "Space adds the chosen cell to the path."}
	}
	if err := s.Clues.Validate(); err != nil {
		return game.Remark{Text: words.Sentence(err.Error()), Wrong: true}
	}
	if flaws := s.Clues.Flaws(s.Letters); len(flaws) > 0 && t.showsFlaws() {
		pointedAt := slices.IndexFunc(flaws, func(f abcpath.Flaw) bool { return f.Cell == t.pointedAt() })
		return game.Remark{Text: flaws[max(pointedAt, 0)].Text + ".", Wrong: true}
	}
	if i, onBorder := abcpath.BorderIndex(t.pointedAt()); onBorder {
		return game.Remark{Text: fmt.Sprintf("%v goes in %s.", s.Clues.Border[i], abcpath.LineName(i))}
	}
	if t.pencilling && !t.Game.Editing() {
		return game.Remark{Text: "Letters go in as pencil marks. Space switches back."}
	}
	if t.Game.Won() {
		return game.Remark{Text: "The path runs from A to Y."}
	}
	return game.Remark{Text: "Each letter touches the one before it, at a side or a corner."}
}

// TextForms implements [puzzletab.Board].
func (t *Tab) TextForms() []host.TextForm {
	p := t.Game.Now().Clues
	return []host.TextForm{
		host.Form("the puzzle as one line", p.String),
		host.Form("the board as text", func() string { return p.Picture(p.Start()) }),
	}
}
