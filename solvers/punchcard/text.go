package punchcard

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/literal"
)

const constructorName = "PunchCard"

// String draws the card a row to a line, with O for a hole and # for none.
func (c Card) String() string {
	rows := make([]string, c.rows)
	for row := range rows {
		line := []byte(strings.Repeat("#", c.cols))
		for col := range line {
			if c.Punched(grid.Cell{Row: row, Col: col}) {
				line[col] = 'O'
			}
		}
		rows[row] = string(line)
	}
	return strings.Join(rows, "\n")
}

// Repr returns the Python expression for the card, such as PunchCard(4, 8, [(1, 2), (2, 7)]).
func (c Card) Repr() string {
	var holes []string
	for _, hole := range c.Holes() {
		holes = append(holes, hole.String())
	}
	return fmt.Sprintf("%s(%d, %d, [%s])", constructorName, c.rows, c.cols, strings.Join(holes, ", "))
}

// MarshalText writes the card as [Card.Repr] does.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.Repr()), nil }

// UnmarshalText reads the card as [Parse] does.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// Parse reads one card in the form of [Card.Repr] or [Card.String]. A title line may stand above it.
func Parse(text string) (Card, error) {
	text = source.Clean(text)
	if start := strings.Index(text, constructorName+"("); start >= 0 {
		return parseCall(source.Blank(text, start))
	}
	return parseRows(text)
}

// parseCall reads PunchCard(rows, columns) or PunchCard(rows, columns, holes).
func parseCall(text string) (Card, error) {
	call, err := literal.ParseCall(text)
	if err != nil {
		return Card{}, err
	}
	if len(call.Args) < 2 || len(call.Args) > 3 || len(call.Keywords) > 0 {
		return Card{}, invalidCardf("write %s(rows, columns) or %[1]s(rows, columns, holes)", constructorName)
	}

	size := literal.Tuple(call.Args[:2])
	rows, cols, ok := intPair(size)
	if !ok {
		return Card{}, invalidCardf("the size %s must be two whole numbers up to %d", literal.Brief(size), grid.MaxSide)
	}

	var holes []grid.Cell
	if len(call.Args) == 3 {
		holes, err = holesOf(call.Args[2])
		if err != nil {
			return Card{}, err
		}
	}
	return newWithReason(rows, cols, holes)
}

// holesOf reads a collection of (row, column) pairs.
func holesOf(v literal.Value) ([]grid.Cell, error) {
	items, ok := literal.Items(v)
	if !ok && !meansNoHoles(v) {
		return nil, invalidCardf("the holes must be a list, tuple or set, not %s", literal.Brief(v))
	}

	holes := make([]grid.Cell, len(items))
	for i, item := range items {
		row, col, ok := intPair(item)
		if !ok {
			return nil, invalidCardf("hole number %d is %s, not a (row, column) pair", i+1, literal.Brief(item))
		}
		holes[i] = grid.Cell{Row: row, Col: col}
	}
	return holes, nil
}

// meansNoHoles recognises None, and the {} that people write for an empty set.
func meansNoHoles(v literal.Value) bool {
	switch v := v.(type) {
	case literal.None:
		return true
	case literal.Dict:
		return len(v) == 0
	}
	return false
}

// intPair returns the items of a collection of two integers.
func intPair(v literal.Value) (first, second int, ok bool) {
	items, _ := literal.Items(v)
	if len(items) != 2 {
		return 0, 0, false
	}
	a, aIsInt := items[0].(literal.Int)
	b, bIsInt := items[1].(literal.Int)
	return int(a), int(b), aIsInt && bIsInt
}

// parseRows reads rows of # and O, perhaps under a title.
func parseRows(text string) (Card, error) {
	var holes []grid.Cell
	rows, cols := 0, 0
	isFirstLine := true
	for line := range source.Filled(text) {
		skip := isFirstLine && isTitle(line.Text)
		isFirstLine = false
		if skip {
			continue
		}

		rowHoles, width, err := parseRow(line, rows)
		if err != nil {
			return Card{}, err
		}
		if rows > 0 && width != cols {
			return Card{}, line.Errorf("this row has %d cells, but the rows above have %d", width, cols)
		}
		holes = append(holes, rowHoles...)
		cols = width
		rows++
	}

	if rows == 0 {
		return Card{}, errors.New("no card here: write rows of # and O, or PunchCard(rows, columns, holes)")
	}
	return newWithReason(rows, cols, holes)
}

// parseRow reads the line that is the given row of a card.
func parseRow(line source.Line, row int) (holes []grid.Cell, width int, err error) {
	col := 0
	for _, r := range line.Text {
		switch {
		case unicode.IsSpace(r):
			continue
		case row == grid.MaxSide || col == grid.MaxSide:
			return nil, 0, line.Errorf("%w: it is past the limit of %d×%[2]d", errInvalidCard, grid.MaxSide)
		case r == 'O' || r == 'o':
			holes = append(holes, grid.Cell{Row: row, Col: col})
		case r != '#':
			found := source.Quote(string(r))
			return nil, 0, line.Errorf("cell %d is %s: write # for card and the letter O for a hole", col+1, found)
		}
		col++
	}
	return holes, col, nil
}

// isTitle reports whether a line has a word in it. A line that is mostly cells is a mistyped row instead.
func isTitle(line string) bool {
	withoutHoles := strings.NewReplacer("O", " ", "o", " ").Replace(line)
	cells := strings.Count(line, "#") + strings.Count(line, "O")
	return source.HasWord(withoutHoles) && 2*cells < len(line)
}

// newWithReason is like New, but adds the reason to the exercise's terse error.
func newWithReason(rows, cols int, holes []grid.Cell) (Card, error) {
	if rows < MinSide || cols < MinSide {
		return Card{}, invalidCardf("it is %d×%d, and needs at least %d rows and %[3]d columns", rows, cols, MinSide)
	}
	for _, hole := range holes {
		if !hole.In(rows, cols) {
			return Card{}, invalidCardf("hole %v is outside its %d rows and %d columns", hole, rows, cols)
		}
	}
	return New(rows, cols, holes...)
}

// invalidCardf returns errInvalidCard with a reason.
func invalidCardf(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errInvalidCard, fmt.Sprintf(format, args...))
}
