package control

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/ui/internal/core/words"
)

// fieldLimit is the most characters that can be typed or pasted into a field. There is a limit because a tab
// reads the whole text at each keystroke, and keeps every version of it for undo.
const fieldLimit = 20_000

// A Field is a box to type in. The Tab key always moves to the next control, even in a field of several lines.
type Field struct {
	textBox
	keyable
	// OnDone is called on Enter, and when the focus leaves.
	OnDone func()
	// OnKey, if set, sees each key first. It returns true to stop the field from acting on the key.
	OnKey func(fyne.KeyName) bool

	selectsOnFocus bool // select all on gaining the focus, so that typing replaces the text
	setting        bool // true during Set, to suppress the callback
}

// Field returns a field that is the given number of lines high. changed, which may be nil, is called after each
// edit.
func (k *Kit) Field(lines int, changed func(string)) *Field {
	f := &Field{keyable: keyable{kit: k}}
	f.lines = lines
	f.maxLength = fieldLimit
	f.onFull = func() {
		const format = "that is past the limit of %s characters for a field: the command line takes more"
		k.Warn(fmt.Errorf(format, words.Thousands(fieldLimit)))
	}
	f.onChanged = func(text string) {
		if changed != nil && !f.setting {
			changed(text)
		}
	}
	// Fyne removes the focus when a drag ends outside the field, so take it back.
	f.onDragEnd = func() { takeFocus(f) }
	f.ExtendBaseWidget(f)
	return f
}

// Wrap makes the field hold a single long line that wraps over its rows. Enter then submits the text, as it
// does in a field of one line.
func (f *Field) Wrap() *Field {
	f.wraps = true
	return f
}

func (f *Field) holdsOneLine() bool { return f.lines <= 1 || f.wraps }

// Set changes the text without calling back.
func (f *Field) Set(text string) {
	if f.Text == text {
		return
	}
	f.setting = true
	f.SetText(text)
	f.setting = false
}

// MouseDown implements [desktop.Mouseable].
func (f *Field) MouseDown(e *desktop.MouseEvent) {
	if !f.kit.GuardClick(Target{Widget: f}, &e.PointEvent) {
		f.ignorePress()
		return
	}
	takeFocus(f)
	if e.Button == desktop.MouseButtonPrimary {
		f.press(e.Position, f.kit.clicks.count, e.Modifier&fyne.KeyModifierShift != 0)
	}
}

// MouseUp implements [desktop.Mouseable].
func (*Field) MouseUp(*desktop.MouseEvent) {}

// TappedSecondary implements [fyne.SecondaryTappable]. It opens a menu of the editing shortcuts.
func (f *Field) TappedSecondary(e *fyne.PointEvent) {
	canvas := canvasOf(f)
	if canvas == nil || !f.Focused() {
		return
	}
	item := func(label string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { f.TypedShortcut(shortcut) })
	}
	clipboard := fyne.CurrentApp().Clipboard()
	items := []*fyne.MenuItem{
		item("Undo", &fyne.ShortcutUndo{}),
		item("Redo", &fyne.ShortcutRedo{}),
		fyne.NewMenuItemSeparator(),
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}),
		item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}),
		item("Select All", &fyne.ShortcutSelectAll{}),
	}
	f.kit.showMenu(canvas, items, 0).Move(e.AbsolutePosition)
}

// FocusGained implements [fyne.Focusable].
func (f *Field) FocusGained() {
	f.textBox.FocusGained()
	if f.selectsOnFocus {
		f.SelectAll()
	}
	f.kit.Focused(f)
}

// FocusLost implements [fyne.Focusable].
func (f *Field) FocusLost() {
	f.textBox.FocusLost()
	f.done()
}

func (f *Field) done() {
	if f.OnDone != nil {
		f.OnDone()
	}
}

// TypedRune implements [fyne.Focusable].
func (f *Field) TypedRune(r rune) {
	f.kit.GuardRune(r, true, func(r rune) { f.insert(string(r)) })
}

// TypedShortcut implements [fyne.Shortcutable]. Fyne sends shortcuts only to the focused field, so the field
// forwards the app's own to the canvas. It does not forward the standard ones, such as Copy, because the window
// would send them straight back.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	f.textBox.TypedShortcut(shortcut)
	if _, isCustom := shortcut.(*desktop.CustomShortcut); !isCustom {
		return
	}
	if canvas, ok := f.kit.canvas.(fyne.Shortcutable); ok {
		canvas.TypedShortcut(shortcut)
	}
}

// TypedKey implements [fyne.Focusable].
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	edits := IsErase(e.Name) || IsEnter(e.Name) && !f.holdsOneLine()
	f.kit.GuardKey(e, edits, f.key)
}

func (f *Field) key(e *fyne.KeyEvent) {
	if f.OnKey != nil && f.OnKey(e.Name) {
		return
	}
	switch {
	case e.Name == fyne.KeyEscape:
		f.kit.Key(e)
	case isFunctionKey(e.Name): // the tab's command may hide this field, so give up the focus first
		f.kit.Done()
		f.kit.Key(e)
	case IsEnter(e.Name) && f.holdsOneLine():
		f.done()
		f.kit.Submit()
	case IsEnter(e.Name):
		f.insert("\n")
	default:
		f.editKey(e.Name, ShiftIsDown())
	}
}
