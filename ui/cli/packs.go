package cli

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/storage/library"
)

// A packedReport is a line of packs --json.
type packedReport struct {
	Kind       string            `json:"kind"`
	Pack       string            `json:"pack"`
	Puzzle     string            `json:"puzzle"`
	Type       library.KindID    `json:"type"`
	Difficulty puzzle.Difficulty `json:"difficulty"`
	Title      string            `json:"title"`
	Drill      string            `json:"drill,omitempty"`
}

func (s *session) packsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "packs",
		Short:   "List the built-in puzzles, in the order in which to play them",
		Example: "  puzzlebench packs | grep 'First steps' | puzzlebench print -o first.pdf",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			out := bufio.NewWriter(s.Stdout)
			for _, p := range pack.All() {
				for _, packed := range p.Puzzles {
					_, _ = out.Write(packedLine(packed, asJSON)) // Flush reports the first error
				}
			}
			return out.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a line")
	return cmd
}

// packedLine starts as a line of the library's list does, so that the other commands read it with its title.
func packedLine(p *pack.Puzzle, asJSON bool) []byte {
	if !asJSON {
		return fmt.Appendf(nil, "%s\t%s\t%s\t%v\t%s\n", p.Title, p.Text, library.New, p.Grade, p.Pack.Name)
	}
	return words.JSONLine(packedReport{
		Kind:       "packed",
		Pack:       p.Pack.Name,
		Puzzle:     p.Text,
		Type:       p.Pack.Kind.ID,
		Difficulty: p.Grade,
		Title:      p.Title,
		Drill:      p.Pack.Drill,
	})
}
