package drawing

// This file works out the arguments of a pasted call, without running the program that it is in.

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
)

// A scope holds the names that a program has given plain values.
type scope struct {
	interpreter literal.Interpreter
	isKnown     map[string]bool // false for a name whose value only running the program could tell
}

// nameChange matches the start of a statement that gives a name a value, or may change its value. The second group
// is "=" for a plain assignment.
var nameChange = regexp.MustCompile(`^\s*(?:for +)?([A-Za-z_]\w*)[ \t]*(=|[-+*/%]+=|[.,\[]| in )`)

// scopeAfter follows the assignments in s. Whatever else is done to a name, as in n += 1 or radii.pop(), makes its
// value unknown, so that its earlier value is not drawn.
func scopeAfter(s source) *scope {
	sc := &scope{isKnown: map[string]bool{}}
	for {
		end := s.indexOutsideBrackets(";\n")
		if end < 0 {
			return sc
		}
		statement := s.slice(0, end)
		if match := nameChange.FindStringSubmatch(statement.code); match != nil {
			name, operator := match[1], match[2]
			sc.isKnown[name] = operator == "=" && sc.assign(name, statement.from(len(match[0])))
		}
		s = s.from(end + 1)
	}
}

// assign gives a name the value of an expression, and reports whether that was a plain value.
func (sc *scope) assign(name string, expression source) bool {
	if sc.checkPlain(expression) != nil {
		return false
	}
	_, err := sc.evaluate(name + " = " + expression.text)
	return err == nil
}

// valueOf returns the value of an expression that is made of literals and known names.
func (sc *scope) valueOf(expression source) (literal.Value, error) {
	if err := sc.checkPlain(expression); err != nil {
		return nil, err
	}
	return sc.evaluate(expression.text)
}

var (
	// computation matches an operator, a call, an index or a comprehension. A sign before a number is none of those.
	computation = regexp.MustCompile(`[*/%]|[\w)\]]\s*[-+(\[]|\bfor\b`)
	// simpleLiteral matches a constant, a number or a string, even one in curly quotes.
	simpleLiteral = regexp.MustCompile(`\b(None|True|False)\b|\b\d([eE][-+]|[\w.])*|[‘“][^,\])]*|\w*'+`)
	identifier    = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// checkPlain returns an error that says what to do if an expression needs more than the scope knows.
func (sc *scope) checkPlain(expression source) error {
	code := strings.ReplaceAll(expression.code, "Grid.build", "")
	code = simpleLiteral.ReplaceAllString(code, "0")
	needsRunning := computation.MatchString(code)
	for _, name := range identifier.FindAllString(code, -1) {
		known, isSet := sc.isKnown[name]
		if !isSet && !needsRunning {
			return fmt.Errorf("%.40s is not set in what was pasted, so paste the line that sets it too", name)
		}
		needsRunning = needsRunning || !known
	}
	if needsRunning {
		return fmt.Errorf("only running the program could tell what %.40s is, so put its value there", expression.text)
	}
	return nil
}

// evaluate returns the value of an expression. Its error has no line and column, which would be those within the
// expression.
func (sc *scope) evaluate(expression string) (literal.Value, error) {
	for statement := range literal.Statements(expression) {
		value, err := sc.interpreter.Run(statement)
		if placed, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
			return nil, placed.Err
		}
		return value, err
	}
	return literal.None{}, nil
}
