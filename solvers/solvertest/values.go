package solvertest

import (
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const (
	maxDepth = 4    // how many levels of fields, elements and pointers are varied
	maxCalls = 2000 // for one function
)

// numbers are tried for every numeric type. 9 is past the end of most enumerations, and 300 is past
// the longest side of a grid. None is so large that a loop or an allocation of that size would hurt.
var numbers = []int{1, -1, 9, 300}

// A generator makes the values to try for a type.
type generator struct {
	exports *exports
	samples []reflect.Value
}

// newGenerator adds a context, a reader, a writer and an error to the caller's samples.
func newGenerator(t testing.TB, exports *exports, samples []reflect.Value) *generator {
	t.Helper()
	g := &generator{exports: exports, samples: slices.Clone(samples)}
	for _, standard := range []any{t.Context(), strings.NewReader(""), io.Discard, errors.New("an error")} {
		g.samples = append(g.samples, reflect.ValueOf(standard))
	}
	return g
}

// of returns values of a type, varied down to the given depth.
func (g *generator) of(typ reflect.Type, depth int) []reflect.Value {
	samples := g.samplesOf(typ)
	switch typ.Kind() {
	case reflect.Func:
		return append(samples, doNothing(typ))
	case reflect.Interface:
		if g.exports.declares(typ) {
			return append(samples, reflect.Zero(typ))
		}
		return samples
	case reflect.Pointer:
		if len(samples) > 0 && !g.exports.declares(typ.Elem()) {
			return samples
		}
		var pointers []reflect.Value
		for _, value := range g.of(typ.Elem(), depth) {
			pointers = append(pointers, pointerTo(value))
		}
		return pointers
	}

	bases := append([]reflect.Value{reflect.Zero(typ)}, samples...)
	values := slices.Clone(bases)
	if depth > 0 {
		for _, base := range bases {
			values = append(values, g.variantsOf(base, depth-1)...)
		}
	}
	return values
}

// samplesOf returns the listed values that are of a type, or point to one that is.
func (g *generator) samplesOf(typ reflect.Type) []reflect.Value {
	var values []reflect.Value
	for _, sample := range g.samples {
		switch {
		case sample.Type().AssignableTo(typ):
			values = append(values, sample.Convert(typ))
		case sample.Type() == reflect.PointerTo(typ):
			values = append(values, sample.Elem())
		}
	}
	return values
}

// variantsOf returns values that differ from base in one field or element, or as a whole if it has none.
func (g *generator) variantsOf(base reflect.Value, depth int) []reflect.Value {
	var variants []reflect.Value
	addCopy := func() reflect.Value {
		variant := pointerTo(base).Elem()
		variants = append(variants, variant)
		return variant
	}

	typ := base.Type()
	switch kind := typ.Kind(); {
	case kind == reflect.Bool:
		addCopy().SetBool(true)
	case kind == reflect.String:
		addCopy().SetString("?")
	case base.CanInt() || base.CanUint() || base.CanFloat():
		for _, n := range numbers {
			addCopy().Set(reflect.ValueOf(n).Convert(typ))
		}
	case kind == reflect.Array && base.Len() > 0:
		for _, element := range g.of(typ.Elem(), depth) {
			addCopy().Index(0).Set(element)
		}
	case kind == reflect.Slice:
		for _, element := range g.of(typ.Elem(), depth) {
			clipped := base.Slice3(0, base.Len(), base.Len())
			addCopy().Set(reflect.Append(clipped, element))
		}
	case kind == reflect.Struct:
		for field := range typ.Fields() {
			if !field.IsExported() {
				continue
			}
			for _, value := range g.of(field.Type, depth) {
				addCopy().FieldByIndex(field.Index).Set(value)
			}
		}
	}
	return variants
}

// doNothing returns a function of the given type that returns zero values.
func doNothing(typ reflect.Type) reflect.Value {
	return reflect.MakeFunc(typ, func([]reflect.Value) []reflect.Value {
		var results []reflect.Value
		for result := range typ.Outs() {
			results = append(results, reflect.Zero(result))
		}
		return results
	})
}

// pointerTo returns a pointer to a shallow copy of a value.
func pointerTo(value reflect.Value) reflect.Value {
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	return pointer
}

// combinations returns every way to take one value from each list. Past maxCalls it returns a
// random selection, the same on every run, that starts with the first value of each list.
func combinations(lists [][]reflect.Value) [][]reflect.Value {
	random := rand.New(rand.NewPCG(1, 0))
	all := [][]reflect.Value{nil}
	for _, list := range lists {
		var longer [][]reflect.Value
		for _, start := range all {
			for _, value := range list {
				longer = append(longer, append(slices.Clip(start), value))
			}
		}
		if len(longer) > maxCalls {
			rest := longer[1:]
			random.Shuffle(len(rest), reflect.Swapper(rest))
			longer = longer[:maxCalls]
		}
		all = longer
	}
	return all
}
