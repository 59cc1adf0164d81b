package course

// This file has what the exercises that draw a tree of calls share.

import (
	"fmt"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

// longestDrawn is the most characters of an input whose tree is drawn or walked through.
const longestDrawn = 3000

const tooLargeToDraw = "Too large to draw"

var errTooLongToWalk = fmt.Errorf("a walk-through takes up to %s characters: try a shorter input",
	words.Thousands(longestDrawn))

// shortRepr returns a value as Python prints it, cut to fit a step of a walk-through.
func shortRepr(v literal.Value) string { return trace.Shorten(literal.Repr(v), trace.LongestValue) }

// variable returns a variable of a walk-through.
func variable(name string, v literal.Value) trace.Variable {
	return trace.Variable{Name: name, Value: shortRepr(v)}
}

// judgedOnlyIf returns a case for a student's helper, which accepts any value that is not a T.
func judgedOnlyIf[T literal.Value](c exercise.Case) exercise.Case {
	judge := c.Judge
	c.Judge = func(r exercise.Reply) *exercise.Mistake {
		if _, isJudged := r.Returned.Value.(T); !isJudged {
			return nil
		}
		return judge(r)
	}
	return c
}
