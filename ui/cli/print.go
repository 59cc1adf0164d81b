package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/collection/booklet"
)

// A printCmd is the flags of the print command.
type printCmd struct {
	*session
	output string
	layout booklet.Layout
	paper  paperFlag
}

func (s *session) printCommand() *cobra.Command {
	c := &printCmd{session: s}
	cmd := &cobra.Command{
		Use:     "print [INPUT...] -o FILE.pdf",
		Short:   "Make a booklet of puzzles, numbered and graded",
		Example: "  puzzlebench generate rectangula --count 12 | puzzlebench print -o booklet.pdf --solutions",
		RunE:    stoppable(c.run),
	}
	flags := cmd.Flags()
	flags.StringVarP(&c.output, "output", "o", "", "the PDF file to write")
	flags.StringVar(&c.layout.Title, "title", "", "the title over each page of puzzles (default: their kinds)")
	flags.IntVar(&c.layout.PerPage, "per-page", 4, "puzzles to a page: 1, 2, 4 or 6, and fewer where they are large")
	flags.BoolVar(&c.layout.Answers, "solutions", false, "add the answers at the back")
	flags.BoolVar(&c.layout.Cover, "cover", false, "add a cover")
	flags.BoolVar(&c.layout.Example, "example", false, "add a worked example of each kind of puzzle")
	flags.BoolVar(&c.layout.Codes, "qr", true, "give each Rectangula a QR code that opens it in puzz.link")
	c.paper.addTo(cmd)
	return cmd
}

func (c *printCmd) run(cmd *cobra.Command, args []string) error {
	format, err := outputFormat(c.output)
	if err != nil || format != render.FormatPDF {
		return errors.New("name the file to write with -o, ending in .pdf")
	}
	c.layout.Paper, err = c.paper.value()
	if err != nil {
		return err
	}
	if err := board.CheckPerPage(c.layout.PerPage); err != nil {
		return err
	}

	book := booklet.Booklet{Layout: c.layout}
	if err := c.addPuzzles(cmd.Context(), &book, args); err != nil {
		return err
	}

	plan := book.Plan()
	write := func(ctx context.Context, w io.Writer) error { return plan.Write(ctx, w, func(string) {}) }
	if err := c.writeFile(cmd.Context(), c.output, write); err != nil {
		return err
	}
	for _, warning := range plan.Warnings() {
		c.warn(warning)
	}
	return nil
}

// addPuzzles adds every entry of the INPUTs to a booklet, and stops at the first that fails.
func (c *printCmd) addPuzzles(ctx context.Context, book *booklet.Booklet, args []string) error {
	for entry, err := range c.entries(args) {
		if err != nil {
			return err
		}
		contents, err := entry.Parse()
		if err != nil {
			return err
		}
		c.warn(entry.Warning(contents))
		if contents.Item == nil {
			return entry.Locate(booklet.NotAPuzzle(contents.Noun()))
		}
		solved, err := booklet.Solve(ctx, contents.Item)
		if err != nil {
			return entry.Locate(err)
		}
		if err := book.Add(solved); err != nil {
			return entry.Locate(err)
		}
	}
	return nil
}
