package decks

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/puzzle"
)

// A Report is the JSON form of a deck, as the deck command prints it.
type Report struct {
	Kind     string         `json:"kind"`
	Rows     int            `json:"rows"`
	Cols     int            `json:"cols"`
	Cards    []reportedCard `json:"cards"`
	Digits   int            `json:"digits"`
	Values   int            `json:"values"`
	Identity string         `json:"identity"`
	Seed     *int64         `json:"seed,omitempty"`
	Edited   bool           `json:"edited,omitempty"`
	Cutting  CutSettings    `json:"cutting,omitzero"`
}

type reportedCard struct {
	Position int         `json:"position"`
	Value    int         `json:"value"`
	Holes    []grid.Cell `json:"holes"`
}

// Report returns the deck in its JSON form.
func (d Deck) Report() Report {
	report := Report{
		Kind:     "deck",
		Rows:     d.Rows,
		Cols:     d.Cols,
		Digits:   d.Digits,
		Values:   d.Values,
		Identity: d.Identity(),
		Seed:     d.Seed,
		Edited:   d.Edited,
		Cutting:  d.Cutting,
	}
	for i, card := range d.Cards {
		position, value := d.Label(i)
		report.Cards = append(report.Cards, reportedCard{Position: position, Value: value, Holes: card.Holes()})
	}
	return report
}

var (
	kindField = regexp.MustCompile(`"kind"\s*:\s*"(\w*)"`)
	// wrapping matches a line that people put around JSON: a comment, or a Markdown code fence.
	wrapping = regexp.MustCompile("(?m)^[ \t]*(#|//|```).*$")
)

// isReport reports whether text is meant as the JSON of one deck, even if it is malformed.
func isReport(text string) bool {
	if !strings.Contains(text, `"deck"`) || !strings.HasPrefix(strings.TrimSpace(unwrapped(text)), "{") {
		return false
	}
	kinds := kindField.FindAllStringSubmatch(text, 2)
	return len(kinds) == 1 && kinds[0][1] == "deck"
}

// unwrapped blanks the comments and fences around JSON. It keeps their newlines, so that line numbers do not
// change.
func unwrapped(text string) string { return wrapping.ReplaceAllString(text, "") }

// jsonError rewords an error from decoding text, and adds its line and column if they are known.
func jsonError(text string, err error) error {
	offset := int64(-1)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
		err = fmt.Errorf("%q cannot be this %s", mismatch.Field, mismatch.Value)
	}
	err = fmt.Errorf("the deck's JSON is damaged: %w", err)
	if offset < 0 {
		return err
	}
	before := text[:min(int(offset), len(text))]
	lastLine := before[strings.LastIndex(before, "\n")+1:]
	return &puzzle.SyntaxError{Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(lastLine), Err: err}
}

func parseReport(text string) (Deck, error) {
	text = unwrapped(text)
	var report Report
	if err := json.Unmarshal([]byte(text), &report); err != nil {
		return Deck{}, jsonError(text, err)
	}
	plan := punchcard.Plan{Rows: report.Rows, Cols: report.Cols, Digits: report.Digits, Values: report.Values}
	if err := plan.Validate(); err != nil {
		return Deck{}, err
	}
	if want := plan.Digits * plan.Values; len(report.Cards) != want {
		return Deck{}, fmt.Errorf("the deck has %d cards, where its digits and values call for %d", len(report.Cards), want)
	}

	var labels []label
	var cards []punchcard.Card
	for _, reported := range report.Cards {
		l := label{digit: reported.Position + 1, value: reported.Value}
		card, err := punchcard.New(plan.Rows, plan.Cols, reported.Holes...)
		if err != nil {
			return Deck{}, fmt.Errorf("the card for %v has a hole outside its %d rows and %d columns", l, plan.Rows, plan.Cols)
		}
		labels = append(labels, l)
		cards = append(cards, card)
	}
	deck, err := assemble(labels, cards)
	return Deck{Deck: deck, Seed: report.Seed, Edited: report.Edited, Cutting: report.Cutting}, err
}
