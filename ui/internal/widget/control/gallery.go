package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/widget/look"
)

// A Gallery is a grid of small pictures, one of which is chosen. Tab stops at it once, and Left and Right then move
// the choice.
type Gallery struct {
	Compound
	keyable
	tiles    []*galleryTile
	chosen   int
	onChosen func(index int)
	focused  bool
}

// Gallery returns a gallery with its first picture chosen.
func (k *Kit) Gallery(pictures []fyne.CanvasObject, columns int, chosen func(index int)) *Gallery {
	g := &Gallery{keyable: keyable{kit: k}, onChosen: chosen}
	grid := container.NewGridWithColumns(columns)
	for i, picture := range pictures {
		g.tiles = append(g.tiles, newGalleryTile(g, i, picture))
		grid.Objects = append(grid.Objects, g.tiles[i])
	}
	g.Compose(g, grid)
	return g
}

// Set marks a picture without calling back.
func (g *Gallery) Set(index int) {
	g.chosen = index
	for i, tile := range g.tiles {
		Show(i == index, tile.outline)
	}
}

// Choose marks a picture and calls back, as a click on it does.
func (g *Gallery) Choose(index int) {
	g.Set(index)
	g.onChosen(index)
}

// FocusGained implements [fyne.Focusable].
func (g *Gallery) FocusGained() {
	g.focused = true
	g.Refresh()
	g.kit.Focused(g)
}

// FocusLost implements [fyne.Focusable].
func (g *Gallery) FocusLost() {
	g.focused = false
	g.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (g *Gallery) CreateRenderer() fyne.WidgetRenderer {
	return withFocusRing(g.Compound.CreateRenderer(), &g.focused)
}

// TypedRune implements [fyne.Focusable].
func (g *Gallery) TypedRune(r rune) { g.kit.passRune(r) }

// TypedKey implements [fyne.Focusable].
func (g *Gallery) TypedKey(e *fyne.KeyEvent) { g.kit.GuardKey(e, false, g.key) }

func (g *Gallery) key(e *fyne.KeyEvent) {
	step, _ := Arrow(e.Name)
	if step.Col == 0 {
		g.kit.Key(e)
		return
	}
	g.Choose((g.chosen + step.Col + len(g.tiles)) % len(g.tiles))
}

type galleryTile struct {
	Compound
	gallery *Gallery
	index   int
	outline *background
}

func newGalleryTile(g *Gallery, index int, picture fyne.CanvasObject) *galleryTile {
	t := &galleryTile{gallery: g, index: index, outline: newChosenOutline(index)}
	t.Compose(t, container.NewStack(newBackground(look.ColorBackdrop, theme.InputRadiusSize()), t.outline, picture))
	return t
}

// Tapped implements [fyne.Tappable].
func (t *galleryTile) Tapped(e *fyne.PointEvent) {
	kit := t.gallery.kit
	if kit.GuardClick(Target{Widget: t}, e) {
		kit.Done()
		t.gallery.Choose(t.index)
	}
}

// Cursor implements [desktop.Cursorable].
func (*galleryTile) Cursor() desktop.Cursor { return desktop.PointerCursor }
