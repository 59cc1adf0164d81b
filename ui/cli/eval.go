package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/pycall"
)

func (s *session) evalCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "eval [CALL]",
		Short:   "Run one exercise in Python's spelling, and print what Python would",
		Long:    "Run one exercise in Python's spelling, and print what Python would. With - the call is read from\nstandard input, and with no argument the exercises are listed. A grid is a list of rows.",
		Example: "  puzzlebench eval 'flatten([1, [2]])'",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				for _, f := range pycall.Functions {
					fmt.Fprintf(s.Stdout, "%s\n    %s(%s)\n", f.Signature(), f.Name, f.Example)
				}
				return nil
			}
			source, err := input.Text(args[0])
			if args[0] == "-" {
				source, err = input.Argument(args[0], s.Stdin)
			}
			if err != nil {
				return err
			}
			value, err := pycall.Eval(cmd.Context(), source.Text)
			if err == nil {
				_, err = fmt.Fprintln(s.Stdout, literal.Repr(value))
			}
			return err
		},
	}
}
