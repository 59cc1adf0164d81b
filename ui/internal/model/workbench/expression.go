package workbench

// This file reads a prefix expression as people type it, and says what to write if they have it wrong.

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/big"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
)

// readPrefix returns the tokens and the value of an expression.
func readPrefix(ctx context.Context, text string) ([]literal.Value, *big.Int, error) {
	tokens, err := recursion.PrefixTokens(text)
	if err != nil {
		return nil, nil, withCorrection(text, err)
	}
	value, err := recursion.EvalPrefix(ctx, tokens)
	if err != nil {
		return nil, nil, withCorrection(text, err)
	}
	return tokens, value, nil
}

var (
	withoutListMarks = strings.NewReplacer("[", " ", "]", " ", ",", " ", "'", " ", `"`, " ",
		"‘", " ", "’", " ", "“", " ", "”", " ", "×", "*", "−", "-")
	withoutBrackets = strings.NewReplacer("(", " ", ")", " ")
)

// withCorrection says what to write in place of a text, if its meaning is plain. Otherwise it returns err.
func withCorrection(text string, err error) error {
	const longestCorrected = 120
	if len(text) > longestCorrected {
		return err
	}
	bare := withoutListMarks.Replace(text)
	items := strings.Fields(withoutBrackets.Replace(bare))
	if tokens, valid := validPrefix(items); valid {
		const format = "write %s with only spaces between the items, or the list %s with each operator in quotes"
		return fmt.Errorf(format, strings.Join(items, " "), literal.Repr(tokens))
	}
	if len(items) == 0 || operatorSigns[items[0]] != "" {
		return err
	}

	infix, syntaxErr := parser.ParseExpr(bare) // Go writes arithmetic as Python does
	items = prefixItems(infix)
	if tokens, valid := validPrefix(items); valid && syntaxErr == nil {
		const format = "an operator goes before its operands: write %s, or the list %s"
		return fmt.Errorf(format, strings.Join(items, " "), literal.Repr(tokens))
	}
	return fmt.Errorf("%w. Write each operator before its operands, as in + 2 3 or ['+', 2, 3]", err)
}

func validPrefix(items []string) (tokens literal.List, valid bool) {
	tokens, err := recursion.PrefixTokens(strings.Join(items, " "))
	if err != nil {
		return nil, false
	}
	_, err = recursion.EvalPrefix(context.Background(), tokens)
	return tokens, err == nil
}

// prefixItems returns an infix expression in prefix order, with a "?" for whatever is not arithmetic.
func prefixItems(e ast.Expr) []string {
	switch e := e.(type) {
	case *ast.BasicLit:
		return []string{e.Value}
	case *ast.ParenExpr:
		return prefixItems(e.X)
	case *ast.BinaryExpr:
		return slices.Concat([]string{e.Op.String()}, prefixItems(e.X), prefixItems(e.Y))
	case *ast.UnaryExpr:
		if number, isNumber := e.X.(*ast.BasicLit); isNumber && e.Op == token.SUB {
			return []string{"-" + number.Value}
		}
	}
	return []string{"?"}
}
