package host

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/store"
)

// A Tab is one of the window's pages.
type Tab interface {
	// Page returns its widgets, always the same ones.
	Page() *Page
	// Status says what is true now.
	Status() Status
	// Commands returns what the menus do in it now.
	Commands() Commands
	Help() Help
	// Key and Rune hear the keys that nothing else wanted.
	Key(fyne.KeyName)
	Rune(rune)
	// SetShown says whether people can see it, so that it can stop clocks and animations.
	SetShown(bool)
	// Snapshot returns all that the tab needs to reopen as it is.
	Snapshot() store.Section
	// Decode reads such a section without changing anything, so it may be called in the background.
	Decode(json.RawMessage) (Work, error)
}

// Work is a section that has been read and found sound.
type Work struct {
	// Resume replaces all that the tab holds, its history included.
	Resume func()
	// Open brings in only the present state, as a step that can be undone.
	Open func()
}

// Status is a tab's news.
type Status struct {
	Tone    control.Tone
	Summary string // a few words, for the window's title
	Line    string // one line
}

// Commands is a tab's part in the menus and the common buttons. One that is nil does not apply; every tab has Save.
type Commands struct {
	New, Undo, Redo, Export, Print func()
	// Save returns a name for a file, and the tab's present state without its history.
	Save func() (name string, _ store.Section)
	// Copy lists the forms in which the tab's content can be copied. Ctrl+C takes the first.
	Copy []TextForm
}

// A TextForm is a way to write something as text.
type TextForm struct {
	Name string // such as "game ID"
	Text func() (string, error)
}

// Form returns a text form that cannot fail.
func Form(name string, text func() string) TextForm {
	return TextForm{name, func() (string, error) { return text(), nil }}
}

// Help is what F1 shows.
type Help struct {
	Rules []string
	Keys  [][2]string // a key or gesture, and what it does
}
