package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A List shows rows of an icon and a text, of which one may be chosen. The arrows choose as they move.
type List struct {
	widget.List
	// Chosen is the index of the chosen row, or -1.
	Chosen  int
	kit     *Kit
	byKey   bool
	focused bool
}

// List returns a list. chosen, which may be nil, is told whether a click or a key chose the row.
func (k *Kit) List(length func() int, row func(int) (fyne.Resource, string), chosen func(index int, clicked bool)) *List {
	l := &List{kit: k, Chosen: -1}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject {
		label := widget.NewLabel("")
		label.Truncation = fyne.TextTruncateEllipsis
		return Inset(container.NewBorder(nil, nil, widget.NewIcon(nil), nil, label), -2, -2, 6, 0)
	}
	l.UpdateItem = func(index int, item fyne.CanvasObject) {
		icon, text := row(index)
		parts := item.(*fyne.Container).Objects[0].(*fyne.Container).Objects
		parts[0].(*widget.Label).SetText(text)
		parts[1].(*widget.Icon).SetResource(icon)
	}
	l.OnSelected = func(index int) {
		if l.Chosen = index; chosen != nil {
			chosen(index, !l.byKey)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

// Reset shows the rows afresh, with none chosen.
func (l *List) Reset() {
	l.UnselectAll()
	l.Chosen = -1
	l.ScrollToTop()
	l.Refresh()
}

// Mark shows a row as chosen without calling back.
func (l *List) Mark(index int) {
	chosen := l.OnSelected
	l.OnSelected, l.Chosen = nil, index
	l.Select(index)
	l.OnSelected = chosen
}

// Step moves the choice if the key is one that does, and reports whether it is.
func (l *List) Step(key fyne.KeyName) bool {
	step, ok := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}[key]
	if ok && l.Length() > 0 {
		l.byKey = true
		l.Select(min(max(l.Chosen+step, 0), l.Length()-1))
		l.byKey = false
	}
	return ok
}

// FocusGained implements fyne.Focusable. It shows a ring round the list, instead of Fyne's second highlighted row.
func (l *List) FocusGained() {
	l.focused = true
	l.Refresh()
}

// FocusLost implements fyne.Focusable.
func (l *List) FocusLost() {
	l.focused = false
	l.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	return withRing(l.List.CreateRenderer(), &l.focused)
}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(r rune) { l.kit.Rune(r) }

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(e *fyne.KeyEvent) {
	if !l.Step(e.Name) {
		l.kit.Key(e)
	}
}
