package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// showMenuBeside opens a menu under a control, or over it if there is no room below.
func (k *Kit) showMenuBeside(control fyne.CanvasObject, items []*fyne.MenuItem) {
	canvas := canvasOf(control)
	if canvas == nil {
		return
	}
	menu := k.showMenu(canvas, items, control.Size().Width)
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(control)
	at := corner.AddXY(0, control.Size().Height)
	if at.Y+menu.Size().Height > canvas.Size().Height {
		at = corner.SubtractXY(0, menu.Size().Height)
	}
	if at.X+menu.Size().Width > canvas.Size().Width {
		at.X += control.Size().Width - menu.Size().Width
	}
	menu.Move(at)
}

// showMenu opens a menu over everything else on a canvas, for the caller to move. It is at least width wide.
func (k *Kit) showMenu(canvas fyne.Canvas, items []*fyne.MenuItem, width float32) *widget.PopUpMenu {
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), canvas)
	cover := &menuCover{keyable: keyable{kit: k}, menu: menu}
	cover.Compose(cover, container.NewWithoutLayout())

	overlay := container.NewStack(container.NewWithoutLayout(menu), cover)
	overlay.Resize(canvas.Size())
	menu.OnDismiss = func() { canvas.Overlays().Remove(overlay) }
	canvas.Overlays().Add(overlay)
	canvas.Focus(cover)

	menu.Resize(menu.MinSize().Max(fyne.NewSize(width, 0)))
	return menu
}

// A menuCover is an invisible widget that covers the window while a pop-up menu is open. It puts keys and
// clicks through the input guard before the menu gets them, which Fyne's menu cannot do itself.
type menuCover struct {
	Compound
	keyable
	menu *widget.PopUpMenu
}

// Tapped implements [fyne.Tappable].
func (c *menuCover) Tapped(e *fyne.PointEvent) {
	if !c.kit.GuardClick(Target{Widget: c}, e) {
		return
	}
	if !contains(c.menu, e.AbsolutePosition) {
		c.menu.Dismiss()
		return
	}
	for _, object := range c.menu.Items {
		if item, ok := object.(fyne.Tappable); ok && contains(object, e.AbsolutePosition) {
			item.Tapped(e)
			return
		}
	}
}

func contains(object fyne.CanvasObject, absolute fyne.Position) bool {
	at := absolute.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(object))
	size := object.Size()
	return at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height
}

// TypedKey implements [fyne.Focusable].
func (c *menuCover) TypedKey(e *fyne.KeyEvent) { c.kit.GuardKey(e, false, c.menu.TypedKey) }

// TypedRune implements [fyne.Focusable].
func (*menuCover) TypedRune(rune) {}

// FocusGained implements [fyne.Focusable].
func (*menuCover) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (*menuCover) FocusLost() {}

// AcceptsTab implements [fyne.Tabbable], so that Tab cannot move the focus to the menu and bypass the guard.
func (*menuCover) AcceptsTab() bool { return true }
