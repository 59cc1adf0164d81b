// Package kind lists the kinds of thing that people read in, keep and print: Rectangula and ABC Path puzzles,
// games of Codebreaker, cards, decks and fractals.
//
// Each has one [Kind], in a file of its own, and one line in [All]. The reader of texts, the library, booklets,
// the command line and the window range over that list, so a new kind needs no change to them.
package kind

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

// All is every kind. Menus show the games in this order. A text is offered to the kinds in the reverse order,
// so a deck comes after the card whose notation it contains.
var All = []*Kind{
	Rectangula,
	ABCPath,
	Card,
	Deck,
	Codebreaker,
	Fractal,
}

// An Item is one puzzle, game, card, deck or fractal, with whatever has been played in it. Each kind has its own
// type of item, such as rectgame.State, and the functions of a [Kind] take only that type.
type Item interface {
	KindID() library.KindID
	Describe() library.Description
}

// A Kind is all that the rest of the program knows about one kind of item.
type Kind struct {
	ID   library.KindID
	Name string // for a heading, such as "ABC Path"
	Noun string // for a sentence, such as "an ABC Path puzzle"

	Notation Notation
	// FromEntry returns the item that an entry of the library names, with nothing played.
	FromEntry func(library.Entry) (Item, error)
	// FromSection returns the items in the section of a .puzzlebench file that is named by Section, or else by the
	// kind's ID. It is nil if there is no such section.
	FromSection func(json.RawMessage) ([]Scored, error)
	Section     library.KindID

	// Caption says in a few words which item this is, for a list of a file's contents.
	Caption func(Item) string
	// Facts returns how large an entry is and how far it has been played, for the library's list.
	// The size is empty for a kind that has only one.
	Facts   func(library.Entry) (size, progress string)
	Picture func(Item) canvas.Picture
	// WithTitle returns an item under another title.
	WithTitle func(Item, string) Item

	Game   *Game   // nil for a kind that is not played
	Puzzle *Puzzle // nil for a kind that is not a pencil puzzle
}

// A Game is the part of a kind whose items are played, and so have a history of moves and a grade.
type Game struct {
	// StateField is a field that the JSON of its items always has, and that of no other state has.
	// The repair of a library tells the kind of a history by it.
	StateField string
	// Position returns the item as its player left it.
	Position func(library.Document) (Item, error)
	// Grade returns how hard an item is. It gives up after a second or two.
	Grade func(context.Context, Item) puzzle.Difficulty
	// Daily makes a daily puzzle of a grade, or of the nearest grade that the kind has.
	Daily func(context.Context, puzzle.Difficulty, *rand.Rand) (Item, error)
}

// Scored is an item with its clock and its count of hints.
type Scored struct {
	Item  Item
	Score library.Score
}

// Find returns the kind with an ID. There is none for the work of a tab, or for a kind from a later release.
func Find(id library.KindID) (*Kind, error) {
	i := slices.IndexFunc(All, func(k *Kind) bool { return k.ID == id })
	if i < 0 {
		return nil, fmt.Errorf("this version of Puzzlebench does not know the kind %.20q", id)
	}
	return All[i], nil
}

// Of returns an item's kind. It panics if that has been left out of [All].
func Of(item Item) *Kind {
	k, err := Find(item.KindID())
	if err != nil {
		panic(err)
	}
	return k
}

// Games returns the kinds that are played.
func Games() []*Kind { return without(func(k *Kind) bool { return k.Game == nil }) }

// Puzzles returns the kinds that are pencil puzzles.
func Puzzles() []*Kind { return without(func(k *Kind) bool { return k.Puzzle == nil }) }

func without(unwanted func(*Kind) bool) []*Kind {
	return slices.DeleteFunc(slices.Clone(All), unwanted)
}

// IDs returns the IDs of some kinds.
func IDs(kinds []*Kind) []library.KindID {
	var ids []library.KindID
	for _, k := range kinds {
		ids = append(ids, k.ID)
	}
	return ids
}
