package control

import (
	"fmt"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/words"
)

// A Field is a box to type in.
type Field struct {
	widget.Entry
	// OnDone is called on Enter, and when the focus leaves.
	OnDone func()
	// OnKey may take a key before the field does, and reports whether it did.
	OnKey func(fyne.KeyName) bool

	kit              *Kit
	replaced         bool // its text is short, so typing starts afresh
	setting, focused bool
}

// Field returns a field of one line, or of several that scroll. changed may be nil.
func (k *Kit) Field(lines int, changed func(string)) *Field {
	f := &Field{kit: k}
	f.MultiLine, f.Wrapping = lines > 1, fyne.TextWrap(fyne.TextTruncateClip)
	f.OnChanged = func(text string) {
		if changed != nil && !f.setting {
			changed(text)
		}
	}
	f.ExtendBaseWidget(f)
	f.SetMinRowsVisible(lines)
	return f
}

// Wrap makes a field of several lines hold one long line, which Enter finishes.
func (f *Field) Wrap() *Field {
	f.Wrapping = fyne.TextWrapWord
	return f
}

// Set changes the text without calling back.
func (f *Field) Set(text string) {
	if f.Text != text {
		f.setting = true
		f.SetText(text)
		f.setting = false
	}
}

// AcceptsTab implements fyne.Tabbable: Tab always moves on, so the keyboard cannot be trapped.
func (*Field) AcceptsTab() bool { return false }

// TappedSecondary implements fyne.SecondaryTappable.
func (f *Field) TappedSecondary(e *fyne.PointEvent) {
	if painted(f) {
		f.Entry.TappedSecondary(e)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	// Fyne lays a field's text out on the window's thread, and undo keeps every version of it.
	const mostPasted = 20_000
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok && utf8.RuneCountInString(paste.Clipboard.Content()) > mostPasted {
		f.kit.Warn(fmt.Errorf("that is past the limit of %s characters for a field: the command line takes more", words.Thousands(mostPasted)))
		return
	}
	f.Entry.TypedShortcut(shortcut)
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.focused = false
	f.Entry.FocusLost()
	if f.OnDone != nil {
		f.OnDone()
	}
}

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.focused = true
	f.Entry.FocusGained()
	if f.replaced {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	f.kit.Focused(f)
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	switch {
	case f.OnKey != nil && f.OnKey(e.Name):
	case e.Name == fyne.KeyEscape:
		f.kit.Key(e)
	case len(e.Name) > 1 && e.Name[0] == 'F': // a function key is for the tab, which may take the field away
		f.kit.Done()
		f.kit.Key(e)
	case IsEnter(e.Name) && (!f.MultiLine || f.Wrapping == fyne.TextWrapWord):
		if f.OnDone != nil {
			f.OnDone()
		}
		f.kit.Submit()
	default:
		f.Entry.TypedKey(e)
	}
}
