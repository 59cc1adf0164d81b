package trace

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomCall(rng *rand.Rand, depth int) *Recorded {
	call := Record(Heading{Function: "f", Role: fmt.Sprint(rng.Int())})
	for range rng.IntN(9) {
		if depth > 0 && rng.IntN(3) > 0 {
			call.Add(Action{Kind: Call, Callee: randomCall(rng, depth-1)})
		} else {
			call.Add(Action{Kind: Work, Text: fmt.Sprint(rng.Int())})
		}
	}
	call.Add(Action{Kind: Return, Value: fmt.Sprint(rng.Int())})
	return call
}

// A visit is a step as a plain walk through the whole tree meets it.
type visit struct {
	kind  Kind
	depth int
	node  Node
}

func walk(node Node, depth int) []visit {
	visits := []visit{{kind: Call, depth: depth, node: node}}
	for _, action := range node.Body() {
		if action.Kind == Call {
			visits = append(visits, walk(action.Callee, depth+1)...)
		} else {
			visits = append(visits, visit{kind: action.Kind, depth: depth, node: node})
		}
	}
	return visits
}

func TestJumpsAgreeWithAPlainWalk(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 30 {
		tr := Trace{Root: randomCall(rng, 4)}
		visits := walk(tr.Root, 1)
		indexOf := func(kind Kind, v visit) int64 {
			v.kind = kind
			return int64(slices.Index(visits, v))
		}
		for i, want := range visits {
			number := int64(i)
			step := tr.At(number)
			if got := (visit{kind: step.Kind, depth: len(step.Stack), node: step.Present().Node}); got != want {
				t.Fatalf("step %d is %+v, want %+v", i, got, want)
			}
			if want.kind != Return && tr.Out(number) != indexOf(Return, want) {
				t.Fatalf("out of step %d is %d", i, tr.Out(number))
			}
			if want.kind == Call && i > 0 && tr.Over(number-1) != indexOf(Return, want) {
				t.Fatalf("over the call at step %d is %d", i, tr.Over(number-1))
			}
			if i < len(visits)-1 && visits[i+1].kind == Call && tr.BackOver(tr.Over(number)) != number {
				t.Fatalf("going over and back from step %d ends elsewhere", i)
			}
		}
	}
}

func TestACalleeLeadsToItsCallAndShowsItsValueOnceItHasReturned(t *testing.T) {
	tr := Trace{Root: randomCall(rand.New(rand.NewPCG(3, 0)), 4)}
	for number := range tr.Last() + 1 {
		for _, frame := range tr.At(number).Stack {
			for _, got := range frame.Callees() {
				call := tr.At(got.Start).Present()
				want := Callee{Role: call.Heading().Role, Start: call.Start}
				switch {
				case call.End() < number:
					want.Progress = Returned
					want.Value = tr.At(call.End()).Value
				case call.Start <= number:
					want.Progress = UnderWay
				}
				if got != want {
					t.Fatalf("step %d has %+v, want %+v", number, got, want)
				}
			}
		}
	}
}

func TestAWaitingCallSeesWhatItsCalleeDoesToTheirList(t *testing.T) {
	list := func(name, value string) Variable { return Variable{Name: name, Value: value, Object: 1} }
	count := Variable{Name: "n", Value: "2"}
	inner := Record(Heading{Arguments: Variables{list("items", "[1, 2]")}})
	inner.Assign(list("items", "[2]"))
	inner.Add(Action{Kind: Return})
	outer := Record(Heading{Arguments: Variables{list("L", "[1, 2]"), count}})
	outer.Add(Action{Kind: Call, Callee: inner})
	outer.Add(Action{Kind: Return})

	got := Trace{Root: outer}.At(2).Bindings()
	want := [][]Binding{
		{{Variable: list("L", "[2]"), Shared: true}, {Variable: count}},
		{{Variable: list("items", "[2]"), Shared: true, Changed: true}},
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
