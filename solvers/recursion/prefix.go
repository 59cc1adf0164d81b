// Package recursion has the exercises that are solved by a function calling itself.
package recursion

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/literal"
)

// An Expression is a whole number, or an operator applied to two expressions.
type Expression struct {
	Value       *big.Int
	Operator    string // "+", "-" or "*"; empty for a number
	Left, Right *Expression
}

// String returns the expression in infix notation with every bracket, such as "(2 + (3 * 4))".
func (e *Expression) String() string {
	if e.Left == nil {
		return e.Value.String()
	}
	return fmt.Sprintf("(%v %s %v)", e.Left, e.Operator, e.Right)
}

// An UnknownOperatorError is an operator other than +, - and *.
type UnknownOperatorError string

// Error returns the message that the exercise asks for, such as "Unknown operator: /".
// A long operator is shortened, and control characters are escaped.
func (e UnknownOperatorError) Error() string {
	quoted := source.Quote(string(e))
	return "Unknown operator: " + quoted[1:len(quoted)-1]
}

// EvalPrefix returns the value of integers and operators in prefix order, such as ['+', 2, '*', 3, 4].
// A product of many huge numbers can take minutes, so it returns the error of ctx if ctx ends before the
// last operation starts.
func EvalPrefix(ctx context.Context, tokens []literal.Value) (*big.Int, error) {
	p := prefixParser{ctx: ctx, tokens: tokens}
	e, err := p.parse()
	if err != nil {
		return nil, err
	}
	return e.Value, nil
}

// PrefixTree evaluates tokens as [EvalPrefix] does, and returns the whole tree with the value of every part.
// That can take far more memory, so it is for expressions that are small enough to draw.
func PrefixTree(tokens []literal.Value) (*Expression, error) {
	p := prefixParser{ctx: context.Background(), tokens: tokens, keepOperands: true}
	return p.parse()
}

// A prefixParser evaluates tokens by recursive descent. Its errors call a token an item, and count from 1.
type prefixParser struct {
	ctx          context.Context //nolint:containedctx // a prefixParser lives for one call.
	tokens       []literal.Value
	read         int // how many tokens have been read
	keepOperands bool
}

// parse reads one expression, which must use all the tokens.
func (p *prefixParser) parse() (*Expression, error) {
	if len(p.tokens) == 0 {
		return nil, errors.New("the expression is empty")
	}
	e, err := p.expression(1)
	if err != nil {
		return nil, err
	}

	if rest := p.tokens[p.read:]; len(rest) > 0 {
		const maxShown = 20 // more than Brief has room for
		shown := literal.List(rest[:min(len(rest), maxShown)])
		return nil, fmt.Errorf("the expression ends at item %d, so %s is left over", p.read, literal.Brief(shown))
	}
	return e, nil
}

// expression reads a number, or an operator with its operands. There must be a next token.
func (p *prefixParser) expression(depth int) (*Expression, error) {
	token := p.tokens[p.read]
	p.read++

	switch token := token.(type) {
	case literal.Int:
		return &Expression{Value: big.NewInt(int64(token))}, nil
	case literal.BigInt:
		if token.Int != nil {
			return &Expression{Value: token.Int}, nil
		}
	case literal.Str:
		return p.operation(string(token), depth)
	}
	return nil, fmt.Errorf("item %d is %s, which is neither a whole number nor an operator",
		p.read, literal.Brief(token))
}

var operators = map[string]func(z, x, y *big.Int) *big.Int{
	"+": (*big.Int).Add,
	"-": (*big.Int).Sub,
	"*": (*big.Int).Mul,
}

// operation reads the operands of the operator that has just been read, and applies it.
func (p *prefixParser) operation(operator string, depth int) (*Expression, error) {
	item := p.read
	apply, known := operators[operator]
	if !known {
		return nil, UnknownOperatorError(operator)
	}
	if depth > literal.MaxDepth {
		return nil, fmt.Errorf("at item %d, operators nest deeper than the limit of %d", item, literal.MaxDepth)
	}

	operand := func(ordinal string) (*Expression, error) {
		if p.read == len(p.tokens) {
			return nil, fmt.Errorf("the %s at item %d is missing its %s operand", operator, item, ordinal)
		}
		return p.expression(depth + 1)
	}
	left, err := operand("first")
	if err != nil {
		return nil, err
	}
	right, err := operand("second")
	if err != nil {
		return nil, err
	}

	if err := p.ctx.Err(); err != nil {
		return nil, err
	}
	value := apply(new(big.Int), left.Value, right.Value)
	if !p.keepOperands {
		return &Expression{Value: value, Operator: operator}, nil
	}
	return &Expression{Value: value, Operator: operator, Left: left, Right: right}, nil
}

// PrefixTokens reads an expression written as + 2 * 3 4, or as a Python list.
func PrefixTokens(text string) ([]literal.Value, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		list, err := literal.Parse(text)
		tokens, _ := literal.Items(list)
		return tokens, err
	}

	var tokens []literal.Value
	for word := range strings.FieldsSeq(text) {
		if !startsLikeNumber(word) {
			tokens = append(tokens, literal.Str(word))
			continue
		}
		number, err := literal.Parse(word)
		if err != nil {
			return nil, fmt.Errorf("item %d, %s, is not a whole number", len(tokens)+1, source.Quote(word))
		}
		tokens = append(tokens, number)
	}
	return tokens, nil
}

// startsLikeNumber reports whether a word starts with a digit, after any signs.
func startsLikeNumber(word string) bool {
	unsigned := strings.TrimLeft(word, "+-")
	return unsigned != "" && '0' <= unsigned[0] && unsigned[0] <= '9'
}
