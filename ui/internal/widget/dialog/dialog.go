// Package dialog has modal dialogs. Unlike Fyne's own, they close on Escape and confirm on Enter.
package dialog

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A Dialog is a modal dialog. Fill in its fields and pass it to [Stack.Show], after which its methods may be
// called.
type Dialog struct {
	Title string
	// Beside, which may be nil, fills the rest of the title's row.
	Beside  fyne.CanvasObject
	Content fyne.CanvasObject
	// Action labels the button that calls Confirm. If it is empty, the dialog can only be closed.
	Action string
	// CloseLabel, if set, replaces the label of the Cancel button, or of the Close button if there is no
	// Action.
	CloseLabel string
	// Extras are further buttons, at the left.
	Extras []fyne.CanvasObject
	// Confirm is called when the user confirms, and reports whether the dialog should close. If it does close,
	// Then is called afterwards. Either may be nil.
	Confirm func() bool
	Then    func()
	// Focus is the control that has the focus when the dialog opens.
	Focus fyne.Focusable
	// Size is the preferred size. It is reduced to fit the window.
	Size fyne.Size
	// OnKey receives the keys that neither the controls nor the dialog itself use.
	OnKey func(fyne.KeyName)
	// OnFocus, which may be nil, is called when a control gains the focus, so that it can be scrolled into view.
	OnFocus func(fyne.CanvasObject)
	// OnClosed is called however the dialog closes, before Then.
	OnClosed func()

	stack   *Stack
	popUp   *widget.PopUp
	button  *control.Button
	buttons *fyne.Container
}

// A Stack holds the dialogs that are open in one window.
type Stack struct {
	canvas fyne.Canvas
	kit    *control.Kit
	open   []*Dialog
}

// NewStack returns a stack with no dialog open.
func NewStack(canvas fyne.Canvas, kit *control.Kit) *Stack {
	return &Stack{canvas: canvas, kit: kit}
}

// Top returns the dialog in front, or nil.
func (s *Stack) Top() *Dialog {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

// AnyOpen reports whether a dialog is open.
func (s *Stack) AnyOpen() bool { return len(s.open) > 0 }

// Show opens a dialog.
func (s *Stack) Show(d *Dialog) {
	d.stack = s
	d.popUp = widget.NewModalPopUp(d.build(s.kit), s.canvas)
	s.open = append(s.open, d)
	d.popUp.Show()
	d.fit()

	if d.Focus != nil {
		s.canvas.Focus(d.Focus)
	}
	if field, ok := d.Focus.(*control.Field); ok {
		field.SelectAll()
	}
}

// fit sizes the dialog. It resizes twice, because wrapped text knows its height only after it has been given
// its width.
func (d *Dialog) fit() {
	size := look.Scaled(d.Size).Min(d.stack.canvas.Size().SubtractWidthHeight(40, 40))
	d.popUp.Resize(size)
	d.popUp.Resize(size.AddWidthHeight(1, 0))
}

func (d *Dialog) build(kit *control.Kit) fyne.CanvasObject {
	const buttonWidth = 90
	buttons := container.NewHBox(d.Extras...)
	d.buttons = buttons
	buttons.Add(layout.NewSpacer())
	if d.Action == "" {
		d.button = kit.Button(cmp.Or(d.CloseLabel, "Close"), nil, d.Close).Primary()
	} else {
		d.button = kit.Button(d.Action, nil, d.confirm).Primary()
		buttons.Add(control.AtLeast(buttonWidth, 0, kit.Button(cmp.Or(d.CloseLabel, "Cancel"), nil, d.Close)))
	}
	buttons.Add(control.AtLeast(buttonWidth, 0, d.button))

	title := control.NewHeading(d.Title)
	title.SizeName = theme.SizeNameSubHeadingText
	body := control.Footed(d.Content, control.Inset(buttons, 6, 0, 0, 0))
	var top fyne.CanvasObject = title
	if d.Beside != nil {
		top = control.Inset(control.Leading(container.NewCenter(title), d.Beside), 0, 4, 0, 0)
	}
	return control.Inset(control.Headed(top, body), 6, 8, 10, 10)
}

// SetAction changes the label of the button that confirms.
func (d *Dialog) SetAction(label string) {
	d.button.Set(label, nil)
	d.buttons.Refresh()
}

// EnableAction enables or disables the button that confirms. Enter calls Confirm even while it is disabled.
func (d *Dialog) EnableAction(enabled bool) { control.Enable(enabled, d.button) }

// SetFocus moves the focus to one of the dialog's controls.
func (d *Dialog) SetFocus(control fyne.Focusable) { d.stack.canvas.Focus(control) }

// Close closes the dialog without confirming.
func (d *Dialog) Close() {
	d.popUp.Hide()
	d.stack.open = slices.DeleteFunc(d.stack.open, func(other *Dialog) bool { return other == d })
	d.stack.kit.Done()
	if d.OnClosed != nil {
		d.OnClosed()
	}
}

func (d *Dialog) confirm() {
	if d.Confirm != nil && !d.Confirm() {
		d.fit() // make room for the error that Confirm may have shown
		return
	}
	d.Close()
	if d.Then != nil {
		d.Then()
	}
}

// Key handles a key that none of the dialog's controls used. Escape closes the dialog, and Enter confirms it.
func (d *Dialog) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		d.Close()
	case control.IsEnter(key):
		d.confirm()
	case d.OnKey != nil:
		d.OnKey(key)
	}
}
