package punchcard

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Limits on a deck.
const (
	MaxCodes  = 10_000
	MaxDigits = 13 // 14 digits of even two values would make more than MaxCodes
)

// A Plan describes a deck: the size of its cards, the number of digits in a code, and the number of values that a
// digit can have. Codebreaker's plan has 3 digits of 5 values, so 15 cards and 125 codes.
type Plan struct {
	Rows   int `json:"rows"`
	Cols   int `json:"cols"`
	Digits int `json:"digits"`
	Values int `json:"values"`
}

// Codes returns the number of codes, or one more than [MaxCodes] if there are more than that.
func (p Plan) Codes() int {
	// Each number is capped, so that a huge plan can neither overflow nor take long.
	const tooMany = MaxCodes + 1
	digits := min(p.Digits, MaxDigits+1)
	values := min(p.Values, tooMany)

	codes := 1
	for range digits {
		codes = min(codes*values, tooMany)
	}
	return codes
}

// Validate returns an error unless the plan is within the limits and a card has a cell for every code.
func (p Plan) Validate() error {
	if _, err := newWithReason(p.Rows, p.Cols, nil); err != nil {
		return err
	}
	if p.Digits < 1 || p.Values < 2 {
		return errors.New("a deck needs at least 1 digit and 2 values")
	}

	if p.Codes() > MaxCodes {
		return fmt.Errorf("%s codes, which is past the limit of %d", p.power(), MaxCodes)
	}
	if p.Codes() > p.Rows*p.Cols {
		return &TooFewCellsError{Plan: p}
	}
	return nil
}

func (p Plan) power() string {
	return fmt.Sprintf("%d digits of %d values make %[2]d^%[1]d", p.Digits, p.Values)
}

// A TooFewCellsError says that a plan has more codes than cells.
type TooFewCellsError struct {
	Plan Plan
	// Larger is set by [Design]: a plan for which the same seed gives a deck, or the zero Plan if none was found.
	Larger Plan
}

func (e *TooFewCellsError) Error() string {
	p := e.Plan
	text := fmt.Sprintf("too few cells: %s = %d codes, but %d×%d cards have only %d cells",
		p.power(), p.Codes(), p.Rows, p.Cols, p.Rows*p.Cols)
	if e.Larger.Rows != 0 {
		text += fmt.Sprintf("; %d×%d works", e.Larger.Rows, e.Larger.Cols)
	}
	return text
}

// Index returns the index in [Deck.Cards] of the card for one value of one digit. Positions of digits
// count from 0, and values from 1.
func (p Plan) Index(position, value int) int { return position*p.Values + value - 1 }

// Label is the inverse of Index. A plan with no values has no cards, and gives 0, 0.
func (p Plan) Label(index int) (position, value int) {
	if p.Values == 0 {
		return 0, 0
	}
	return index / p.Values, index%p.Values + 1
}

// A Code has a value from 1 up for each digit.
type Code []int

// String writes the code as "315", or as "3-12-5" if a value is above 9.
func (c Code) String() string {
	parts := make([]string, len(c))
	separator := ""
	for i, value := range c {
		parts[i] = strconv.Itoa(value)
		if value > 9 {
			separator = "-"
		}
	}
	return strings.Join(parts, separator)
}

// A Deck has a card for each value of each digit.
// Stacking one card a digit should leave one hole, a different one for each code.
type Deck struct {
	Plan
	Cards []Card `json:"cards"` // by digit, then by value: see [Plan.Index]
}

// Validate returns an error unless the deck has the number and size of cards that its plan calls for. It does not
// look at the holes: [Deck.Check] does.
func (d Deck) Validate() error {
	if err := d.Plan.Validate(); err != nil {
		return err
	}
	count := d.Digits * d.Values
	wrongSize := func(c Card) bool { return c.rows != d.Rows || c.cols != d.Cols }
	if len(d.Cards) != count || slices.ContainsFunc(d.Cards, wrongSize) {
		return fmt.Errorf("the deck needs %d cards of %d×%d", count, d.Rows, d.Cols)
	}
	return nil
}

// Health lists the faults of a deck.
type Health struct {
	Weak []int // indexes of cards that are not sturdy
	// These list the codes whose stack of cards has no hole, has several, or has the same hole as another code.
	NoHole, Several, Shared []Code
}

// Sound reports whether nothing is wrong.
func (h Health) Sound() bool {
	return len(h.Weak) == 0 && len(h.NoHole) == 0 && len(h.Several) == 0 && len(h.Shared) == 0
}

// Check finds a deck's faults the way a person would: it tests every card, and stacks the cards of every code.
// It returns an error only if ctx ends.
//
// A deck that [Deck.Validate] refuses cannot be stacked. It is reported as not sound, with one empty code in NoHole.
func (d Deck) Check(ctx context.Context) (Health, error) {
	var h Health
	for i, card := range d.Cards {
		if err := ctx.Err(); err != nil {
			return Health{}, err
		}
		if !card.Sturdy() {
			h.Weak = append(h.Weak, i)
		}
	}
	if d.Validate() != nil {
		h.NoHole = []Code{nil}
		return h, nil //nolint:nilerr // an invalid deck is one that is not sound.
	}

	// A soleHole is a code whose stack has one hole, and the index of that hole's cell.
	type soleHole struct {
		code Code
		cell int
	}
	soleHoles := make([]soleHole, 0, d.Codes())
	codesAt := make([]int, d.Rows*d.Cols)
	d.forEachStack(ctx, nil, Card{}, func(code Code, stack Card) {
		switch stack.Count() {
		case 0:
			h.NoHole = append(h.NoHole, code)
		case 1:
			cell := stack.index(stack.Holes()[0])
			soleHoles = append(soleHoles, soleHole{code: code, cell: cell})
			codesAt[cell]++
		default:
			h.Several = append(h.Several, code)
		}
	})
	if err := ctx.Err(); err != nil {
		return Health{}, err
	}

	for _, hole := range soleHoles {
		if codesAt[hole.cell] > 1 {
			h.Shared = append(h.Shared, hole.code)
		}
	}
	return h, nil
}

// forEachStack calls visit with every code that starts with prefix, and with the stack of that code's cards. The
// argument stack is that of the prefix's cards. It stops early if ctx ends.
func (d Deck) forEachStack(ctx context.Context, prefix Code, stack Card, visit func(Code, Card)) {
	position := len(prefix)
	if position == d.Digits {
		visit(prefix, stack)
		return
	}
	for value := 1; value <= d.Values && ctx.Err() == nil; value++ {
		next := d.Cards[d.Index(position, value)]
		if position > 0 {
			next, _ = next.Stack(stack) // a valid deck's cards are of one size
		}
		longer := append(slices.Clip(prefix), value)
		d.forEachStack(ctx, longer, next, visit)
	}
}
