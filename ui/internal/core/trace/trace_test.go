package trace

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomCall(rng *rand.Rand, depth int) *Recorded {
	call := Record(Heading{Function: "f", Arguments: fmt.Sprint(rng.Int())})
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

func TestTheCallTreeFitsAndItsBoxesLeadToTheirCalls(t *testing.T) {
	tr := Trace{Root: randomCall(rand.New(rand.NewPCG(3, 0)), 5)}
	for number := range min(tr.Last()+1, 3000) {
		step := tr.At(number)
		tree := NewCallTree(step, 3+int(number%4))
		isRunning := func(box callBox) bool { return box.progress == running }
		if i := slices.IndexFunc(tree.boxes, isRunning); i < 0 || tree.boxes[i].start != step.Present().Start {
			t.Fatalf("step %d: the present call is not marked", number)
		}
		for _, box := range tree.boxes {
			target, found := tree.StepAt(box.rect.Center())
			if !tree.Bounds().Contains(box.rect.Max()) || found && tr.At(target).Kind != Call {
				t.Fatalf("step %d has the box %+v", number, box)
			}
		}
	}
}
