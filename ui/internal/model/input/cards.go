package input

// This file reads the input of the commands that take only cards or only a deck. A mistake then gets the
// error of that notation, where [Entry.Parse] might take the text for another kind.

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/model/kind"
)

// Card reads an entry that ought to be a card.
func (e Entry) Card() (punchcard.Card, error) {
	contents, err := e.Parse()
	item, isCardOrDeck := contents.Item.(cards.Item)
	switch {
	case isCardOrDeck && item.Deck == nil:
		return item.Card, nil
	case err == nil:
		return punchcard.Card{}, e.Locate(fmt.Errorf("this is %s, not a punch card", contents.Noun()))
	case markedKind(e.Text) == kind.Deck:
		return punchcard.Card{}, err
	}
	card, err := punchcard.Parse(e.Text)
	return card, e.Locate(files.FromLine(e.Line, err))
}

// Deck reads a source that ought to be one deck.
func (s Source) Deck() (decks.Deck, error) {
	text := withNewlines(s.Text)
	parse := decks.Parse
	if startsWithListed(text) {
		parse = listedDeck
	}
	deck, err := parse(text)
	return deck, Entry{Source: s}.Locate(err)
}

// listedDeck returns the only deck in a list of the library's.
func listedDeck(text string) (decks.Deck, error) {
	var texts []string
	for line := range strings.Lines(text) {
		if entry, ok := parseListed(line); ok && decks.Recognises(entry.Puzzle) {
			texts = append(texts, entry.Puzzle)
		}
	}
	if len(texts) != 1 {
		return decks.Deck{}, fmt.Errorf("this list has %d decks, and must have one", len(texts))
	}
	return decks.Parse(texts[0])
}
