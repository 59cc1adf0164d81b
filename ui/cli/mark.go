package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/handback"
	"puzzlebench/ui/internal/model/marking"
)

const markHelp = `Check every student's Python in a folder or a zip, as a course site gives it, and write marks.csv,
index.html and a page for each student. With no assignment, the course's exercises that some student has started are
marked.`

// A markReport is the JSON for one student.
type markReport struct {
	Kind      string                  `json:"kind"`
	Student   string                  `json:"student"`
	Points    exercise.Points         `json:"points"`
	Of        exercise.Points         `json:"of"`
	Page      string                  `json:"page"`
	Exercises map[string]answerReport `json:"exercises"`
}

// An answerReport is the JSON for one of a student's answers.
type answerReport struct {
	Passed  bool            `json:"passed"`
	Points  exercise.Points `json:"points"`
	Of      exercise.Points `json:"of"`
	Status  marking.Status  `json:"status"`
	File    string          `json:"file,omitempty"`
	Reason  string          `json:"reason,omitempty"`
	Symptom string          `json:"symptom,omitempty"`
}

// A markCmd is the flags of the mark command.
type markCmd struct {
	*session
	asJSON     bool
	output     string
	assignment assignmentFlag
	python     pythonFlag
}

func (s *session) markCommand() *cobra.Command {
	c := &markCmd{session: s}
	cmd := &cobra.Command{
		Use:     "mark FOLDER|FILE.zip -o DIR",
		Short:   "Mark a class's Python answers",
		Long:    markHelp + "\n\n" + marking.Rule + "\n\n" + check.ClassWarning,
		Example: "  puzzlebench mark submissions.zip --assignment week11.toml -o marks",
		Args:    cobra.ExactArgs(1),
		RunE:    stoppable(c.run),
	}
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "the `folder` to write the marks in")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print one JSON object for each student")
	c.assignment.addTo(cmd)
	c.python.addTo(cmd)
	return cmd
}

func (c *markCmd) run(cmd *cobra.Command, args []string) error {
	if c.output == "" {
		return errors.New("name the folder to write the marks in with -o")
	}
	ctx, stop := cancelOnSignal(cmd.Context())
	defer stop()
	program := c.python.program("")
	a, err := assignment.Load(ctx, c.assignment.path, program)
	if err != nil {
		return err
	}
	marks, err := marking.Open(ctx, args[0], a, program)
	if err != nil {
		return err
	}
	defer marks.Close()
	if err := handback.MakeFolder(c.output); err != nil {
		return err
	}
	if err := c.markAll(ctx, marks); err != nil {
		return err
	}
	if err := handback.Write(ctx, c.output, marks); err != nil {
		return err
	}
	if c.asJSON {
		c.printJSON(marks)
	} else {
		c.printSummary(marks)
	}
	return nil
}

// markAll prints each student's total as soon as those before it are known, unless JSON is wanted.
func (c *markCmd) markAll(ctx context.Context, marks *marking.Marks) error {
	var lock sync.Mutex
	printed := 0
	return marks.Mark(ctx, marks.Unmarked(), func(student int, sheet *marking.Sheet) {
		lock.Lock()
		defer lock.Unlock()
		marks.Sheets[student] = sheet
		for ; !c.asJSON && printed < len(marks.Sheets) && marks.Sheets[printed] != nil; printed++ {
			fmt.Fprintf(c.Stdout, "%7v  %s\n", marks.Sheets[printed].Total, marks.Sheets[printed].Student)
		}
	})
}

func (c *markCmd) printSummary(marks *marking.Marks) {
	const mostGroups = 5
	fmt.Fprintf(c.Stdout, "\n%s\n", marks.Summary())
	for _, note := range marks.Notes() {
		fmt.Fprintln(c.Stdout, note)
	}
	groups := marks.Groups()
	if len(groups) > 0 {
		fmt.Fprintln(c.Stdout, "\nThe commonest mistakes:")
	}
	for _, g := range groups[:min(len(groups), mostGroups)] {
		fmt.Fprintf(c.Stdout, "  %s. %s\n", g.Heading(), g.Symptom)
	}
	fmt.Fprintf(c.Stdout, "\nWrote %s, %s and a page for each student in %s.\n",
		handback.TableName, handback.IndexName, words.Printable(filepath.Clean(c.output)))
}

func (c *markCmd) printJSON(marks *marking.Marks) {
	exercises, pages := marks.Exercises(), handback.PageNames(marks)
	for i, sheet := range marks.Sheets {
		report := markReport{
			Kind: "mark", Student: sheet.Student, Points: sheet.Total, Of: exercises.Points(), Page: pages[i],
			Exercises: map[string]answerReport{},
		}
		for _, e := range exercises {
			report.Exercises[e.Name] = newAnswerReport(sheet.Mark(e.Name), e)
		}
		_, _ = c.Stdout.Write(words.JSONLine(report))
	}
	for _, note := range marks.Notes() {
		c.warn(note)
	}
}

func newAnswerReport(mark marking.Mark, e exercise.Exercise) answerReport {
	report := answerReport{
		Passed: mark.Status == marking.Passed, Points: mark.Points, Of: e.Points, Status: mark.Status, File: mark.File.Name,
	}
	if !report.Passed {
		message := mark.Message()
		report.Reason = message.Headline + ". " + message.Detail
	}
	if mark.Result.Failure != nil {
		report.Symptom = mark.Result.Failure.Symptom
	}
	return report
}
