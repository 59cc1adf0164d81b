// Package pack has the built-in puzzles. scripts/packs makes them, and writes packs.txt.
package pack

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// A Pack is some puzzles of one kind, in rising order.
type Pack struct {
	Kind  *kind.Kind
	Name  string
	About string // a sentence
	// Drill is the name of the deduction that each puzzle needs early, or "" for an ordinary pack.
	Drill   string
	Puzzles []*Puzzle
}

// A Puzzle has one solution.
type Puzzle struct {
	Pack  *Pack
	Title string
	Grade puzzle.Difficulty
	Text  string // as the library has it
}

// Key returns what the library knows the puzzle by.
func (p *Puzzle) Key() library.Key { return library.KeyOf(p.Pack.Kind.ID, p.Text) }

// Item returns the puzzle with nothing played.
func (p *Puzzle) Item() kind.Item {
	entry := library.Entry{Description: library.Description{Text: p.Text, Title: p.Title}}
	item, _ := p.Pack.Kind.FromEntry(entry) // a test reads every puzzle
	return item
}

//go:embed packs.txt
var packsText string

// All returns every pack. Those of a kind come in the order in which to play them, and then its drills.
var All = sync.OnceValue(func() []*Pack {
	var packs []*Pack
	for line := range strings.Lines(packsText) {
		switch fields := strings.Split(strings.TrimSpace(line), "\t"); {
		case fields[0] == "pack":
			k, _ := kind.Find(library.KindID(fields[1]))
			packs = append(packs, &Pack{Kind: k, Name: fields[2], Drill: fields[3], About: fields[4]})
		case len(fields) == 3:
			last := packs[len(packs)-1]
			p := &Puzzle{Pack: last, Title: fields[1], Text: fields[2]}
			_ = p.Grade.UnmarshalText([]byte(fields[0])) // a test checks every grade
			last.Puzzles = append(last.Puzzles, p)
		}
	}
	return packs
})

// Find returns the built-in puzzle that has a text, or nil.
func Find(text string) *Puzzle {
	for _, pack := range All() {
		if i := slices.IndexFunc(pack.Puzzles, func(p *Puzzle) bool { return p.Text == text }); i >= 0 {
			return pack.Puzzles[i]
		}
	}
	return nil
}

// DrillFor returns the pack that practises a deduction of a kind, or nil.
func DrillFor(k *kind.Kind, deduction string) *Pack {
	for _, pack := range All() {
		if pack.Kind == k && pack.Drill == deduction {
			return pack
		}
	}
	return nil
}
