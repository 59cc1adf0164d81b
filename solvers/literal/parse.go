package literal

// The parser is a recursive descent over this grammar. Spaces and # comments may stand between
// tokens, and a comma may follow the last item in brackets.
//
//	text  = [name "="] (value | call) [";"]
//	call  = name "(" [name "="] value, ... ")"
//	value = number | string | "None" | "True" | "False" | "null" | "true" | "false"
//	      | "[" value, ... "]" | "(" value, ... ")" | "{" value, ... "}" | "{" value ":" value, ... "}"
//	      | "set(" [value] ")" | "Grid.build(" value ")"
//
// In a statement, an expression may stand wherever a value does: see interpreter.go.

import (
	"fmt"
	"slices"

	"puzzlebench/solvers/internal/source"
)

// MaxDepth is how deeply brackets may nest.
const MaxDepth = 10_000

// A Call is a function's name with its arguments.
type Call struct {
	Name     string
	Args     []Value
	Keywords []Keyword
}

// A Keyword is an argument passed by name.
type Keyword struct {
	Name  string
	Value Value
}

// Parse reads one value, which may follow "name =". It also knows JSON's null,
// true and false, and reads Grid.build(rows) as rows. Errors name the line and column.
func Parse(text string) (Value, error) {
	p := newParser(text)
	p.assignment()
	value, err := p.value()
	if err != nil {
		return nil, err
	}
	return value, p.end()
}

// ParseCall reads one call, such as flatten([1, [2]]), which may follow "name =".
func ParseCall(text string) (Call, error) {
	p := newParser(text)
	p.assignment()
	call, err := p.call()
	if err != nil {
		return Call{}, err
	}
	return call, p.end()
}

// Cut reads the value that a text starts with, and returns the text after it. After a mistake, rest is the text
// that was not read. Lines must end in newlines. Cut is meant for texts that may be either Python or JSON, so unlike
// [Parse] it reads the escapes \/ and \ud83d\ude00 as JSON does.
func Cut(text string) (value Value, rest string, err error) {
	p := &parser{scanner: scanner{text: text, allowsJSON: true}}
	value, err = p.value()
	return value, p.rest(), err
}

// CutCall is like [Cut], but reads a call.
func CutCall(text string) (call Call, rest string, err error) {
	p := &parser{scanner: scanner{text: text, allowsJSON: true}}
	call, err = p.call()
	return call, p.rest(), err
}

// A parser has a method for each part of the grammar, which reads that part.
type parser struct {
	scanner
	depth   int // how many brackets are open
	deepest int // the most that have been open at once
	// run is nil unless a statement is being run.
	run *run
}

func newParser(text string) *parser {
	return &parser{scanner: scanner{text: source.Clean(text)}}
}

// assignment skips "name =" and returns the name. If the text has no assignment here, it returns "".
func (p *parser) assignment() string {
	start := p.pos
	name := p.name()
	if name != "" && !p.acceptText("==") && p.accept('=') {
		return name
	}
	p.pos = start
	return ""
}

// end returns an error if anything but a semicolon is left.
func (p *parser) end() error {
	p.accept(';')
	p.skipSpace()
	if !p.atEnd() {
		return p.expectedAfterValue("the end")
	}
	return nil
}

func (p *parser) call() (Call, error) {
	call := Call{Name: p.name()}
	if call.Name == "" {
		return Call{}, p.expected("a function's name")
	}
	if !p.accept('(') {
		return Call{}, p.expected("( after " + source.Quote(call.Name))
	}
	_, err := p.sequence(')', func() error { return p.argument(&call) })
	return call, err
}

// argument reads one argument and adds it to a call.
func (p *parser) argument(call *Call) error {
	name := p.assignment()
	if name == "" && len(call.Keywords) > 0 {
		return p.errorf("an argument without a name cannot follow a named one")
	}
	value, err := p.value()
	if err != nil {
		return err
	}

	if name == "" {
		call.Args = append(call.Args, value)
	} else {
		call.Keywords = append(call.Keywords, Keyword{Name: name, Value: value})
	}
	return nil
}

func (p *parser) value() (Value, error) {
	if p.run != nil {
		return p.expression()
	}
	return p.literal()
}

func (p *parser) literal() (Value, error) {
	next := p.peek()
	switch {
	case p.accept('['):
		items, _, err := p.items(']')
		return List(items), err
	case p.accept('('):
		return p.tupleOrGroup()
	case p.accept('{'):
		return p.setOrDict()
	case next == '-' || next == '+' || next == '.' || isDigit(next):
		return p.number()
	case p.atString():
		return p.adjacentStrings()
	default:
		return p.namedValue()
	}
}

// namedValue reads a value that starts with a name: a constant, or a call of a constructor.
func (p *parser) namedValue() (Value, error) {
	start := p.pos
	name := p.name()
	switch name {
	case "":
		return nil, p.expected("a value")
	case "None", "null":
		return None{}, nil
	case "True", "true":
		return Bool(true), nil
	case "False", "false":
		return Bool(false), nil
	case "set", "Grid.build":
		if p.accept('(') {
			return p.constructor(name, start)
		}
	}
	if p.run != nil {
		return p.variableOrCall(name, start)
	}
	return nil, p.errorAt(start, "%s is not a value: text needs quotes around it", source.Quote(name))
}

// constructor reads the arguments of set or Grid.build, whose name is at the offset start.
func (p *parser) constructor(name string, start int) (Value, error) {
	args, _, err := p.items(')')
	if err != nil {
		return nil, err
	}
	if name == "set" && len(args) == 0 {
		return Set{}, nil
	}

	if len(args) == 1 {
		items, ok := Items(args[0])
		switch {
		case ok && name == "set":
			return p.newSet(items, start)
		case ok:
			return List(items), nil
		}
	}
	return nil, p.errorAt(start, "%s takes one list", name)
}

// tupleOrGroup reads what follows an opening round bracket. As in Python, (1) is 1 and (1,) is a tuple.
func (p *parser) tupleOrGroup() (Value, error) {
	items, endsInComma, err := p.items(')')
	if err != nil {
		return nil, err
	}
	if len(items) == 1 && !endsInComma {
		return items[0], nil
	}
	return Tuple(items), nil
}

// setOrDict reads what follows an opening brace. The first item decides which it is, and {} is a Dict.
func (p *parser) setOrDict() (Value, error) {
	start := p.pos - 1
	set := Set{}
	dict := Dict{}
	readItem := func() error {
		key, err := p.value()
		if err != nil {
			return err
		}
		if len(set) == 0 && p.accept(':') {
			value, err := p.value()
			dict = append(dict, Pair{Key: key, Value: value})
			return err
		}
		if len(dict) > 0 {
			return p.expected(": after a key")
		}
		set = append(set, key)
		return nil
	}

	if _, err := p.sequence('}', readItem); err != nil {
		return nil, err
	}
	if len(set) > 0 {
		return p.newSet(set, start)
	}
	return p.newDict(dict, start)
}

// items reads a sequence of values.
func (p *parser) items(closer byte) (items []Value, endsInComma bool, err error) {
	// A list of millions is gathered in blocks, because growing one slice leaves several times its size as garbage.
	// To read and flatten 8 million items then takes 385 MB at the peak, rather than 500 MB or more.
	const blockSize = 1 << 14
	var fullBlocks [][]Value
	var block []Value
	endsInComma, err = p.sequence(closer, func() error {
		item, err := p.value()
		block = append(block, item)
		if len(block) == blockSize {
			fullBlocks = append(fullBlocks, block)
			block = make([]Value, 0, blockSize)
		}
		return err
	})

	if len(fullBlocks) == 0 {
		return block, endsInComma, err
	}
	blocks := append(fullBlocks, block)
	return slices.Concat(blocks...), endsInComma, err
}

// sequence reads from just after an opening bracket to just after its closer.
// It reads the commas itself, and calls readItem for what lies between them.
func (p *parser) sequence(closer byte, readItem func() error) (endsInComma bool, err error) {
	opener := p.pos - 1
	p.depth++
	if err := p.checkDepth(p.depth); err != nil {
		return false, err
	}

	for count := 0; !p.accept(closer); count++ {
		if p.atEnd() {
			return false, p.errorAt(opener, "this %c is never closed", p.text[opener])
		}
		if count > 0 && !endsInComma {
			return false, p.expectedAfterValue(fmt.Sprintf("a comma or %c", closer))
		}
		if err := readItem(); err != nil {
			return false, err
		}
		endsInComma = p.accept(',')
	}
	p.depth--
	return endsInComma, nil
}

// checkDepth records how deeply values nest, and returns an error if that is past the limit.
func (p *parser) checkDepth(depth int) error {
	p.deepest = max(p.deepest, depth)
	if depth > MaxDepth {
		return p.errorf("brackets nest deeper than the limit of %d", MaxDepth)
	}
	return nil
}
