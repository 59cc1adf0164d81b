package codebreaker

// This file lists the kinds of checker. A kind's number and the order of its rules are in saved games
// and on printed cards, so they never change. Adding a kind would change what every seed generates.

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A Kind is what a checker shows: a topic and some rules. Kinds are numbered from 1 to [Kinds]. A [Double] is a
// Kind too.
type Kind int

// Kinds is the number of kinds.
const Kinds = 36

// MaxRules is the most rules that a kind has.
const MaxRules = 6

// A Rule is a statement about a code.
type Rule struct {
	Text string
	// Formula is the rule in short, with each colour as its [Color.Symbol], as in "▲ < 3". It is meant to be read
	// under the topic of the rule's kind.
	Formula string
	codes   codeSet
}

// MetBy reports whether the rule is true of a code.
func (r Rule) MetBy(code Code) bool { return code.Valid() && r.codes.has(code.index()) }

// Topic says in a few words what the kind's rules are about. It is "" for a kind that is out of range.
func (k Kind) Topic() string { return k.definition().topic }

// Rules returns the kind's two to six rules. A code may meet several of them, or none.
func (k Kind) Rules() []Rule { return slices.Clone(k.rules()) }

func (k Kind) rules() []Rule { return k.definition().rules }

func (k Kind) definition() definition {
	if k < 1 || k > Kinds {
		return doubles()[k]
	}
	return definitions()[k-1]
}

type definition struct {
	topic string
	rules []Rule
}

// In the kinds up to lastPlainKind, no code meets two rules. So a single tick reveals the checker's secret rule.
const lastPlainKind Kind = 28

var definitions = sync.OnceValue(func() [Kinds]definition {
	return [Kinds]definition{
		comparison(digit(Blue), number(3)),
		comparison(digit(Yellow), number(3)),
		comparison(digit(Purple), number(3)),
		comparison(digit(Blue), number(4)),
		comparison(digit(Yellow), number(2)),
		comparison(digit(Purple), number(4)),
		comparison(digit(Blue), digit(Yellow)),
		comparison(digit(Blue), digit(Purple)),
		comparison(digit(Yellow), digit(Purple)),
		comparison(sum(Blue, Yellow), number(6)),
		comparison(sum(Yellow, Purple), number(6)),
		comparison(total, number(9)),
		parity(digit(Blue)),
		parity(digit(Yellow)),
		parity(digit(Purple)),
		parity(total),
		howMany(1),
		howMany(2),
		howMany(3),
		howMany(5),
		howManyOdd(),
		repeats(),
		direction(),
		spread(),
		multipleOfThree(),
		neighbours(),
		{"The lowest digit", forEachColor(belowOthers)},
		{"The highest digit", forEachColor(aboveOthers)},

		{"Some digit is low", forEachColor(isLow)},
		{"Some digit is high", forEachColor(isHigh)},
		{"Some digit is 2", forEachColor(func(c Color) Rule { return equal(digit(c), number(2)) })},
		{"Some pair makes 6", forEachPair(func(a, b Color) Rule { return equal(sum(a, b), number(6)) })},
		{"A digit, low or high", slices.Concat(forEachColor(isLow), forEachColor(isHigh))},
		{"A digit, odd or even", slices.Concat(forEachColor(isOdd), forEachColor(isEven))},
		{"Yellow vs another", slices.Concat(
			comparison(digit(Yellow), digit(Blue)).rules, comparison(digit(Yellow), digit(Purple)).rules)},
		{"How many 2s, or 4s", slices.Concat(howMany(2).rules, howMany(4).rules)},
	}
})

func newRule(text, formula string, holds func(Code) bool) Rule {
	return Rule{Text: capital(text), Formula: formula, codes: codesWhere(holds)}
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// A quantity is a number that follows from a code.
type quantity struct {
	name       string
	symbol     string
	of         func(Code) int
	isConstant bool
}

func digit(color Color) quantity {
	return quantity{name: color.String(), symbol: color.Symbol(), of: func(c Code) int { return c[color] }}
}

func number(n int) quantity {
	return quantity{name: fmt.Sprint(n), symbol: fmt.Sprint(n), of: func(Code) int { return n }, isConstant: true}
}

func sum(a, b Color) quantity {
	return quantity{
		name:   fmt.Sprintf("%v + %v", a, b),
		symbol: a.Symbol() + "+" + b.Symbol(),
		of:     func(c Code) int { return c[a] + c[b] },
	}
}

var total = quantity{name: "the sum", symbol: "▲+■+●", of: func(c Code) int { return c[Blue] + c[Yellow] + c[Purple] }}

func less(a, b quantity) Rule {
	return newRule(a.name+" is less than "+b.name, a.symbol+" < "+b.symbol, func(c Code) bool { return a.of(c) < b.of(c) })
}

func equal(a, b quantity) Rule {
	verb := " equals "
	if b.isConstant {
		verb = " is "
	}
	return newRule(a.name+verb+b.name, a.symbol+" = "+b.symbol, func(c Code) bool { return a.of(c) == b.of(c) })
}

func more(a, b quantity) Rule {
	return newRule(a.name+" is more than "+b.name, a.symbol+" > "+b.symbol, func(c Code) bool { return a.of(c) > b.of(c) })
}

func odd(q quantity) Rule {
	return newRule(q.name+" is odd", q.symbol+" odd", func(c Code) bool { return q.of(c)%2 == 1 })
}

func even(q quantity) Rule {
	return newRule(q.name+" is even", q.symbol+" even", func(c Code) bool { return q.of(c)%2 == 0 })
}

func comparison(a, b quantity) definition {
	return definition{capital(a.name + " vs " + b.name), []Rule{less(a, b), equal(a, b), more(a, b)}}
}

func parity(q quantity) definition {
	return definition{capital(q.name + ", odd or even"), []Rule{odd(q), even(q)}}
}

func (c Code) countWhere(holds func(digit int) bool) int {
	count := 0
	for _, d := range c {
		if holds(d) {
			count++
		}
	}
	return count
}

func howMany(value int) definition {
	count := func(c Code) int { return c.countWhere(func(d int) bool { return d == value }) }
	n := fmt.Sprint(value)
	return definition{"How many " + n + "s", []Rule{
		newRule("there is no "+n, "No "+n, func(c Code) bool { return count(c) == 0 }),
		newRule("there is exactly one "+n, "One "+n, func(c Code) bool { return count(c) == 1 }),
		newRule("there are two or three "+n+"s", "Several "+n+"s", func(c Code) bool { return count(c) > 1 }),
	}}
}

func howManyOdd() definition {
	texts := []string{"no digit is odd", "exactly one digit is odd", "exactly two digits are odd", "every digit is odd"}
	formulas := []string{"None odd", "One odd", "Two odd", "All odd"}
	var rules []Rule
	for n, text := range texts {
		holds := func(c Code) bool { return c.countWhere(func(d int) bool { return d%2 == 1 }) == n }
		rules = append(rules, newRule(text, formulas[n], holds))
	}
	return definition{"How many are odd", rules}
}

func repeats() definition {
	allDiffer := func(c Code) bool { return c[Blue] != c[Yellow] && c[Blue] != c[Purple] && c[Yellow] != c[Purple] }
	return definition{"Repeated digits", []Rule{
		newRule("all three digits differ", "All differ", allDiffer),
		newRule("some digit is repeated", "Some are equal", func(c Code) bool { return !allDiffer(c) }),
	}}
}

func direction() definition {
	rises := func(c Code) bool { return c[Blue] < c[Yellow] && c[Yellow] < c[Purple] }
	falls := func(c Code) bool { return c[Blue] > c[Yellow] && c[Yellow] > c[Purple] }
	return definition{"Rising or falling", []Rule{
		newRule("the digits rise, as in 124", "▲ < ■ < ●", rises),
		newRule("the digits fall, as in 531", "▲ > ■ > ●", falls),
		newRule("the digits neither rise nor fall", "Neither", func(c Code) bool { return !rises(c) && !falls(c) }),
	}}
}

func spread() definition {
	gap := func(c Code) int { return c.highest() - c.lowest() }
	return definition{"Highest − lowest", []Rule{
		newRule("highest − lowest is 0 or 1", "0 or 1 apart", func(c Code) bool { return gap(c) < 2 }),
		newRule("highest − lowest is 2", "2 apart", func(c Code) bool { return gap(c) == 2 }),
		newRule("highest − lowest is 3 or 4", "3 or 4 apart", func(c Code) bool { return gap(c) > 2 }),
	}}
}

func multipleOfThree() definition {
	return definition{"Multiples of 3", []Rule{
		newRule("the sum is a multiple of 3", "▲+■+● = 3, 6, 9…", func(c Code) bool { return total.of(c)%3 == 0 }),
		newRule("the sum is not a multiple of 3", "Any other sum", func(c Code) bool { return total.of(c)%3 != 0 }),
	}}
}

func neighbours() definition {
	differByOne := func(c Code) bool { return c[Blue]-c[Purple] == 1 || c[Purple]-c[Blue] == 1 }
	return definition{"Blue next to purple", []Rule{
		newRule("blue and purple are 1 apart", "▲ and ● 1 apart", differByOne),
		newRule("blue and purple are not 1 apart", "▲ and ● not 1 apart", func(c Code) bool { return !differByOne(c) }),
	}}
}

func isLow(color Color) Rule { return less(digit(color), number(3)) }

func isHigh(color Color) Rule { return more(digit(color), number(3)) }

func isOdd(color Color) Rule { return odd(digit(color)) }

func isEven(color Color) Rule { return even(digit(color)) }

func belowOthers(color Color) Rule {
	holds := func(c Code) bool { return c.countWhere(func(d int) bool { return d > c[color] }) == 2 }
	return newRule(color.String()+" is below both others", color.Symbol()+" < "+otherSymbols(color), holds)
}

func aboveOthers(color Color) Rule {
	holds := func(c Code) bool { return c.countWhere(func(d int) bool { return d < c[color] }) == 2 }
	return newRule(color.String()+" is above both others", color.Symbol()+" > "+otherSymbols(color), holds)
}

func otherSymbols(color Color) string {
	var symbols []string
	for _, other := range colors {
		if other != color {
			symbols = append(symbols, other.Symbol())
		}
	}
	return strings.Join(symbols, " and ")
}

func forEachColor(rule func(Color) Rule) []Rule {
	return []Rule{rule(Blue), rule(Yellow), rule(Purple)}
}

func forEachPair(rule func(a, b Color) Rule) []Rule {
	return []Rule{rule(Blue, Yellow), rule(Blue, Purple), rule(Yellow, Purple)}
}
