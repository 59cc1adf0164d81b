package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/booklet"
)

func (s *session) printCommand() *cobra.Command {
	var book booklet.Builder
	var output string
	cmd := &cobra.Command{
		Use:     "print [INPUT...] -o FILE.pdf",
		Short:   "Make a booklet of puzzles, numbered and graded",
		Example: "  puzzlebench generate rectangula --count 12 | puzzlebench print -o booklet.pdf --solutions",
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the PDF file to write")
	cmd.Flags().IntVar(&book.PerPage, "per-page", 4, "puzzles to a page: 1, 2, 4 or 6")
	cmd.Flags().BoolVar(&book.Answers, "solutions", false, "add the answers at the back")
	paperOf := paperFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if format, _ := outputFormat(output); format != render.FormatPDF {
			return errors.New("name the file to write with -o, ending in .pdf")
		}
		book.Paper, err = paperOf()
		if err = cmp.Or(err, board.CheckPerPage(book.PerPage)); err != nil {
			return err
		}
		for entry, err := range s.entries(args) {
			if err != nil {
				return err
			}
			item, err := entry.Parse()
			if err == nil {
				err = entry.Locate(book.Add(cmd.Context(), item))
			}
			if err != nil {
				return err
			}
		}
		return writeFile(cmd.Context(), output, book.Write)
	}
	return cmd
}

// paperFlag adds --paper to a command, and returns a function that gives its value.
func paperFlag(cmd *cobra.Command) func() (board.Paper, error) {
	name := cmd.Flags().String("paper", "a4", "the sheet: a4 or letter")
	return func() (board.Paper, error) {
		paper, ok := map[string]board.Paper{"a4": board.A4, "letter": board.Letter}[strings.ToLower(*name)]
		if !ok {
			return paper, fmt.Errorf("--paper must be a4 or letter, not %q", *name)
		}
		return paper, nil
	}
}
