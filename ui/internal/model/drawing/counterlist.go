package drawing

import (
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
)

// A listKind says how the arrow keys lengthen and shorten a parameter that is a list. Its methods must be given
// text that has already been parsed without error.
type listKind struct {
	split func(text string) []string // puts the end that grows last
	join  func(items []string) string
	next  func(items []string) string // invents one more item
}

// The kinds of list.
var (
	// ringList is a bullseye's radii. It grows at the start, where the outermost ring is.
	ringList = &listKind{split: splitReversed, join: joinReversed, next: largerRadius}
	// ballList is a snowman's radii. It grows at the end.
	ballList = &listKind{split: splitNumbers, join: joinNumbers, next: largerRadius}
	// rowList is the rows of a grid. Each item is a Python list, so that a cell can hold any text.
	rowList = &listKind{split: splitRows, join: joinRows, next: numberedRow}
)

// count returns the number of items in text.
func (l *listKind) count(text string) int {
	return len(l.split(text))
}

// resize changes the list in text to n items, and also returns the items that it cut off. To lengthen the list
// it first uses the items in spare, which an earlier call cut off, and then invents new ones.
func (l *listKind) resize(text, spare string, n int) (resized, leftOver string) {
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
	return rowLiterals(rows)
}

func rowLiterals(rows [][]string) []string {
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

// joinRows writes the rows as plain lines of cells. If those would not read back the same, as when a cell holds
// a comma, it writes a Python list instead.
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

// numberedRow invents the next row of a grid. Each cell holds its own position in reading order.
func numberedRow(items []string) string {
	firstRow, _ := literalCells("[" + items[0] + "]")
	width := len(firstRow[0])
	cells := make([]string, width)
	for i := range cells {
		cells[i] = strconv.Itoa(len(items)*width + i + 1)
	}
	return rowLiteral(cells)
}
