package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
)

// An assignmentFlag is --assignment.
type assignmentFlag struct{ path string }

func (f *assignmentFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "assignment", "", "the TOML `file` that sets the exercises and their points")
	_ = cmd.MarkFlagFilename("assignment", "toml") // the flag exists
}

// applyTo gives a student's file the exercises of the flag's assignment, or else of the one beside the file, if any.
func (f *assignmentFlag) applyTo(ctx context.Context, p check.Program) (check.Program, error) {
	a, err := assignment.Load(ctx, cmp.Or(f.path, assignment.FoundBeside(p.Path)), p)
	return a.ApplyTo(p), err
}

// An assignmentCmd is the flags of the assignment command.
type assignmentCmd struct {
	*session
	output string
	python pythonFlag
}

func (s *session) assignmentCommand() *cobra.Command {
	c := &assignmentCmd{session: s}
	cmd := &cobra.Command{
		Use:   "assignment FILE.toml -o OUT.toml",
		Short: "Write the students' copy of an assignment",
		Long: "Run the model solutions of an assignment, and write a copy that has their answers in their place.\n" +
			"Students give the copy to start and check, with --assignment, or open it in the window.",
		Example: "  puzzlebench assignment week11.toml -o week11-students.toml",
		Args:    cobra.ExactArgs(1),
		RunE:    stoppable(c.run),
	}
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "the `file` to write")
	c.python.addTo(cmd)
	return cmd
}

func (c *assignmentCmd) run(cmd *cobra.Command, args []string) error {
	if c.output == "" || args[0] == "" {
		return errors.New("name the assignment, and with -o the file to write")
	}
	ctx, stop := cancelOnSignal(cmd.Context())
	defer stop()
	a, err := assignment.Load(ctx, args[0], c.python.program(""))
	if err != nil {
		return err
	}
	if err := a.WriteStudentsCopy(c.output); err != nil {
		return err
	}
	for _, e := range a.Exercises {
		fmt.Fprintf(c.Stdout, "%7v  %s\n", e.Points, e.Signature())
		if e.Own != nil {
			for _, answer := range e.Own.Answers {
				fmt.Fprintf(c.Stdout, "           %s\n", words.Printable(e.Own.Describe(answer)))
			}
		}
	}
	_, err = fmt.Fprintf(c.Stdout, "Wrote %s, the students' copy. It has no model solution.\n", words.Printable(c.output))
	return err
}
