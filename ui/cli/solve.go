package cli

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/words"
)

// solving is the flags of the solve command.
type solving struct {
	asJSON, explain bool
	timeout         time.Duration
	// huge lets only one board that may need much memory be solved at a time, however many cores there are.
	huge sync.Mutex
	// solvers is the memory in which the other boards are solved.
	solvers sync.Pool
}

func (s *session) solveCommand() *cobra.Command {
	o := solving{solvers: sync.Pool{New: func() any { return new(rectangula.Solver) }}}
	cmd := &cobra.Command{
		Use:     "solve [INPUT...]",
		Short:   "Solve Rectangula and ABC Path puzzles, and say whether each has no solution, one or several",
		Example: "  puzzlebench solve 5x4:2b3c3c2_2c2a3_3\n  puzzlebench solve --json puzzles.txt",
		RunE: func(cmd *cobra.Command, args []string) error {
			if o.timeout < 0 {
				return errors.New("--timeout cannot be negative")
			}
			gap := "\n"
			if o.asJSON {
				gap = ""
			}
			return s.runBatch(cmd.Context(), s.forEach(args, func(item input.Item) answer { return o.solve(cmd.Context(), item) }), gap)
		},
	}
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print one JSON object a line")
	cmd.Flags().BoolVar(&o.explain, "explain", false, "add the reasoning and the grade, or the clues that clash")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 0, "give each puzzle this long, such as 10s, and then call it unknown (default: no limit)")
	return cmd
}

func (o *solving) solve(ctx context.Context, item input.Item) answer {
	if item.Rectangula != nil {
		return o.solveRectangula(ctx, *item.Rectangula)
	}
	if item.ABC != nil {
		return o.solvePath(ctx, *item.ABC)
	}
	return answer{err: errors.New("this is " + item.Kind() + ", and solve takes only puzzles")}
}

// limited starts one puzzle's clock.
func (o *solving) limited(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, o.timeout)
}

func isNo(verdict puzzle.Verdict) bool { return verdict == puzzle.None || verdict == puzzle.Unknown }

func verdictSentence(verdict puzzle.Verdict) string {
	switch verdict {
	case puzzle.None:
		return "There is no solution."
	case puzzle.Unique:
		return "The solution is unique."
	case puzzle.Multiple:
		return "There are multiple solutions; these are two."
	}
	return "The search was stopped, so the verdict is unknown."
}

func stepLine(index int, deduction fmt.Stringer, text string) string {
	return fmt.Sprintf("%3d. %s: %s\n", index+1, words.Capital(deduction.String()), text)
}

func gradeSentence(grade puzzle.Difficulty) string {
	if grade == puzzle.Ungraded {
		return "The deductions go no further, so the puzzle has no grade.\n"
	}
	return fmt.Sprintf("Difficulty: %v.\n", grade)
}
