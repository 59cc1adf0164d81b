package noticedialog

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The pager uses the ordinary font, because at this size Fyne cuts the underscores off its fixed-width font.
const (
	textSize  = 12 // a line of 80 columns fits in a window 900 wide
	rowHeight = 17
	// leastWidth is what the text is wrapped to before the pager has been given a size.
	leastWidth = 300
)

// A pager shows a long text. It lays out and paints only the rows in view, whereas a label would be slow
// because it lays out them all.
type pager struct {
	widget.BaseWidget
	scroll *container.Scroll // holds the pager
	text   string
	rows   []string
	widths map[rune]float32
}

func newPager() *pager {
	p := &pager{widths: map[rune]float32{}}
	p.ExtendBaseWidget(p)
	p.scroll = container.NewVScroll(p)
	p.scroll.OnScrolled = func(fyne.Position) { p.Refresh() }
	return p
}

func (p *pager) setText(text string) {
	p.text = text
	p.wrapTo(p.Size().Width)
	p.scrollTo(0)
}

func (p *pager) wrapTo(width float32) {
	p.rows = wrap(p.text, max(width-2*theme.InnerPadding(), leastWidth), p.widthOf)
}

func (p *pager) widthOf(r rune) float32 {
	width, known := p.widths[r]
	if !known {
		width = fyne.MeasureText(string(r), textSize, fyne.TextStyle{}).Width
		p.widths[r] = width
	}
	return width
}

func (p *pager) scrollByKey(key fyne.KeyName) {
	page := p.scroll.Size().Height - 2*rowHeight
	switch key {
	case fyne.KeyPageUp:
		p.scrollTo(p.scroll.Offset.Y - page)
	case fyne.KeyPageDown:
		p.scrollTo(p.scroll.Offset.Y + page)
	case fyne.KeyHome:
		p.scrollTo(0)
	case fyne.KeyEnd:
		p.scrollTo(p.MinSize().Height)
	}
}

func (p *pager) scrollTo(y float32) {
	bottom := p.MinSize().Height - p.scroll.Size().Height
	p.scroll.Offset.Y = max(min(y, bottom), 0)
	p.scroll.Refresh()
	p.Refresh()
}

// Resize implements [fyne.Widget], and wraps the text to the new width.
func (p *pager) Resize(size fyne.Size) {
	if size.Width != p.Size().Width {
		p.wrapTo(size.Width)
	}
	p.BaseWidget.Resize(size)
}

// CreateRenderer implements [fyne.Widget].
func (p *pager) CreateRenderer() fyne.WidgetRenderer { return &pagerRenderer{pager: p} }

type pagerRenderer struct {
	pager  *pager
	inView []fyne.CanvasObject
}

func (r *pagerRenderer) MinSize() fyne.Size {
	return fyne.NewSize(0, float32(len(r.pager.rows))*rowHeight)
}

func (r *pagerRenderer) Layout(fyne.Size) {
	p := r.pager
	first := max(int(p.scroll.Offset.Y/rowHeight), 0)
	end := min(first+int(p.scroll.Size().Height/rowHeight)+2, len(p.rows))

	r.inView = nil
	for i := first; i < end; i++ {
		row := canvas.NewText(p.rows[i], theme.Color(theme.ColorNameForeground))
		row.TextSize = textSize
		row.Move(fyne.NewPos(theme.InnerPadding(), float32(i)*rowHeight))
		row.Resize(row.MinSize())
		r.inView = append(r.inView, row)
	}
}

func (r *pagerRenderer) Refresh() {
	r.Layout(r.pager.Size())
	canvas.Refresh(r.pager)
}

func (r *pagerRenderer) Objects() []fyne.CanvasObject { return r.inView }

func (*pagerRenderer) Destroy() {}

// wrap breaks a text into rows that fit a width.
func wrap(text string, width float32, widthOf func(rune) float32) []string {
	var rows []string
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "    "), "\n") {
		if line == "" {
			rows = append(rows, "")
		}
		for line != "" {
			end := rowEnd(line, width, widthOf)
			rows = append(rows, line[:end])
			line = strings.TrimLeft(line[end:], " ")
		}
	}
	return rows
}

// rowEnd returns the offset at which to wrap a line. That is the last space that fits in width, if there is
// one.
func rowEnd(line string, width float32, widthOf func(rune) float32) int {
	lastSpace := 0
	for i, r := range line {
		if r == ' ' {
			lastSpace = i
		}
		width -= widthOf(r)
		if width < 0 && i > 0 {
			return cmp.Or(lastSpace, i)
		}
	}
	return len(line)
}
