package cli

// This file holds the flags that several commands share.

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/printing"
)

// A seedFlag is --seed.
type seedFlag struct {
	seed int64
}

func (f *seedFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "the same seed gives the same result on any machine (default: random)")
}

// value returns the seed that cmd was given, or else a random one.
func (f *seedFlag) value(cmd *cobra.Command) uint64 {
	if cmd.Flags().Changed("seed") {
		return uint64(f.seed)
	}
	return rand.Uint64N(1e12) // short enough to type again
}

// A paperFlag is --paper.
type paperFlag struct {
	name string
}

func (f *paperFlag) addTo(cmd *cobra.Command) {
	usual := strings.ToLower(printing.UsualSheet().Name)
	cmd.Flags().StringVar(&f.name, "paper", usual, "the sheet: "+paperChoices())
}

func (f *paperFlag) value() (board.Paper, error) {
	size, found := printing.FindPaper(f.name)
	if !found {
		return board.Paper{}, fmt.Errorf("--paper must be %s, not %q", paperChoices(), f.name)
	}
	return size, nil
}

func paperChoices() string {
	return strings.ToLower(joinWithOr(printing.PaperNames()))
}
