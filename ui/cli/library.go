package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// A libraryCmd is the flags of library and its subcommands.
type libraryCmd struct {
	*session
	json       bool
	cards      bool
	challenges bool
	fractals   bool
	search     string
	collection string
}

func (s *session) libraryCommand() *cobra.Command {
	c := &libraryCmd{session: s}
	cmd := &cobra.Command{
		Use:     "library",
		Short:   "List the puzzles that are kept, the last changed first",
		Example: "  puzzlebench library --search 'hard new' | puzzlebench print -o hard.pdf",
		Args:    cobra.NoArgs,
		RunE:    c.onLibrary(c.list),
	}
	cmd.PersistentFlags().BoolVar(&c.json, "json", false, "print one JSON object a line")
	cmd.Flags().BoolVar(&c.cards, "cards", false, "list the cards and decks instead")
	cmd.Flags().BoolVar(&c.challenges, "codebreaker", false, "list the games of Codebreaker instead")
	cmd.Flags().BoolVar(&c.fractals, "fractals", false, "list your own fractals instead")
	cmd.MarkFlagsMutuallyExclusive("cards", "codebreaker", "fractals")
	cmd.Flags().StringVar(&c.search, "search", "",
		"list only what has these `words` in its title, size, grade, status or collection")

	add := &cobra.Command{
		Use:     "add [INPUT...]",
		Aliases: []string{"import"},
		Short:   "Add puzzles and cards; a file of many becomes a collection",
		Example: "  puzzlebench generate rectangula --count 20 | puzzlebench library add --collection Homework",
		RunE:    c.onLibrary(c.add),
	}
	add.Flags().StringVar(&c.collection, "collection", "", "add them to the collection of this `name`")
	cmd.AddCommand(add, c.exportCommand(), c.backupCommand(), c.restoreCommand())
	return cmd
}

// onLibrary returns a command that brings any work of the first release into the library, and then calls run.
func (s *session) onLibrary(run func(context.Context, *library.Library, []string) error) runFunc {
	return stoppable(func(cmd *cobra.Command, args []string) error {
		lib := s.openLibrary()
		defer lib.Close()
		err := interruptibly(cmd.Context(), func(ctx context.Context) error {
			damage, err := importer.Version1(ctx, lib)
			if damage != nil {
				s.warn(damage.Error())
			}
			return err
		})
		if err != nil {
			return err
		}
		return run(cmd.Context(), lib, args)
	})
}

// openLibrary returns the library that the windows use.
func (s *session) openLibrary() *library.Library {
	lib := importer.LibraryIn(library.Folder())
	lib.OnReplaced = func(message words.Message) {
		if message.Headline != "" {
			s.warn(message.Headline + ". " + message.Detail)
		}
	}
	return lib
}

// lookAfter grades the puzzles that have no grade, and makes the day's backup. A failure is only a warning, so that
// the command still works on a full or read-only disk. It returns an error only if it is interrupted.
func (s *session) lookAfter(ctx context.Context, lib *library.Library) error {
	return interruptibly(ctx, func(ctx context.Context) error {
		if err := browser.GradeAll(ctx, lib); err != nil && ctx.Err() == nil {
			s.warn("some puzzles have no grade yet: " + err.Error())
		}
		if err := lib.BackUpDaily(ctx, time.Now()); err != nil && ctx.Err() == nil {
			s.warn("today's backup was not made: " + err.Error())
		}
		return ctx.Err()
	})
}

// An entryReport is a line of library --json.
type entryReport struct {
	Kind       string             `json:"kind"`
	Puzzle     string             `json:"puzzle"`
	Title      string             `json:"title"`
	Status     library.Status     `json:"status"`
	Type       library.KindID     `json:"type"`
	Rows       int                `json:"rows"`
	Cols       int                `json:"cols"`
	Difficulty *puzzle.Difficulty `json:"difficulty,omitempty"`
	Draft      bool               `json:"draft,omitempty"`
	Seconds    int                `json:"seconds"`
	Hints      int                `json:"hints"`
	Changed    string             `json:"changed"`
}

func (c *libraryCmd) line(e library.Entry) []byte {
	if !c.json {
		return []byte(importer.Line(e))
	}
	return words.JSONLine(entryReport{
		Kind:       "entry",
		Puzzle:     e.Text,
		Title:      e.Title,
		Status:     e.Outcome(),
		Type:       e.Kind,
		Rows:       e.Rows,
		Cols:       e.Cols,
		Difficulty: e.Grade,
		Draft:      e.Draft,
		Seconds:    e.Seconds,
		Hints:      e.Hints,
		Changed:    e.Changed.Format(time.RFC3339),
	})
}

func (c *libraryCmd) list(ctx context.Context, lib *library.Library, _ []string) error {
	if err := interruptibly(ctx, lib.Verify); err != nil {
		return err
	}
	if err := c.lookAfter(ctx, lib); err != nil {
		return err
	}

	query := library.Query{
		Text:  c.search,
		Kinds: kind.IDs(kind.Puzzles()),
		Order: library.ByDate,
	}
	if c.cards {
		query.Kinds = []library.KindID{kind.Card.ID, kind.Deck.ID}
	}
	if c.fractals {
		query.Kinds = []library.KindID{kind.Fractal.ID}
	}
	if c.challenges {
		query.Kinds = []library.KindID{kind.Codebreaker.ID}
	}
	ids, err := lib.Search(ctx, query)
	if err != nil {
		return err
	}
	return c.printEntries(ctx, lib, ids)
}

func (c *libraryCmd) printEntries(ctx context.Context, lib *library.Library, ids []library.ID) error {
	out := bufio.NewWriterSize(c.Stdout, bufferSize)
	err := importer.EachEntry(ctx, lib, ids, func(e library.Entry) {
		_, _ = out.Write(c.line(e)) // Flush reports the first error
	})
	return cmp.Or(err, out.Flush())
}

// An addedReport is a line of library add --json.
type addedReport struct {
	Kind       string `json:"kind"`
	New        int    `json:"new"`
	Known      int    `json:"known"`
	Collection string `json:"collection,omitempty"`
	Progress   int    `json:"progress,omitempty"`
}

func (c *libraryCmd) add(ctx context.Context, lib *library.Library, args []string) error {
	groups := [][]string{args}
	if c.collection == "" && len(args) > 0 {
		groups = slices.Collect(slices.Chunk(args, 1))
	}
	for _, group := range groups {
		if err := c.addTogether(ctx, lib, group); err != nil {
			return err
		}
	}
	return c.lookAfter(ctx, lib)
}

// addTogether reports each entry that cannot be read, and adds the rest.
func (c *libraryCmd) addTogether(ctx context.Context, lib *library.Library, args []string) error {
	var adder importer.Adder
	collection := c.collection
	for entry, err := range c.entries(args) {
		if err == nil {
			err = adder.AddEntry(entry)
		}
		if errors.Is(err, importer.ErrTooMany) {
			return err
		}
		if err != nil {
			c.report(err)
		}
		if collection == "" && entry.Line > 0 {
			collection = importer.CollectionName(entry.Name)
		}
	}
	for _, warning := range adder.Warnings() {
		c.warn(warning)
	}
	if adder.Len() == 0 {
		return nil
	}
	var added library.Added
	err := interruptibly(ctx, func(ctx context.Context) (err error) {
		added, err = adder.Save(ctx, lib, library.Grouping{Name: collection, Grows: c.collection != ""})
		return err
	})
	if job.IsStop(err) {
		c.warn("nothing was added of " + words.Count(adder.Len(), "entry"))
	}
	if err != nil {
		return err
	}
	c.warn(importer.ProgressLeft(added))
	return c.print(addedReport{
		Kind:       "added",
		New:        added.New,
		Known:      adder.Len() - added.New,
		Collection: collection,
		Progress:   added.ProgressTaken,
	})
}

func (r addedReport) String() string {
	text := fmt.Sprintf("%s added, %s there already", words.Thousands(r.New), words.Thousands(r.Known))
	if r.Collection != "" {
		text += fmt.Sprintf(", as the collection %q", r.Collection)
	}
	if r.Progress > 0 {
		text += "\nAdded the progress of " + words.Count(r.Progress, "game") + " that you had not begun"
	}
	return text
}

// print prints a report as text, or as JSON if that was asked for.
func (c *libraryCmd) print(report fmt.Stringer) error {
	line := []byte(words.Printable(report.String()) + "\n")
	if c.json {
		line = words.JSONLine(report)
	}
	_, err := c.Stdout.Write(line)
	return err
}
