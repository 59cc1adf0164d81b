package check

// This file has the cases of PunchCard. A card is compared by its repr and its str.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/workbench"
)

const cardName = "PunchCard"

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

// cardMethods has each method after those that its cases need.
var cardMethods = []string{
	initMethod, reprMethod, strMethod, sturdyMethod, punchMethod, fillMethod, equalMethod, addMethod,
}

// cardViews are the methods through which the others are seen, with the Python that calls each.
var cardViews = map[string]string{reprMethod: "repr(", strMethod: "str(", sturdyMethod: ".issturdy("}

// about returns the cases as those of a method.
func about(method string, cases ...testCase) []testCase {
	for i := range cases {
		cases[i].method = method
	}
	return cases
}

// fixedCards are arguments of PunchCard: those of the course's example, and then edge cases.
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

// cardExamples are the methods and operators of the course's example, each on the card as it is by then.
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

func cardCases(ctx context.Context, rng *rand.Rand) ([]testCase, error) {
	const randomCards = 20
	var calls [][]literal.Value
	for _, text := range fixedCards {
		calls = append(calls, argumentsOf(text))
	}
	for range randomCards {
		calls = append(calls, randomCard(rng))
	}

	var cases []testCase
	var cards []writtenCard
	for _, args := range calls {
		code := callText(cardName, args, false)
		card, err := newCard(args)
		if err != nil {
			refusal := raising(code, exception{message: err.Error(), assertion: true})
			cases = append(cases, about(initMethod, refusal)...)
			continue
		}
		cards = append(cards, writtenCard{Card: card, code: code, args: args})
	}
	for i, card := range cards {
		next := cards[(i+1)%len(cards)]
		cases = slices.Concat(cases, card.viewCases(), card.changeCases(rng), card.pairCases(next))
	}
	for method, codes := range cardExamples {
		for _, code := range codes {
			c, err := cardExample(ctx, code, cards)
			if err != nil {
				return nil, err
			}
			cases = append(cases, about(method, c)...)
		}
	}
	return cases, nil
}

// cardExample returns the case for an expression that starts from one of the cards.
func cardExample(ctx context.Context, code string, cards []writtenCard) (testCase, error) {
	start := strings.Index(code, cardName)
	card := cards[slices.IndexFunc(cards, func(c writtenCard) bool { return strings.HasPrefix(code[start:], c.code) })]
	var printed string
	for text, err := range workbench.Answers(ctx, code) {
		if refusal, ok := errors.AsType[literal.AssertionError](err); ok {
			return card.expectCard(code, card.Card, errors.New(refusal.Message)), nil
		}
		if err != nil {
			return testCase{}, err
		}
		printed += text
	}
	want, err := literal.Parse(printed)
	if err != nil {
		return testCase{}, err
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

func newCard(args []literal.Value) (punchcard.Card, error) {
	var holes []grid.Cell
	if len(args) > 2 {
		items, _ := literal.Items(args[2])
		for _, item := range items {
			pair := item.(literal.Tuple)
			holes = append(holes, grid.Cell{Row: int(pair[0].(literal.Int)), Col: int(pair[1].(literal.Int))})
		}
	}
	return punchcard.New(int(args[0].(literal.Int)), int(args[1].(literal.Int)), holes...)
}

// expect returns a case about the card. The answer must have the type of want too: 1 is not True.
func (c writtenCard) expect(code string, want literal.Value) testCase {
	expected := literal.Repr(want)
	judge := func(a answer) *mistake {
		if got := a.value.parsed(); got != nil && literal.Repr(got) == expected {
			return nil
		}
		return &mistake{got: a.value.Text}
	}
	return testCase{code: code, args: c.args, expected: expected, judge: judge}
}

// expectCard returns the case for an expression that gives a card, or else fails with err.
func (c writtenCard) expectCard(expression string, want punchcard.Card, err error) testCase {
	if err == nil {
		return c.expect("repr("+expression+")", literal.Str(want.Repr()))
	}
	refused := raising(expression, exception{message: err.Error(), assertion: true})
	refused.args = c.args
	return refused
}

func (c writtenCard) viewCases() []testCase {
	made := testCase{code: c.code, args: c.args, expected: "a card", judge: func(answer) *mistake { return nil }}
	return slices.Concat(
		about(initMethod, made),
		about(reprMethod, c.expectCard(c.code, c.Card, nil)),
		about(strMethod, c.expect("str("+c.code+")", literal.Str(c.String()))),
		about(sturdyMethod, c.expect(c.code+".issturdy()", literal.Bool(c.Sturdy()))),
	)
}

// changeCases punches and fills a cell, a hole, and a place just off the card.
func (c writtenCard) changeCases(rng *rand.Rand) []testCase {
	outside := []grid.Cell{{Row: c.Rows()}, {Col: c.Cols()}, {Row: -1}, {Col: -1}}
	cells := []grid.Cell{{Row: rng.IntN(c.Rows()), Col: rng.IntN(c.Cols())}, pick(rng, outside)}
	if c.Count() > 0 {
		cells = append(cells, pick(rng, c.Holes()))
	}

	var cases []testCase
	for _, cell := range cells {
		punched, err := c.Punch(cell.Row, cell.Col)
		cases = append(cases, about(punchMethod, c.methodCases(punchMethod, cell, punched, err)...)...)
		filled, err := c.Fill(cell.Row, cell.Col)
		cases = append(cases, about(fillMethod, c.methodCases(fillMethod, cell, filled, err)...)...)
	}
	return cases
}

func (c writtenCard) methodCases(name string, cell grid.Cell, want punchcard.Card, err error) []testCase {
	method := fmt.Sprintf("%s(%d, %d)", name, cell.Row, cell.Col)
	cases := []testCase{c.expectCard(c.code+"."+method, want, err)}
	if err != nil {
		return cases
	}
	// The last two look at the card before it changes, to catch an answer that is kept too long.
	setup := "p = " + c.code + "; "
	return append(cases,
		c.expect(setup+"p."+method+" is p", literal.Bool(true)),
		c.expect(setup+"str(p); str(p."+method+")", literal.Str(want.String())),
		c.expect(setup+"p.issturdy(); p."+method+".issturdy()", literal.Bool(want.Sturdy())),
	)
}

func (c writtenCard) pairCases(other writtenCard) []testCase {
	equalities := about(equalMethod,
		c.expect(c.code+" == "+c.Repr(), literal.Bool(true)),
		c.expect(c.code+" == "+other.code, literal.Bool(c.Card == other.Card)),
	)
	sum, err := c.Stack(other.Card)
	sums := []testCase{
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
	return append(equalities, about(addMethod, sums...)...)
}
