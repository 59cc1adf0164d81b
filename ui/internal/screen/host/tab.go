package host

import (
	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/page"
)

// A Tab is one of the window's pages.
type Tab interface {
	// Page returns the tab's widgets, which are the same at every call.
	Page() *page.Page
	// Sections returns the parts of the tab's work that are saved separately. The first is the part on show.
	Sections() []Section
	// Openers returns an opener for each kind of item that belongs in the tab.
	Openers() []Opener
	// Status returns the text for the status line and the window's title.
	Status() words.Status
	// Commands returns what the menus and the shared buttons do in the tab now.
	Commands() Commands
	Help() Help
	// Key and Rune receive the keys and characters that no control has used.
	Key(fyne.KeyName)
	Rune(rune)
	// SetShown says whether the user can see the tab, so that a hidden tab can stop its clocks and animations.
	SetShown(bool)
}

// Work is a part of a tab's work that can be saved, in a file and in the library.
type Work interface {
	journal.FilePart
	journal.Resumable
}

// A Section is some work with the name under which it is saved.
type Section struct {
	Key library.KindID
	Work
}

// An Opener puts the items of one kind on show in a tab.
type Opener struct {
	Kind *kind.Kind
	// Open takes an item that has been read from a text, and OpenEntry takes one of the library's.
	Open      func(kind.Item)
	OpenEntry func(library.Entry)
	// Try, which only games have, is like Open, but the library lists the game only once it has been played.
	Try func(kind.Item)
}

// Commands is what the menus and the shared buttons do in a tab. An item is disabled while its function is nil.
type Commands struct {
	History History // nil if the tab has nothing to undo
	New     func()
	// Export lists the files that the Share menu offers to write. Ctrl+E takes the first.
	Export []control.Command
	Print  control.Command
	// Daily plays today's puzzle, and NextUnsolved the next one of the present game's collection or pack.
	Daily        func()
	NextUnsolved func()
	// Learn starts the tab's course.
	Learn func()
	// Walking is set while a walk-through is open. Page Up and Page Down, which a presenter's clicker sends, then
	// go to the tab in place of zooming.
	Walking bool
	// FileName is what Save suggests: the title of what is on show, without an extension.
	FileName string
	// Copy lists the forms in which the tab's content can be copied. Ctrl+C takes the first.
	Copy []TextForm
	// Actions fills the Actions menu, under the tab's modes. It has what the panel's buttons do, and then what is
	// under the More button.
	Actions []control.Command
}

// A History is what Undo and Redo act on.
type History interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
	// AtStart and AtEnd report whether Undo or Redo would leave the puzzle on show.
	AtStart() bool
	AtEnd() bool
}

// A TextForm is a way to write something as text.
type TextForm struct {
	Name string // what follows "Copy" and "Copied", such as "the game ID"
	Text func() (string, error)
}

// Form returns a text form that cannot fail.
func Form(name string, text func() string) TextForm {
	return TextForm{Name: name, Text: func() (string, error) { return text(), nil }}
}

// Help is what F1 shows.
type Help struct {
	// Example is a small solved puzzle, or the like, which stands beside the first of the rules.
	Example canvas.Picture
	Rules   []string
	Keys    []KeyHelp
}

// A KeyHelp says what a key or a gesture does.
type KeyHelp struct {
	Key  string
	Does string
}

// TraceKeys are the keys of a walk-through of recursion, in whichever tab it is.
var TraceKeys = []KeyHelp{
	{Key: "Right, O, U", Does: "In a walk-through of code: step into the next call, over it, or out of this one"},
	{Key: "Page Down, Page Up", Does: "Step forward and back, as a presenter's clicker does"},
	{Key: "Left, B", Does: "Step back; go back over a whole call"},
	{Key: "Backspace, End, Space", Does: "The first step; the last; play or pause"},
	{Key: "M", Does: "In a walk-through of your own code: go to its mistake"},
	{Key: "Click in the call stack", Does: "Go to that call"},
}
