package librarydialog

// This file is the first page: the games to continue, a day's puzzles beside the calendar, and the packs.

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/collection/overview"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/model/stats"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

const tileWidth = 230

// A pictureTile is a tile whose picture and action can change.
type pictureTile struct {
	*control.Tile
	picture *sceneview.Still
	do      func()
}

func newPictureTile(kit *control.Kit, under fyne.CanvasObject) *pictureTile {
	t := &pictureTile{picture: sceneview.NewStill(board.Nothing{}, thumbnailSide, 3)}
	t.Tile = kit.Tile(t.picture, under, func() { t.do() })
	return t
}

func (t *pictureTile) set(text control.TileText, picture canvas.Picture, do func()) {
	t.picture.Set(picture)
	t.do = do
	t.Set(text)
}

// A packTile is a pack with its progress.
type packTile struct {
	*pictureTile
	pack  *pack.Pack
	meter *control.Meter
}

type puzzlesPage struct {
	*Dialog
	kinds []*kind.Kind // the pencil puzzles, in the order in which their packs are shown

	box      *fyne.Container
	scroll   *container.Scroll
	problem  *control.Note
	streak   *control.Badge
	calendar *calendar

	nextHeading, dayHeading *control.Note
	next                    []*pictureTile // the games to continue, and then a puzzle of a pack
	primary                 control.Command
	dailyTiles              []*pictureTile // one for each of kind.Games
	packs                   []packTile

	dailies    []kind.Item // of the day that is chosen, or nil until they have been made
	generating *job.Slot
}

func newPuzzlesPage(d *Dialog) *puzzlesPage {
	p := &puzzlesPage{Dialog: d, kinds: kind.Puzzles(), generating: d.Env.Jobs.NewSlot()}
	if i := slices.Index(p.kinds, d.Kind); i > 0 {
		p.kinds = slices.Insert(slices.Delete(p.kinds, i, i+1), 0, d.Kind)
	}
	p.problem = control.NewProblem()
	p.streak = control.NewBadge()
	p.calendar = newCalendar(d, func() {
		p.dayChosen()
		d.updateAction()
	})
	p.nextHeading = control.NewSectionHeading(" ")
	p.dayHeading = control.NewSectionHeading(" ")

	column := control.Column(0)
	p.scroll = container.NewVScroll(control.Inset(column, 0, 0, 0, 12))
	column.Objects = []fyne.CanvasObject{
		p.problem,
		p.nextHeading, p.newTiles(&p.next, overview.MaxUnfinished+1),
		p.dayHeading, p.newTiles(&p.dailyTiles, len(kind.Games())),
	}
	for _, k := range p.kinds {
		column.Objects = append(column.Objects, p.buildPacks(k)...)
	}
	p.box = control.Trailing(p.scroll, container.NewVBox(p.calendar.box, p.streak))
	p.dayChosen()
	return p
}

func (p *puzzlesPage) newTiles(tiles *[]*pictureTile, count int) fyne.CanvasObject {
	grid := control.Tiles(p.scroll, tileWidth)
	for range count {
		tile := newPictureTile(p.Kit, nil)
		*tiles = append(*tiles, tile)
		grid.Objects = append(grid.Objects, tile.Tile)
	}
	return grid
}

func (p *puzzlesPage) buildPacks(k *kind.Kind) []fyne.CanvasObject {
	packs, drills := control.Tiles(p.scroll, tileWidth), control.Tiles(p.scroll, tileWidth)
	for _, one := range pack.All() {
		if one.Kind != k {
			continue
		}
		tile := packTile{pack: one, meter: control.NewMeter()}
		tile.pictureTile = newPictureTile(p.Kit, tile.meter)
		tile.picture.Set(k.Picture(one.Puzzles[0].Item()))
		tile.do = func() { p.show(newPackPage(p.Dialog, one)) }
		p.packs = append(p.packs, tile)
		grid := packs
		if one.Drill != "" {
			grid = drills
		}
		grid.Objects = append(grid.Objects, tile.Tile)
	}
	if len(packs.Objects) == 0 {
		return nil
	}
	return []fyne.CanvasObject{
		control.NewSectionHeading(k.Name + " packs"), packs,
		control.NewSectionHeading(k.Name + " drills: one deduction at a time"), drills,
	}
}

func (p *puzzlesPage) content() fyne.CanvasObject { return p.box }

func (p *puzzlesPage) scroller() *container.Scroll { return p.scroll }

// action plays the first of the games to continue or, once a past day has been chosen, one of that day's puzzles: the
// first that is not over, starting from the kind of the tab in front.
func (p *puzzlesPage) action() control.Command {
	day := p.calendar.day
	if day == p.today {
		return p.primary
	}
	games := kind.Games()
	first := max(slices.Index(games, p.Kind), 0)
	games = slices.Concat(games[first:], games[:first])
	isOpen := func(k *kind.Kind) bool { return !p.overview.Outcome(p.overview.DailyKey(day, k)).IsOver() }
	k := games[max(slices.IndexFunc(games, isOpen), 0)]
	return control.Command{Label: day.Time().Format("Play 2 January"), Do: p.leave(func() { p.PlayDailyOf(k, day) })}
}

func (p *puzzlesPage) key(key fyne.KeyName) bool {
	if step, _ := control.Arrow(key); step.Col != 0 {
		p.calendar.choose(p.calendar.day.Add(step.Col))
		return true
	}
	return control.ScrollByKey(p.scroll, key)
}

func (p *puzzlesPage) update() {
	p.problem.SetError(p.failure)
	p.streak.Set(overview.StreakLine(stats.StreakOf(p.overview.Results, p.today)))
	p.calendar.update()
	p.updateNext()
	p.updateDailies()
	for _, tile := range p.packs {
		solved, count := p.overview.Solved(tile.pack), len(tile.pack.Puzzles)
		facts := fmt.Sprintf("%s · %d of %d", overview.Grades(tile.pack), solved, count)
		tile.Set(control.TileText{Title: tile.pack.Name, Facts: facts, Done: solved == count})
		tile.meter.Set(float32(solved) / float32(count))
	}
	p.scroll.Refresh()
}

// updateNext offers the unfinished games, and then the next built-in puzzle of each kind.
// The first of them is the primary action.
func (p *puzzlesPage) updateNext() {
	count := 0
	offer := func(text control.TileText, picture canvas.Picture, do func()) {
		p.next[count].set(text, picture, p.leave(do))
		count++
	}
	for _, row := range p.overview.Unfinished {
		text := control.TileText{Title: row.Heading(), Facts: kind.NameOf(row.Kind), Progress: row.Progress()}
		offer(text, row.Picture, func() { p.OpenEntry(row.Entry) })
	}
	for _, k := range p.kinds {
		if next := p.overview.Suggestion(k); next != nil && p.isRead && count < len(p.next) {
			item := next.Item()
			text := control.TileText{Title: next.Title, Facts: k.Name, Progress: overview.Facts(item, next.Grade)}
			offer(text, k.Picture(item), func() { p.Try(item) })
		}
	}
	for i, tile := range p.next {
		control.Show(i < count, tile)
	}

	heading, label := "Continue", "Continue"
	if len(p.overview.Unfinished) == 0 {
		heading, label = "Up next", "Play"
	}
	if len(p.overview.Unfinished)+len(p.overview.Results) == 0 && p.isRead {
		heading = "Start here"
	}
	p.nextHeading.SetHeading(heading)
	p.primary = control.Command{Label: label, Do: p.next[0].do}.If(count > 0)
}

// dayChosen shows the puzzles of the calendar's day, and makes their pictures in the background.
func (p *puzzlesPage) dayChosen() {
	lib, day := p.Env.Library, p.calendar.day
	generate := func(ctx context.Context, _ job.Progress) ([]kind.Item, error) {
		var items []kind.Item
		for _, k := range kind.Games() {
			item, err := overview.Daily(ctx, lib, k, day)
			if err != nil {
				return nil, err
			}
			items = append(items, item)
		}
		return items, nil
	}
	job.Start(p.generating, "", generate, func(items []kind.Item, _ error) { // playing the puzzle reports any failure
		p.dailies = items
		p.updateDailies()
	})
	p.dailies = nil
	p.updateDailies()
	p.scroll.ScrollToTop()
}

func (p *puzzlesPage) updateDailies() {
	day := p.calendar.day
	heading := "Daily puzzles of " + day.Time().Format("Monday 2 January 2006")
	if day == p.today {
		heading = "Today's puzzles"
	}
	p.dayHeading.SetHeading(heading)

	for i, k := range kind.Games() {
		key := p.overview.DailyKey(day, k)
		text := control.TileText{Title: k.Name, Facts: " ", Progress: p.overview.Progress(key)}
		text.Done = p.overview.Outcome(key) == library.Solved
		var picture canvas.Picture = board.Nothing{}
		if p.dailies != nil {
			picture = k.Picture(p.dailies[i])
			text.Facts = overview.Facts(p.dailies[i], overview.DailyGrade(k, day))
		}
		p.dailyTiles[i].set(text, picture, p.leave(func() { p.PlayDailyOf(k, day) }))
	}
}
