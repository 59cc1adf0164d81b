package workbench

import (
	"context"
	"fmt"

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
	var r recorder
	recordFlatten(&r, value, "")
	return walk{Trace: r.trace(flattenCode)}, nil
}

// listOutline returns the picture of the lists within a value, and of their leaves.
func listOutline(v literal.Value) outline {
	var r recorder
	recordFlatten(&r, v, "")
	return outline{rows: r.rows, present: noRow}
}

// recordFlatten is flattenCode in Go. why is the sentence for the call.
func recordFlatten(r *recorder, v literal.Value, why string) literal.Value {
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
	heading := trace.Heading{Function: "flatten", Arguments: "L=" + written, Role: shorten(written, longestRole)}
	list, isList := v.(literal.List)
	if !isList {
		r.call(recursionLine, why, heading, outlineRow{label: written})
		r.step(trace.BaseCase, isLeafLine, written+" is not a list, so there is nothing to flatten.")
		r.finish(returnLeafLine, "", written, written)
		return v
	}

	row := outlineRow{sign: "[…]"}
	if len(list) == 0 {
		row = outlineRow{sign: "[ ]", label: "empty"}
	}
	r.call(recursionLine, why, heading, row)
	if len(list) == 0 {
		r.step(trace.BaseCase, loopLine, "The list is empty, so the loop makes no calls.")
	}

	flat := literal.List{}
	for i, item := range list {
		part := recordFlatten(r, item, fmt.Sprintf("The caller's loop is at item %d of %d.", i+1, len(list)))
		if items, isList := part.(literal.List); isList {
			flat = append(flat, items...)
			r.step(trace.Work, extendLine, "The part is a list, so its items are added: flat is "+shortRepr(flat)+".")
		} else {
			flat = append(flat, part)
			r.step(trace.Work, appendLine, "The part is not a list, so it is added: flat is "+shortRepr(flat)+".")
		}
		r.note("flat = " + shortRepr(flat))
	}
	r.finish(returnLine, "", literal.Repr(flat), shortRepr(flat))
	return flat
}

func shortRepr(v literal.Value) string { return shorten(literal.Repr(v), longestValue) }
