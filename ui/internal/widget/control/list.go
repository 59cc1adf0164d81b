package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A ListSource supplies a list's rows, and is told when the user chooses one.
type ListSource struct {
	Len func() int
	Row func(index int) (icon fyne.Resource, text string)
	// Chosen is called when the user chooses a row. clicked is false if it was chosen with a key.
	Chosen func(index int, clicked bool)
}

// A List shows rows that each have an icon and a text. A click or an arrow key chooses a row.
type List struct {
	widget.List
	keyable
	resets  int
	chosen  int // or -1
	byKey   bool
	marking bool // true during Mark, to suppress the callback
	focused bool
}

// List returns a list with no row chosen.
func (k *Kit) List(source ListSource) *List {
	l := &List{keyable: keyable{kit: k}, chosen: -1}
	l.HideSeparators = true
	l.Length = source.Len
	l.CreateItem = l.newRow
	l.UpdateItem = func(index int, row fyne.CanvasObject) {
		icon, text := source.Row(index)
		row.(*listRow).set(index, icon, text)
	}
	l.OnSelected = func(index int) {
		l.chosen = index
		if !l.marking {
			source.Chosen(index, !l.byKey)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

type listRow struct {
	Compound
	list  *List
	index int
	icon  *widget.Icon
	label *widget.Label
}

func (l *List) newRow() fyne.CanvasObject {
	r := &listRow{list: l, icon: widget.NewIcon(nil), label: widget.NewLabel("")}
	r.label.Truncation = fyne.TextTruncateEllipsis
	r.Compose(r, Inset(Leading(r.icon, r.label), -2, -2, 6, 0))
	return r
}

func (r *listRow) set(index int, icon fyne.Resource, text string) {
	r.index = index
	r.icon.SetResource(icon)
	r.label.SetText(text)
}

// Tapped implements [fyne.Tappable]. If the first click of a double click replaces the rows, as a click on a
// folder does, the second click is ignored.
func (r *listRow) Tapped(e *fyne.PointEvent) {
	l := r.list
	if l.kit.GuardClick(Target{Widget: l, Label: r.label.Text, Version: l.resets}, e) {
		takeFocus(l)
		l.Unselect(r.index) // Fyne does not report selecting a row that is already selected
		l.Select(r.index)
	}
}

// Reset reloads the rows, clears the choice and scrolls to the top.
func (l *List) Reset() {
	l.resets++
	l.UnselectAll()
	l.chosen = -1
	l.ScrollToTop()
	l.Refresh()
}

// Mark shows a row as chosen without calling back.
func (l *List) Mark(index int) {
	l.marking = true
	l.Select(index)
	l.marking = false
}

// Resize implements [fyne.Widget]. It keeps the chosen row in view.
func (l *List) Resize(size fyne.Size) {
	changed := size != l.Size()
	l.List.Resize(size)
	if changed && l.chosen >= 0 {
		l.ScrollTo(l.chosen)
	}
}

var listSteps = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}

// Step moves the choice on Up, Down, Page Up and Page Down. It reports whether key was one of those.
func (l *List) Step(key fyne.KeyName) bool {
	step, ok := listSteps[key]
	if ok && l.Length() > 0 {
		l.byKey = true
		l.Select(min(max(l.chosen+step, 0), l.Length()-1))
		l.byKey = false
	}
	return ok
}

// FocusGained implements [fyne.Focusable]. It draws a ring round the list. Fyne's own list would highlight a
// focused row as well as the chosen one.
func (l *List) FocusGained() {
	l.focused = true
	l.Refresh()
}

// FocusLost implements [fyne.Focusable].
func (l *List) FocusLost() {
	l.focused = false
	l.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	return withFocusRing(l.List.CreateRenderer(), &l.focused)
}

// TypedRune implements [fyne.Focusable].
func (l *List) TypedRune(r rune) { l.kit.passRune(r) }

// TypedKey implements [fyne.Focusable].
func (l *List) TypedKey(e *fyne.KeyEvent) { l.kit.GuardKey(e, false, l.key) }

func (l *List) key(e *fyne.KeyEvent) {
	if !l.Step(e.Name) {
		l.kit.Key(e)
	}
}
