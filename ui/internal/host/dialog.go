package host

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
)

// A Dialog is modal. Unlike Fyne's own, it closes on Escape and confirms on Enter.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	// Action labels the button that calls Confirm. If it is empty, the dialog can only be closed.
	Action string
	// Confirm reports whether the dialog should close. Then is called after it has.
	Confirm func() bool
	Then    func()
	// Focus has the keyboard at first.
	Focus fyne.Focusable
	// Size is what the dialog would like, as far as the window allows.
	Size fyne.Size
	// OnKey hears the keys that nothing else wanted.
	OnKey func(fyne.KeyName)

	host   *Host
	popUp  *widget.PopUp
	button *control.Button
}

// Show opens a dialog.
func (h *Host) Show(d *Dialog) {
	d.host = h
	buttons := container.NewHBox(layout.NewSpacer())
	if d.Action == "" {
		d.button = h.Kit.Button("Close", nil, d.Close).Primary()
	} else {
		d.button = h.Kit.Button(d.Action, nil, d.confirm).Primary()
		buttons.Add(control.AtLeast(90, 0, h.Kit.Button("Cancel", nil, d.Close)))
	}
	buttons.Add(control.AtLeast(90, 0, d.button))
	title := widget.NewLabelWithStyle(d.Title, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
	title.SizeName = theme.SizeNameSubHeadingText
	body := container.NewBorder(nil, control.Inset(buttons, 6, 0, 0, 0), nil, nil, d.Content)
	d.popUp = widget.NewModalPopUp(control.Inset(container.NewBorder(title, nil, nil, nil, body), 6, 8, 10, 10), h.Window.Canvas())
	h.dialogs = append(h.dialogs, d)
	d.popUp.Show()
	// Wrapped text knows its height only once it has been given its width.
	size := d.Size.Min(h.Window.Canvas().Size().SubtractWidthHeight(40, 40))
	d.popUp.Resize(size)
	d.popUp.Resize(size.AddWidthHeight(1, 0))
	if d.Focus != nil {
		h.Window.Canvas().Focus(d.Focus)
	}
	if field, ok := d.Focus.(*control.Field); ok {
		field.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// Close closes the dialog without confirming.
func (d *Dialog) Close() {
	d.popUp.Hide()
	d.host.dialogs = slices.DeleteFunc(d.host.dialogs, func(other *Dialog) bool { return other == d })
	d.host.FocusView()
}

func (d *Dialog) confirm() {
	if d.Confirm != nil && !d.Confirm() {
		return
	}
	d.Close()
	if d.Then != nil {
		d.Then()
	}
}

func (d *Dialog) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		d.Close()
	case control.IsEnter(key):
		d.confirm()
	case d.OnKey != nil:
		d.OnKey(key)
	}
}

// commonKeys are the same in every tab.
var commonKeys = [][2]string{
	{"Wheel, Page Up, Page Down", "Zoom in and out, as do Ctrl+= and Ctrl+-; Home or Ctrl+0 fits the picture again"},
	{"Ctrl+drag, Shift+arrows", "Pan while zoomed in; so does a drag with the middle button"},
	{"Tab, Esc", "Go through the controls; go back to the picture"},
	{"Ctrl+1 to 5", "Pick a tab; Alt opens the menus"},
	{"Ctrl+T", "Switch between the light and the dark theme"},
	{"Ctrl+Z, Ctrl+Y", "Undo and redo"},
	{"Ctrl+C, Ctrl+V", "Copy as text; open whatever is on the clipboard"},
	{"Ctrl+N, O, S, E", "New, Open, Save, Export (Cmd instead of Ctrl on a Mac)"},
}

// ShowHelp shows the rules and keys of the tab in front.
func (h *Host) ShowHelp() {
	help := h.Current().Help()
	page := container.NewVBox()
	for _, rule := range help.Rules {
		page.Add(control.Inset(control.NewParagraph(rule), 0, -6, 0, 0))
	}
	page.Add(control.Section("In this tab", keyTable(help.Keys)))
	page.Add(control.Section("Everywhere", keyTable(commonKeys)))
	scroll := container.NewVScroll(page)
	h.Show(&Dialog{Title: "Rules and keys", Content: scroll, Size: fyne.NewSize(720, 700), OnKey: func(key fyne.KeyName) {
		steps := map[fyne.KeyName]float32{fyne.KeyUp: 40, fyne.KeyDown: -40, fyne.KeyPageUp: 300, fyne.KeyPageDown: -300}
		scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: steps[key]}})
	}})
}

func keyTable(keys [][2]string) fyne.CanvasObject {
	table := container.New(layout.NewCustomPaddedVBoxLayout(-8))
	for _, row := range keys {
		key := widget.NewLabelWithStyle(row[0], fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
		table.Add(container.NewBorder(nil, nil, control.AtLeast(200, 0, key), nil, control.NewParagraph(row[1])))
	}
	return table
}
