package assignment

// This file reads the values of one TOML table, and finds the lines to name in its errors. The TOML library knows
// the line of a syntax error, but not that of a key in a repeated table.

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// A key is one of a table's keys, in lower case.
type key string

// A table is the top of the file, or one [[exercise]].
type table struct {
	meta   *toml.MetaData
	values map[key]toml.Primitive

	file      string
	lines     []string // of the table's own text
	firstLine int
}

// exerciseHeading matches the line over an exercise, in the ways that people write it.
var exerciseHeading = regexp.MustCompile(`(?im)^[ \t]*\[\[? *"?exercises?"? *\]\]?`)

// part returns the table of the exercise with an index, without its values.
func (t table) part(index int) table {
	var starts []int
	for i, line := range t.lines {
		if exerciseHeading.MatchString(line) {
			starts = append(starts, i)
		}
	}
	if index < len(starts) { // otherwise the exercises are inline tables
		end := append(starts, len(t.lines))[index+1]
		t.lines, t.firstLine = t.lines[starts[index]:end], t.firstLine+starts[index]
	}
	return t
}

// fill sets the table's values. It refuses a key that is not among those allowed, in any letter case.
func (t *table) fill(values map[string]toml.Primitive, allowed []key, advice string) error {
	t.values = map[key]toml.Primitive{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		k := key(strings.ToLower(name))
		switch {
		case !slices.Contains(allowed, k):
			return t.errorAt(k, fmt.Errorf("%.40q is not a key here; %s", name, advice))
		case t.has(k):
			return t.errorAt(k, fmt.Errorf("%s is written twice, with different capitals", k))
		}
		t.values[k] = values[name]
	}
	return nil
}

func (t table) has(k key) bool {
	_, found := t.values[k]
	return found
}

// read sets a variable to a key's value, if the table has the key. form says what the value must be.
func read[T any](t table, k key, variable *T, form string) error {
	if t.has(k) && t.meta.PrimitiveDecode(t.values[k], variable) != nil {
		return t.errorAt(k, fmt.Errorf("%s must be %s", k, form))
	}
	return nil
}

// indexOf returns the index in lines of a key, or of the table's start if the key is not found.
func (t table) indexOf(k key) int {
	return max(slices.IndexFunc(t.lines, k.pattern().MatchString), 0)
}

// pattern matches the line on which the key is set.
func (k key) pattern() *regexp.Regexp {
	name := regexp.QuoteMeta(strings.ToValidUTF8(string(k), ""))
	return regexp.MustCompile(`(?i)^\s*(\[+\s*(exercise\.)?)?["']?` + name + `["']?\s*[=\].]`)
}

func (t table) errorAt(k key, err error) error {
	return &Error{File: t.file, Line: t.firstLine + t.indexOf(k), Err: err}
}

// errorInItem is like errorAt, for one text in a list that may take several lines.
func (t table) errorInItem(k key, item string, err error) error {
	start := t.indexOf(k)
	unescaped := func(text string) string { return strings.ReplaceAll(text, `\`, "") }
	hasItem := func(line string) bool { return item != "" && strings.Contains(unescaped(line), unescaped(item)) }
	offset := max(slices.IndexFunc(t.lines[start:], hasItem), 0)
	return &Error{File: t.file, Line: t.firstLine + start + offset, Err: err}
}
