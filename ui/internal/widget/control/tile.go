package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/look"
)

// TileText is what a tile says.
type TileText struct {
	Title, Facts, Progress string
	Done                   bool // shows a tick
}

// A Tile is a large button with a picture, a title and two small lines.
type Tile struct {
	Compound
	Button *Button

	title           *widget.Label
	facts, progress *Note
	tick            *widget.Icon
}

// Tile returns a tile with no words yet. under, which may be nil, goes under the words.
func (k *Kit) Tile(picture, under fyne.CanvasObject, action func()) *Tile {
	t := &Tile{
		Button:   k.Button("", nil, action),
		title:    NewHeading(""),
		facts:    NewSmallLine(fyne.TextTruncateEllipsis),
		progress: NewSmallLine(fyne.TextTruncateEllipsis),
		tick:     widget.NewIcon(theme.NewSuccessThemedResource(theme.ConfirmIcon())),
	}
	t.title.Truncation = fyne.TextTruncateEllipsis
	t.tick.Hide()
	text := Column(-11, Trailing(t.title, Inset(t.tick, 0, 0, -6, 4)), t.facts, t.progress)
	if under != nil {
		text = Column(-3, text, Inset(under, 0, 7, 6, 10))
	}
	t.Compose(t, container.NewStack(t.Button, Leading(Inset(picture, 4, 4, 5, -5), text)))
	return t
}

// Set changes what the tile says.
func (t *Tile) Set(text TileText) {
	t.title.Text = text.Title
	t.facts.Set(text.Facts)
	t.progress.Set(text.Progress)
	t.tick.Hidden = !text.Done
	t.Refresh()
}

// Tiles returns a grid with as many columns as fit in a scroller. Each is at least minWidth wide.
func Tiles(scroll *container.Scroll, minWidth float32, tiles ...fyne.CanvasObject) *fyne.Container {
	return container.New(tileGrid{scroll: scroll, minWidth: minWidth}, tiles...)
}

// A tileGrid takes its width from the scroller, because Fyne asks for a layout's height before it gives it a width.
type tileGrid struct {
	scroll   *container.Scroll
	minWidth float32
}

const tileGap = 6

func (g tileGrid) measure(objects []fyne.CanvasObject) (shown []fyne.CanvasObject, columns int, height float32) {
	for _, object := range objects {
		if object.Visible() {
			shown = append(shown, object)
			height = max(height, object.MinSize().Height)
		}
	}
	return shown, max(int(g.scroll.Size().Width/(g.minWidth*look.TextScale())), 1), height
}

func (g tileGrid) MinSize(objects []fyne.CanvasObject) fyne.Size {
	shown, columns, height := g.measure(objects)
	rows := (len(shown) + columns - 1) / columns
	return fyne.NewSize(0, float32(rows)*(height+tileGap))
}

func (g tileGrid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	shown, columns, height := g.measure(objects)
	pitch := (size.Width + tileGap) / float32(columns)
	for i, object := range shown {
		object.Move(fyne.NewPos(float32(i%columns)*pitch, float32(i/columns)*(height+tileGap)))
		object.Resize(fyne.NewSize(pitch-tileGap, height))
	}
}
