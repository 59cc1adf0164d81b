package puzzletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/widget/control"
)

// An Editor is a puzzle's side of Edit mode. K is the marks of its game.
type Editor[K any] interface {
	// Controls returns the editor's part of the panel, which is the same at every call.
	Controls() fyne.CanvasObject
	// Update makes the controls show what is true now.
	Update()
	// Marks returns what to point out on the board.
	Marks() K
}

// PlainEditor returns an editor with some controls, a Solve button, and a note of what solving has found.
func (t *Tab[S, M, K]) PlainEditor(controls ...fyne.CanvasObject) Editor[K] {
	e := &plainEditor[K]{note: control.NewParagraph(""), finding: t.finding}
	solve := t.Host.Kit().Button("Solve", nil, t.Game.Solve)
	e.controls = container.NewVBox(control.Section("Puzzle", controls...), solve, e.note)
	return e
}

func (t *Tab[S, M, K]) finding() (detail string, marks K) {
	if finding := t.Game.Finding(); finding != nil {
		return finding.Detail, finding.Marks
	}
	return detail, marks
}

type plainEditor[K any] struct {
	controls fyne.CanvasObject
	note     *control.Note
	finding  func() (string, K)
}

func (e *plainEditor[K]) Controls() fyne.CanvasObject { return e.controls }

func (e *plainEditor[K]) Update() {
	detail, _ := e.finding()
	e.note.Set(detail)
}

func (e *plainEditor[K]) Marks() K {
	_, marks := e.finding()
	return marks
}
