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

// readLiteral accepts a list, an object or a call that starts a line, perhaps after "name =".
func readLiteral(at cursor, above heading) ([]candidate, cursor) {
	line := at.line()
	start := line[:min(len(line), maxHeading)]
	if !strings.ContainsAny(start, "[({") {
		return nil, at
	}
	match := literalStart().FindStringSubmatchIndex(start)
	if match == nil {
		return nil, at
	}
	prefix, inside := line[:match[5]], line[match[5]:]
	if startsWithAny(inside[max(0, strings.IndexAny(inside, `[](){}"'`)):], "])}") {
		return nil, at // brackets around plain numbers or words are a row of a grid, or prose
	}

	offset := strings.Index(at.rest, line) + match[4]
	value, rest, err := cutLiteral(at.rest[offset:])
	after := at.skipTo(rest)
	if after.number == at.number && strings.HasPrefix(rest, "\t") && after.line() != "" {
		return nil, at // the first field of a table
	}
	if syntax, ok := errors.AsType[*puzzle.SyntaxError](err); ok && syntax.Line == 1 {
		syntax.Column += offset
	}

	variable := ""
	if match[2] >= 0 {
		variable = line[match[2]:match[3]]
	}
	name := cmp.Or(variable, strings.Trim(prefix[match[4]:], "([{"))
	c := at.part(at.rest[:len(at.rest)-len(rest)], formLiteral, nil)
	around := setting{whole: c, size: above.size, mention: above.mention, depth: above.depth}
	around.mention.add(prefix)
	isOtherName := name != "" && !isPuzzleKey(name)
	around.isAmidText = !namesRectangula(strings.ToLower(prefix)) && (isOtherName || above.isAmidText(after.next()))
	isAnswer := above.followsPuzzle && mentionsAnswer(variable)

	// A mistake is reported only in what looks like data, for prose has brackets too, as in ["A title"](a link).
	looksLikeData := strings.Contains(c.Text, "[[") || strings.Contains(c.Text, `{"`) || after.number > at.number
	var found []candidate
	switch {
	case isAnswer:
	case err == nil:
		found = around.puzzlesIn(value)
	case looksLikeData:
		found = around.puzzle(func() (Game, error) { return Game{}, err })
	}
	if found != nil {
		return found, after.next()
	}
	c.parse = func(string) (Game, error) { return Game{}, cmp.Or(err, whyNoBoard(value)) }
	c.isWeak = true
	return []candidate{c}, after.next()
}

func whyNoBoard(value literal.Value) error {
	_, err := FromLiteral(value)
	if _, isObject := value.(literal.Dict); isObject || err == nil {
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
	if array := numpyArray().FindString(text); array != "" {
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
// If they were searched, the rows under a mistyped one would be read as a smaller board.
func skipBrokenValue(text, rest string) string {
	parsed := strings.TrimRight(text[:len(text)-len(rest)], " \t\n")
	at := cursor{rest: text[len(parsed):]}
	for next := at.next().skipBlank(); !next.atEnd(); next = next.next().skipBlank() {
		startsAnother := strings.HasPrefix(next.rest, "[[") || strings.HasPrefix(next.rest, "{")
		continues := startsWithAny(next.rest, " \t#,[]()}\"'") || strings.HasSuffix(next.line(), ",")
		if startsAnother || !continues {
			break
		}
		at = next
	}
	return at.rest[len(at.raw()):]
}
