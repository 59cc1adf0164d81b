// Package overview says what there is to play, and how far the player has come: the games to continue, the daily
// puzzles and the packs.
package overview

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/storage/library"
)

// MaxUnfinished is how many games are offered to be continued.
const MaxUnfinished = 2

// An Overview is the player's progress at one moment. The zero Overview is that of a newcomer.
type Overview struct {
	// Unfinished has the games that were played last, each with the picture of its position.
	Unfinished []browser.Row
	Results    []library.Result

	outcomes map[library.Key]library.Status
	dailies  map[dayOfKind]library.Key
}

type dayOfKind struct {
	day  library.Day
	kind library.KindID
}

// Read reads the overview. It belongs in the background.
func Read(ctx context.Context, lib *library.Library) (Overview, error) {
	o := Overview{dailies: map[dayOfKind]library.Key{}}
	dailies, err := lib.Dailies(ctx)
	if err != nil {
		return Overview{}, err
	}
	var keys []library.Key
	for _, d := range dailies {
		key := library.KeyOf(d.Kind, d.Text)
		o.dailies[dayOfKind{day: d.Day, kind: d.Kind}] = key
		keys = append(keys, key)
	}
	o.outcomes, err = lib.Outcomes(ctx, append(keys, keysOf(pack.All()...)...))
	if err != nil {
		return Overview{}, err
	}
	o.Results, err = lib.Results(ctx)
	if err != nil {
		return Overview{}, err
	}
	o.Unfinished, err = readUnfinished(ctx, lib)
	return o, err
}

// ReadPack reads just the progress in one pack.
func ReadPack(ctx context.Context, lib *library.Library, p *pack.Pack) (Overview, error) {
	outcomes, err := lib.Outcomes(ctx, keysOf(p))
	return Overview{outcomes: outcomes}, err
}

func keysOf(packs ...*pack.Pack) []library.Key {
	var keys []library.Key
	for _, p := range packs {
		for _, puzzle := range p.Puzzles {
			keys = append(keys, puzzle.Key())
		}
	}
	return keys
}

func readUnfinished(ctx context.Context, lib *library.Library) ([]browser.Row, error) {
	ids, err := lib.Search(ctx, library.Query{Kinds: kind.IDs(kind.Games()), Unfinished: true, Order: library.ByDate})
	if err != nil {
		return nil, err
	}
	var rows []browser.Row
	for _, id := range ids[:min(len(ids), MaxUnfinished)] {
		stored, err := lib.Load(ctx, id)
		if err != nil {
			return nil, err
		}
		if item, err := kind.FromDocument(stored); err == nil { // the list still has a damaged game
			rows = append(rows, browser.Row{Entry: stored.Entry, Picture: kind.Of(item).Picture(item)})
		}
	}
	return rows, nil
}

// Outcome returns how far a daily or a built-in puzzle has been played.
func (o Overview) Outcome(key library.Key) library.Status {
	return cmp.Or(o.outcomes[key], library.New)
}

// DailyKey returns the key of a day's puzzle of a kind, or the zero Key if that has never been opened.
func (o Overview) DailyKey(day library.Day, k *kind.Kind) library.Key {
	return o.dailies[dayOfKind{day: day, kind: k.ID}]
}

// Result returns a puzzle's result, or nil if it has none.
func (o Overview) Result(key library.Key) *library.Result {
	if i := slices.IndexFunc(o.Results, func(r library.Result) bool { return r.Key == key }); i >= 0 {
		return &o.Results[i]
	}
	return nil
}

// Solved counts the puzzles of a pack that have been won.
func (o Overview) Solved(p *pack.Pack) int {
	count := 0
	for _, puzzle := range p.Puzzles {
		if o.Outcome(puzzle.Key()) == library.Solved {
			count++
		}
	}
	return count
}

// NextIn returns the first unfinished puzzle of a pack after one of them, or from the start if after is nil. It wraps
// round from the end to the start, and returns nil if no other puzzle is unfinished.
func (o Overview) NextIn(p *pack.Pack, after *pack.Puzzle) *pack.Puzzle {
	next := slices.Index(p.Puzzles, after) + 1
	for _, puzzle := range slices.Concat(p.Puzzles[next:], p.Puzzles[:next]) {
		if puzzle != after && !o.Outcome(puzzle.Key()).IsOver() {
			return puzzle
		}
	}
	return nil
}

// Suggestion returns a built-in puzzle of a kind to play next, or nil if all are finished. It goes on from the furthest
// puzzle that has been finished, and leaves out the drills.
func (o Overview) Suggestion(k *kind.Kind) *pack.Puzzle {
	var puzzles []*pack.Puzzle
	next := 0
	for _, p := range pack.All() {
		if p.Kind != k || p.Drill != "" {
			continue
		}
		for _, puzzle := range p.Puzzles {
			puzzles = append(puzzles, puzzle)
			if o.Outcome(puzzle.Key()).IsOver() {
				next = len(puzzles)
			}
		}
	}
	for _, puzzle := range slices.Concat(puzzles[next:], puzzles[:next]) {
		if o.Outcome(puzzle.Key()) == library.New {
			return puzzle
		}
	}
	return nil
}
