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
