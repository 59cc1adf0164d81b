// Package solvertest has helpers for tests: to skip one that lacks a program or its data, to check that long
// work stops when its context ends, and to check that nothing exported panics on a zero or out-of-range value.
//
// For the last of those, a test beside the package lists one value of each exported type, and each exported function:
//
//	func TestNothingPanics(t *testing.T) {
//		solvertest.CheckAPI(t, ".",
//			grid.Cell{}, grid.Grid{{grid.Sand}}, grid.Sand,
//			grid.CheckSize, grid.CheckShape[[]int], grid.JumpDown,
//		)
//	}
//
// [CheckAPI] reads the package's source, so the test fails when something new is exported and not listed.
package solvertest

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// CheckAPI calls every listed function, and every exported method of every listed type, with many
// receivers and arguments. It reports the first panic of each. It also reports each type or
// function that the package in dir exports and the list lacks. Interfaces and aliases need no entry.
//
// The values tried for a type are its zero value, the listed values of that type, and copies of
// those with one exported field or one element changed. Numbers are 0, 1, -1, 9 and 300. So list a
// valid value, not a zero one, to reach the code behind a validation.
//
// As is usual in Go, a context, a callback and a pointer argument are never nil. List a value for
// any argument from another package that is useless when zero, such as a *rand.Rand or a draw.Image.
func CheckAPI(t testing.TB, dir string, list ...any) {
	t.Helper()
	exports, err := readExports(dir)
	if err != nil {
		t.Fatal(err)
	}

	var functions, samples []reflect.Value
	for _, item := range list {
		value := reflect.ValueOf(item)
		if value.Kind() == reflect.Func && value.Type().Name() == "" {
			functions = append(functions, value)
		} else {
			samples = append(samples, value)
		}
	}
	values := newGenerator(t, exports, samples)

	listed := map[string]bool{}
	for _, function := range functions {
		name := functionName(function)
		listed[name] = true
		checkFunction(t, name, function, values)
	}
	for _, sample := range samples {
		typ := sample.Type()
		if typ.Kind() == reflect.Pointer {
			typ = typ.Elem()
		}
		name := withoutTypeArguments(typ.Name())
		if exports.declares(typ) && !listed[name] {
			listed[name] = true
			checkMethods(t, name, typ, values)
		}
	}

	for _, name := range exports.names {
		if !listed[name] {
			t.Errorf("%s is exported, but is not in the list", name)
		}
	}
}

// checkMethods leaves out methods that are promoted from a type of another package.
func checkMethods(t testing.TB, typeName string, typ reflect.Type, values *generator) {
	t.Helper()
	for method := range reflect.PointerTo(typ).Methods() {
		if slices.Contains(values.exports.methods, method.Name) {
			checkFunction(t, typeName+"."+method.Name, method.Func, values)
		}
	}
}

func checkFunction(t testing.TB, name string, function reflect.Value, values *generator) {
	t.Helper()
	var choices [][]reflect.Value
	for parameter := range function.Type().Ins() {
		candidates := values.of(parameter, maxDepth)
		if len(candidates) == 0 {
			t.Errorf("%s needs a %v: add one to the list", name, parameter)
			return
		}
		choices = append(choices, candidates)
	}

	for _, args := range combinations(choices) {
		if err := call(function, args); err != nil {
			t.Errorf("%s(%s) %v", name, describe(args), err)
			return
		}
	}
}

// call calls a function, runs any iterator that it returns, and turns a panic into an error.
func call(function reflect.Value, args []reflect.Value) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panics: %v", cause)
		}
	}()

	invoke := function.Call
	if function.Type().IsVariadic() {
		invoke = function.CallSlice
	}
	for _, result := range invoke(copyPointees(args)) {
		if result.Kind() == reflect.Func && !result.IsNil() {
			iterate(result)
		}
	}
	return nil
}

// copyPointees makes a shallow copy of what each pointer points to, so that one call does not
// change the receiver of the next.
func copyPointees(args []reflect.Value) []reflect.Value {
	copies := slices.Clone(args)
	for i, arg := range args {
		if arg.Kind() == reflect.Pointer {
			copies[i] = pointerTo(arg.Elem())
		}
	}
	return copies
}

// iterate takes the first items of a function that is an iterator, and ignores any other function.
func iterate(function reflect.Value) {
	const maxItems = 100
	items := 0
	wantsMore := func() bool {
		items++
		return items < maxItems
	}
	switch {
	case function.Type().CanSeq():
		function.Seq()(func(reflect.Value) bool { return wantsMore() })
	case function.Type().CanSeq2():
		function.Seq2()(func(_, _ reflect.Value) bool { return wantsMore() })
	}
}

// describe writes arguments in Go's syntax, cut short.
func describe(args []reflect.Value) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		text := fmt.Sprintf("%#v", reflect.Indirect(arg))
		texts[i] = fmt.Sprintf("%.200s", text)
	}
	return strings.Join(texts, ", ")
}

// functionName returns a function's name without its package.
func functionName(function reflect.Value) string {
	name := withoutTypeArguments(runtime.FuncForPC(function.Pointer()).Name())
	return name[strings.LastIndexByte(name, '.')+1:]
}

func withoutTypeArguments(name string) string {
	name, _, _ = strings.Cut(name, "[")
	return name
}
