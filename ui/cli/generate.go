package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

func (s *session) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "generate KIND",
		Short:   "Make puzzles with one solution, at the difficulty asked for",
		Example: "  puzzlebench generate rectangula --rows 12 --cols 12 --difficulty hard --count 6",
		RunE:    func(*cobra.Command, []string) error { return errors.New("name the kind of puzzle: rectangula or abc") },
	}
	var rows, cols int
	boards := s.generator("rectangula", "Print Rectangula puzzles, a game ID a line",
		func(ctx context.Context, grade puzzle.Difficulty, rng *rand.Rand) (string, error) {
			b, err := rectangula.Generate(ctx, rows, cols, grade, rng)
			if errors.Is(err, rectangula.ErrNotFound) {
				return "", noError{err}
			} else if err != nil {
				return "", err
			}
			return b.ID()
		})
	boards.Flags().IntVar(&rows, "rows", 10, "the board's height")
	boards.Flags().IntVar(&cols, "cols", 10, "the board's width")
	cmd.AddCommand(boards, s.generator("abc", "Print ABC Path puzzles, the border and A's row and column a line",
		func(ctx context.Context, grade puzzle.Difficulty, rng *rand.Rand) (string, error) {
			p, err := abcpath.Generate(ctx, grade, rng)
			return p.String(), err
		}))
	return cmd
}

// seedFlag adds --seed to a command, and returns a function that gives its value, or a random one.
func seedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Int64("seed", 0, "the same seed gives the same result on any machine (default: random)")
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return uint64(*seed)
		}
		return rand.Uint64N(1e12) // short enough to type again
	}
}

// generator returns the command for one kind of puzzle. Each puzzle has its own
// random numbers, so the output does not depend on the count or on the number of cores.
func (s *session) generator(name, short string, generate func(context.Context, puzzle.Difficulty, *rand.Rand) (string, error)) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs}
	var grade puzzle.Difficulty
	cmd.Flags().TextVar(&grade, "difficulty", puzzle.Medium, "the `grade`: easy, medium, hard or, for Rectangula, expert")
	count, seedOf := cmd.Flags().Int("count", 1, "how many to make"), seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *count < 1 {
			return fmt.Errorf("--count must be at least 1, not %d", *count)
		}
		// What fails for one puzzle would fail for the rest, so the first failure ends the batch.
		ctx, fail := context.WithCancelCause(cmd.Context())
		defer fail(nil)
		seed := seedOf()
		one := func(index int) answer {
			line, err := generate(ctx, grade, rand.New(rand.NewPCG(seed, uint64(index))))
			if err != nil {
				fail(err)
				return answer{}
			}
			return answer{text: []byte(line + "\n")}
		}
		err := s.runBatch(ctx, func(yield func(task) bool) {
			for index := range *count {
				if !yield(func() answer { return one(index) }) {
					return
				}
			}
		}, "")
		return cmp.Or(context.Cause(ctx), err)
	}
	return cmd
}
