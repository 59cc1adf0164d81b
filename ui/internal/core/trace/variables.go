package trace

// This file says what the variables of the calls under way hold at a step.

import (
	"slices"
	"strings"
)

// A Variable is a parameter or a local variable of a call.
type Variable struct {
	Name string
	// Value is written as Python would print it, though it may be shortened.
	Value string
	// Object identifies a list that one call can change while others hold it, as Python's id does. It is 0 for
	// any other value.
	Object int
}

// Variables are those of one call, in the order in which they were first assigned.
type Variables []Variable

// String returns the variables as the arguments of a call, such as "r=50, level=2".
func (vs Variables) String() string {
	texts := make([]string, len(vs))
	for i, v := range vs {
		texts[i] = v.Name + "=" + v.Value
	}
	return strings.Join(texts, ", ")
}

// With returns a copy in which a variable has been assigned.
func (vs Variables) With(assigned Variable) Variables {
	i := slices.IndexFunc(vs, func(v Variable) bool { return v.Name == assigned.Name })
	if i < 0 {
		return slices.Concat(vs, Variables{assigned})
	}
	changed := slices.Clone(vs)
	changed[i] = assigned
	return changed
}

// A Binding is a variable as it is at one step.
type Binding struct {
	Variable
	// Shared is set if another call under way holds the same list.
	Shared bool
	// Changed is set if this step has given the variable its value.
	Changed bool
}

// Bindings returns the variables of each call under way, outermost first.
//
// A waiting call was recorded when it made its call, and its lists may have been changed since. So a shared list
// takes its value from the innermost call that holds it, which has seen it last.
func (s Step) Bindings() [][]Binding {
	recorded := make([]Variables, len(s.Stack))
	latest := map[int]string{}
	holders := map[int]int{}
	for depth, frame := range s.Stack {
		recorded[depth] = frame.variablesAfter(frame.Index)
		for _, v := range recorded[depth] {
			latest[v.Object] = v.Value
			holders[v.Object]++
		}
	}

	before := s.Present().variablesAfter(s.Present().Index - 1)
	bindings := make([][]Binding, len(s.Stack))
	for depth, variables := range recorded {
		for _, v := range variables {
			binding := Binding{Variable: v, Changed: depth == len(s.Stack)-1 && !slices.Contains(before, v)}
			if v.Object != 0 {
				binding.Value = latest[v.Object]
				binding.Shared = holders[v.Object] > 1
			}
			bindings[depth] = append(bindings[depth], binding)
		}
	}
	return bindings
}

// variablesAfter returns the variables after the action at an index of the body, or the arguments if the index
// is negative.
func (f Frame) variablesAfter(index int) Variables {
	if index < 0 {
		return f.Heading().Arguments
	}
	return f.Body()[index].Variables
}
