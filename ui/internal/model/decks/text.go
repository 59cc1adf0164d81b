package decks

// As text, a deck is a list of cards, each under a comment that gives its label. Further comments hold the
// cutting settings and the origin:
//
//	# digit 1, value 1
//	PunchCard(12, 12, [(0, 3), …])
//	# Cutting: {"format":"svg","pitch":6,"hole":4,"paper":"A4"}
//	# Seed 1, edited

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/files"
)

var (
	labelLine   = regexp.MustCompile(`(?i)^#\s*digit (\d{1,5}), value (\d{1,5})\b`)
	originLine  = regexp.MustCompile(`^# (?:Seed (-?\d+)(, edited)?|(Edited))\b`)
	commentLine = regexp.MustCompile("^(# ?\\pL{3}|```)")
)

const cuttingPrefix = "# Cutting: "

// Listing returns the cards and the settings as text, without the origin.
func (d Deck) Listing() string {
	var text strings.Builder
	for i, card := range d.Cards {
		fmt.Fprintf(&text, "# %s\n%s\n", d.CardName(i), card.Repr())
	}
	if d.Cutting != (CutSettings{}) {
		settings, _ := json.Marshal(d.Cutting) // valid settings can always be written
		fmt.Fprintf(&text, "%s%s\n", cuttingPrefix, settings)
	}
	return text.String()
}

// Text returns the whole deck as text.
func (d Deck) Text() string {
	if d.Origin() == "" {
		return d.Listing()
	}
	return d.Listing() + "# " + d.Origin() + "\n"
}

// Recognises reports whether text is meant as one whole deck, even if a card in it has a mistake. It is false
// if some of the deck's cards are missing, so that such a text can be read as a list of separate cards.
func Recognises(text string) bool {
	if isReport(text) {
		return true
	}
	if !strings.Contains(text, "igit 1, value 1") {
		return false
	}
	_, err := planOf(scan(text).labels)
	return err == nil
}

// Parse reads a deck as text or as JSON. Its lines must end in newlines.
func Parse(text string) (Deck, error) {
	parse := parseText
	if isReport(text) {
		parse = parseReport
	}
	deck, err := parse(text)
	if err != nil {
		return Deck{}, err
	}
	return deck, deck.Validate()
}

// A passage is some lines from a longer text.
type passage struct {
	lines []string
	first int // the line number of the first
}

// A listing is the text of a deck, cut into parts that have not yet been parsed.
type listing struct {
	labels  []label
	cards   []passage // one for each label
	cutting passage
	origin  []string // the match of originLine, or nil
}

func scan(text string) listing {
	var l listing
	inCard := false
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		match := labelLine.FindStringSubmatch(line)
		switch {
		case match != nil:
			digit, _ := strconv.Atoi(match[1]) // the pattern allows only short numbers
			value, _ := strconv.Atoi(match[2])
			l.labels = append(l.labels, label{digit: digit, value: value})
			l.cards = append(l.cards, passage{first: number + 1})
			inCard = true
		case strings.HasPrefix(line, cuttingPrefix):
			l.cutting = passage{lines: []string{line[len(cuttingPrefix):]}, first: number}
		case originLine.MatchString(line):
			l.origin = originLine.FindStringSubmatch(line)
		case inCard && line != "" && !commentLine.MatchString(line):
			card := &l.cards[len(l.cards)-1]
			if card.lines == nil {
				card.first = number
			}
			card.lines = append(card.lines, line)
			inCard = !strings.HasSuffix(line, "])") // ignore any prose after the end of PunchCard(…)
		}
	}
	return l
}

var errNoDeck = errors.New(`this is not a deck, which is cards under lines such as "# digit 1, value 2", ` +
	`or JSON with "kind": "deck"`)

func parseText(text string) (Deck, error) {
	l := scan(text)
	if len(l.labels) == 0 {
		return Deck{}, errNoDeck
	}
	var cards []punchcard.Card
	for _, p := range l.cards {
		card, err := punchcard.Parse(strings.Join(p.lines, "\n"))
		if err != nil {
			return Deck{}, p.locate(err)
		}
		cards = append(cards, card)
	}
	assembled, err := assemble(l.labels, cards)
	if err != nil {
		return Deck{}, err
	}

	deck := Deck{Deck: assembled}
	if l.origin != nil {
		deck.Edited = l.origin[2] != "" || l.origin[3] != ""
		if seed, err := strconv.ParseInt(l.origin[1], 10, 64); err == nil {
			deck.Seed = &seed
		}
	}
	if l.cutting.lines != nil {
		if err := json.Unmarshal([]byte(l.cutting.lines[0]), &deck.Cutting); err != nil {
			return Deck{}, l.cutting.locate(fmt.Errorf("the settings for cutting are damaged: %w", err))
		}
	}
	return deck, nil
}

// locate gives an error in the passage its line number in the whole text.
func (p passage) locate(err error) error {
	return files.AtLine(p.first, files.FromLine(p.first, err))
}
