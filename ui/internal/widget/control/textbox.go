package control

// This file has a box for editing text that stays quick however long the text is.
//
// Fyne's Entry measures every prefix of a row to place a click, and paints a row as one texture, which
// comes out black once it is wider than the graphics card allows. A Box measures and paints only what
// is in view. BenchmarkClick compares the two.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A TextBox shows a text and edits it. The widget that embeds it hears the keyboard and the mouse, and
// passes on what it sees fit.
type TextBox struct {
	widget.BaseWidget
	// Text is for reading. SetText changes it.
	Text        string
	PlaceHolder string
	TextStyle   fyne.TextStyle
	// Lines is how many rows are in view. With more than one, a newline starts a row.
	Lines int
	// Wraps is whether a long line goes on in the next row, rather than scrolling.
	Wraps bool
	// Limit, unless it is 0, is how many characters typing and pasting may bring the text to. OnFull is
	// called in place of an edit that would pass it. SetText takes any number, so that nothing is lost.
	Limit  int
	OnFull func()
	// OnChanged is called after each change of the text.
	OnChanged func(string)
	// OnDragEnd is called after a drag has selected text.
	OnDragEnd func()

	buffer   buffer
	focused  bool
	dragging bool // a drag would extend the selection

	font   *font
	laid   *textLayout // nil if it is out of date
	scroll *container.Scroll
}

// SetText replaces the text, and forgets the edits that could be undone.
func (b *TextBox) SetText(text string) {
	b.buffer.reset(text)
	b.textChanged(text)
}

// SetPlaceHolder sets what is shown while the box is empty.
func (b *TextBox) SetPlaceHolder(text string) {
	b.PlaceHolder = text
	b.Refresh()
}

// SelectAll selects the text, so that typing replaces it.
func (b *TextBox) SelectAll() {
	b.buffer.selectRange(0, len(b.buffer.text))
	b.showCaret()
}

// SelectedText returns the text that is selected.
func (b *TextBox) SelectedText() string { return string(b.buffer.selected()) }

// Focused reports whether the box has the keyboard.
func (b *TextBox) Focused() bool { return b.focused }

// FocusGained implements [fyne.Focusable].
func (b *TextBox) FocusGained() {
	b.focused = true
	b.Refresh()
}

// FocusLost implements [fyne.Focusable].
func (b *TextBox) FocusLost() {
	b.focused = false
	b.Refresh()
}

// Cursor implements [desktop.Cursorable].
func (*TextBox) Cursor() desktop.Cursor { return desktop.TextCursor }

// Resize implements [fyne.Widget].
func (b *TextBox) Resize(size fyne.Size) {
	if b.Wraps && size.Width != b.Size().Width {
		b.laid = nil
	}
	b.BaseWidget.Resize(size)
}

// edit changes the buffer's text by a function.
func (b *TextBox) edit(change func()) {
	change()
	b.textChanged(string(b.buffer.text))
}

func (b *TextBox) textChanged(text string) {
	differs := text != b.Text
	b.Text = text
	b.laid = nil
	b.showCaret()
	if differs && b.OnChanged != nil {
		b.OnChanged(text)
	}
}

// layout returns the text in rows, as it is now.
func (b *TextBox) layout() *textLayout {
	if b.font == nil || b.font.size != theme.TextSize() || b.font.style != b.TextStyle {
		b.font = newFont(theme.TextSize(), b.TextStyle)
		b.laid = nil
	}
	if b.laid == nil {
		var wrapWidth float32
		if b.Wraps {
			wrapWidth = b.viewSize().Width - 2*padding()
		}
		b.laid = newTextLayout(b.font, b.buffer.text, b.Lines > 1, wrapWidth)
	}
	return b.laid
}

// padding is the room between the border and the text.
func padding() float32 { return theme.InnerPadding() - theme.InputBorderSize() }

// viewSize returns the size of the area inside the border.
func (b *TextBox) viewSize() fyne.Size {
	return b.Size().Subtract(fyne.NewSquareSize(2 * theme.InputBorderSize()))
}

// scroller returns what scrolls the text. It outlives a renderer, and so keeps its place.
func (b *TextBox) scroller() *container.Scroll {
	if b.scroll == nil {
		content := newContent(b)
		b.scroll = container.NewScroll(content)
		b.scroll.OnScrolled = func(fyne.Position) { content.Refresh() }
	}
	return b.scroll
}

// showCaret refreshes the box, and scrolls as little as it takes to bring the caret into view.
func (b *TextBox) showCaret() {
	l := b.layout()
	view := b.viewSize()
	if view.Width > 0 {
		margin := min(2*l.font.width('e'), view.Width/4)
		caret := l.positionOf(b.buffer.caret)
		right := min(caret.X+margin, l.width) + 2*padding()
		bottom := caret.Y + l.font.height + 2*padding()

		offset := &b.scroller().Offset
		offset.X = max(min(offset.X, caret.X-margin), right-view.Width, 0)
		offset.Y = max(min(offset.Y, caret.Y), bottom-view.Height, 0)
	}
	b.Refresh()
}
