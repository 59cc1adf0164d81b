package cli

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
)

const traceHelp = `Make a call of your own Python, and print its steps: the calls, the lines, the variables as they
change, the values returned, and what is printed and drawn. If the call of an exercise goes wrong, say where.
CALL may use any name that the file defines, and canvas.

` + check.Warning

// A stepReport is the JSON for one step.
type stepReport struct {
	Kind     string            `json:"kind"`
	Event    check.Event       `json:"event"`
	Function string            `json:"function"`
	Line     int               `json:"line"`
	Depth    int               `json:"depth"`
	Locals   map[string]string `json:"locals"`
	Value    string            `json:"value,omitempty"`
	Folded   int               `json:"folded,omitempty"`
	Mistake  string            `json:"mistake,omitempty"`
}

// A traceCmd is the flags of the trace command.
type traceCmd struct {
	*session
	asJSON     bool
	assignment assignmentFlag
	python     pythonFlag
}

func (s *session) traceCommand() *cobra.Command {
	c := &traceCmd{session: s}
	cmd := &cobra.Command{
		Use:   "trace FILE.py CALL",
		Short: "Print the steps of a call of your own Python",
		Long:  traceHelp,
		Example: "  puzzlebench trace answers.py 'flatten([1, [2]])'\n" +
			"  puzzlebench trace answers.py 'fractalTeddy(canvas, 300, 400, 128, 1)' --json",
		Args: cobra.ExactArgs(2),
		RunE: stoppable(c.run),
	}
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print one JSON object for each step")
	c.assignment.addTo(cmd)
	c.python.addTo(cmd)
	return cmd
}

func (c *traceCmd) run(cmd *cobra.Command, args []string) error {
	ctx, stop := cancelOnSignal(cmd.Context())
	defer stop()
	program, err := c.assignment.applyTo(ctx, c.python.program(args[0]))
	if err != nil {
		return err
	}
	run, err := check.Trace(ctx, program, args[1])
	if err != nil {
		return err
	}

	shapes := map[int]string{} // by step
	for _, shape := range run.Drawing.Shapes {
		shapes[shape.Step] = words.Printable(shape.String())
	}
	out := bufio.NewWriter(c.Stdout)
	for i, step := range run.Steps {
		if step.Event == check.Drew {
			step.Value = shapes[i]
		}
		switch {
		case step.Event == check.Unwound:
		case c.asJSON:
			_, _ = out.Write(words.JSONLine(newStepReport(run, i, step)))
		default:
			printStep(out, run.Source, step)
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	c.conclude(run)
	return nil
}

func newStepReport(run check.Run, index int, step check.Step) stepReport {
	report := stepReport{
		Kind: "step", Event: step.Event, Function: step.Function, Line: step.Line, Depth: step.Depth,
		Locals: map[string]string{}, Value: step.Value, Folded: step.Folded,
	}
	for _, v := range step.Locals {
		report.Locals[v.Name] = v.Value
	}
	if run.Fault != nil && run.Fault.Step == index {
		report.Mistake = run.Mistake()
	}
	return report
}

func printStep(out *bufio.Writer, source []string, step check.Step) {
	const deepestIndent = 20
	indent := strings.Repeat("| ", min(step.Depth-1, deepestIndent))
	verb := string(step.Event)
	if step.Generator {
		verb = map[check.Event]string{check.Entered: "resume", check.Returned: "yield"}[step.Event]
	}
	if step.Event == check.Entered {
		fmt.Fprintf(out, "%4d  %s%s %s\n", step.Line, indent, verb, step.CallText())
		if step.Folded > 0 {
			fmt.Fprintf(out, "      %s  (a dead end of %s)\n", indent, words.Count(step.Folded, "call"))
		}
		return
	}
	for _, v := range step.Changes {
		if !check.IsScenery(v) {
			fmt.Fprintf(out, "      %s    # %s = %s\n", indent, v.Name, v.Value)
		}
	}
	text := verb + " " + strings.ReplaceAll(strings.TrimSuffix(step.Value, "\n"), "\n", `\n`)
	if step.Event == check.Reached && step.Line >= 1 && step.Line <= len(source) {
		text = "  " + strings.TrimSpace(source[step.Line-1])
	}
	fmt.Fprintf(out, "%4d  %s%s\n", step.Line, indent, text)
}

// conclude says what the steps leave out, and what is wrong with the call.
func (c *traceCmd) conclude(run check.Run) {
	for _, note := range run.Notes {
		c.warn(note)
	}
	if run.Omitted != "" {
		c.warn(run.Omitted)
	}
	if run.Stopped {
		c.raiseStatus(statusNo)
	}
	switch {
	case run.Verdict != check.Wrong || run.Fault == nil && run.Stopped && run.Omitted != "":
	case c.asJSON:
		c.warn(run.Mistake())
	default:
		fmt.Fprintf(c.Stdout, "\n%s\n", run.Mistake())
	}
}
