package workbench

import (
	"context"
	"fmt"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
)

var prefixCode = []string{
	"def evalPrefixNotation(L):",
	"  item = L.pop(0)",
	"  if isinstance(item, int):",
	"    return item",
	"  if item not in ('+', '-', '*'):",
	"    raise Exception('Unknown operator: '+item)",
	"  left = evalPrefixNotation(L)",
	"  right = evalPrefixNotation(L)",
	"  if item == '+':",
	"    return left + right",
	"  if item == '-':",
	"    return left - right",
	"  return left * right",
}

// The lines of prefixCode at which the trace stops.
const (
	popLine          = 1
	isNumberLine     = 2
	returnNumberLine = 3
	leftLine         = 6
	rightLine        = 7
)

var operatorLines = map[string]int{"+": 9, "-": 11, "*": 12}

func tracePrefix(ctx context.Context, in Inputs, _ job.Progress) (walk, error) {
	tokens, _, err := readPrefix(ctx, in[textKey])
	if err != nil {
		return walk{}, err
	}
	if len(in[textKey]) > longestDrawn {
		return walk{}, errTooLongToWalk
	}
	tree, err := recursion.PrefixTree(ctx, tokens)
	if err != nil {
		return walk{}, err
	}
	r := prefixRecorder{rest: tokens}
	r.recordExpression(tree, 0, "")
	return walk{Trace: r.Trace(prefixCode)}, nil
}

// A prefixRecorder follows prefixCode through an expression that the solver has worked out.
type prefixRecorder struct {
	trace.Recorder
	rest literal.List // L, which all the calls share
}

// recordExpression records the call that is made at a line, and returns its value as written.
func (r *prefixRecorder) recordExpression(e *recursion.Expression, line int, role string) string {
	value := trace.Shorten(e.Value.String(), trace.LongestValue)
	row := trace.Row{Sign: operatorSigns[e.Operator]}
	if e.Left == nil {
		row.Label = value
	}
	heading := trace.Heading{Function: "evalPrefixNotation", Arguments: "L=" + shortRepr(r.rest), Role: role}
	r.Call(line, fmt.Sprintf("The %s operand comes next in L, which is %s.", role, shortRepr(r.rest)), heading, row)
	r.rest = r.rest[1:]

	if e.Left == nil {
		r.Step(trace.BaseCase, isNumberLine, "The item popped is "+value+", a number, so there are no more calls.")
		r.Return(returnNumberLine, "", value, value)
		return value
	}

	sign := row.Sign
	r.Step(trace.Work, popLine, fmt.Sprintf("It pops '%s', which needs two operands. L is now %s.",
		e.Operator, shortRepr(r.rest)))
	r.Note("? " + sign + " ?")
	left := r.recordExpression(e.Left, leftLine, "left")
	r.Step(trace.Work, leftLine, fmt.Sprintf("left is %s. That call has popped its items, so L is %s.",
		left, shortRepr(r.rest)))
	r.Note(left + " " + sign + " ?")
	right := r.recordExpression(e.Right, rightLine, "right")

	sum := fmt.Sprintf("%s %s %s", trace.Shorten(left, trace.LongestRole), sign, trace.Shorten(right, trace.LongestRole))
	r.Return(operatorLines[e.Operator], "That is "+sum+".", value, value+"   ("+sum+")")
	return value
}
