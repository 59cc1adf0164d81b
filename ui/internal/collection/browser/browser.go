// Package browser is the list of the library's entries, as it is searched, sorted and looked through.
//
// A search fetches only IDs. The entries are read a screenful or so at a time, as they are asked for,
// so a long list costs little more than a short one.
package browser

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

const (
	// readAhead is how many rows are read on each side of one that is asked for.
	readAhead = 24
	// maxCachedRows bounds the memory for pictures.
	maxCachedRows = 500
)

// A View shows a browser. It is told what has changed, and then asks the browser for what it needs.
type View interface {
	// Listed is called when a search has ended, before Changed.
	Listed()
	// Changed is called when rows have been read, a position has been drawn, or the selection has changed.
	Changed()
}

// A Shelf is a part of the library: one kind, one collection, or the deleted entries.
type Shelf struct {
	Name  string
	query library.Query
}

var (
	everything   = Shelf{Name: "Everything"}
	deletedShelf = Shelf{Name: "Deleted", query: library.Query{Deleted: true}}
)

func kindShelf(name string, kinds ...*kind.Kind) Shelf {
	return Shelf{Name: name, query: library.Query{Kinds: kind.IDs(kinds)}}
}

func collectionShelf(c library.Collection) Shelf {
	name := fmt.Sprintf("%.30s (%s of %s solved)", c.Name, words.Thousands(c.Solved), words.Thousands(c.Size))
	return Shelf{Name: name, query: library.Query{Collection: c.ID}}
}

func (s Shelf) holds(q library.Query) bool {
	return s.query.Collection == q.Collection && s.query.Deleted == q.Deleted && slices.Equal(s.query.Kinds, q.Kinds)
}

// A Browser holds one search of the library and its results. It is used only on the window's thread.
type Browser struct {
	env  journal.Env
	view View

	query       library.Query
	collections []library.Collection
	shelves     []Shelf
	ids         []library.ID
	listed      bool // a search has ended
	failure     error

	rows      map[library.ID]Row
	positions map[Version]canvas.Picture
	wanted    span // the rows that are being read
	selected  int  // or -1
	ticks     ticks
	deleted   int // how many entries are in Deleted
	undoable  []deletion
	news      string // what the last change did, until the next search

	searching *job.Slot
	reading   *job.Slot
	drawing   *job.Slot
	choosing  *job.Slot
	grading   *job.Slot
}

type span struct{ first, end int }

// New returns a browser on a collection, or on everything if that is 0. Call [Browser.Reload] once the
// view is ready.
func New(env journal.Env, view View, first library.Query) *Browser {
	return &Browser{
		env:       env,
		view:      view,
		query:     first,
		shelves:   []Shelf{everything},
		rows:      map[library.ID]Row{},
		positions: map[Version]canvas.Picture{},
		selected:  -1,
		searching: env.Jobs.NewSlot(),
		reading:   env.Jobs.NewSlot(),
		drawing:   env.Jobs.NewSlot(),
		choosing:  env.Jobs.NewSlot(),
		grading:   env.Jobs.NewSlot(),
	}
}

// Close ends the background work.
func (b *Browser) Close() {
	for _, slot := range []*job.Slot{b.searching, b.reading, b.drawing, b.choosing, b.grading} {
		slot.Drop()
	}
}

// Shelves returns the names of the choices of what to show, and which is shown.
// A name that repeats is numbered, because a drop-down list tells its options apart by their text.
func (b *Browser) Shelves() (names []string, shown int) {
	for _, shelf := range b.shelves {
		name := shelf.Name
		for n := 2; slices.Contains(names, name); n++ {
			name = fmt.Sprintf("%s %d", shelf.Name, n)
		}
		names = append(names, name)
	}
	shown = slices.IndexFunc(b.shelves, func(s Shelf) bool { return s.holds(b.query) })
	return names, max(shown, 0)
}

// ShowShelf shows the shelf at an index of [Browser.Shelves].
func (b *Browser) ShowShelf(index int) {
	query := b.shelves[index].query
	query.Text = b.query.Text
	query.Order = b.query.Order
	if query.Deleted != b.query.Deleted { // no command applies to both deleted entries and others
		b.ticks = ticks{}
	}
	b.query = query
	b.news = ""
	b.search(0, false)
}

// Search shows the entries that match some words, as [library.Query] explains.
func (b *Browser) Search(text string) {
	b.query.Text = text
	b.news = ""
	b.search(0, false)
}

// Sort changes the order.
func (b *Browser) Sort(order library.Order) {
	b.query.Order = order
	b.search(0, false)
}

// Order returns the order of the list.
func (b *Browser) Order() library.Order { return b.query.Order }

// InCollection reports whether a collection is on show.
func (b *Browser) InCollection() bool { return b.query.Collection != 0 }

// ShowingDeleted reports whether the deleted entries are on show.
func (b *Browser) ShowingDeleted() bool { return b.query.Deleted }

// Reload searches again, after the library has changed. The selection keeps its place in the list.
func (b *Browser) Reload() { b.search(max(b.selected, 0), true) }

// change writes to the library in the background. Neither a search nor closing the browser cuts that short. If it
// succeeds, change clears the ticks, calls done unless that is nil, and reloads the list.
func (b *Browser) change(write func(context.Context, *library.Library) error, done func()) {
	lib := b.env.Library
	work := func(ctx context.Context, _ job.Progress) (struct{}, error) { return struct{}{}, write(ctx, lib) }
	job.Start(b.env.Jobs.NewSlot(), "", work, func(_ struct{}, err error) {
		if err != nil {
			b.failure = err
			b.view.Changed()
			return
		}
		b.ticks = ticks{}
		b.news = ""
		if done != nil {
			done()
		}
		b.Reload()
	})
}

// A listing is the result of a search.
type listing struct {
	ids         []library.ID
	collections []library.Collection
	deleted     int
	rows        []Row // around the selection
}

func (b *Browser) search(selected int, withShelves bool) {
	lib := b.env.Library
	query := b.query
	withShelves = withShelves || !b.listed
	search := func(ctx context.Context, _ job.Progress) (listing, error) {
		var l listing
		var err error
		l.ids, err = lib.Search(ctx, query)
		if err == nil && withShelves {
			l.collections, err = lib.Collections(ctx)
		}
		if err == nil && withShelves {
			l.deleted, err = lib.CountDeleted(ctx)
		}
		if err != nil {
			return listing{}, err
		}
		near := around(min(selected, len(l.ids)), len(l.ids))
		l.rows, err = readRows(ctx, lib, l.ids[near.first:near.end])
		return l, err
	}
	job.Start(b.searching, "", search, func(l listing, err error) {
		if withShelves {
			b.setShelves(l.collections)
			b.deleted = l.deleted
		}
		b.failure = err
		b.show(l, selected)
	})
}

func (b *Browser) setShelves(collections []library.Collection) {
	b.collections = collections
	b.shelves = []Shelf{everything}
	for _, k := range kind.Games() {
		b.shelves = append(b.shelves, kindShelf(k.Name, k))
	}
	b.shelves = append(b.shelves, kindShelf("Cards and decks", kind.Card, kind.Deck), kindShelf("Fractals", kind.Fractal))
	for _, c := range collections {
		b.shelves = append(b.shelves, collectionShelf(c))
	}
	b.shelves = append(b.shelves, deletedShelf)
}

func (b *Browser) show(l listing, selected int) {
	isEmptiedCollection := !slices.ContainsFunc(b.shelves, func(s Shelf) bool { return s.holds(b.query) })
	if isEmptiedCollection && b.failure == nil {
		b.ShowShelf(0)
		return
	}
	isFirst := !b.listed
	b.listed = true
	b.reading.Drop()
	b.ids = l.ids
	clear(b.rows)
	b.cache(l.rows)
	b.selected = min(selected, len(b.ids)-1)
	b.view.Listed()
	b.Select(b.selected)
	if isFirst {
		b.findUngraded()
	}
}

func around(index, count int) span {
	return span{first: max(index-readAhead, 0), end: min(index+readAhead, count)}
}

func readRows(ctx context.Context, lib *library.Library, ids []library.ID) ([]Row, error) {
	entries, err := lib.Entries(ctx, ids)
	if err != nil {
		return nil, err
	}
	var rows []Row
	for _, e := range entries {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		rows = append(rows, rowOf(e))
	}
	return rows, nil
}

func (b *Browser) cache(rows []Row) {
	if len(b.rows) > maxCachedRows {
		clear(b.rows)
	}
	for _, row := range rows {
		b.rows[row.ID] = row
	}
}

// Len returns the number of rows.
func (b *Browser) Len() int { return len(b.ids) }

// Searching reports whether the list is about to change.
func (b *Browser) Searching() bool { return b.searching.Busy() }

// Row returns a row if it has been read. Otherwise it starts to read the row in the background.
func (b *Browser) Row(index int) (row Row, ready bool) {
	if index < 0 || index >= len(b.ids) {
		return Row{}, false
	}
	row, ready = b.rows[b.ids[index]]
	isOnItsWay := b.reading.Busy() && b.wanted.first <= index && index < b.wanted.end
	if !ready && !isOnItsWay && b.failure == nil {
		b.read(around(index, len(b.ids)))
	}
	return row, ready
}

func (b *Browser) read(wanted span) {
	b.wanted = wanted
	lib := b.env.Library
	ids := b.ids[wanted.first:wanted.end]
	read := func(ctx context.Context, _ job.Progress) ([]Row, error) { return readRows(ctx, lib, ids) }
	job.Start(b.reading, "", read, func(rows []Row, err error) {
		b.failure = err
		if err == nil && len(rows) < len(ids) {
			b.Reload() // the library has been replaced
			return
		}
		b.cache(rows)
		b.view.Changed()
	})
}

// Selected returns the index of the selected row, or -1.
func (b *Browser) Selected() int { return b.selected }

// Select selects a row.
func (b *Browser) Select(index int) {
	b.selected = index
	b.view.Changed()
}

// WithSelected calls use with the selected entry, if there is one. It waits for a search that is under way, because
// the user may press Enter straight after typing.
func (b *Browser) WithSelected(use func(library.Entry)) {
	if row, ready := b.Row(b.selected); ready && !b.searching.Busy() {
		use(row.Entry)
		return
	}
	index := max(b.selected, 0)
	if b.searching.Busy() {
		index = 0
	}
	b.withEntry(b.query, index, use)
}

// WithFirstUnsolved calls use with the first puzzle of the list that is not solved.
func (b *Browser) WithFirstUnsolved(use func(library.Entry)) {
	query := b.query
	query.Unsolved = true
	query.Kinds = kind.IDs(kind.Games())
	b.withEntry(query, 0, use)
}

func (b *Browser) withEntry(query library.Query, index int, use func(library.Entry)) {
	lib := b.env.Library
	find := func(ctx context.Context, _ job.Progress) ([]library.Entry, error) {
		ids, err := lib.Search(ctx, query)
		if err != nil || index >= len(ids) {
			return nil, err
		}
		return lib.Entries(ctx, ids[index:index+1])
	}
	job.Start(b.choosing, "", find, func(entries []library.Entry, err error) {
		b.failure = err
		if len(entries) > 0 {
			use(entries[0])
			return
		}
		b.view.Changed()
	})
}

// Empty says why the list has no rows. It returns false if the list has some, or has yet to be read.
func (b *Browser) Empty() (why words.Message, isEmpty bool) {
	switch {
	case !b.listed || len(b.ids) > 0:
		return words.Message{}, false
	case b.failure != nil:
		return words.Message{Headline: "The library cannot be read", Detail: words.Sentence(b.failure.Error())}, true
	case b.query.Text != "":
		const advice = "Try a name, a size such as 7x7, a grade, or new, started or solved."
		return words.Message{Headline: "Nothing here matches", Detail: advice}, true
	case b.query.Deleted:
		return words.Message{Headline: "Nothing has been deleted"}, true
	case b.InCollection():
		const advice = "Show Everything, tick some entries, and choose this collection under Add to."
		return words.Message{Headline: "This collection is empty", Detail: advice}, true
	}
	const promise = "Every puzzle, card and deck that you play, open or make is kept here."
	return words.Message{Headline: "Nothing here yet", Detail: promise}, true
}

// Remark returns the line under the list.
func (b *Browser) Remark() string {
	why, isEmpty := b.Empty()
	switch {
	case b.failure != nil:
		return words.Sentence(b.failure.Error())
	case !b.listed:
		return "Reading the library…"
	case b.Ticked() > 0:
		return words.Count(b.Ticked(), "entry") + " ticked. This list has " + words.Thousands(len(b.ids)) + "."
	case b.news != "":
		return b.news
	case b.CanUndo():
		return b.undoable[len(b.undoable)-1].describe() + " This list has " + words.Count(len(b.ids), "entry") + "."
	case isEmpty:
		return strings.TrimSpace(why.Headline + ". " + why.Detail)
	}
	return words.Count(len(b.ids), "entry")
}
