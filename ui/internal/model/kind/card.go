package kind

import (
	"encoding/json"
	"iter"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// Card is the kind whose items are of type [cards.Item], without a deck.
var Card = &Kind{
	ID:   cards.CardID,
	Name: cards.CardName,
	Noun: "a punch card",
	Notation: Notation{
		Parse: func(text string) (Reading, error) {
			card, err := punchcard.Parse(text)
			return Reading{Item: cards.Item{Entry: cards.Entry{Card: card}}}, err
		},
		IsLine:     isOneLineCard,
		Recognises: func(text string) bool { return strings.Contains(text, cardOpening) || isCardRows(text) },
		Split:      splitCardRows,
	},
	FromEntry:   func(e library.Entry) (Item, error) { return cards.ItemOf(e) },
	FromSection: itemsOnTable,
	Caption: func(item Item) string {
		card := item.(cards.Item).Card
		return words.Size(card.Rows(), card.Cols()) + " card, " + words.Count(card.Count(), "hole")
	},
	Facts: func(e library.Entry) (size, progress string) {
		return words.Size(e.Rows, e.Cols), words.Count(e.Done, "hole")
	},
	Picture: func(item Item) canvas.Picture {
		entry := item.(cards.Item).Entry
		return board.Card{Card: entry.Card, Label: entry.Name}
	},
	WithTitle: withName,
}

// withName names a card or a deck.
func withName(item Item, name string) Item {
	named := item.(cards.Item)
	named.Name = name
	return named
}

// itemsOnTable returns the cards and the deck that the Punch Card tab has saved.
func itemsOnTable(section json.RawMessage) ([]Scored, error) {
	h, _, err := journal.DecodeSection[cards.State, cards.Move](section, cards.FirstSelection)
	if err != nil {
		return nil, err
	}
	var all []Scored
	for _, item := range h.Now().Items() {
		all = append(all, Scored{Item: item})
	}
	return all, nil
}

const cardOpening = "PunchCard("

func isOneLineCard(line string) bool {
	return strings.Contains(line, cardOpening) && strings.Count(line, "(") == strings.Count(line, ")")
}

// isCardRows is true if most lines are mostly # and O, so that a mistyped card still gets a card's error.
func isCardRows(text string) bool {
	const enough = 1000 // lines of other text, after which the rest is not read
	balance := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case strings.Trim(line, ",;") == "":
		case isCardRow(line):
			balance++
		default:
			balance--
		}
		if balance < -enough {
			break
		}
	}
	// Where # is the blank of a grid, most rows have clues.
	return balance > 0 && (!strings.ContainsAny(text, "123456789?") || !hasRectangula(text))
}

func hasRectangula(text string) bool {
	for p := range rectangula.Find(text) {
		_, err := p.Parse()
		return err == nil
	}
	return false
}

func isCardRow(line string) bool {
	cells := strings.Count(line, "#") + strings.Count(line, "O") + strings.Count(line, "o")
	nonSpaces := len(line) - strings.Count(line, " ")
	return cells > 0 && 2*cells >= nonSpaces
}

// splitCardRows splits a text that has cards as rows of # and O, with blank lines between the cards.
// If every row has a blank line after it, the text is one card.
func splitCardRows(text string) iter.Seq[Passage] {
	if !isCardRows(text) {
		return nil
	}
	return func(yield func(Passage) bool) {
		if !hasAdjacentCardRows(text) {
			return
		}
		start, startLine := 0, 1
		end, number := 0, 0
		for line := range strings.Lines(text + "\n\n") {
			number++
			if strings.TrimSpace(line) == "" {
				block := text[min(start, len(text)):min(end, len(text))]
				if isCardRows(block) && !yield(Passage{Text: block, Line: startLine}) {
					return
				}
				start = end + len(line)
				startLine = number + 1
			}
			end += len(line)
		}
	}
}

func hasAdjacentCardRows(text string) bool {
	afterRow := false
	for line := range strings.Lines(text) {
		isRow := isCardRow(strings.TrimSpace(line))
		if isRow && afterRow {
			return true
		}
		afterRow = isRow
	}
	return false
}
