package notation

// This file finds a value of Python or JSON in a text. Package literal parses the value, and walk.go
// looks for the puzzles inside it.

import (
	"cmp"
	"errors"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
)

// literalStart matches an optional "name =" and an optional function, up to the bracket that opens a value.
var literalStart = lazyRegexp(
	`^(?:(?:\w+ )?([\w.]+)\s*(?::[^=]{1,40})?=\s*|[\w ]{1,20}:\s*)?(?:[\w.]+\.)?(\w*\(|[\[{])\s*($|[\[({#"'\d]|\w+ ?=)`)

// An opening is the start of a line, up to the bracket that opens a value.
type opening struct {
	text     string
	offset   int    // of the value, or of the name of its function
	variable string // that the value is assigned to, or ""
}

// openingOf finds the value that a line starts. It declines brackets around nothing but numbers or words,
// which are a row of a grid or prose.
func openingOf(line string) (o opening, ok bool) {
	start := line[:min(len(line), maxHeading)]
	if !strings.ContainsAny(start, "[({") {
		return opening{}, false
	}
	match := literalStart().FindStringSubmatchIndex(start)
	if match == nil {
		return opening{}, false
	}
	o = opening{text: line[:match[5]], offset: match[4]}
	if match[2] >= 0 {
		o.variable = line[match[2]:match[3]]
	}
	inside := line[len(o.text):]
	next := strings.IndexAny(inside, `[](){}"'`)
	return o, next < 0 || !startsWithAny(inside[next:], "])}")
}

// readLiteral accepts a list, an object or a call that starts a line, perhaps after "name =".
// If there is no puzzle in it, the candidate is weak and says why.
func readLiteral(at cursor, above heading) ([]candidate, cursor) {
	o, ok := openingOf(at.line())
	if !ok {
		return nil, at
	}
	offset := strings.Index(at.rest, o.text) + o.offset
	value, rest, err := cutLiteral(at.rest[offset:])
	after := at.skipTo(rest)
	if after.number == at.number && strings.HasPrefix(rest, "\t") && after.line() != "" {
		return nil, at // the first field of a table
	}
	syntax, hasPlace := errors.AsType[*puzzle.SyntaxError](err)
	if hasPlace && syntax.Line == 1 {
		syntax.Column += offset
	}

	c := at.part(at.rest[:len(at.rest)-len(rest)], formLiteral, nil)
	around := setting{whole: c, size: above.size, mention: above.mention, depth: above.depth}
	around.mention.add(o.text)
	name := cmp.Or(o.variable, strings.Trim(o.text[o.offset:], "([{"))
	isOtherName := name != "" && !isPuzzleKey(name)
	around.isAmidText = !namesRectangula(strings.ToLower(o.text)) && (isOtherName || above.isAmidText(after.next()))

	// A mistake is reported only in what looks like data, for prose has brackets too, as in ["A title"](a link).
	looksLikeData := strings.Contains(c.Text, "[[") || strings.Contains(c.Text, `{"`) || after.number > at.number
	var found []candidate
	switch {
	case above.followsPuzzle && mentionsAnswer(o.variable):
	case err == nil:
		found = around.puzzlesIn(value)
	case looksLikeData:
		found = around.puzzle(func() (Game, error) { return Game{}, err })
	}
	if found == nil {
		c.parse = func(string) (Game, error) { return Game{}, cmp.Or(err, whyNoBoard(value)) }
		c.isWeak = true
		found = []candidate{c}
	}
	return found, after.next()
}

func whyNoBoard(value literal.Value) error {
	_, isObject := value.(literal.Dict)
	_, err := FromLiteral(value)
	if isObject || err == nil {
		return errors.New(`this JSON holds no puzzle: expected a list of rows, a game ID or a link, ` +
			`under a key such as "puzzle"`)
	}
	return err
}

var (
	// numpyArray matches an array as NumPy prints it, without commas.
	numpyArray = lazyRegexp(`^\[(\s*\[[^,\[\]]*\])+\]`)
	numpyGap   = lazyRegexp(`([\d\]']\.?)(\s)`)
)

// cutLiteral reads the value or the call that a text starts with. It returns a call as an object of its arguments,
// in which those without a name are a tuple under the key "". After a mistake, rest is what follows the value.
func cutLiteral(text string) (value literal.Value, rest string, err error) {
	array := numpyArray().FindString(text)
	if array != "" {
		value, err = literal.Parse(numpyGap().ReplaceAllString(array, "$1,$2"))
		return value, text[len(array):], err
	}

	if startsWithAny(text, "[({") {
		value, rest, err = literal.Cut(text)
	} else {
		var call literal.Call
		call, rest, err = literal.CutCall(text)
		arguments := literal.Dict{{Key: literal.Str(""), Value: literal.Tuple(call.Args)}}
		for _, keyword := range call.Keywords {
			arguments = append(arguments, literal.Pair{Key: literal.Str(keyword.Name), Value: keyword.Value})
		}
		value = arguments
	}
	if err != nil {
		rest = skipBrokenValue(text, rest)
	}
	return value, rest, err
}

// skipBrokenValue returns the text after the lines that seem to belong to a value whose parsing stopped before rest.
// If those lines were searched, the rows under a mistyped row would be read as a smaller board.
func skipBrokenValue(text, rest string) string {
	parsed := strings.TrimRight(text[:len(text)-len(rest)], " \t\n")
	last := cursor{rest: text[len(parsed):]}
	for depth := unclosedBrackets(parsed + last.raw()); depth > 0; depth += unclosedBrackets(last.raw()) {
		next := last.next().skipBlank()
		startsAnother := strings.HasPrefix(next.rest, "[[") || strings.HasPrefix(next.rest, "{")
		continues := startsWithAny(next.rest, " \t#,[]()}\"'") || strings.HasSuffix(next.line(), ",")
		if startsAnother || !continues {
			break
		}
		last = next
	}
	return last.rest[len(last.raw()):]
}

// unclosedBrackets returns how many more brackets a text opens than it closes, outside double quotes.
func unclosedBrackets(text string) int {
	text = withoutQuoted(text)
	return countAny(text, "[({") - countAny(text, "])}")
}
