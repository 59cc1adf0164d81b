package workbench

// This file is the class PunchCard.

import (
	"context"
	"errors"
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/punchcard"
)

// A card is an instance of PunchCard. As in Python it changes in place, for every name that refers to it.
type card struct{ punchcard.Card }

func cardOf(v literal.Value) (*card, bool) {
	object, _ := v.(literal.Object)
	c, isCard := object.Instance.(*card)
	return c, isCard
}

func (c *card) value() literal.Value { return literal.Object{Instance: c} }

// newCard is the constructor, whose holes may be left out.
func newCard(ctx context.Context, call literal.Call) (literal.Value, error) {
	constructor := Function{Name: "PunchCard", Params: []string{"rows", "cols", "holes"}, run: construct}
	if len(call.Args)+len(call.Keywords) == len(constructor.Params)-1 {
		call.Keywords = append(call.Keywords, literal.Keyword{Name: "holes", Value: literal.List{}})
	}
	return constructor.call(ctx, call)
}

func construct(_ context.Context, a *arguments) (literal.Value, error) {
	var holes []grid.Cell
	for _, item := range a.list(2) {
		hole, ok := cellOf(item)
		if !ok {
			a.reject(2, "a collection of (row, col) pairs")
		}
		holes = append(holes, hole)
	}
	rows, cols := a.integer(0), a.integer(1)
	if max(rows, cols) > grid.MaxSide {
		return nil, fmt.Errorf("that is past the limit of %d×%[1]d for a card", grid.MaxSide)
	}
	made, err := punchcard.New(rows, cols, holes...)
	return (&card{Card: made}).value(), asAssertion(err)
}

// asAssertion returns an error of package punchcard as the exercise raises it.
func asAssertion(err error) error {
	if err == nil {
		return nil
	}
	return literal.AssertionError{Message: err.Error()}
}

func (c *card) call(call literal.Call) (literal.Value, error) {
	methods := []Function{
		{Name: "punch", Params: []string{"row", "col"}, run: c.changeBy(c.Punch)},
		{Name: "fill", Params: []string{"row", "col"}, run: c.changeBy(c.Fill)},
		{Name: "issturdy", run: c.isSturdy},
		{Name: "__add__", Params: []string{"other"}, run: c.add},
	}
	method, found := findIn(methods, call.Name)
	if !found {
		return nil, fmt.Errorf("a PunchCard has no method %.40q: it has punch, fill and issturdy", call.Name)
	}
	return method.call(context.Background(), call) // none takes long
}

// changeBy returns a method that changes one cell, and returns the card itself.
func (c *card) changeBy(change func(row, col int) (punchcard.Card, error)) body {
	return func(_ context.Context, a *arguments) (literal.Value, error) {
		changed, err := change(a.integer(0), a.integer(1))
		if err == nil && a.err == nil {
			c.Card = changed
		}
		return c.value(), asAssertion(err)
	}
}

func (c *card) isSturdy(context.Context, *arguments) (literal.Value, error) {
	return literal.Bool(c.Sturdy()), nil
}

func (c *card) add(_ context.Context, a *arguments) (literal.Value, error) {
	other, isCard := cardOf(a.values[0])
	if !isCard {
		return nil, errors.New("only a PunchCard can be added to a PunchCard")
	}
	stack, err := c.Stack(other.Card)
	return (&card{Card: stack}).value(), asAssertion(err)
}
