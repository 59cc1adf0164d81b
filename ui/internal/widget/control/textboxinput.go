package control

// This file turns keys, shortcuts and the mouse into moves of the caret and edits.

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// insert replaces the selection with text. It refuses an edit that makes the text grow beyond maxLength.
func (b *textBox) insert(text string) {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if b.lines <= 1 {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	runes := []rune(text)
	growth := len(runes) - len(b.buffer.selected())
	if b.maxLength > 0 && growth > 0 && len(b.buffer.text)+growth > b.maxLength {
		b.onFull()
		return
	}
	b.edit(func() { b.buffer.replace(runes) })
}

// editKey handles a key that moves the caret or erases. With shift, a move extends the selection.
func (b *textBox) editKey(key fyne.KeyName, shift bool) {
	switch key {
	case fyne.KeyBackspace:
		b.eraseTo(b.buffer.caret - 1)
	case fyne.KeyDelete:
		b.eraseTo(b.buffer.caret + 1)
	default:
		if offset, ok := b.destination(key, shift); ok {
			b.moveTo(offset, shift)
		}
	}
}

// destination returns the offset to which a key moves the caret. ok is false for a key that does not move it.
func (b *textBox) destination(key fyne.KeyName, shift bool) (offset int, ok bool) {
	caret := b.buffer.caret
	start, end := b.buffer.selection()
	collapses := start < end && !shift
	switch {
	case key == fyne.KeyLeft && collapses:
		return start, true
	case key == fyne.KeyRight && collapses:
		return end, true
	}

	switch key {
	case fyne.KeyLeft:
		return caret - 1, true
	case fyne.KeyRight:
		return caret + 1, true
	case fyne.KeyUp:
		return b.rowsAway(-1), true
	case fyne.KeyDown:
		return b.rowsAway(1), true
	case fyne.KeyHome:
		return b.buffer.startOf(isInLine, caret), true
	case fyne.KeyEnd:
		return b.buffer.endOf(isInLine, caret), true
	case fyne.KeyPageUp:
		return 0, true
	case fyne.KeyPageDown:
		return len(b.buffer.text), true
	}
	return 0, false
}

// rowsAway returns the offset that lies the given number of rows below the caret, or above it if rows is
// negative. If there is no such row, it returns the start or the end of the text.
func (b *textBox) rowsAway(rows int) int {
	l := b.layout()
	index := l.rowOf(b.buffer.caret) + rows
	switch {
	case index < 0:
		return 0
	case index >= len(l.rows):
		return len(l.text)
	}
	return l.offsetAt(index, l.positionOf(b.buffer.caret).X, b.left(), b.viewSize().Width)
}

func (b *textBox) moveTo(offset int, extend bool) {
	b.buffer.moveTo(offset, extend)
	b.showCaret()
}

// eraseTo erases the selection, or if there is none, from the caret to an offset.
func (b *textBox) eraseTo(offset int) {
	if len(b.buffer.selected()) == 0 {
		b.buffer.moveTo(offset, true)
	}
	b.insert("")
}

// TypedShortcut implements [fyne.Shortcutable].
func (b *textBox) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		b.SelectAll()
	case *fyne.ShortcutCopy:
		b.copyTo(s.Clipboard)
	case *fyne.ShortcutCut:
		b.copyTo(s.Clipboard)
		b.insert("")
	case *fyne.ShortcutPaste:
		if text := s.Clipboard.Content(); text != "" {
			b.insert(text)
		}
	case *fyne.ShortcutUndo:
		b.edit(b.buffer.undo)
	case *fyne.ShortcutRedo:
		b.edit(b.buffer.redo)
	case *desktop.CustomShortcut:
		b.modifiedKey(s.KeyName, s.Modifier)
	}
}

func (b *textBox) copyTo(clipboard fyne.Clipboard) {
	if text := b.selectedText(); text != "" {
		clipboard.SetContent(text)
	}
}

// modifiedKey acts on a key with Ctrl, or on a Mac with Option or Cmd.
func (b *textBox) modifiedKey(key fyne.KeyName, modifier fyne.KeyModifier) {
	shift := modifier&fyne.KeyModifierShift != 0
	modifier &^= fyne.KeyModifierShift
	onMac := runtime.GOOS == "darwin"
	switch {
	case onMac && modifier == fyne.KeyModifierSuper && key == fyne.KeyLeft:
		b.editKey(fyne.KeyHome, shift)
	case onMac && modifier == fyne.KeyModifierSuper && key == fyne.KeyRight:
		b.editKey(fyne.KeyEnd, shift)
	case onMac && modifier == fyne.KeyModifierAlt, !onMac && modifier == fyne.KeyModifierControl:
		b.wordKey(key, shift)
	}
}

// wordKey is like editKey with larger steps. Left, Right, Backspace and Delete work on a whole word, and Home
// and End go to the ends of the text.
func (b *textBox) wordKey(key fyne.KeyName, shift bool) {
	switch key {
	case fyne.KeyLeft:
		b.moveTo(b.buffer.previousWord(), shift)
	case fyne.KeyRight:
		b.moveTo(b.buffer.nextWord(), shift)
	case fyne.KeyHome:
		b.moveTo(0, shift)
	case fyne.KeyEnd:
		b.moveTo(len(b.buffer.text), shift)
	case fyne.KeyBackspace:
		b.eraseTo(b.buffer.previousWord())
	case fyne.KeyDelete:
		b.eraseTo(b.buffer.nextWord())
	}
}

// press handles the mouse button going down. clicks is 1 for a single click, which places the caret or, with
// shift, extends the selection. A double click selects a word, and a triple click a line.
func (b *textBox) press(at fyne.Position, clicks int, shift bool) {
	b.dragging = clicks == 1
	b.buffer.moveTo(b.offsetAt(at), shift && clicks == 1)
	switch {
	case clicks == 2:
		b.buffer.selectWord()
	case clicks > 2:
		b.buffer.selectRun(isInLine)
	}
	b.Refresh() // do not scroll, or the second click of a double click would land on other text
}

// Dragged implements [fyne.Draggable]. After a single click, it extends the selection.
func (b *textBox) Dragged(e *fyne.DragEvent) {
	if b.dragging {
		b.moveTo(b.offsetAt(e.Position), true)
	}
}

// DragEnd implements [fyne.Draggable].
func (b *textBox) DragEnd() {
	if b.dragging && b.onDragEnd != nil {
		b.onDragEnd()
	}
	b.dragging = false
}

// ignorePress handles a click that the input guard rejected, so that a drag from it selects nothing.
func (b *textBox) ignorePress() { b.dragging = false }

// offsetAt returns the offset in the text that is nearest to a position in the box.
func (b *textBox) offsetAt(at fyne.Position) int {
	l := b.layout()
	at = at.Add(b.scroller().Offset).Subtract(fyne.NewSquareOffsetPos(theme.InnerPadding()))
	return l.offsetAt(l.rowAt(at.Y), at.X, b.left(), b.viewSize().Width)
}

// left returns the x coordinate, within the text, of the view's left edge.
func (b *textBox) left() float32 { return b.scroller().Offset.X - padding() }
