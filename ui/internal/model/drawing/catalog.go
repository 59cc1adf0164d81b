package drawing

// This file lists the figures, with their parameters as people type them.
// The Drawings tab makes its fields from it, and the draw command its flags.

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzlebench/canvas/figure"
)

// A Key names a parameter. It is also its flag, and its key in saved work.
type Key string

// A Param is one parameter of a figure.
type Param struct {
	Key     Key
	Label   string // beside its field
	Default string
	Usage   string // beside its flag
	Shape   Shape
}

// A Shape says how much room a parameter's field needs.
type Shape int

// The shapes.
const (
	OneLine   Shape = iota
	LongLine        // a list, which wraps
	ManyLines       // rows, which Enter parts
	InEditor        // no field: the editor of copies sets it
)

// Values is parameters as typed. One that is missing has its default.
type Values map[Key]string

// An Entry is one figure.
type Entry struct {
	Name    string // on the command line and in saved work
	Title   string
	About   string
	Params  []Param
	Counter Counter
	// Part is what each call draws, for a figure that is a figure.Fractal.
	Part string

	build func(*reader) figure.Figure
}

// EntryIndex returns the position in [Catalog] of the figure with a name, or -1.
func EntryIndex(name string) int {
	return slices.IndexFunc(Catalog, func(e Entry) bool { return e.Name == name })
}

// FindEntry returns the figure with a name.
func FindEntry(name string) (Entry, error) {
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
			return p.Default
		}
	}
	return ""
}

// With returns a copy of the values with one parameter as typed.
func (e Entry) With(values Values, key Key, text string) Values {
	changed := Values{}
	maps.Copy(changed, values)
	changed[key] = text
	if key == e.Counter.Key {
		delete(changed, spare)
	}
	return changed
}

// Build returns the figure. A parameter that cannot be read gives a [*ParamError].
func (e Entry) Build(values Values) (figure.Figure, error) {
	r := reader{entry: e, values: values}
	built := e.build(&r)
	if r.err != nil {
		return nil, r.err
	}
	return built, built.Validate()
}

// A ParamError is a parameter that cannot be read.
type ParamError struct {
	Key Key
	Err error
}

func (e *ParamError) Error() string { return fmt.Sprintf("%s: %v", e.Key, e.Err) }

func (e *ParamError) Unwrap() error { return e.Err }

// A reader holds the parameters while a figure is built from them, and keeps the first error.
type reader struct {
	entry  Entry
	values Values
	err    error
}

// read parses one parameter with a function of package param.
func read[T any](r *reader, key Key, parse func(string) (T, error)) T {
	text := strings.TrimSpace(r.entry.Value(r.values, key))
	value, err := parse(text)
	if err != nil && r.err == nil {
		r.err = &ParamError{Key: key, Err: err}
	}
	return value
}
