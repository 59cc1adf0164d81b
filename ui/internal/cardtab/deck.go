package cardtab

// This file designs a deck, dials its codes and reports its health.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/cutout"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/words"
)

// A dial is the passing state of choosing a code.
type dial struct {
	position int     // the digit that the keys change
	byKey    bool    // they have been used, so that digit is marked
	spread   float64 // how far apart the cards still are
	sliding  *job.Ticker
}

// fitToDeck keeps the selection within the present deck, and has the deck checked if it has changed.
func (t *Tab) fitToDeck() {
	deck := t.deck()
	if deck == nil {
		t.Code, t.DeckCard, t.health, t.checked = nil, nil, nil, nil
		t.checking.Drop()
		return
	}
	code := make(punchcard.Code, deck.Digits)
	copy(code, t.Code)
	for i := range code {
		code[i] = min(max(code[i], 1), deck.Values)
	}
	t.Code, t.dial.position = code, min(t.dial.position, deck.Digits-1)
	if t.DeckCard != nil && (*t.DeckCard < 0 || *t.DeckCard >= len(deck.Cards)) {
		t.DeckCard = nil
	}
	if deck == t.checked {
		return
	}
	if t.checked == nil || t.checked.Plan != deck.Plan {
		t.health = nil // otherwise the old news stays for the moment that the check takes, which saves a flicker
	}
	t.checked = deck
	job.Start(t.checking, "", func(context.Context, job.Progress) (punchcard.Health, error) { return deck.Check(), nil },
		func(health punchcard.Health, _ error) {
			t.health = &health
			t.refresh()
		})
}

func (t *Tab) design() { t.designWith(t.Plan, rand.Uint64N(1_000_000)) }

func (t *Tab) designWith(plan punchcard.Plan, seed uint64) {
	t.showOffer(nil, nil)
	job.Start(t.designing, "Designing a deck", func(ctx context.Context, _ job.Progress) (punchcard.Deck, error) {
		return punchcard.Design(ctx, plan, seed)
	}, func(deck punchcard.Deck, err error) {
		failure, notFound := errors.AsType[*punchcard.NotFoundError](err)
		switch {
		case errors.Is(err, context.Canceled):
			t.host.Warn(err)
		case notFound && failure.Larger.Rows > 0:
			t.showOffer(err, &offer{failure.Larger, seed})
		case err != nil:
			t.showOffer(err, nil)
		default:
			state := t.history.Now()
			state.Deck, t.Plan, t.DeckCard = &deck, plan, nil
			t.history.Replace(state)
			t.moved()
			t.view.Fit()
			t.slide()
		}
	})
}

// An offer is a larger size for which a seed is known to work.
type offer struct {
	plan punchcard.Plan
	seed uint64
}

// setDigit dials one digit of the code, wrapping round its values.
func (t *Tab) setDigit(position, value int) {
	values := t.deck().Values
	t.Code = slices.Clone(t.Code)
	t.Code[position], t.DeckCard = (value-1+values)%values+1, nil
	t.moved()
	t.slide()
}

// typeCode dials what is typed in the code's field, as soon as it is a whole code.
func (t *Tab) typeCode(text string) {
	deck := t.deck()
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -,.", r) })
	if len(parts) == 1 && deck.Digits > 1 {
		parts = strings.Split(parts[0], "")
	}
	var code punchcard.Code
	for _, part := range parts {
		if value, err := strconv.Atoi(part); err == nil && value >= 1 && value <= deck.Values {
			code = append(code, value)
		}
	}
	if len(code) != deck.Digits || len(parts) != deck.Digits {
		t.panel.codeProblem.Set(fmt.Sprintf("A code is %s from 1 to %d, such as %v.", words.Count(deck.Digits, "value"), deck.Values, t.Code))
		t.panel.page.Relayout()
		return
	}
	t.Code, t.DeckCard, t.panel.typingCode = code, nil, true
	t.moved()
	t.panel.typingCode = false
	t.slide()
}

// slide brings the dialled cards together from apart.
func (t *Tab) slide() {
	const duration, frame = 450 * time.Millisecond, 16 * time.Millisecond
	start := time.Now()
	t.dial.sliding.Start(frame, func() bool {
		left := max(0, 1-float64(time.Since(start))/float64(duration))
		t.dial.spread = left * left
		t.view.Refresh()
		return left > 0
	})
}

func (t *Tab) deckNews() (tone control.Tone, headline, detail string) {
	switch h := t.health; {
	case t.deck() == nil:
		return control.Plain, "No deck yet", "Choose its shape, and design one."
	case h == nil:
		return control.Plain, "Checking the deck…", ""
	case h.Sound():
		return control.Good, "A sound deck", fmt.Sprintf("All %s are sturdy, and each of the %s lights its own hole.",
			words.Count(len(t.deck().Cards), "card"), words.Count(t.deck().Codes(), "code"))
	}
	var problems []string
	if weak := t.health.Weak; len(weak) > 0 {
		problems = append(problems, fmt.Sprintf("%s (“%s” is one).", words.Count(len(weak), "weak card"), cutout.DeckCard(*t.deck(), weak[0]).Label))
	}
	for i, codes := range [][]punchcard.Code{t.health.NoHole, t.health.Several, t.health.Shared} {
		if len(codes) > 0 {
			fault := [...]string{"no hole", "several holes", "a shared hole"}[i]
			problems = append(problems, fmt.Sprintf("%s with %s (%v is one).", words.Count(len(codes), "code"), fault, codes[0]))
		}
	}
	return control.Bad, "The deck has faults", strings.Join(problems, "\n")
}
