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
		indexOf := func(kind Kind, v visit) Number {
			v.kind = kind
			return NumberOf(slices.Index(visits, v))
		}
		for i, want := range visits {
			number := NumberOf(i)
			step := tr.At(number)
			if got := (visit{kind: step.Kind, depth: len(step.Stack), node: step.Present().Node}); got != want {
				t.Fatalf("step %d is %+v, want %+v", i, got, want)
			}
			if want.kind != Return && tr.Out(number) != indexOf(Return, want) {
				t.Fatalf("out of step %d is %d", i, tr.Out(number))
			}
			if want.kind == Call && i > 0 && tr.Over(number.Plus(-1)) != indexOf(Return, want) {
				t.Fatalf("over the call at step %d is %d", i, tr.Over(number.Plus(-1)))
			}
			if i < len(visits)-1 && visits[i+1].kind == Call && tr.BackOver(tr.Over(number)) != number {
				t.Fatalf("going over and back from step %d ends elsewhere", i)
			}
		}
	}
}

func TestACalleeLeadsToItsCallAndShowsItsValueOnceItHasReturned(t *testing.T) {
	tr := Trace{Root: randomCall(rand.New(rand.NewPCG(3, 0)), 4)}
	for i := range tr.Last().Int() + 1 {
		number := NumberOf(i)
		for _, frame := range tr.At(number).Stack {
			for _, got := range frame.Callees() {
				call := tr.At(got.Start).Present()
				want := Callee{Role: call.Heading().Role, Start: call.Start}
				switch {
				case call.End().Less(number):
					want.Progress = Returned
					want.Value = tr.At(call.End()).Value
				case !number.Less(call.Start):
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

	got := Trace{Root: outer}.At(NumberOf(2)).Bindings()
	want := [][]Binding{
		{{Variable: list("L", "[2]"), Shared: true}, {Variable: count}},
		{{Variable: list("items", "[2]"), Shared: true, Changed: true}},
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestNumbersCarryPast64Bits(t *testing.T) {
	n := NumberOf(1)
	for range 100 {
		n = n.Add(n)
	}
	if got := n.Plus(-1).String(); got != "1,267,650,600,228,229,401,496,703,205,375" {
		t.Errorf("2^100 − 1 is %s", got)
	}
	if !n.Plus(-1).Less(n) || n.Less(NumberOf(5)) || nearestNumber(n.float()) != n || NumberOf(-3).within(n).Int() != 0 {
		t.Error("2^100 is out of order, or does not survive as a float")
	}
}
