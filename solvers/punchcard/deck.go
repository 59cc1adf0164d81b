package punchcard

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
)

// Limits on a deck.
const (
	MaxCodes  = 10_000
	MaxDigits = 13 // the most that two values each allow
)

// A Plan is the shape of a deck: the size of its cards, and codes of so many digits with so many values each.
type Plan struct {
	Rows   int `json:"rows"`
	Cols   int `json:"cols"`
	Digits int `json:"digits"`
	Values int `json:"values"`
}

// Codes returns the number of codes, or one more than [MaxCodes] if there are more than that.
func (p Plan) Codes() int {
	codes := 1
	for range min(p.Digits, MaxDigits+1) {
		codes = min(codes*min(p.Values, MaxCodes+1), MaxCodes+1)
	}
	return codes
}

// Validate returns an error, with the arithmetic, unless every code can have a cell of its own.
func (p Plan) Validate() error {
	if _, err := newExplained(p.Rows, p.Cols, nil); err != nil {
		return err
	}
	switch cells := p.Rows * p.Cols; {
	case p.Digits < 1 || p.Values < 2:
		return errors.New("a deck needs at least 1 digit and 2 values")
	case p.Codes() > MaxCodes:
		return fmt.Errorf("%d digits of %d values make %[2]d^%[1]d codes, which is past the limit of %[3]d", p.Digits, p.Values, MaxCodes)
	case p.Codes() > cells:
		return fmt.Errorf("too few cells: %d digits of %d values make %[2]d^%[1]d = %[3]d codes, but %d×%d cards have only %d cells",
			p.Digits, p.Values, p.Codes(), p.Rows, p.Cols, cells)
	}
	return nil
}

// A Code has a value from 1 up for each digit.
type Code []int

// String runs the values together, or joins them with hyphens if one has two figures.
func (c Code) String() string {
	parts, joint := make([]string, len(c)), ""
	for i, value := range c {
		if parts[i] = strconv.Itoa(value); value > 9 {
			joint = "-"
		}
	}
	return strings.Join(parts, joint)
}

// A Deck has a card for each value of each digit. Stacking one card a digit should leave one hole, a different one for each code.
type Deck struct {
	Plan
	Cards []Card `json:"cards"` // by digit, then by value: see [Plan.Index]
}

// Index returns where in a deck's cards the one for a position, from 0, and a value, from 1, is.
func (p Plan) Index(position, value int) int { return position*p.Values + value - 1 }

// Label is the inverse of Index.
func (p Plan) Label(index int) (position, value int) { return index / p.Values, index%p.Values + 1 }

// Validate returns an error unless the deck has the cards that its plan calls for. They need not be good ones.
func (d Deck) Validate() error {
	if err := d.Plan.Validate(); err != nil {
		return err
	}
	if len(d.Cards) != d.Digits*d.Values || slices.ContainsFunc(d.Cards, func(c Card) bool { return c.rows != d.Rows || c.cols != d.Cols }) {
		return fmt.Errorf("the deck needs %d cards of %d×%d", d.Digits*d.Values, d.Rows, d.Cols)
	}
	return nil
}

// Health is all that is wrong with a deck.
type Health struct {
	Weak []int // indexes of cards that are not sturdy
	// The codes whose stack has no hole, more than one, or the same one as another code's.
	NoHole, Several, Shared []Code
}

// Sound reports whether nothing is wrong.
func (h Health) Sound() bool { return len(h.Weak)+len(h.NoHole)+len(h.Several)+len(h.Shared) == 0 }

// Check tests every card of a valid deck and stacks every code, with nothing but [Card.Sturdy] and [Card.Stack].
func (d Deck) Check() Health {
	var h Health
	for i, card := range d.Cards {
		if !card.Sturdy() {
			h.Weak = append(h.Weak, i)
		}
	}
	type lit struct {
		code Code
		hole grid.Cell
	}
	singles, users := make([]lit, 0, d.Codes()), make([]int32, d.Rows*d.Cols)
	d.stackAll(nil, Card{}, func(code Code, stack Card) {
		switch holes := stack.Count(); {
		case holes == 0:
			h.NoHole = append(h.NoHole, code)
		case holes > 1:
			h.Several = append(h.Several, code)
		default:
			hole := stack.Holes()[0]
			singles = append(singles, lit{code, hole})
			users[hole.Row*d.Cols+hole.Col]++
		}
	})
	for _, s := range singles {
		if users[s.hole.Row*d.Cols+s.hole.Col] > 1 {
			h.Shared = append(h.Shared, s.code)
		}
	}
	return h
}

// stackAll visits every code that starts with the given digits, whose cards make the given stack.
func (d Deck) stackAll(start Code, stack Card, visit func(Code, Card)) {
	if len(start) == d.Digits {
		visit(start, stack)
		return
	}
	for value := 1; value <= d.Values; value++ {
		next := d.Cards[d.Index(len(start), value)]
		if len(start) > 0 {
			next, _ = next.Stack(stack) // a valid deck's cards are of one size
		}
		d.stackAll(append(slices.Clip(start), value), next, visit)
	}
}
