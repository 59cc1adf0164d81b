package host

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/sceneview"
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
	// Key and Rune hear the keys that nothing else wanted. Key reports whether it used the key.
	Key(fyne.KeyName) bool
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

// Commands is a tab's part in the menus. One that is nil does not apply.
type Commands struct {
	New, Undo, Redo, Export, Print func()
	// Save returns a name for a file, and the tab's present state without its history.
	Save func() (name string, _ store.Section)
	// Copy lists the forms in which the tab's content can be copied. Ctrl+C takes the first.
	Copy []TextForm
}

// Run runs a command, if it applies.
func Run(command func()) {
	if command != nil {
		command()
	}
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

// A Page is the layout that all tabs share: a picture under a line of advice, with a panel beside them.
type Page struct {
	Content fyne.CanvasObject
	// View has the keyboard whenever no control does.
	View   *sceneview.View
	Advice *control.Note
	panel  *container.Scroll
}

const panelWidth = 268

// NewPage lays a tab out. main is view, or something that holds it.
func (h *Host) NewPage(view *sceneview.View, main fyne.CanvasObject, sections ...fyne.CanvasObject) *Page {
	view.OnKey, view.OnRune = h.Kit.Key, h.Kit.Rune
	p := &Page{View: view, Advice: control.NewNote("").Centered()}
	p.panel = container.NewVScroll(control.Inset(container.NewVBox(sections...), 8, 8, 6, 10))
	left := container.NewStack(control.NewBacking(look.ColorBackdrop, 0), container.NewBorder(p.Advice, nil, nil, nil, main))
	right := container.NewBorder(nil, nil, widget.NewSeparator(), nil, control.AtLeast(panelWidth, 0, p.panel))
	p.Content = container.New(sideBySide{}, left, right)
	return p
}

// Relayout makes room in the panel after controls have been shown, hidden or given more text.
// Fyne does so by itself only if the panel's least size changes, and then a frame late.
func (p *Page) Relayout() {
	var visit func(fyne.CanvasObject)
	visit = func(object fyne.CanvasObject) {
		if c, ok := object.(*fyne.Container); ok && c.Visible() {
			c.Layout.Layout(c.Objects, c.Size())
			for _, child := range c.Objects {
				visit(child)
			}
		}
	}
	if !p.panel.Size().IsZero() { // a page that has never been shown has no layout to mend
		visit(p.panel.Content)
	}
}

// ScrollDown shows the end of the panel, where something has appeared.
func (p *Page) ScrollDown() {
	p.panel.Refresh()
	p.panel.ScrollToBottom()
}

// sideBySide gives its second object the width that it needs, and the first the rest. Tab visits them in that order.
type sideBySide struct{}

func (sideBySide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, right := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(left.Width+right.Width, max(left.Height, right.Height))
}

func (sideBySide) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := objects[1].MinSize().Width
	objects[0].Resize(fyne.NewSize(size.Width-width, size.Height))
	objects[1].Resize(fyne.NewSize(width, size.Height))
	objects[1].Move(fyne.NewPos(size.Width-width, 0))
}
