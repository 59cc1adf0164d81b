package drawing

// This file defines the entries of the [Catalog]. An entry describes a figure and its parameters, which are
// kept as the text that people type. The Drawings tab makes its fields from the entries, and the draw command
// its flags.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzlebench/canvas/figure"
)

// A Key names a parameter. It is also the name of the parameter's flag, and its JSON key in saved work.
type Key string

// A Param is one parameter of a figure.
type Param struct {
	Key     Key
	Label   string // shown beside its field
	Default string
	// Formerly is the first release's default, if that was different. Saved work leaves out the parameters that had
	// it, so it is still what a missing parameter means.
	Formerly string
	Usage    string // the help for its flag
	Shape    Shape
}

// A Shape says how much room a parameter's field needs.
type Shape int

// The shapes.
const (
	OneLine   Shape = iota
	LongLine        // a list, which wraps
	ManyLines       // rows, one on each line
	InEditor        // no field, since the [Editor] sets it
)

// Values holds a figure's parameters as they were typed. A parameter that is missing has its first default.
type Values map[Key]string

// An Entry describes one figure of the [Catalog].
type Entry struct {
	Name    string // on the command line and in saved work
	Title   string
	About   string
	Params  []Param
	Counter Counter
	// Part is the noun for what each call draws, such as "face". Only fractals have one.
	Part string

	build func(*reader) figure.Figure
	// thumbnail makes the figure simple enough to be recognised at the size of an icon.
	thumbnail Values
	// asCopies is set for a fractal that is not made of copies. It is the nearest rule, to start a new fractal from.
	asCopies Values
}

// EntryIndex returns the position in [Catalog] of the figure with a name, or -1.
func EntryIndex(name string) int {
	return slices.IndexFunc(Catalog, func(e Entry) bool { return e.Name == name })
}

// findEntry returns the figure with a name.
func findEntry(name string) (Entry, error) {
	i := EntryIndex(name)
	if i < 0 {
		return Entry{}, fmt.Errorf("there is no figure called %q", name)
	}
	return Catalog[i], nil
}

// Value returns what a parameter is set to.
func (e Entry) Value(values Values, key Key) string {
	if text, ok := values[key]; ok {
		return text
	}
	for _, p := range e.Params {
		if p.Key == key {
			return cmp.Or(p.Formerly, p.Default)
		}
	}
	return ""
}

// Defaults returns the values that give every parameter its default. They may be nil.
func (e Entry) Defaults() Values {
	var values Values
	for _, p := range e.Params {
		if p.Formerly != "" {
			values = e.With(values, p.Key, p.Default)
		}
	}
	return values
}

// Fields returns the parameters that have a field: all but those that the counter or the [Editor] sets whole.
func (e Entry) Fields() []Param {
	return slices.DeleteFunc(slices.Clone(e.Params), func(p Param) bool {
		return p.Shape == InEditor || p.Key == e.Counter.Key && e.Counter.list == nil
	})
}

// Thumbnail returns the figure as it is shown in the gallery.
func (e Entry) Thumbnail() figure.Figure {
	built, _ := e.Build(e.thumbnail) // a test builds every one
	return built
}

// With returns a copy of values in which one parameter is set to text.
func (e Entry) With(values Values, key Key, text string) Values {
	changed := Values{}
	maps.Copy(changed, values)
	changed[key] = text
	if key == e.Counter.Key {
		delete(changed, spare)
	}
	return changed
}

// Build makes the figure from its parameters. It fails if one cannot be read or is out of range.
func (e Entry) Build(values Values) (figure.Figure, error) {
	r := reader{entry: e, values: values}
	built := e.build(&r)
	if r.err != nil {
		return nil, r.err
	}
	return built, built.Validate()
}

// A paramError says which parameter could not be read, and why.
type paramError struct {
	Key Key
	Err error
}

func (e *paramError) Error() string { return fmt.Sprintf("%s: %v", e.Key, e.Err) }

func (e *paramError) Unwrap() error { return e.Err }

// A reader holds the parameters while a figure is built from them, and keeps the first error.
type reader struct {
	entry  Entry
	values Values
	err    error
}

// read parses one parameter. If that fails it records the error in r, so that a build function need not check.
func read[T any](r *reader, key Key, parse func(string) (T, error)) T {
	text := strings.TrimSpace(r.entry.Value(r.values, key))
	value, err := parse(text)
	if err != nil && r.err == nil {
		r.err = &paramError{Key: key, Err: err}
	}
	return value
}
