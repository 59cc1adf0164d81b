// Package recursion has the exercises that are solved by a function calling itself.
package recursion

import (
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

// An UnknownOperatorError is an operator other than +, - and *.
type UnknownOperatorError string

func (e UnknownOperatorError) Error() string {
	quoted := source.Quote(string(e))
	return "Unknown operator: " + quoted[1:len(quoted)-1]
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
		token := literal.Value(literal.Str(word))
		if digits := strings.TrimLeft(word, "+-"); digits != "" && digits[0] >= '0' && digits[0] <= '9' {
			var err error
			if token, err = literal.Parse(word); err != nil {
				return nil, fmt.Errorf("item %d, %s, is not a whole number", len(tokens)+1, source.Quote(word))
			}
		}
		tokens = append(tokens, token)
	}
	return tokens, nil
}

// EvalPrefix returns the value of integers and operators in prefix order.
func EvalPrefix(tokens []literal.Value) (*big.Int, error) {
	e, err := (&prefixReader{tokens: tokens}).all()
	if err != nil {
		return nil, err
	}
	return e.Value, nil
}

// PrefixTree is [EvalPrefix] with the value of every part kept, which can take far more memory.
func PrefixTree(tokens []literal.Value) (*Expression, error) {
	return (&prefixReader{tokens: tokens, keep: true}).all()
}

type prefixReader struct {
	tokens []literal.Value
	read   int
	keep   bool
}

func (r *prefixReader) all() (*Expression, error) {
	if len(r.tokens) == 0 {
		return nil, errors.New("the expression is empty")
	}
	e, err := r.expression(1)
	if left := len(r.tokens) - r.read; err == nil && left > 0 {
		return nil, fmt.Errorf("the expression ends at item %d, so %s is left over", r.read, literal.Brief(literal.List(r.tokens[r.read:][:min(left, 20)])))
	}
	return e, err
}

// expression reads one from the next token on. There must be a next token.
func (r *prefixReader) expression(depth int) (*Expression, error) {
	r.read++
	switch token := r.tokens[r.read-1].(type) {
	case literal.Int:
		return &Expression{Value: big.NewInt(int64(token))}, nil
	case literal.BigInt:
		return &Expression{Value: token.Int}, nil
	case literal.Str:
		return r.operation(string(token), depth)
	default:
		return nil, fmt.Errorf("item %d is %s, which is neither a whole number nor an operator", r.read, literal.Brief(token))
	}
}

var operations = map[string]func(z, x, y *big.Int) *big.Int{"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul}

func (r *prefixReader) operation(operator string, depth int) (*Expression, error) {
	apply, item := operations[operator], r.read
	if apply == nil {
		return nil, UnknownOperatorError(operator)
	}
	if depth > literal.MaxDepth {
		return nil, fmt.Errorf("at item %d, operators nest deeper than the limit of %d", item, literal.MaxDepth)
	}
	var operands [2]*Expression
	for i, which := range [...]string{"first", "second"} {
		if r.read == len(r.tokens) {
			return nil, fmt.Errorf("the %s at item %d is missing its %s operand", operator, item, which)
		}
		var err error
		if operands[i], err = r.expression(depth + 1); err != nil {
			return nil, err
		}
	}
	e := &Expression{Value: apply(new(big.Int), operands[0].Value, operands[1].Value), Operator: operator}
	if r.keep {
		e.Left, e.Right = operands[0], operands[1]
	}
	return e, nil
}

// String returns a tree from [PrefixTree] in the usual notation, with every bracket.
func (e *Expression) String() string {
	if e.Left == nil {
		return e.Value.String()
	}
	return fmt.Sprintf("(%v %s %v)", e.Left, e.Operator, e.Right)
}
