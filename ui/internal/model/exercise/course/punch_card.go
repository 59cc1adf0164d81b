package course

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/exercise"
)

var punchCard = exercise.Exercise{
	Name:     "PunchCard",
	Params:   []string{"rows", "cols", "holes"},
	Points:   exercise.UsualPoints,
	Defaults: map[string]literal.Value{"holes": literal.List{}},
	Statement: "Write a class for a card whose cells can be punched and filled. " +
		"Cards can be printed, compared and stacked, and can say whether they are sturdy.",
	Details: "holes is a list, tuple or set of (row, col). Each mistake raises an AssertionError with a message: " +
		"'invalid punch card' for under 2 rows or columns, or a hole off the card; 'invalid position' for a cell off it; " +
		"'card already punched at position (0, 4)'; 'card not punched at position (0, 4)'; " +
		"and 'punch cards are not the same size' from +.",
	Starter:  cardStarter,
	Model:    cardModel,
	Examples: []exercise.Example{{Call: "PunchCard(4, 8, [(1, 2)]).punch(0, 5).issturdy()", Want: "True"}},
	Solve:    newCardInstance,
	Cases:    cardCases,
	Rules: exercise.Rules{Methods: []exercise.Method{
		{Name: initMethod},
		{Name: reprMethod, Probe: "repr("},
		{Name: strMethod, Probe: "str("},
		{Name: sturdyMethod, Probe: ".issturdy("},
		{Name: punchMethod},
		{Name: fillMethod},
		{Name: equalMethod},
		{Name: addMethod},
	}},
	NoForm: true, // the Punch Card tab shows it
}

// The methods of PunchCard.
const (
	initMethod   = "__init__"
	reprMethod   = "__repr__"
	strMethod    = "__str__"
	sturdyMethod = "issturdy"
	punchMethod  = "punch"
	fillMethod   = "fill"
	equalMethod  = "__eq__"
	addMethod    = "__add__"
)

// A cardInstance is a PunchCard in puzzlebench eval. As in Python it changes in place, so every name
// that refers to it sees the change.
type cardInstance struct{ punchcard.Card }

func cardOf(v literal.Value) (*cardInstance, bool) {
	object, _ := v.(literal.Object)
	c, isCard := object.Instance.(*cardInstance)
	return c, isCard
}

// cardResult returns a result of package punchcard as the Python class gives it: a new instance or an AssertionError.
func cardResult(card punchcard.Card, err error) (literal.Value, error) {
	if err != nil {
		return nil, literal.AssertionError{Message: err.Error()}
	}
	return literal.Object{Instance: &cardInstance{Card: card}}, nil
}

func newCardInstance(_ context.Context, args *exercise.Args) (literal.Value, error) {
	var holes []grid.Cell
	for _, item := range args.List("holes") {
		hole, ok := exercise.CellOf(item)
		if !ok {
			args.Reject("holes", "a collection of (row, col) pairs")
		}
		holes = append(holes, hole)
	}
	rows, cols := args.Int("rows"), args.Int("cols")
	if max(rows, cols) > grid.MaxSide {
		return nil, fmt.Errorf("that is past the limit of %d×%[1]d for a card", grid.MaxSide)
	}
	return cardResult(punchcard.New(rows, cols, holes...))
}

// Methods implements [exercise.Instance].
func (c *cardInstance) Methods() []exercise.Function {
	return []exercise.Function{
		{Name: punchMethod, Params: []string{"row", "col"}, Solve: c.changeBy(c.Punch)},
		{Name: fillMethod, Params: []string{"row", "col"}, Solve: c.changeBy(c.Fill)},
		{Name: sturdyMethod, Solve: c.isSturdy},
		{Name: addMethod, Params: []string{"other"}, Solve: c.add},
	}
}

// changeBy returns a method that changes one cell, and returns the card itself.
func (c *cardInstance) changeBy(change func(row, col int) (punchcard.Card, error)) exercise.Solver {
	return func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		changed, err := change(args.Int("row"), args.Int("col"))
		if err != nil {
			return nil, literal.AssertionError{Message: err.Error()}
		}
		if args.Err() == nil {
			c.Card = changed
		}
		return literal.Object{Instance: c}, nil
	}
}

func (c *cardInstance) isSturdy(context.Context, *exercise.Args) (literal.Value, error) {
	return literal.Bool(c.Sturdy()), nil
}

func (c *cardInstance) add(_ context.Context, args *exercise.Args) (literal.Value, error) {
	other, isCard := cardOf(args.Value("other"))
	if !isCard {
		return nil, errors.New("only a PunchCard can be added to a PunchCard")
	}
	return cardResult(c.Stack(other.Card))
}

// forMethod marks the cases as tests of a method.
func forMethod(method string, cases ...exercise.Case) []exercise.Case {
	for i := range cases {
		cases[i].Method = method
	}
	return cases
}

// fixedCards are arguments of PunchCard: first those in the course's example, and then edge cases.
var fixedCards = []string{
	"4, 8", "1, 2", "4, 8, {(1, 2), (3, 6), (5, 12)}", "4, 8, ((1, 2), (2, 7), (3, 6))",
	"4, 8, [(0, 5), (1, 2), (2, 7), (3, 6)]", "4, 8, [(0, 1), (0, 4), (0, 5), (1, 2), (2, 7), (3, 5), (3, 6)]",
	"4, 8, [(0, 1), (0, 4), (0, 5), (1, 2), (3, 5), (3, 6)]", "4, 8, [(0, 1), (0, 5), (3, 6)]",
	"4, 8, [(0, 1), (0, 5), (1, 2)]", "4, 8, [(3, 5), (1, 2), (3, 6), (0, 4)]", "5, 9, ((1, 2), (0, 1), (0, 5))",

	"2, 2", "2, 3", "3, 2", "2, 1", "0, 0", "2, 2, []", "2, 2, {(1, 0)}", "2, 2, [(0, 1)]", "12, 12, [(10, 0), (9, 11)]",
	"2, 3, [(2, 0)]", "3, 2, [(0, 2)]", "2, 2, [(-1, 0)]", "2, 2, [(0, -1)]",
	"2, 2, [(0, 1), (0, 0)]", "2, 2, [(0, 0), (1, 0)]", "2, 2, [(0, 0), (1, 1)]", "2, 2, [(1, 0), (0, 1)]",
	"2, 3, [(0, 0), (0, 1), (0, 2)]", "3, 2, [(0, 0), (1, 0), (2, 0)]", "3, 3, [(0, 0), (2, 2)]",
	"2, 4, [(0, 0), (0, 1), (0, 3)]",
}

const (
	fewHoles   = "PunchCard(4, 8, [(0, 1), (0, 5), (1, 2)])"
	otherHoles = "PunchCard(4, 8, [(3, 5), (1, 2), (3, 6), (0, 4)])"
	fullest    = "PunchCard(4, 8, [(0, 1), (0, 4), (0, 5), (1, 2), (2, 7), (3, 5), (3, 6)])"
	mended     = "PunchCard(4, 8, [(0, 1), (0, 5), (3, 6)])"
)

// cardExamples are the steps of the course's example, by method. Each step starts from a new card that has
// the holes which the earlier steps left.
var cardExamples = map[string][]string{
	punchMethod: {
		"repr(PunchCard(4, 8, ((1, 2), (2, 7), (3, 6))).punch(0, 5))",
		"repr(PunchCard(4, 8, [(0, 5), (1, 2), (2, 7), (3, 6)]).punch(0, 1).punch(0, 4).punch(3, 5))",
		fullest + ".punch(5, 10)",
		fullest + ".punch(0, 4)",
	},
	fillMethod: {
		"repr(" + fullest + ".fill(2, 7))",
		"repr(" + fullest + ".fill(2, 7).fill(1, 2).fill(3, 5).fill(0, 4))",
		mended + ".fill(5, 10)",
		mended + ".fill(0, 4)",
	},
	equalMethod: {
		fewHoles + " == PunchCard(4, 8, ((1, 2), (0, 1), (0, 5)))",
		fewHoles + " == " + otherHoles,
		fewHoles + " == PunchCard(5, 9, ((1, 2), (0, 1), (0, 5)))",
	},
	addMethod: {
		"repr(" + fewHoles + " + " + otherHoles + ")",
		"str(" + fewHoles + " + " + otherHoles + ")",
		fewHoles + " + PunchCard(5, 9, [(3, 5), (1, 2), (3, 6), (0, 4)])",
	},
}

// A writtenCard is a valid card, and the call that makes it.
type writtenCard struct {
	punchcard.Card
	code string
	args []literal.Value
}

func cardCases(ctx context.Context, e exercise.Exercise, rng *rand.Rand) ([]exercise.Case, error) {
	const randomCards = 20
	var calls [][]literal.Value
	for _, text := range fixedCards {
		calls = append(calls, exercise.MustParseArgs(text))
	}
	for range randomCards {
		calls = append(calls, randomCard(rng))
	}

	var cases []exercise.Case
	var cards []writtenCard
	for _, args := range calls {
		code := exercise.CallText(e.Name, args)
		made, err := e.Eval(ctx, args)
		if refusal, ok := errors.AsType[literal.AssertionError](err); ok {
			cases = append(cases, forMethod(initMethod, assertionCase(code, nil, refusal.Message))...)
			continue
		}
		if err != nil {
			return nil, err
		}
		card, _ := cardOf(made)
		cards = append(cards, writtenCard{Card: card.Card, code: code, args: args})
	}
	for i, card := range cards {
		next := cards[(i+1)%len(cards)]
		cases = slices.Concat(cases, card.viewCases(), card.changeCases(rng), card.pairCases(next))
	}
	for method, codes := range cardExamples {
		for _, code := range codes {
			c, err := cardExample(ctx, e, code, cards)
			if err != nil {
				return nil, err
			}
			cases = append(cases, forMethod(method, c)...)
		}
	}
	return cases, nil
}

func assertionCase(code string, args []literal.Value, message string) exercise.Case {
	return exercise.Exception{Message: message, IsAssertion: true}.Case(code, args)
}

// cardExample returns the case for an expression whose first card is one of the given cards.
func cardExample(ctx context.Context, e exercise.Exercise, code string, cards []writtenCard) (exercise.Case, error) {
	start := strings.Index(code, e.Name)
	card := cards[slices.IndexFunc(cards, func(c writtenCard) bool { return strings.HasPrefix(code[start:], c.code) })]
	var printed string
	for text, err := range exercise.NewList(e).Answers(ctx, code) {
		if refusal, ok := errors.AsType[literal.AssertionError](err); ok {
			return assertionCase(code, card.args, refusal.Message), nil
		}
		if err != nil {
			return exercise.Case{}, err
		}
		printed += text
	}
	want, err := literal.Parse(printed)
	if err != nil {
		return exercise.Case{}, err
	}
	return card.expect(code, want), nil
}

func randomCard(rng *rand.Rand) []literal.Value {
	rows := 3 + rng.IntN(2)
	const cols = 5
	holes := literal.List{}
	for _, i := range rng.Perm(rows * cols)[:2+rng.IntN(5)] {
		holes = append(holes, literal.Tuple{literal.Int(i / cols), literal.Int(i % cols)})
	}
	return []literal.Value{literal.Int(rows), literal.Int(cols), holes}
}

// expect returns a case about the card. The answer must have the type of want too: 1 is not True.
func (c writtenCard) expect(code string, want literal.Value) exercise.Case {
	expected := literal.Repr(want)
	judge := func(r exercise.Reply) *exercise.Mistake {
		if r.Returned.Value != nil && literal.Repr(r.Returned.Value) == expected {
			return nil
		}
		return &exercise.Mistake{Got: r.Returned.Text}
	}
	return exercise.Case{Code: code, Args: c.args, Given: board.Card{Card: c.Card}, Expected: expected, Judge: judge}
}

// expectCard returns the case for an expression that must give the card want or, if err is not nil, must raise it.
func (c writtenCard) expectCard(expression string, want punchcard.Card, err error) exercise.Case {
	if err != nil {
		return assertionCase(expression, c.args, err.Error())
	}
	return c.expect("repr("+expression+")", literal.Str(want.Repr()))
}

// viewCases makes the card, and inspects it with repr, str and issturdy.
func (c writtenCard) viewCases() []exercise.Case {
	acceptAnything := func(exercise.Reply) *exercise.Mistake { return nil }
	return slices.Concat(
		forMethod(initMethod, exercise.Case{Code: c.code, Args: c.args, Expected: "a card", Judge: acceptAnything}),
		forMethod(reprMethod, c.expectCard(c.code, c.Card, nil)),
		forMethod(strMethod, c.expect("str("+c.code+")", literal.Str(c.String()))),
		forMethod(sturdyMethod, c.expect(c.code+".issturdy()", literal.Bool(c.Sturdy()))),
	)
}

// changeCases punches and fills a random cell, a hole, and a place just off the card.
func (c writtenCard) changeCases(rng *rand.Rand) []exercise.Case {
	outside := []grid.Cell{{Row: c.Rows()}, {Col: c.Cols()}, {Row: -1}, {Col: -1}}
	cells := []grid.Cell{{Row: rng.IntN(c.Rows()), Col: rng.IntN(c.Cols())}, pick(rng, outside)}
	if c.Count() > 0 {
		cells = append(cells, pick(rng, c.Holes()))
	}

	var cases []exercise.Case
	for _, cell := range cells {
		punched, err := c.Punch(cell.Row, cell.Col)
		cases = append(cases, forMethod(punchMethod, c.methodCases(punchMethod, cell, punched, err)...)...)
		filled, err := c.Fill(cell.Row, cell.Col)
		cases = append(cases, forMethod(fillMethod, c.methodCases(fillMethod, cell, filled, err)...)...)
	}
	return cases
}

func (c writtenCard) methodCases(name string, cell grid.Cell, want punchcard.Card, err error) []exercise.Case {
	method := fmt.Sprintf("%s(%d, %d)", name, cell.Row, cell.Col)
	cases := []exercise.Case{c.expectCard(c.code+"."+method, want, err)}
	if err != nil {
		return cases
	}
	// The last two inspect the card before it changes too, to catch a class that caches its answer.
	setup := "p = " + c.code + "; "
	return append(cases,
		c.expect(setup+"p."+method+" is p", literal.Bool(true)),
		c.expect(setup+"str(p); str(p."+method+")", literal.Str(want.String())),
		c.expect(setup+"p.issturdy(); p."+method+".issturdy()", literal.Bool(want.Sturdy())),
	)
}

// pairCases compares and adds two cards.
func (c writtenCard) pairCases(other writtenCard) []exercise.Case {
	equalities := forMethod(equalMethod,
		c.expect(c.code+" == "+c.Repr(), literal.Bool(true)),
		c.expect(c.code+" == "+other.code, literal.Bool(c.Card == other.Card)),
	)
	sum, err := c.Stack(other.Card)
	sums := []exercise.Case{
		c.expect("p = "+c.code+"; p + p is p", literal.Bool(false)),
		c.expectCard(c.code+" + "+other.code, sum, err),
	}
	if err == nil {
		unchanged := literal.Tuple{literal.Str(c.Repr()), literal.Str(other.Repr())}
		sums = append(sums,
			c.expect("p = "+c.code+"; q = "+other.code+"; p + q; repr(p), repr(q)", unchanged),
			c.expect("p = "+c.code+"; q = "+other.code+"; str(p + q)", literal.Str(sum.String())),
		)
	}
	cases := append(equalities, forMethod(addMethod, sums...)...)
	for i := range cases {
		cases[i].Given = nil // it would show only one of the two cards
	}
	return cases
}
