package workbench

import (
	"context"
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
)

var flattenCode = []string{
	"def flatten(L):",
	"  if not isinstance(L, list):",
	"    return L",
	"  flat = []",
	"  for item in L:",
	"    part = flatten(item)",
	"    if isinstance(part, list):",
	"      flat.extend(part)",
	"    else:",
	"      flat.append(part)",
	"  return flat",
}

func traceFlatten(_ context.Context, in Inputs, _ job.Progress) (walk, error) {
	value, err := literal.Parse(in[textKey])
	if err != nil {
		return walk{}, err
	}
	if len(in[textKey]) > longestDrawn {
		return walk{}, errTooLongToWalk
	}
	var r trace.Recorder
	recordFlatten(&r, value, "")
	return walk{Trace: r.Trace(flattenCode)}, nil
}

// listOutline returns the picture of the lists within a value, and of their leaves.
func listOutline(v literal.Value) canvas.Picture {
	var r trace.Recorder
	recordFlatten(&r, v, "")
	return r.Outline()
}

// recordFlatten is flattenCode in Go. why is the sentence for the call.
func recordFlatten(r *trace.Recorder, v literal.Value, why string) literal.Value {
	const (
		isLeafLine     = 1
		returnLeafLine = 2
		loopLine       = 4
		recursionLine  = 5
		extendLine     = 7
		appendLine     = 9
		returnLine     = 10
	)
	written := shortRepr(v)
	heading := trace.Heading{Function: "flatten", Arguments: "L=" + written, Role: trace.Shorten(written, trace.LongestRole)}
	list, isList := v.(literal.List)
	if !isList {
		r.Call(recursionLine, why, heading, trace.Row{Label: written})
		r.Step(trace.BaseCase, isLeafLine, written+" is not a list, so there is nothing to flatten.")
		r.Return(returnLeafLine, "", written, written)
		return v
	}

	row := trace.Row{Sign: "[…]"}
	if len(list) == 0 {
		row = trace.Row{Sign: "[ ]", Label: "empty"}
	}
	r.Call(recursionLine, why, heading, row)
	if len(list) == 0 {
		r.Step(trace.BaseCase, loopLine, "The list is empty, so the loop makes no calls.")
	}

	flat := literal.List{}
	for i, item := range list {
		part := recordFlatten(r, item, fmt.Sprintf("The caller's loop is at item %d of %d.", i+1, len(list)))
		if items, isList := part.(literal.List); isList {
			flat = append(flat, items...)
			r.Step(trace.Work, extendLine, "The part is a list, so its items are added: flat is "+shortRepr(flat)+".")
		} else {
			flat = append(flat, part)
			r.Step(trace.Work, appendLine, "The part is not a list, so it is added: flat is "+shortRepr(flat)+".")
		}
		r.Note("flat = " + shortRepr(flat))
	}
	r.Return(returnLine, "", literal.Repr(flat), shortRepr(flat))
	return flat
}

func shortRepr(v literal.Value) string { return trace.Shorten(literal.Repr(v), trace.LongestValue) }
