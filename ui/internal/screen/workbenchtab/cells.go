package workbenchtab

// This file is the scrolling grid of cells in which a class's marks, mistakes and drawings are all shown.

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A cell is what one place of the grid shows.
type cell struct {
	icon    fyne.Resource
	text    string
	isBold  bool
	details [2]string // lines under the text
	picture canvas.Picture
	// open is called for a click or Enter. It is nil if there is nothing to open.
	open func()
}

// A cellShape says which parts the cells of a grid have besides their text.
type cellShape int

const (
	withHeadings cellShape = iota // over the columns, as row -1, and beside the rows, as column -1
	withDetails
	withPicture
)

const thumbnailSide = 130

// A cellContent is all that a grid shows.
type cellContent struct {
	rows         int
	widths       []float32
	headingWidth float32
	at           func(grid.Cell) cell
}

// cells is a grid with a cursor. It never takes the keyboard, so its owner passes keys to it.
type cells struct {
	widget.Table
	kit     *control.Kit
	fill    func(width float32) cellContent
	content cellContent
	cursor  grid.Cell
	// showsCursor is set once a key has moved the cursor, or a cell has been opened.
	showsCursor bool
}

// newCells returns a grid whose content fill gives, for a width.
func newCells(kit *control.Kit, shape cellShape, fill func(width float32) cellContent) *cells {
	c := &cells{kit: kit, fill: fill}
	c.Length = func() (int, int) { return c.content.rows, len(c.content.widths) }
	c.CreateCell = func() fyne.CanvasObject { return newCellView(c, shape) }
	c.UpdateCell = func(id widget.TableCellID, view fyne.CanvasObject) {
		if id.Row < c.content.rows && id.Col < len(c.content.widths) { // Fyne may ask for a cell that has just gone
			view.(*cellView).set(grid.Cell{Row: id.Row, Col: id.Col})
		}
	}
	c.CreateHeader, c.UpdateHeader = c.CreateCell, c.UpdateCell
	// Fyne's sticky columns would be simpler than headers, but it misplaces them unless all have one width.
	c.ShowHeaderRow, c.ShowHeaderColumn = shape == withHeadings, shape == withHeadings
	c.HideSeparators = true // Fyne would draw them across the headers
	c.ExtendBaseWidget(c)
	return c
}

// reload asks for the content again.
func (c *cells) reload() {
	old := c.content.widths
	c.content = c.fill(c.Size().Width - theme.Size(theme.SizeNameScrollBarSmall) - theme.Padding())
	for col, width := range c.content.widths {
		if col >= len(old) || old[col] != width {
			c.SetColumnWidth(col, width)
		}
	}
	c.SetColumnWidth(-1, c.content.headingWidth)
	c.Refresh()
}

// rewind goes back to the top, for new content.
func (c *cells) rewind() {
	c.cursor, c.showsCursor = grid.Cell{}, false
	c.ScrollToOffset(fyne.Position{})
}

// Resize implements [fyne.Widget].
func (c *cells) Resize(size fyne.Size) {
	hasNewWidth := size.Width != c.Size().Width
	c.Table.Resize(size)
	if hasNewWidth {
		c.reload()
	}
}

// MinSize implements [fyne.Widget]. The grid scrolls, so it needs no room.
func (*cells) MinSize() fyne.Size { return fyne.Size{} }

// Tapped implements [fyne.Tappable], and ignores a click between the cells.
func (*cells) Tapped(*fyne.PointEvent) {}

// Disabled implements [fyne.Disableable], so that the Tab key skips the grid.
func (*cells) Disabled() bool { return true }

// Disable implements [fyne.Disableable].
func (*cells) Disable() {}

// Enable implements [fyne.Disableable].
func (*cells) Enable() {}

var pageSteps = map[fyne.KeyName]grid.Cell{fyne.KeyPageUp: {Row: -10}, fyne.KeyPageDown: {Row: 10}}

// key moves the cursor, or opens its cell. It reports whether it has used the key.
func (c *cells) key(key fyne.KeyName) bool {
	step, isArrow := control.Arrow(key)
	if !isArrow {
		step = pageSteps[key]
	}
	switch {
	case c.content.rows == 0:
		return false
	case control.IsPress(key) && c.showsCursor && c.content.at(c.clamped(c.cursor)).open != nil:
		c.open(c.clamped(c.cursor))
		return true
	case step == grid.Cell{}:
		return false
	case c.showsCursor:
		c.cursor = c.cursor.Add(step)
	}
	c.cursor, c.showsCursor = c.clamped(c.cursor), true
	c.Refresh()
	c.centerOnCursor()
	return true
}

// centerOnCursor is used in place of ScrollTo, which miscounts the headers.
func (c *cells) centerOnCursor() {
	gap := theme.Padding()
	rowHeight := c.CreateCell().MinSize().Height + gap
	room := c.Size().SubtractWidthHeight(c.content.headingWidth, 0)
	if c.ShowHeaderRow {
		room.Height -= rowHeight
	}
	var middle, width float32
	for col, columnWidth := range c.content.widths {
		if col == c.cursor.Col {
			middle = width + columnWidth/2
		}
		width += columnWidth + gap
	}
	offset := func(middle, whole, room float32) float32 { return max(min(middle-room/2, whole-gap-room), 0) }
	c.ScrollToOffset(fyne.NewPos(
		offset(middle, width, room.Width),
		offset((float32(c.cursor.Row)+0.5)*rowHeight, float32(c.content.rows)*rowHeight, room.Height)))
}

func (c *cells) clamped(at grid.Cell) grid.Cell {
	row := min(max(at.Row, 0), c.content.rows-1)
	return grid.Cell{Row: row, Col: min(max(at.Col, 0), len(c.content.widths)-1)}
}

func (c *cells) open(at grid.Cell) {
	if open := c.content.at(at).open; open != nil {
		c.cursor, c.showsCursor = c.clamped(at), true
		open()
	}
}

type cellView struct {
	control.Compound
	owner   *cells
	at      grid.Cell
	cursor  fyne.CanvasObject
	icon    *widget.Icon
	lines   [3]*widget.Label
	picture *sceneview.Still // nil unless the cells have pictures
}

func newCellView(owner *cells, shape cellShape) *cellView {
	v := &cellView{owner: owner, icon: widget.NewIcon(nil), cursor: control.NewOutline()}
	for i := range v.lines {
		v.lines[i] = widget.NewLabel("")
		v.lines[i].Truncation = fyne.TextTruncateEllipsis
	}
	v.lines[2].SizeName = theme.SizeNameCaptionText
	content := control.Inset(control.Leading(v.icon, v.lines[0]), -3, -3, 2, 0)
	switch shape {
	case withDetails:
		content = control.Inset(control.Column(-14, v.lines[0], v.lines[1], v.lines[2]), -2, -2, 0, 0)
	case withPicture:
		v.picture = sceneview.NewStill(board.Nothing{}, thumbnailSide, 2)
		content = control.Footed(control.Inset(v.picture, 6, 0, 6, 6), content)
	}
	layers := container.NewStack(v.cursor, content)
	if shape != withPicture {
		gap := theme.Padding() / 2
		layers.Add(control.Inset(container.NewBorder(nil, widget.NewSeparator(), nil, nil), 0, -gap, -gap, -gap))
	}
	v.Compose(v, layers)
	return v
}

func (v *cellView) set(at grid.Cell) {
	c := v.owner.content.at(at)
	v.at = at
	control.Show(v.owner.showsCursor && at == v.owner.cursor, v.cursor)
	control.Show(c.icon != nil, v.icon)
	v.icon.SetResource(c.icon)
	v.lines[0].TextStyle.Bold = c.isBold
	for i, text := range []string{c.text, c.details[0], c.details[1]} {
		v.lines[i].Text = text
	}
	if v.picture != nil {
		v.picture.Set(cmp.Or[canvas.Picture](c.picture, board.Nothing{}))
	}
	v.Refresh()
}

// Tapped implements [fyne.Tappable].
func (v *cellView) Tapped(e *fyne.PointEvent) {
	if v.owner.kit.GuardClick(control.Target{Widget: v.owner}, e) {
		v.owner.open(v.at)
	}
}

// Cursor implements [desktop.Cursorable].
func (*cellView) Cursor() desktop.Cursor { return desktop.PointerCursor }
