package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/rectgame"
)

// A notation is a way to write a Rectangula puzzle.
type notation struct {
	name      string
	write     func(rectangula.Game) (string, error)
	separator string // between two puzzles
}

var notations = []notation{
	{name: "id", write: writeID},
	{name: "url", write: writeURL},
	{name: "grid", write: writeGrid, separator: "\n"},
	{name: "python", write: writePython},
	{name: "pzpr", write: writePzpr, separator: "\n"},
}

func writeID(g rectangula.Game) (string, error)     { return g.Board.ID() }
func writeURL(g rectangula.Game) (string, error)    { return g.Board.URL() }
func writePython(g rectangula.Game) (string, error) { return g.Board.Python(), nil }
func writePzpr(g rectangula.Game) (string, error)   { return strings.TrimSuffix(g.Pzpr(), "\n"), nil }

// writeGrid writes a plain grid. It puts the size above a board that could otherwise be read as a part of the next
// board: a single row, or a board whose clues add up to more than its area.
func writeGrid(g rectangula.Game) (string, error) {
	b := g.Board
	text := b.String()
	total, _ := b.Sum()
	hasSize := strings.Count(text, "\n") == b.Rows()
	if !hasSize && (b.Rows() == 1 || total > b.Rows()*b.Cols()) {
		text = fmt.Sprintln(b.Rows(), b.Cols()) + text
	}
	return text, nil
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
		RunE: stoppable(func(cmd *cobra.Command, args []string) error {
			i := slices.Index(names, to)
			if i < 0 {
				return fmt.Errorf("--to must be %s", joinWithOr(names))
			}
			target := notations[i]
			tasks := s.entryTasks(args, target.convert)
			return s.runBatch(cmd.Context(), tasks, target.separator)
		}),
	}
	cmd.Flags().StringVar(&to, "to", "", "the notation: "+joinWithOr(names))
	return cmd
}

func (n notation) convert(contents input.Contents) answer {
	state, ok := contents.Item.(rectgame.State)
	if !ok {
		return answer{err: fmt.Errorf("this is %s, and convert takes only Rectangula puzzles", contents.Noun())}
	}
	text, err := n.write(state.Game())
	if err != nil {
		return answer{err: err}
	}

	return answer{text: []byte(text + "\n")}
}
