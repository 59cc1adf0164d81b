package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/storage/library"
)

const checkHelp = `Run the exercises that a Python file defines on examples, edge cases and random cases, and show the
smallest call that fails. With NAMEs, only those are checked. With an assignment, its exercises are; the one that
start has left beside the file needs no flag. It needs Python 3.8 or later.

` + check.Warning

// A checkReport is the JSON for one function, class or method.
type checkReport struct {
	Kind     string        `json:"kind"`
	Function string        `json:"function"`
	Passed   bool          `json:"passed"`
	Call     string        `json:"call,omitempty"`
	Expected string        `json:"expected,omitempty"`
	Got      string        `json:"got,omitempty"`
	Line     int           `json:"line,omitempty"`
	Calls    int           `json:"calls"`
	Of       int           `json:"of"`
	Status   string        `json:"status"`
	Notes    []string      `json:"notes,omitempty"`
	Methods  []checkReport `json:"methods,omitempty"`
}

// A checkErrorReport is the JSON for a file that could not be checked.
type checkErrorReport struct {
	Kind   string `json:"kind"`
	Passed bool   `json:"passed"`
	Error  string `json:"error"`
	Line   int    `json:"line,omitempty"`
}

// A checkCmd is the flags of the check command.
type checkCmd struct {
	*session
	asJSON     bool
	assignment assignmentFlag
	python     pythonFlag
}

func (s *session) checkCommand() *cobra.Command {
	c := &checkCmd{session: s}
	names := course.All.Names()
	cmd := &cobra.Command{
		Use:   "check FILE.py [NAME...]",
		Short: "Check your own Python answers to the exercises",
		Long:  checkHelp + "\n\nThe NAMEs are:\n  " + strings.Join(names, "\n  "),
		Example: "  puzzlebench check hw11.py\n" +
			"  puzzlebench check hw11.py " + names[0] + " " + names[1] + " --json",
		ValidArgsFunction: completeCheck,
		RunE:              stoppable(c.run),
	}
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print one JSON object for each function")
	c.assignment.addTo(cmd)
	c.python.addTo(cmd)
	return cmd
}

// A pythonFlag is the --python of a command that runs the user's code.
type pythonFlag struct{ chosen string }

func (f *pythonFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.chosen, "python", "",
		"the Python `program` to use (default: the one chosen in the window, or else the newest)")
}

func (f *pythonFlag) program(path string) check.Program {
	return check.Program{Path: path, Python: cmp.Or(f.chosen, check.PythonSetting(library.Folder()).Load())}
}

// completeCheck completes a Python file in the shell, and then the names of exercises.
func completeCheck(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return []cobra.Completion{"py"}, cobra.ShellCompDirectiveFilterFileExt
	}
	return course.All.Names(), cobra.ShellCompDirectiveNoFileComp
}

func (c *checkCmd) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name the Python file to check (see %s --help)", cmd.CommandPath())
	}
	// A signal becomes a cancel, so that the temporary folder is removed.
	ctx, stop := cancelOnSignal(cmd.Context())
	defer stop()

	program, err := c.assignment.applyTo(ctx, c.python.program(args[0]))
	if err != nil {
		return err
	}
	request := check.Request{Program: program, Names: args[1:], OnResult: c.print}
	if len(request.Names) == 0 {
		request.Names = program.Exercises.Names() // an assignment's exercises fail if they are missing
	}
	report, err := check.File(ctx, request)
	if passed, _, _ := report.Count(); passed < len(report.Results) {
		c.raiseStatus(statusNo)
	}
	if c.asJSON && err != nil && !job.IsStop(err) {
		_, _ = c.Stdout.Write(words.JSONLine(newCheckErrorReport(err)))
	}

	if c.asJSON || err != nil {
		for _, note := range report.Notes {
			c.warn(note)
		}
		return err
	}
	fmt.Fprintln(c.Stdout)
	for _, note := range report.Notes {
		fmt.Fprintln(c.Stdout, note)
	}
	_, err = fmt.Fprintf(c.Stdout, "Checked with %s.\n%s\n", report.Python, words.Sentence(report.Summary()))
	if program.Exercises != nil {
		c.printPoints(report, program.Exercises)
	}
	return err
}

func (c *checkCmd) printPoints(report check.Report, exercises exercise.List) {
	var earned, possible exercise.Points
	for _, result := range report.Results {
		e, _ := exercises.Find(result.Function)
		earned, possible = earned.Plus(result.Earned(e.Points)), possible.Plus(e.Points)
	}
	fmt.Fprintf(c.Stdout, "The points would be %v out of %v.\n", earned, possible)
}

func (c *checkCmd) print(result check.Result) {
	if c.asJSON {
		_, _ = c.Stdout.Write(words.JSONLine(newCheckReport("check", result)))
		return
	}
	c.printText(result, "")
	for _, method := range result.Methods {
		if !result.Passed() {
			c.printText(method, rowIndent)
		}
	}
}

const (
	rowIndent      = "        "
	longestPrinted = 200
)

func (c *checkCmd) printText(result check.Result, indent string) {
	row := func(label, text string) {
		if text != "" {
			fmt.Fprintf(c.Stdout, "%s%s%-9s %s\n", indent, rowIndent, label, text)
		}
	}
	f := result.Failure
	switch {
	case result.Passed():
		fmt.Fprintf(c.Stdout, "%spassed  %s (%s)\n", indent, result.Function, result.Score())
	case result.NotStarted:
		fmt.Fprintf(c.Stdout, "%snot started  %s\n", indent, result.Function)
	case f == nil:
		fmt.Fprintf(c.Stdout, "%suntried %s\n", indent, result.Function)
	case result.Methods != nil:
		fmt.Fprintf(c.Stdout, "FAILED  %s (%s right)\n", result.Function, result.Score())
	default:
		fmt.Fprintf(c.Stdout, "%sFAILED  %s\n", indent, result.Function)
		row("call", f.Call)
		row("expected", f.Expected)
		row("got", f.Got)
		if f.Line > 0 {
			row("at", fmt.Sprint("line ", f.Line))
		}
		if f.Printed != "" {
			row("printed", trace.Shorten(strings.ReplaceAll(f.Printed, "\n", `\n`), longestPrinted))
		}
		if result.Total > 0 {
			row("passed", result.Score())
		}
	}
	for _, note := range notesOf(result) {
		row("note", note)
	}
}

// notesOf returns why a result has failed, and then its other notes.
func notesOf(result check.Result) []string {
	if result.Failure == nil || result.Failure.Why == "" || result.Methods != nil {
		return result.Notes
	}
	return slices.Concat([]string{result.Failure.Why}, result.Notes)
}

func statusOf(result check.Result) string {
	switch {
	case result.Passed():
		return "passed"
	case result.NotStarted:
		return "not started"
	}
	return "failed"
}

func newCheckReport(kind string, result check.Result) checkReport {
	report := checkReport{
		Kind:     kind,
		Function: result.Function,
		Passed:   result.Passed(),
		Calls:    result.Calls,
		Of:       result.Total,
		Status:   statusOf(result),
		Notes:    notesOf(result),
	}
	if f := result.Failure; f != nil {
		report.Call = f.Call
		report.Expected = f.Expected
		report.Got = f.Got
		report.Line = f.Line
	}
	for _, method := range result.Methods {
		report.Methods = append(report.Methods, newCheckReport("method", method))
	}
	return report
}

func newCheckErrorReport(err error) checkErrorReport {
	report := checkErrorReport{Kind: "error", Error: words.Printable(err.Error())}
	if syntax, ok := errors.AsType[*check.SyntaxError](err); ok {
		report.Line = syntax.Line
	}
	return report
}
