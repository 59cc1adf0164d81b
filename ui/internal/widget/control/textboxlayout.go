package control

// This file lays text out without shaping all of it, because shaping is what makes long text slow. Each
// distinct rune is measured once, and the width of a row is estimated as the sum of its runes' widths. The
// estimate ignores kerning, so the visible part of a row (its excerpt) is also measured exactly, to place the
// caret and clicks.

import (
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
)

// A font measures text.
type font struct {
	size   float32
	style  fyne.TextStyle
	height float32
	widths map[rune]float32
}

func newFont(size float32, style fyne.TextStyle) *font {
	height := fyne.MeasureText("M", size, fyne.TextStyle{}).Height // so that fields of any style line up
	return &font{size: size, style: style, height: height, widths: map[rune]float32{}}
}

func (f *font) measure(text []rune) float32 {
	return fyne.MeasureText(printable(text), f.size, f.style).Width
}

// width returns the width of one rune. It is at least 1, or any number of zero-width runes would fit in the
// view and have to be drawn.
func (f *font) width(r rune) float32 {
	width, ok := f.widths[r]
	if !ok {
		width = max(f.measure([]rune{sameWidthAs(r)}), 1)
		f.widths[r] = width
	}
	return width
}

// sameWidthAs returns a rune that is as wide as r, and is quicker to measure. All Han characters have one
// width, as do all Hangul syllables. Fyne searches the system's fonts for each new character, so measuring
// thousands of different ones would take seconds.
func sameWidthAs(r rune) rune {
	switch {
	case unicode.Is(unicode.Han, r):
		return '中'
	case '가' <= r && r <= '힣':
		return '가'
	}
	return r
}

// estimate returns the width of a text without kerning.
func (f *font) estimate(text []rune) float32 {
	var sum float64 // a float32 would drift by many pixels over a long row
	for _, r := range text {
		sum += float64(f.width(r))
	}
	return float32(sum)
}

// fit returns how many runes from the start of a text fit in a width, by their estimate.
func (f *font) fit(text []rune, width float32) int {
	room := float64(width)
	for i, r := range text {
		room -= float64(f.width(r))
		if room < 0 {
			return i
		}
	}
	return len(text)
}

// printable returns text as it is shown, with a space for each control character.
func printable(text []rune) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(text))
}

// A row is the range of the text that is on one line of the screen, without its newline.
type row struct{ start, end int }

// A textLayout is a text broken into rows. There is always at least one.
type textLayout struct {
	font  *font
	text  []rune
	rows  []row
	width float32 // of the widest row
}

// newTextLayout breaks text at its newlines if multiLine is set, and also at wrapWidth if that is positive.
func newTextLayout(f *font, text []rune, multiLine bool, wrapWidth float32) *textLayout {
	l := &textLayout{font: f, text: text}
	start := 0
	for i, r := range text {
		if r == '\n' && multiLine {
			l.addLine(start, i, wrapWidth)
			start = i + 1
		}
	}
	l.addLine(start, len(text), wrapWidth)
	return l
}

func (l *textLayout) addLine(start, end int, wrapWidth float32) {
	for wrapWidth > 0 {
		limit := start + max(l.font.fit(l.text[start:end], wrapWidth), 1)
		if limit >= end {
			break
		}
		next := l.breakBefore(start, limit)
		l.addRow(start, next)
		start = next
	}
	l.addRow(start, end)
}

// breakBefore returns the offset after the last space between start and limit, or limit if there is none.
func (l *textLayout) breakBefore(start, limit int) int {
	for i := limit; i > start; i-- {
		if l.text[i-1] == ' ' {
			return i
		}
	}
	return limit
}

func (l *textLayout) addRow(start, end int) {
	l.rows = append(l.rows, row{start: start, end: end})
	l.width = max(l.width, l.font.estimate(l.text[start:end]))
}

// rowOf returns the index of the row that holds an offset. Where a line wraps, the offset of the break belongs
// to the later row.
func (l *textLayout) rowOf(offset int) int {
	return sort.Search(len(l.rows), func(i int) bool { return l.rows[i].start > offset }) - 1
}

// rowAt returns the index of the row nearest to y.
func (l *textLayout) rowAt(y float32) int { return min(max(int(y/l.font.height), 0), len(l.rows)-1) }

// positionOf estimates where an offset is drawn.
func (l *textLayout) positionOf(offset int) fyne.Position {
	index := l.rowOf(offset)
	return fyne.NewPos(l.font.estimate(l.text[l.rows[index].start:offset]), float32(index)*l.font.height)
}

// An excerpt is the part of a row that is drawn.
type excerpt struct {
	font  *font
	text  []rune
	start int
	x     float32
}

// excerpt returns the part of a row to draw in a view that starts at x = left and has the given width. It takes
// twice that width of text, because kerning and joined letters can make text narrower than estimated.
func (l *textLayout) excerpt(index int, left, width float32) excerpt {
	r := l.rows[index]
	line := l.text[r.start:r.end]
	skipped := l.font.fit(line, left)
	shown := l.font.fit(line[skipped:], 2*width)
	return excerpt{
		font:  l.font,
		text:  line[skipped : skipped+shown],
		start: r.start + skipped,
		x:     l.font.estimate(line[:skipped]),
	}
}

// xOf returns where an offset is drawn, or the nearer end of the excerpt if it is outside.
func (e excerpt) xOf(offset int) float32 {
	count := min(max(offset-e.start, 0), len(e.text))
	return e.x + e.font.measure(e.text[:count])
}

// offsetAt returns the offset in the excerpt that is drawn nearest to x.
func (e excerpt) offsetAt(x float32) int {
	return e.start + sort.Search(len(e.text), func(i int) bool {
		return x < e.xOf(e.start+i)+e.font.width(e.text[i])/2
	})
}

// offsetAt returns the offset that is nearest to x in the row with the given index. The view starts at x = left
// and has the given width.
func (l *textLayout) offsetAt(index int, x, left, width float32) int {
	if x < left || x > left+width {
		left = x // as in a drag past the edge
	}
	offset := l.excerpt(index, left, width).offsetAt(x)
	if l.rowOf(offset) != index {
		return offset - 1 // the caret would show at the start of the next row
	}
	return offset
}
