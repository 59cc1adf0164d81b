package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/input"
)

// A notation is a way to write a Rectangula puzzle.
type notation struct {
	name  string
	gap   string // between two puzzles
	write func(rectangula.Game) (string, error)
}

var notations = []notation{
	{"id", "", func(g rectangula.Game) (string, error) { return g.Board.ID() }},
	{"url", "", func(g rectangula.Game) (string, error) { return g.Board.URL() }},
	{"grid", "\n", func(g rectangula.Game) (string, error) { return g.Board.String(), nil }},
	{"python", "", func(g rectangula.Game) (string, error) { return g.Board.Python(), nil }},
	{"pzpr", "\n", func(g rectangula.Game) (string, error) { return strings.TrimSuffix(g.Pzpr(), "\n"), nil }},
}

func (s *session) convertCommand() *cobra.Command {
	var names []string
	for _, n := range notations {
		names = append(names, n.name)
	}
	var to string
	cmd := &cobra.Command{
		Use:     "convert [INPUT] --to NOTATION",
		Short:   "Write Rectangula puzzles in another notation",
		Example: "  puzzlebench convert 5x4:2b3c3c2_2c2a3_3 --to url",
		RunE: func(cmd *cobra.Command, args []string) error {
			i := slices.Index(names, to)
			if i < 0 {
				return fmt.Errorf("--to must be %s", listOf(names))
			}
			return s.runBatch(cmd.Context(), s.forEach(args, notations[i].convert), notations[i].gap)
		},
	}
	cmd.Flags().StringVar(&to, "to", "", "the notation: "+listOf(names))
	return cmd
}

func (n notation) convert(item input.Item) answer {
	if item.Rectangula == nil {
		return answer{err: errors.New("this is " + item.Kind() + ", and convert takes only Rectangula puzzles")}
	}
	text, err := n.write(*item.Rectangula)
	a := answer{text: []byte(text + "\n"), err: err, warning: item.Rectangula.Doubt}
	if n.name == "pzpr" { // the only notation that carries progress, and so can lose some
		a.warning = item.Rectangula.Note()
	}
	return a
}
