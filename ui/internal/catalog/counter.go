package catalog

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
)

// A Counter is a parameter that is a whole number, or the length of one that is a list.
type Counter struct {
	Label    string
	Key      Key
	Min, Max int
	list     *growingList
}

// A growingList is a parameter whose items come and go at one end.
type growingList struct {
	split func(text string) []string // with that end last
	join  func(items []string) string
	next  func(items []string) string
}

func reversed(items []string) []string {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func largerRadius(radii []string) string {
	const step = 25
	last, _ := strconv.ParseFloat(radii[len(radii)-1], 64)
	return strconv.FormatFloat(min(last+step, figure.MaxLength), 'f', -1, 64)
}

var (
	outerRing = &growingList{
		split: func(text string) []string { return reversed(splitNumbers(text)) },
		join:  func(radii []string) string { return strings.Join(reversed(radii), ", ") },
		next:  largerRadius,
	}
	bottomBall = &growingList{splitNumbers, func(radii []string) string { return strings.Join(radii, ", ") }, largerRadius}
	// lastRow holds each row as a Python list, which can spell any text.
	lastRow = &growingList{splitRows, joinRows, numberedRow}
)

func splitRows(text string) []string {
	rows, _ := splitCells(strings.TrimSpace(text))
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

// joinRows writes the rows plainly if they read back the same that way.
func joinRows(items []string) string {
	exact := "[" + strings.Join(items, ",\n") + "]"
	rows, _ := literalCells(exact)
	lines := make([]string, len(rows))
	for i, cells := range rows {
		lines[i] = strings.Join(cells, ", ")
	}
	if plain := strings.Join(lines, "\n"); slices.Equal(splitRows(plain), items) {
		return plain
	}
	return exact
}

func numberedRow(items []string) string {
	rows, _ := literalCells("[" + items[0] + "]")
	cells := make([]string, len(rows[0]))
	for i := range cells {
		cells[i] = strconv.Itoa(len(items)*len(cells) + i + 1)
	}
	return rowLiteral(cells)
}

// Count returns the counter's value. The values must be ones that build.
func (e Entry) Count(values Values) int {
	text := e.Value(values, e.Counter.Key)
	if e.Counter.list != nil {
		return len(e.Counter.list.split(text))
	}
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}

// With returns a copy of the values with one parameter as typed.
func (e Entry) With(values Values, key Key, text string) Values {
	changed := Values{}
	maps.Copy(changed, values)
	if changed[key] = text; key == e.Counter.Key {
		delete(changed, spare)
	}
	return changed
}

// WithCount returns a copy of the values with the counter as near to n as its range allows.
func (e Entry) WithCount(values Values, n int) Values {
	c := e.Counter
	if n = min(max(n, c.Min), c.Max); c.list == nil {
		return e.With(values, c.Key, strconv.Itoa(n))
	}
	items := append(c.list.split(e.Value(values, c.Key)), c.list.split(values[spare])...)
	for len(items) < n {
		items = append(items, c.list.next(items))
	}
	changed := e.With(values, c.Key, c.list.join(items[:n]))
	if len(items) > n {
		changed[spare] = c.list.join(items[n:])
	}
	return changed
}
