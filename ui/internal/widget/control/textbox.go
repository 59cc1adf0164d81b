package control

// The textbox files implement a text editor that stays quick however long the text is.
//
// Fyne's Entry measures every prefix of a row to place a click. It also paints a row as one texture, which
// comes out black once it is wider than the graphics card allows. A textBox measures and paints only the text
// that is in view. BenchmarkClick compares the two.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A textBox shows a text and edits it. [Field] embeds one, and forwards the keys and clicks that edit the text.
type textBox struct {
	widget.BaseWidget
	// Text is the current text. Change it only with SetText.
	Text        string
	placeHolder string
	TextStyle   fyne.TextStyle
	// lines is the number of rows in view. If it is more than 1, a newline in the text starts a new row.
	lines int
	// wraps makes a long line continue on the next row instead of scrolling sideways.
	wraps bool
	// maxLength, unless it is 0, is the most characters that typing and pasting may produce. An edit that would
	// exceed it is refused, and calls onFull. SetText has no limit, so that saved text is never cut short.
	maxLength int
	onFull    func()
	// onChanged is called after each change of the text.
	onChanged func(string)
	// onDragEnd is called after a drag has selected text.
	onDragEnd func()

	buffer   buffer
	focused  bool
	dragging bool // the button is down after a single click, so a drag extends the selection

	font         *font
	cachedLayout *textLayout // nil if it is out of date
	scroll       *container.Scroll
}

// SetText replaces the text, and forgets the edits that could be undone.
func (b *textBox) SetText(text string) {
	b.buffer.reset(text)
	b.textChanged(text)
}

// SetPlaceHolder sets what is shown while the box is empty.
func (b *textBox) SetPlaceHolder(text string) {
	b.placeHolder = text
	b.Refresh()
}

// SelectAll selects the text, so that typing replaces it.
func (b *textBox) SelectAll() {
	b.buffer.selectRange(0, len(b.buffer.text))
	b.showCaret()
}

func (b *textBox) selectedText() string { return string(b.buffer.selected()) }

// Focused reports whether the box has the keyboard focus.
func (b *textBox) Focused() bool { return b.focused }

// FocusGained implements [fyne.Focusable].
func (b *textBox) FocusGained() {
	b.focused = true
	b.Refresh()
}

// FocusLost implements [fyne.Focusable].
func (b *textBox) FocusLost() {
	b.focused = false
	b.Refresh()
}

// Cursor implements [desktop.Cursorable].
func (*textBox) Cursor() desktop.Cursor { return desktop.TextCursor }

// Resize implements [fyne.Widget].
func (b *textBox) Resize(size fyne.Size) {
	if b.wraps && size.Width != b.Size().Width {
		b.cachedLayout = nil
	}
	b.BaseWidget.Resize(size)
}

// edit calls change, which alters the buffer, and then shows the new text.
func (b *textBox) edit(change func()) {
	change()
	b.textChanged(string(b.buffer.text))
}

func (b *textBox) textChanged(text string) {
	differs := text != b.Text
	b.Text = text
	b.cachedLayout = nil
	b.showCaret()
	if differs && b.onChanged != nil {
		b.onChanged(text)
	}
}

// layout returns the text broken into rows. The result is cached until the text, font or width changes.
func (b *textBox) layout() *textLayout {
	if b.font == nil || b.font.size != theme.TextSize() || b.font.style != b.TextStyle {
		b.font = newFont(theme.TextSize(), b.TextStyle)
		b.cachedLayout = nil
	}
	if b.cachedLayout == nil {
		var wrapWidth float32
		if b.wraps {
			wrapWidth = b.viewSize().Width - 2*padding()
		}
		b.cachedLayout = newTextLayout(b.font, b.buffer.text, b.lines > 1, wrapWidth)
	}
	return b.cachedLayout
}

// padding is the room between the border and the text.
func padding() float32 { return theme.InnerPadding() - theme.InputBorderSize() }

// viewSize returns the size of the area inside the border.
func (b *textBox) viewSize() fyne.Size {
	return b.Size().Subtract(fyne.NewSquareSize(2 * theme.InputBorderSize()))
}

// scroller returns the box's scroll container. It belongs to the box and not to the renderer, so that the
// scroll position survives when Fyne replaces the renderer.
func (b *textBox) scroller() *container.Scroll {
	if b.scroll == nil {
		content := newTextContent(b)
		b.scroll = container.NewScroll(content)
		b.scroll.OnScrolled = func(fyne.Position) { content.Refresh() }
	}
	return b.scroll
}

// showCaret refreshes the box, and scrolls as little as it takes to bring the caret into view.
func (b *textBox) showCaret() {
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
