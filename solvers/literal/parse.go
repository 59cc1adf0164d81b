package literal

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	p := parser{text: source.Clean(text)}
	p.assignment()
	value, err := p.value()
	if err != nil {
		return nil, err
	}
	return value, p.end()
}

// ParseCall reads one call, such as flatten([1, [2]]), which may follow "name =".
func ParseCall(text string) (Call, error) {
	p := parser{text: source.Clean(text)}
	p.assignment()
	call := Call{Name: p.name()}
	if call.Name == "" {
		return Call{}, p.expected("a function's name")
	}
	if !p.take('(') {
		return Call{}, p.expected("( after " + source.Quote(call.Name))
	}
	_, err := p.sequence(')', func() error {
		keyword := p.assignment()
		if keyword == "" && len(call.Keywords) > 0 {
			return p.errorf("an argument without a name cannot follow a named one")
		}
		value, err := p.value()
		if keyword == "" {
			call.Args = append(call.Args, value)
		} else {
			call.Keywords = append(call.Keywords, Keyword{keyword, value})
		}
		return err
	})
	if err != nil {
		return Call{}, err
	}
	return call, p.end()
}

// parser is a recursive descent over text, of which it has read up to pos.
type parser struct {
	text  string
	pos   int
	depth int
}

func (p *parser) value() (Value, error) {
	switch c := p.peek(); {
	case p.take('['):
		items, _, err := p.items(']')
		return List(items), err
	case p.take('('):
		items, endsInComma, err := p.items(')')
		if len(items) == 1 && !endsInComma {
			return items[0], err
		}
		return Tuple(items), err
	case p.take('{'):
		return p.setOrDict()
	case c == '\'' || c == '"':
		return p.str()
	case c == '-' || c == '+' || c == '.' || isDigit(c):
		return p.number()
	}
	return p.named()
}

func (p *parser) named() (Value, error) {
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
		if p.take('(') {
			return p.constructor(name, start)
		}
	}
	p.pos = start
	return nil, p.errorf("%s is not a value: text needs quotes around it", source.Quote(name))
}

func (p *parser) constructor(name string, start int) (Value, error) {
	args, _, err := p.items(')')
	if err != nil {
		return nil, err
	}
	if name == "set" && len(args) == 0 {
		return Set{}, nil
	}
	if len(args) == 1 {
		if items, ok := Items(args[0]); ok && name == "set" {
			return Set(items), nil
		} else if ok {
			return List(items), nil
		}
	}
	p.pos = start
	return nil, p.errorf("%s takes one list", name)
}

func (p *parser) setOrDict() (Value, error) {
	set, dict := Set{}, Dict{}
	_, err := p.sequence('}', func() error {
		key, err := p.value()
		switch {
		case err != nil:
			return err
		case len(set) == 0 && p.take(':'):
			value, err := p.value()
			dict = append(dict, Pair{key, value})
			return err
		case len(dict) > 0:
			return p.expected(": after a key")
		}
		set = append(set, key)
		return nil
	})
	if len(set) > 0 {
		return set, err
	}
	return dict, err
}

func (p *parser) items(closer byte) (items []Value, endsInComma bool, err error) {
	// A list of millions is gathered in blocks: growing one slice would take several times its size.
	const block = 1 << 14
	var blocks [][]Value
	endsInComma, err = p.sequence(closer, func() error {
		item, err := p.value()
		if items = append(items, item); len(items) == block {
			blocks, items = append(blocks, items), make([]Value, 0, block)
		}
		return err
	})
	if blocks != nil {
		items = slices.Concat(append(blocks, items)...)
	}
	return items, endsInComma, err
}

// sequence reads comma-separated items from just after an opening bracket to just after its closer.
func (p *parser) sequence(closer byte, item func() error) (endsInComma bool, err error) {
	opener := p.pos - 1
	if p.depth++; p.depth > MaxDepth {
		return false, p.errorf("brackets nest deeper than the limit of %d", MaxDepth)
	}
	for first := true; !p.take(closer); first = false {
		switch {
		case p.pos == len(p.text):
			return false, source.ErrorAt(p.text, opener, "this %c is never closed", p.text[opener])
		case !first && !endsInComma:
			return false, p.expected(fmt.Sprintf("a comma or %c", closer))
		}
		if err := item(); err != nil {
			return false, err
		}
		endsInComma = p.take(',')
	}
	p.depth--
	return endsInComma, nil
}

// assignment skips "name =" and returns the name, or skips nothing and returns "".
func (p *parser) assignment() string {
	start := p.pos
	if name := p.name(); name != "" && p.take('=') {
		return name
	}
	p.pos = start
	return ""
}

func (p *parser) name() string {
	p.peek()
	start := p.pos
	for p.pos < len(p.text) {
		r, size := utf8.DecodeRuneInString(p.text[p.pos:])
		continues := p.pos > start && (r == '.' || unicode.IsDigit(r))
		if !unicode.IsLetter(r) && r != '_' && !continues {
			break
		}
		p.pos += size
	}
	return p.text[start:p.pos]
}

// peek skips spaces and comments, and returns the next byte or 0 at the end.
func (p *parser) peek() byte {
	for p.pos < len(p.text) {
		r, size := utf8.DecodeRuneInString(p.text[p.pos:])
		switch {
		case r == '#':
			comment, _, _ := strings.Cut(p.text[p.pos:], "\n")
			p.pos += len(comment)
		case unicode.IsSpace(r):
			p.pos += size
		default:
			return p.text[p.pos]
		}
	}
	return 0
}

func (p *parser) take(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.pos++
	return true
}

func (p *parser) end() error {
	p.take(';')
	if p.peek(); p.pos < len(p.text) {
		return p.expected("the end")
	}
	return nil
}

func (p *parser) expected(what string) error {
	if p.peek(); p.pos == len(p.text) {
		return p.errorf("expected %s, but the text ends", what)
	}
	found, _ := utf8.DecodeRuneInString(p.text[p.pos:])
	if strings.ContainsRune("‘’“”", found) {
		return p.errorf("%c is a curly quote: use a straight ' or \"", found)
	}
	return p.errorf("expected %s, found %s", what, source.Quote(string(found)))
}

func (p *parser) errorf(format string, args ...any) error {
	return source.ErrorAt(p.text, p.pos, format, args...)
}
