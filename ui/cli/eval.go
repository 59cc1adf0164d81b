package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/input"
)

const evalHelp = `Run exercises in Python's spelling, and print what Python's prompt would. CODE may have several lines,
with assignments, assert, print, ==, + and the exercises' classes. With - it is read from standard input,
and with no argument the exercises are listed. A grid is a list of rows.`

func (s *session) evalCommand() *cobra.Command {
	example := course.All[0].Examples[0]
	return &cobra.Command{
		Use:   "eval [CODE]",
		Short: "Run exercises in Python's spelling, and print what Python would",
		Long:  evalHelp,
		Example: fmt.Sprintf("  puzzlebench eval %q\n", example.Call) +
			fmt.Sprintf("  puzzlebench eval %q\n", "assert("+example.Call+" == "+example.Want+")") +
			"  puzzlebench eval - < transcript.txt",
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(course.All.WithValues().Names(),
			cobra.ShellCompDirectiveNoSpace|cobra.ShellCompDirectiveNoFileComp),
		RunE: stoppable(s.eval),
	}
}

func (s *session) eval(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		s.listExercises()
		return nil
	}

	code, err := s.readCode(args[0])
	if err != nil {
		return err
	}
	for printed, err := range course.All.WithValues().Answers(cmd.Context(), code.Text) {
		if _, err := io.WriteString(s.Stdout, words.PrintableWithTabs(printed)); err != nil {
			return err
		}
		failure, isAssertion := errors.AsType[literal.AssertionError](err)
		switch {
		case isAssertion:
			s.reportAssertion(failure)
		case job.IsStop(err):
			return err
		case err != nil:
			s.report(err)
		}
	}
	return nil
}

func (s *session) reportAssertion(failure literal.AssertionError) {
	fmt.Fprintln(s.Stderr, "Traceback (most recent call last):")
	if failure.Line > 0 {
		fmt.Fprintln(s.Stderr, "  line", failure.Line)
	}
	fmt.Fprintln(s.Stderr, words.Printable(failure.Error()))
	s.raiseStatus(statusNo)
}

// readCode reads CODE, which unlike an INPUT is never the name of a file.
func (s *session) readCode(arg string) (input.Source, error) {
	if arg == "-" {
		return s.readArgument(arg)
	}
	return input.Text(arg)
}

func (s *session) listExercises() {
	for _, e := range course.All.WithValues() {
		fmt.Fprintf(s.Stdout, "%s\n    %s\n", e.Function().Signature(), e.Examples[0].Call)
	}
}
