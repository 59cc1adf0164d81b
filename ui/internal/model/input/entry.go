package input

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/journal"
)

const cardOpening = "PunchCard("

// An Entry is the text of one card or puzzle in a source. It is parsed only on
// demand, because a few bytes can describe a large board and a file can hold a million.
type Entry struct {
	Source
	Line int // in a source that holds many, or 0

	piece *piece // what was found in Text, or nil if that has yet to be searched
}

// An Item is what an entry turned out to be. Exactly one field above Doubt is set.
type Item struct {
	Card       *punchcard.Card
	Deck       *decks.Deck
	Challenge  codebreaker.Challenge
	Rectangula *rectangula.Game
	ABC        *abcpath.Puzzle
	Saved      journal.File

	// Doubt, unless it is empty, says how the entry could have been meant another way.
	Doubt string
}

// Kind names the item in a sentence.
func (i Item) Kind() string {
	switch {
	case i.Card != nil:
		return "a punch card"
	case i.Deck != nil:
		return "a deck of punch cards"
	case i.Challenge != nil:
		return "a Codebreaker challenge"
	case i.ABC != nil:
		return "an ABC Path puzzle"
	case i.Saved != nil:
		return "work saved from the window"
	}
	return "a Rectangula puzzle"
}

// Parse recognises the entry's notation and reads it. An error names the source and the place.
func (e Entry) Parse() (Item, error) {
	item, err := e.parse()
	if err == nil && item.Rectangula != nil {
		item.Doubt = item.Rectangula.Doubt
		item, err = abcIfNumbered(item)
	}
	return item, e.Locate(err)
}

// abcIfNumbered returns the ABC Path puzzle that a board is, if it is one with numbers for its letters.
// Such a puzzle comes in every kind of grid and list that a board does, and so has been read as one.
func abcIfNumbered(item Item) (Item, error) {
	b := item.Rectangula.Board
	if b.Rows() != abcpath.Side+2 {
		return item, nil
	}
	if total, _ := b.Sum(); total <= b.Rows()*b.Cols() {
		return item, nil
	}
	rows := make([][]int, b.Rows())
	for row := range rows {
		for col := range b.Cols() {
			rows[row] = append(rows[row], b.At(grid.Cell{Row: row, Col: col}))
		}
	}
	if !abcpath.RecognisesNumbers(rows) {
		return item, nil
	}
	p, err := abcpath.FromNumbers(rows)
	return Item{ABC: &p, Doubt: item.Doubt}, err
}

// Warning returns what the user should be told about how an item was read, after the entry's place, or "".
func (e Entry) Warning(item Item) string {
	if item.Doubt == "" {
		return ""
	}
	return e.Locate(errors.New(item.Doubt)).Error()
}

// Card reads an entry that ought to be a card, so that a mistake in it gets a card's error.
func (e Entry) Card() (punchcard.Card, error) {
	item, err := e.parse()
	if err == nil && item.Card == nil {
		return punchcard.Card{}, e.Locate(fmt.Errorf("this is %s, not a punch card", item.Kind()))
	}
	if err == nil {
		return *item.Card, nil
	}
	if item.Deck != nil {
		return punchcard.Card{}, e.Locate(err)
	}
	card, err := punchcard.Parse(e.Text)
	return card, e.Locate(files.FromLine(e.Line, err))
}

// Deck reads a source that ought to be one deck, so that a mistake in it gets a deck's error.
func (s Source) Deck() (decks.Deck, error) {
	text := withNewlines(s.Text)
	parse := decks.Parse
	if startsWithListed(text) {
		parse = listedDeck
	}
	deck, err := parse(text)
	return deck, Entry{Source: s}.Locate(err)
}

// Locate puts the entry's place in front of an error about it, which may be nil.
func (e Entry) Locate(err error) error {
	if err == nil {
		return nil
	}
	if e.Line > 0 {
		err = files.AtLine(e.Line, err)
	}
	if e.Name != "" {
		err = fmt.Errorf("%s: %w", e.Name, err)
	}
	return err
}

func (e Entry) parse() (Item, error) {
	switch {
	case e.piece == nil:
		item, err := parseText(e.Text)
		return item, files.FromLine(e.Line, err)
	case e.piece == &rectangulaLine:
		game, err := rectangula.Parse(e.Text)
		return Item{Rectangula: &game}, files.FromLine(e.Line, err)
	case e.piece == &mistypedLine:
		return Item{}, errors.New("this is not a whole card or puzzle, as the other lines are")
	case !e.piece.isRectangula, abcpath.IsOneLine(e.piece.Text): // the latter is a string in JSON
		item, err := parseText(e.piece.Text)
		if item.Rectangula != nil {
			item.Rectangula.Title = cmp.Or(e.piece.listedTitle, item.Rectangula.Title)
		}
		return item, files.FromLine(e.piece.Line, err)
	}

	game, err := e.piece.Parse()
	if e.Line == 0 && (err != nil || strings.Contains(e.Text, cardOpening)) {
		// It may be a card of several lines, or a mistyped picture.
		if item, found, err := parseMarked(e.Text); found {
			return item, err
		}
	}
	return Item{Rectangula: &game}, err
}

// parseText reads a text that holds at most one card or puzzle.
func parseText(text string) (Item, error) {
	if item, found, err := parseMarked(text); found {
		return item, err
	}
	game, err := rectangula.Parse(text)
	return Item{Rectangula: &game}, err
}

// parseMarked reads a text that has the marks of anything but Rectangula, and reports whether it has.
func parseMarked(text string) (_ Item, found bool, _ error) {
	switch {
	case journal.IsFile(text):
		document, err := journal.DecodeFile([]byte(text))
		return Item{Saved: document}, true, err
	case challengeID(text) != "":
		var challenge codebreaker.Challenge
		err := challenge.UnmarshalText([]byte(challengeID(text)))
		return Item{Challenge: challenge}, true, err
	case decks.Recognises(withNewlines(text)):
		deck, err := decks.Parse(withNewlines(text))
		return Item{Deck: &deck}, true, err
	case strings.Contains(text, cardOpening), isCardRows(withNewlines(text)):
		card, err := punchcard.Parse(text)
		return Item{Card: &card}, true, err
	case abcpath.Recognises(text):
		p, err := abcpath.Parse(text)
		return Item{ABC: &p}, true, err
	}
	if field := abcField(text); field != "" {
		p, err := abcpath.Parse(field)
		return Item{ABC: &p}, true, err
	}
	return Item{}, false, nil
}
