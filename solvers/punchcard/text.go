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

func parseCall(text string) (Card, error) {
	call, err := literal.ParseCall(text)
	if err != nil {
		return Card{}, err
	}
	if len(call.Args) < 2 || len(call.Args) > 3 || len(call.Keywords) > 0 {
		return Card{}, fmt.Errorf("%w: write %s(rows, columns) or %[2]s(rows, columns, holes)", ErrInvalidCard, constructorName)
	}
	size, ok := cellOf(call.Args[:2])
	if !ok {
		return Card{}, fmt.Errorf("%w: the size %s must be two whole numbers up to %d",
			ErrInvalidCard, literal.Brief(literal.Tuple(call.Args[:2])), grid.MaxSide)
	}
	var items []literal.Value
	if len(call.Args) == 3 {
		if items, ok = literal.Items(call.Args[2]); !ok && !isEmpty(call.Args[2]) {
			return Card{}, fmt.Errorf("%w: the holes must be a list, tuple or set, not %s", ErrInvalidCard, literal.Brief(call.Args[2]))
		}
	}
	holes := make([]grid.Cell, len(items))
	for i, item := range items {
		pair, _ := literal.Items(item)
		if holes[i], ok = cellOf(pair); !ok {
			return Card{}, fmt.Errorf("%w: hole number %d is %s, not a (row, column) pair", ErrInvalidCard, i+1, literal.Brief(item))
		}
	}
	return newExplained(size.Row, size.Col, holes)
}

// isEmpty recognises None, and the {} that people write for an empty set.
func isEmpty(v literal.Value) bool { text := literal.Brief(v); return text == "None" || text == "{}" }

func cellOf(pair []literal.Value) (grid.Cell, bool) {
	if len(pair) != 2 {
		return grid.Cell{}, false
	}
	row, rowOK := pair[0].(literal.Int)
	col, colOK := pair[1].(literal.Int)
	return grid.Cell{Row: int(row), Col: int(col)}, rowOK && colOK
}

// newExplained is New with the cause added to its terse error.
func newExplained(rows, cols int, holes []grid.Cell) (Card, error) {
	if rows < MinSide || cols < MinSide {
		return Card{}, fmt.Errorf("%w: it is %d×%d, and needs at least %d rows and %[4]d columns", ErrInvalidCard, rows, cols, MinSide)
	}
	for _, hole := range holes {
		if !hole.In(rows, cols) {
			return Card{}, fmt.Errorf("%w: hole %v is outside its %d rows and %d columns", ErrInvalidCard, hole, rows, cols)
		}
	}
	return New(rows, cols, holes...)
}

func parseRows(text string) (Card, error) {
	var holes []grid.Cell
	rows, cols, titled := 0, 0, false
	for line := range source.Filled(text) {
		if rows == 0 && !titled && isTitle(line.Text) {
			titled = true
			continue
		}
		col := 0
		for _, r := range line.Text {
			switch {
			case unicode.IsSpace(r):
				continue
			case rows == grid.MaxSide || col == grid.MaxSide:
				return Card{}, line.Errorf("%w: it is past the limit of %d×%[2]d", ErrInvalidCard, grid.MaxSide)
			case r == 'O' || r == 'o':
				holes = append(holes, grid.Cell{Row: rows, Col: col})
			case r != '#':
				return Card{}, line.Errorf("cell %d is %s: write # for card and the letter O for a hole", col+1, source.Quote(string(r)))
			}
			col++
		}
		if rows > 0 && col != cols {
			return Card{}, line.Errorf("this row has %d cells, but the rows above have %d", col, cols)
		}
		rows, cols = rows+1, col
	}
	if rows == 0 {
		return Card{}, errors.New("no card here: write rows of # and O, or PunchCard(rows, columns, holes)")
	}
	return newExplained(rows, cols, holes)
}

// isTitle is true of a line with a word in it, unless most of it is cells: that is a mistyped row.
func isTitle(line string) bool {
	cells := strings.Count(line, "#") + strings.Count(line, "O")
	return source.HasWord(strings.NewReplacer("O", " ", "o", " ").Replace(line)) && 2*cells < len(line)
}
