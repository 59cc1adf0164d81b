package drawing

import (
	"strconv"
	"strings"
)

// A Counter is what the arrow keys change: a parameter that is a whole number, or the length of
// one that is a list.
type Counter struct {
	Label    string
	Key      Key
	Min, Max int
	list     *List // nil for a whole number
}

// Count returns the counter's value. The values must be ones that build.
func (e Entry) Count(values Values) int {
	text := e.Value(values, e.Counter.Key)
	if e.Counter.list != nil {
		return e.Counter.list.Len(text)
	}
	n, _ := ParseWhole(strings.TrimSpace(text))
	return n
}

// WithCount returns a copy of the values with the counter as near to n as its range allows.
func (e Entry) WithCount(values Values, n int) Values {
	c := e.Counter
	n = min(max(n, c.Min), c.Max)
	if c.list == nil {
		return e.With(values, c.Key, strconv.Itoa(n))
	}
	text, leftOver := c.list.Resize(e.Value(values, c.Key), values[spare], n)
	changed := e.With(values, c.Key, text)
	if leftOver != "" {
		changed[spare] = leftOver
	}
	return changed
}
