package puzzletab

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/widget/control"
)

// An Editor is a puzzle's side of Edit mode. K is the marks of its game.
type Editor[K any] interface {
	// Controls and Foot return the editor's parts of the panel, which are the same at every call.
	Controls() fyne.CanvasObject
	Foot() fyne.CanvasObject
	// Update makes the controls show what is true now.
	Update()
	// Shown returns what to say under the verdict, and what to point out on the board.
	Shown() (string, K)
	// BeginBlank starts a puzzle of the user's own. The one that was on the board stays in the library.
	BeginBlank()
	// Commands returns what the editor's buttons do, and what it has under More.
	Commands() (buttons, more []control.Command)
}

// PlainEditor returns an editor that says what solving has found, and has a button that calls beginBlank.
func (t *Tab[S, M, K]) PlainEditor(beginBlank func()) Editor[K] {
	kit := t.Host.Kit()
	return &plainEditor[K]{
		controls:   kit.Button("Play it", nil, t.Game.PlayEdited).Primary(),
		foot:       control.Row(kit.Button("Blank board", nil, beginBlank), t.MoreButton()),
		beginBlank: beginBlank,
		shown:      t.finding,
	}
}

func (t *Tab[S, M, K]) finding() (detail string, marks K) {
	if finding := t.Game.Finding(); finding != nil {
		return finding.Detail, finding.Marks
	}
	return detail, marks
}

type plainEditor[K any] struct {
	controls, foot fyne.CanvasObject
	beginBlank     func()
	shown          func() (string, K)
}

func (e *plainEditor[K]) Controls() fyne.CanvasObject { return e.controls }

func (e *plainEditor[K]) Foot() fyne.CanvasObject { return e.foot }

func (*plainEditor[K]) Update() {}

func (e *plainEditor[K]) BeginBlank() { e.beginBlank() }

func (e *plainEditor[K]) Shown() (string, K) { return e.shown() }

func (e *plainEditor[K]) Commands() (buttons, more []control.Command) {
	return []control.Command{{Label: "Blank board", Do: e.beginBlank}}, nil
}
