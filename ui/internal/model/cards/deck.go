package cards

// This file designs a deck, checks whether it is sound, and stacks the cards of a code, which is called
// dialling it.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/library"
)

// Deck returns the deck, or nil if none has been designed.
func (t *Table) Deck() *decks.Deck { return t.Now().Deck }

// Plan returns the size, digits and values with which the next deck will be designed.
func (t *Table) Plan() punchcard.Plan { return t.selection.Plan }

// SetPlan changes the size, digits and values with which the next deck will be designed.
func (t *Table) SetPlan(plan punchcard.Plan) { t.selection.Plan = plan }

// A DesignFailure says why the last design failed. It is zero if that did not fail.
type DesignFailure struct {
	Err error
	// Larger is a plan for which the same seed works, if one was found.
	Larger *punchcard.Plan
	seed   int64
}

// DesignFailure returns why the last design failed.
func (t *Table) DesignFailure() DesignFailure { return t.failure }

// Design designs a deck in the background, from [Table.Plan] and a random seed, and puts it in place of the
// present one.
func (t *Table) Design() { t.design(t.Plan(), rand.Int64N(1_000_000)) }

// DesignFrom is like [Table.Design], with a seed that the user has typed. The deck command gives the same deck
// for the same seed.
func (t *Table) DesignFrom(typed string) error {
	seed, err := strconv.ParseInt(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number of up to 18 digits")
	}
	t.design(t.Plan(), seed)
	return nil
}

// DesignLarger designs a deck with the larger plan that [Table.DesignFailure] offers.
func (t *Table) DesignLarger() { t.design(*t.failure.Larger, t.failure.seed) }

func (t *Table) design(plan punchcard.Plan, seed int64) {
	t.failure = DesignFailure{}
	t.view.Changed()
	design := func(ctx context.Context, _ job.Progress) (punchcard.Deck, error) {
		return punchcard.Design(ctx, plan, uint64(seed))
	}
	job.Start(t.designing, "Designing a deck", design, func(deck punchcard.Deck, err error) {
		switch {
		case errors.Is(err, context.Canceled):
			t.env.Warn(err)
		case err != nil:
			t.designFailed(err, seed)
		default:
			t.useDeck(decks.Deck{Deck: deck, Seed: &seed}, library.NewID())
		}
	})
}

func (t *Table) designFailed(err error, seed int64) {
	t.failure = DesignFailure{Err: err, seed: seed}
	if larger := largerPlan(err); larger.Rows > 0 {
		t.failure.Larger = &larger
	}
	t.view.Changed()
	t.view.DesignFailed()
}

// largerPlan returns the plan that a failed design offers, or the zero Plan.
func largerPlan(err error) punchcard.Plan {
	if notFound, ok := errors.AsType[*punchcard.NotFoundError](err); ok {
		return notFound.Larger
	}
	if tooFew, ok := errors.AsType[*punchcard.TooFewCellsError](err); ok {
		return tooFew.Larger
	}
	return punchcard.Plan{}
}

func (t *Table) useDeck(deck decks.Deck, id library.ID) {
	old := t.Deck()
	t.failure = DesignFailure{}
	t.selection.Plan = deck.Plan
	t.selection.DeckCard = nil
	t.Replace(State{Cards: t.Now().Cards, Deck: &deck, DeckID: id})

	// Tell the user if the old deck cannot simply be designed again, because it was edited or has no known
	// seed.
	t.replacedEdits = old != nil && (old.Edited || old.Seed == nil) && !old.SameCards(deck)
	t.view.Changed()
	t.view.Refit()
	t.view.Dialled()
}

// fitSelectionToDeck makes the code, and the choice of a card to edit, valid for the present deck.
func (t *Table) fitSelectionToDeck() {
	deck := t.Deck()
	if deck == nil {
		t.selection.Code = nil
		t.selection.DeckCard = nil
		return
	}
	code := make(punchcard.Code, deck.Digits)
	copy(code, t.Code())
	for i, value := range code {
		code[i] = min(max(value, 1), deck.Values)
	}
	t.selection.Code = code

	index := t.selection.DeckCard
	if index != nil && (*index < 0 || *index >= len(deck.Cards)) {
		t.selection.DeckCard = nil
	}
}

// deckHealth caches the result of checking the deck. Checking a large deck is too slow to do at every refresh.
type deckHealth struct {
	punchcard.Health
	identity string
}

// checkDeck checks the deck in the background, if its cards have changed since the last check. It avoids
// needless checks because the end of a check refreshes the status line, which would erase any message there.
func (t *Table) checkDeck() {
	deck := t.Deck()
	last := t.checked
	t.checked = deck
	if deck == nil {
		t.health = nil
		t.checking.Drop()
		return
	}
	if last != nil && last.SameCards(*deck) {
		return
	}
	// After an edit, keep showing the old result until the check ends. Otherwise the panel would flicker.
	isEdit := last != nil && deck.Plan == last.Plan
	if !isEdit {
		t.health = nil
	}
	check := func(ctx context.Context, _ job.Progress) (deckHealth, error) {
		health, err := deck.Check(ctx)
		return deckHealth{Health: health, identity: deck.Identity()}, err
	}
	job.Start(t.checking, "", check, func(health deckHealth, _ error) {
		t.health = &health
		t.view.Changed()
	})
}

// Code returns the code that is dialled, or nil if there is no deck. The caller must not modify it.
func (t *Table) Code() punchcard.Code { return t.selection.Code }

// Dial stacks the cards of a code.
func (t *Table) Dial(code punchcard.Code) {
	t.failure = DesignFailure{}
	t.selection.Code = code
	t.selection.DeckCard = nil
	t.StateChanged()
	t.view.Dialled()
}

// DialAtRandom stacks the cards of some code of the deck other than the present one.
func (t *Table) DialAtRandom() {
	code := slices.Clone(t.Code())
	for slices.Equal(code, t.Code()) {
		for i := range code {
			code[i] = 1 + rand.IntN(t.Deck().Values)
		}
	}
	t.Dial(code)
}

// DialDigit changes one digit of the code. A value just past either end wraps round.
func (t *Table) DialDigit(position, value int) {
	values := t.Deck().Values
	code := slices.Clone(t.Code())
	code[position] = (value-1+values)%values + 1
	t.Dial(code)
}

// ParseCode reads a code of the deck, such as "421" or "4 2 11".
func (t *Table) ParseCode(text string) (punchcard.Code, error) {
	deck := t.Deck()
	notACode := fmt.Errorf("a code is %s from 1 to %d, such as %v",
		words.Count(deck.Digits, "value"), deck.Values, t.Code())

	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -,.", r) })
	if len(parts) == 1 && deck.Digits > 1 {
		parts = strings.Split(parts[0], "")
	}
	if len(parts) != deck.Digits {
		return nil, notACode
	}
	var code punchcard.Code
	for _, part := range parts {
		value, err := strconv.Atoi(part)
		if err != nil || value < 1 || value > deck.Values {
			return nil, notACode
		}
		code = append(code, value)
	}
	return code, nil
}
