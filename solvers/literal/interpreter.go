package literal

// A statement is run as it is parsed, so that a list of millions needs no syntax tree.
//
//	statement  = "assert" expression ["," expression] | [name "="] expression
//	expression = {"not"} sum [("==" | "!=") sum]
//	sum        = operand {"+" operand}
//	operand    = (value | name | call) {"." call}

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/puzzle"
)

// maxExpandedLength is the longest that a statement may be if each variable is replaced by the text of its value.
// Without it, a few lines of x = [x, x] would make a value that no memory could print.
const maxExpandedLength = 16 << 20

// An Interpreter runs statements as Python's prompt does, and remembers the names that they assign.
type Interpreter struct {
	// Call calls a method of receiver, or a function if that is nil. As in Python, + is the method __add__.
	Call func(receiver Value, call Call) (Value, error)

	variables map[string]variable
}

type variable struct {
	value          Value
	expandedLength int
	depth          int
}

// A run is one statement that is being run.
type run struct {
	*Interpreter
	expandedLength int
}

// An AssertionError is Python's exception of that name.
type AssertionError struct {
	Message string
	// Line is that of an assert statement that failed, or 0.
	Line int
}

func (e AssertionError) Error() string {
	if e.Message == "" {
		return "AssertionError"
	}
	return "AssertionError: " + e.Message
}

// Run runs a statement. It returns the value of an expression, and [None] for anything else.
// An error that is not an [AssertionError] names its line and column.
func (in *Interpreter) Run(statement Statement) (Value, error) {
	p := &parser{scanner: scanner{text: statement.text}, run: &run{Interpreter: in, expandedLength: len(statement.text)}}
	value, err := p.statement(statement.line)
	place, ok := errors.AsType[*puzzle.SyntaxError](err)
	if ok {
		if place.Line == 1 {
			place.Column += statement.column
		}
		place.Line += statement.line - 1
	}
	return value, err
}

// otherKeywords start statements of Python that are not supported.
var otherKeywords = []string{
	"class", "def", "del", "elif", "else", "for", "from", "if", "import", "lambda", "return", "try", "while", "with",
}

var (
	// multipleAssignment matches the start of a statement such as a, b = 1, 2.
	multipleAssignment = regexp.MustCompile(`^\s*\w+(\s*,\s*\w+)+\s*=[^=]`)
	// otherOperator matches an operator of Python that is not supported.
	otherOperator = regexp.MustCompile(`^((is not|is|not in|in|and|or|if|for)\b|[<>]=?|\*\*?|//?|[-%&|^])`)
)

// expectedAfterValue returns the error for an unexpected token after a value. In a statement, if the token is
// Python that is not supported, such as the operator *, the error says so.
func (p *parser) expectedAfterValue(what string) error {
	p.skipSpace()
	operator := otherOperator.FindString(p.rest())
	switch {
	case p.run != nil && p.peek() == '[':
		return p.errorf("indexing is not supported: expected %s", what)
	case p.run != nil && operator != "":
		return p.errorf("%s is not supported: the operators are ==, !=, not and +", source.Quote(operator))
	}
	return p.expected(what)
}

func (p *parser) statement(line int) (Value, error) {
	if p.acceptWord("assert") {
		return None{}, p.assertion(line)
	}
	if multipleAssignment.MatchString(p.rest()) {
		return nil, p.errorf("assigning to several names is not supported: give each its own statement")
	}
	name := p.assignment()
	if strings.Contains(name, ".") || slices.Contains([]string{"None", "True", "False"}, name) {
		return nil, p.errorf("nothing can be assigned to %s", source.Quote(name))
	}
	value, err := p.expression()
	if err != nil {
		return nil, err
	}
	if err := p.end(); err != nil {
		return nil, err
	}
	if name == "" {
		return value, nil
	}

	if p.run.variables == nil {
		p.run.variables = map[string]variable{}
	}
	p.run.variables[name] = variable{value: value, expandedLength: p.run.expandedLength, depth: p.deepest}
	return None{}, nil
}

// assertion reads and checks what follows the word assert.
func (p *parser) assertion(line int) error {
	condition, err := p.expression()
	if err != nil {
		return err
	}
	var message Value = Str("")
	if p.accept(',') {
		message, err = p.expression()
		if err != nil {
			return err
		}
	}
	if err := p.end(); err != nil || isTrue(condition) {
		return err
	}
	text, ok := message.(Str)
	if ok {
		return AssertionError{Message: string(text), Line: line}
	}
	return AssertionError{Message: Repr(message), Line: line}
}

func (p *parser) expression() (Value, error) {
	nots := 0
	for p.peek() == 'n' && p.acceptWord("not") {
		nots++
	}
	value, err := p.comparison()
	for range nots {
		value = Bool(!isTrue(value))
	}
	return value, err
}

func (p *parser) comparison() (Value, error) {
	left, err := p.sum()
	if err != nil {
		return nil, err
	}
	wantsEqual := p.acceptText("==")
	if !wantsEqual && !p.acceptText("!=") {
		return left, nil
	}
	right, err := p.sum()
	if err != nil {
		return nil, err
	}
	return Bool(Equal(left, right) == wantsEqual), nil
}

func (p *parser) sum() (Value, error) {
	total, err := p.operand()
	for err == nil && p.accept('+') {
		start := p.pos - 1
		var addend Value
		addend, err = p.operand()
		if err == nil {
			total, err = p.invoke(total, Call{Name: "__add__", Args: []Value{addend}}, start)
		}
	}
	return total, err
}

func (p *parser) operand() (Value, error) {
	value, err := p.literal()
	for err == nil && p.accept('.') {
		value, err = p.callOn(value)
	}
	return value, err
}

// callOn reads a call and runs it, as a method of receiver, or as a function if receiver is nil.
func (p *parser) callOn(receiver Value) (Value, error) {
	p.skipSpace()
	start := p.pos
	call, err := p.call()
	if err != nil {
		return nil, err
	}
	return p.invoke(receiver, call, start)
}

// invoke runs a call. An error gets the place of the offset start.
func (p *parser) invoke(receiver Value, call Call, start int) (Value, error) {
	if p.run.Call == nil {
		return nil, p.errorAt(start, "there are no functions to call")
	}
	value, err := p.run.Call(receiver, call)
	_, isAssertion := errors.AsType[AssertionError](err)
	if err != nil && !isAssertion {
		return nil, p.errorAt(start, "%w", err)
	}
	return value, err
}

// variableOrCall returns the value of a variable or a call whose name has just been read from the offset start.
func (p *parser) variableOrCall(dotted string, start int) (Value, error) {
	name, _, hasDot := strings.Cut(dotted, ".")
	v, isDefined := p.run.variables[name]
	switch {
	case slices.Contains(otherKeywords, name):
		return nil, p.errorAt(start, "%s is not supported: only expressions, assignments and assert are", source.Quote(name))
	case !isDefined && !hasDot && p.peek() == '(':
		p.pos = start
		return p.callOn(nil)
	case !isDefined:
		return nil, p.errorAt(start, "name %s is not defined: assign it first, or put text in quotes", source.Quote(name))
	}

	p.pos = start + len(name)
	p.run.expandedLength += v.expandedLength
	if p.run.expandedLength > maxExpandedLength {
		return nil, p.errorAt(start, "with its names spelled out, this is past the limit of %d MiB", maxExpandedLength>>20)
	}
	return v.value, p.checkDepth(p.depth + v.depth)
}
