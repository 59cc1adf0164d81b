package drawing

import (
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
)

// A List is a kind of parameter that grows and shrinks at one end, as the arrow keys ask.
// Its texts must be ones that can be read.
type List struct {
	split func(text string) []string // with that end last
	join  func(items []string) string
	next  func(items []string) string // makes up one more item
}

// The kinds of list.
var (
	// Rings is radii that grow at the start, where the outermost ring is.
	Rings = &List{split: splitReversed, join: joinReversed, next: largerRadius}
	// Balls is radii that grow at the end.
	Balls = &List{split: splitNumbers, join: joinNumbers, next: largerRadius}
	// Rows is the rows of a grid. Each item is a Python list, which can spell any text.
	Rows = &List{split: splitRows, join: joinRows, next: numberedRow}
)

// Len returns the number of items in text.
func (l *List) Len(text string) int {
	return len(l.split(text))
}

// Resize returns a text of n items, and the items that were left over. Given those as spare, it
// puts them back before it makes up new ones.
func (l *List) Resize(text, spare string, n int) (resized, leftOver string) {
	items := slices.Concat(l.split(text), l.split(spare))
	for len(items) < n {
		items = append(items, l.next(items))
	}
	if len(items) > n {
		leftOver = l.join(items[n:])
	}
	return l.join(items[:n]), leftOver
}

func joinNumbers(numbers []string) string {
	return strings.Join(numbers, ", ")
}

func splitReversed(text string) []string {
	numbers := splitNumbers(text)
	slices.Reverse(numbers)
	return numbers
}

func joinReversed(numbers []string) string {
	numbers = slices.Clone(numbers)
	slices.Reverse(numbers)
	return joinNumbers(numbers)
}

func largerRadius(radii []string) string {
	const step = 25
	last, _ := strconv.ParseFloat(radii[len(radii)-1], 64)
	larger := min(last+step, figure.MaxLength)
	return strconv.FormatFloat(larger, 'f', -1, 64)
}

func splitRows(text string) []string {
	rows, _ := parseCells(strings.TrimSpace(text))
	items := make([]string, len(rows))
	for i, cells := range rows {
		items[i] = rowLiteral(cells)
	}
	return items
}

func rowLiteral(cells []string) string {
	row := make(literal.List, len(cells))
	for i, cell := range cells {
		row[i] = literal.Str(cell)
	}
	return literal.Repr(row)
}

// joinRows writes the rows plainly if they read back the same that way, and otherwise as Python.
func joinRows(items []string) string {
	python := "[" + strings.Join(items, ",\n") + "]"
	rows, _ := literalCells(python)
	lines := make([]string, len(rows))
	for i, cells := range rows {
		lines[i] = strings.Join(cells, ", ")
	}
	plain := strings.Join(lines, "\n")
	if slices.Equal(splitRows(plain), items) {
		return plain
	}
	return python
}

// numberedRow makes up a row whose cells hold their numbers in reading order.
func numberedRow(items []string) string {
	firstRow, _ := literalCells("[" + items[0] + "]")
	width := len(firstRow[0])
	cells := make([]string, width)
	for i := range cells {
		cells[i] = strconv.Itoa(len(items)*width + i + 1)
	}
	return rowLiteral(cells)
}
