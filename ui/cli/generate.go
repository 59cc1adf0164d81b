package cli

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/kind"
)

func (s *session) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "generate KIND",
		Short:   "Make puzzles with one solution, at the difficulty asked for",
		Example: "  puzzlebench generate rectangula --rows 12 --cols 12 --difficulty hard --count 6",
		RunE: func(*cobra.Command, []string) error {
			return fmt.Errorf("name the kind of puzzle: %s", joinWithOr(kind.IDs(kind.Puzzles())))
		},
	}
	for _, k := range kind.Puzzles() {
		if k == kind.Rectangula { // which has flags of its own
			cmd.AddCommand(s.generateRectangulaCommand())
		} else {
			cmd.AddCommand(s.generateKindCommand(k))
		}
	}
	return cmd
}

// generateKindCommand returns the command that generates a kind of puzzle by its usual recipe.
func (s *session) generateKindCommand(k *kind.Kind) *cobra.Command {
	c := &generateCmd{session: s}
	generate := func(ctx context.Context, rng *rand.Rand) (string, error) {
		recipe := k.Puzzle.Recipe
		recipe.Difficulty = c.grade
		item, err := k.Puzzle.Generate(ctx, recipe, rng)
		if err != nil {
			return "", err
		}
		return item.Describe().Text, nil
	}

	cmd := &cobra.Command{
		Use:   string(k.ID),
		Short: "Print " + k.Name + " puzzles, one a line",
		Args:  cobra.NoArgs,
		RunE:  stoppable(func(cmd *cobra.Command, _ []string) error { return c.printPuzzles(cmd, generate) }),
	}
	c.addFlags(cmd)
	return cmd
}

// A generator makes one puzzle, and returns it as a line of text.
// With an error it may still return a line: the nearest that it came.
type generator func(context.Context, *rand.Rand) (string, error)

// A generateCmd is the flags that every kind of puzzle has.
type generateCmd struct {
	*session
	grade puzzle.Difficulty
	count int
	seed  seedFlag
}

func (c *generateCmd) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.TextVar(&c.grade, "difficulty", puzzle.Medium, "the `grade`: easy, medium, hard or, for Rectangula, expert")
	flags.IntVar(&c.count, "count", 1, "how many to make")
	c.seed.addTo(cmd)
}

// printPuzzles prints as many different puzzles as were asked for. What fails for one puzzle would
// fail for the rest, so the first failure ends the batch.
func (c *generateCmd) printPuzzles(cmd *cobra.Command, generate generator) error {
	if c.count < 1 {
		return fmt.Errorf("--count must be at least 1, not %d", c.count)
	}
	ctx, cancel := context.WithCancel(cmd.Context())
	puzzles := puzzleQueue{generate: generate, seed: c.seed.value(cmd)}
	defer puzzles.workers.Wait()
	defer cancel()

	seen := map[string]bool{}
	repeats := 0 // since the last puzzle that was printed
	for printed := 0; printed < c.count; {
		line, failure := puzzles.next(ctx, c.count-printed)
		switch {
		case failure != nil && (line == "" || seen[line]):
			return failure
		case seen[line]:
			repeats++
			if repeats > maxRepeats(printed) {
				return ranOut(printed, c.count)
			}
			continue
		}

		if _, err := io.WriteString(c.Stdout, line+"\n"); err != nil {
			return err
		}
		if failure != nil {
			return failure
		}
		seen[line] = true
		repeats = 0
		printed++
	}
	return nil
}

// maxRepeats returns how many repeats in a row show that the puzzles have run out.
// The more have been found, the longer it takes to come upon one that is left.
func maxRepeats(found int) int { return min(50+10*found, 2000) }

func ranOut(found, wanted int) error {
	return notFoundError{
		error: fmt.Errorf("ran out of different puzzles after %d of the %d asked for: try a larger board", found, wanted),
	}
}

// A puzzleQueue makes a seed's puzzles on every core, and hands them out in order.
// Each has its own random numbers, so it does not depend on the count or on the number of cores.
type puzzleQueue struct {
	generate generator
	seed     uint64
	started  int
	pending  []chan generated
	workers  sync.WaitGroup
}

// generated is what a generator returned.
type generated struct {
	line string
	err  error
}

// next returns the next puzzle. It works ahead, but on no more than are still wanted.
func (q *puzzleQueue) next(ctx context.Context, wanted int) (string, error) {
	if ctx.Err() != nil {
		return "", ctx.Err()
	}

	// Puzzles beyond one for each core keep the cores busy behind a slow puzzle. They start only after some puzzles
	// have been handed out, so that they do not delay the first.
	cores := runtime.GOMAXPROCS(0)
	extra := min(q.started-len(q.pending), 3*cores)
	for len(q.pending) < min(wanted, cores+extra) {
		rng := rand.New(rand.NewPCG(q.seed, uint64(q.started)))
		done := make(chan generated, 1)
		q.workers.Go(func() {
			line, err := q.generate(ctx, rng)
			done <- generated{line: line, err: err}
		})
		q.started++
		q.pending = append(q.pending, done)
	}

	first := <-q.pending[0]
	q.pending = q.pending[1:]
	return first.line, first.err
}
