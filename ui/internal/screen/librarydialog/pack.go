package librarydialog

// This file is the page of one pack, with a tile for each of its puzzles.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/collection/overview"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
)

type packPage struct {
	*Dialog
	pack  *pack.Pack
	items []kind.Item

	box    *fyne.Container
	scroll *container.Scroll
	tiles  []*pictureTile
}

func newPackPage(d *Dialog, shown *pack.Pack) *packPage {
	p := &packPage{Dialog: d, pack: shown, scroll: container.NewVScroll(nil)}
	grid := control.Tiles(p.scroll, tileWidth)
	p.scroll.Content = control.Inset(grid, 0, 0, 0, 12)
	for _, puzzle := range shown.Puzzles {
		tile := newPictureTile(d.Kit, nil)
		p.tiles = append(p.tiles, tile)
		p.items = append(p.items, puzzle.Item())
		grid.Objects = append(grid.Objects, tile.Tile)
	}

	back := d.Kit.Button("Back", theme.NavigateBackIcon(), func() { d.turnTo(PuzzlesPage) })
	printAll := d.Kit.Button("Print…", theme.DocumentPrintIcon(), d.leave(func() { d.PrintItems(shown.Name, p.items) }))
	save := d.Kit.Button("Add to Saved", nil, d.leave(func() { d.SaveItems(shown.Name, p.items) }))
	buttons := container.NewCenter(container.NewHBox(save, printAll))
	title := control.Column(-12, control.NewHeading(shown.Name), control.NewNote(shown.About))
	p.box = control.Headed(control.Between(container.NewCenter(back), title, buttons), p.scroll)
	p.update()
	return p
}

func (p *packPage) update() {
	for i, puzzle := range p.pack.Puzzles {
		item := p.items[i]
		text := control.TileText{
			Title:    puzzle.Title,
			Facts:    overview.Facts(item, puzzle.Grade),
			Progress: p.overview.Progress(puzzle.Key()),
			Done:     p.overview.Outcome(puzzle.Key()) == library.Solved,
		}
		p.tiles[i].set(text, p.pack.Kind.Picture(item), p.leave(func() { p.Try(item) }))
	}
}

func (p *packPage) content() fyne.CanvasObject { return p.box }

func (p *packPage) scroller() *container.Scroll { return p.scroll }

func (p *packPage) action() control.Command {
	next := p.overview.NextIn(p.pack, nil)
	return control.Command{Label: "Play the next", Do: p.leave(func() { p.Try(next.Item()) })}.If(next != nil)
}

func (p *packPage) key(key fyne.KeyName) bool { return control.ScrollByKey(p.scroll, key) }
