package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/app/check"
	"puzzlebench/ui/internal/app/words"
)

const checkHelp = `Run the exercises that a Python file defines on examples, edge cases and random cases, and show the
smallest call that fails. With NAMEs, only those are checked. It needs python3, 3.8 or later, on the path.

` + check.Warning

// A checkReport is the JSON for one function or class.
type checkReport struct {
	Kind     string   `json:"kind"`
	Function string   `json:"function"`
	Passed   bool     `json:"passed"`
	Call     string   `json:"call,omitempty"`
	Expected string   `json:"expected,omitempty"`
	Got      string   `json:"got,omitempty"`
	Line     int      `json:"line,omitempty"`
	Calls    int      `json:"calls"`
	Notes    []string `json:"notes,omitempty"`
}

func (s *session) checkCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "check FILE.py [NAME...]",
		Short:   "Check your own Python answers to the exercises",
		Long:    checkHelp + "\n\nThe NAMEs are:\n  " + strings.Join(check.Names(), "\n  "),
		Example: "  puzzlebench check hw11.py\n  puzzlebench check hw11.py flatten solveABC --json",
		RunE: stoppable(func(cmd *cobra.Command, args []string) error {
			return s.check(cmd, args, asJSON)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each function")
	return cmd
}

func (s *session) check(cmd *cobra.Command, args []string, asJSON bool) error {
	if len(args) == 0 {
		return fmt.Errorf("name the Python file to check (see %s --help)", cmd.CommandPath())
	}
	// A signal becomes a cancel, so that the temporary folder is removed.
	ctx, stop := cancelOnSignal(cmd.Context())
	defer stop()

	request := check.Request{Path: args[0], Names: args[1:], OnResult: s.printCheck}
	if asJSON {
		request.OnResult = s.printCheckJSON
	}
	report, err := check.File(ctx, request)
	if report.Failed() > 0 {
		s.raiseStatus(statusNo)
	}

	if asJSON || err != nil {
		for _, note := range report.Notes {
			s.warn(note)
		}
		return err
	}
	fmt.Fprintln(s.Stdout)
	for _, note := range report.Notes {
		fmt.Fprintln(s.Stdout, note)
	}
	_, err = fmt.Fprintln(s.Stdout, words.Sentence(report.Summary()))
	return err
}

func (s *session) printCheck(result check.Result) {
	row := func(label, text string) { fmt.Fprintf(s.Stdout, "        %-9s %s\n", label, text) }
	if f := result.Failure; f == nil {
		fmt.Fprintf(s.Stdout, "passed  %s (%s)\n", result.Function, words.Count(result.Calls, "call"))
	} else {
		fmt.Fprintf(s.Stdout, "FAILED  %s\n", result.Function)
		if f.Call != "" {
			row("call", f.Call)
		}
		row("expected", f.Expected)
		row("got", f.Got)
		if f.Line > 0 {
			row("at", fmt.Sprint("line ", f.Line))
		}
	}
	for _, note := range result.Notes {
		row("note", note)
	}
}

func (s *session) printCheckJSON(result check.Result) {
	report := checkReport{
		Kind:     "check",
		Function: result.Function,
		Passed:   result.Failure == nil,
		Calls:    result.Calls,
		Notes:    result.Notes,
	}
	if f := result.Failure; f != nil {
		report.Call = f.Call
		report.Expected = f.Expected
		report.Got = f.Got
		report.Line = f.Line
	}
	_, _ = s.Stdout.Write(jsonLine(report))
}
