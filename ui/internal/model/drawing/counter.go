package drawing

import (
	"fmt"
	"strconv"
	"strings"
)

// A Counter is the quantity that the arrow keys change. It is either a parameter that is a whole number, such
// as the depth, or the length of a parameter that is a list, such as the radii.
type Counter struct {
	Label    string
	Key      Key
	Min, Max int
	list     *listKind // nil for a whole number
}

// Text returns a count in words, such as "Depth 4" or "Rings: 6".
func (c Counter) Text(count int) string {
	if c.Key == Depth {
		return fmt.Sprintf("Depth %d", count)
	}
	return fmt.Sprintf("%s: %d", c.Label, count)
}

// Noun returns a phrase such as "the depth" or "the number of rings".
func (c Counter) Noun() string {
	if c.Key == Depth {
		return "the depth"
	}
	return "the number of " + strings.ToLower(c.Label)
}

// Count returns the counter's value. [Entry.Build] must accept values.
func (e Entry) Count(values Values) int {
	text := e.Value(values, e.Counter.Key)
	if e.Counter.list != nil {
		return e.Counter.list.count(text)
	}
	n, _ := parseWhole(strings.TrimSpace(text))
	return n
}

// WithCount returns a copy of the values with the counter as near to n as its range allows.
func (e Entry) WithCount(values Values, n int) Values {
	c := e.Counter
	n = min(max(n, c.Min), c.Max)
	if c.list == nil {
		return e.With(values, c.Key, strconv.Itoa(n))
	}
	text, leftOver := c.list.resize(e.Value(values, c.Key), values[spare], n)
	changed := e.With(values, c.Key, text)
	if leftOver != "" {
		changed[spare] = leftOver
	}
	return changed
}
