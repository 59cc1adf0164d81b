package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/app/importer"
	"puzzlebench/ui/internal/app/library"
	"puzzlebench/ui/internal/app/words"
)

// A libraryCmd is the flags of library and library add.
type libraryCmd struct {
	*session
	json       bool
	cards      bool
	challenges bool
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
		RunE:    c.list,
	}
	cmd.PersistentFlags().BoolVar(&c.json, "json", false, "print one JSON object a line")
	cmd.Flags().BoolVar(&c.cards, "cards", false, "list the cards and decks instead")
	cmd.Flags().BoolVar(&c.challenges, "codebreaker", false, "list the games of Codebreaker instead")
	cmd.MarkFlagsMutuallyExclusive("cards", "codebreaker")
	cmd.Flags().StringVar(&c.search, "search", "",
		"list only what has these `words` in its title, size, grade, status or collection")

	add := &cobra.Command{
		Use:     "add [INPUT...]",
		Short:   "Add puzzles and cards; a file of many becomes a collection",
		Example: "  puzzlebench generate rectangula --count 20 | puzzlebench library add --collection Homework",
		RunE:    c.add,
	}
	add.Flags().StringVar(&c.collection, "collection", "", "add them to the collection of this `name`")
	cmd.AddCommand(add)
	return cmd
}

// openLibrary opens the library that the windows use, and brings in any work of the first release.
func (s *session) openLibrary(ctx context.Context) (*library.Library, error) {
	lib := library.In(library.Folder())
	warn := func(err error) { fmt.Fprintln(s.Stderr, "puzzlebench:", words.Printable(err.Error())) }
	lib.OnReplaced = func(why error) {
		if why != nil {
			warn(fmt.Errorf("the library could not be opened: %w", why))
		}
	}
	damage, err := importer.Version1(ctx, lib)
	if damage != nil {
		warn(damage)
	}
	if err != nil {
		lib.Close()
		return nil, err
	}
	return lib, nil
}

// An entryReport is a line of library --json.
type entryReport struct {
	Kind       string             `json:"kind"`
	Puzzle     string             `json:"puzzle"`
	Title      string             `json:"title"`
	Status     library.Status     `json:"status"`
	Type       library.Kind       `json:"type"`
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
		title := strings.Join(strings.Fields(words.Printable(e.Name())), " ")
		return fmt.Appendf(nil, "%s\t%s\t%s\n", title, e.Text, e.Status)
	}
	return jsonLine(entryReport{
		Kind:       "entry",
		Puzzle:     e.Text,
		Title:      e.Title,
		Status:     e.Status,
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

func (c *libraryCmd) list(cmd *cobra.Command, _ []string) error {
	ctx := cmd.Context()
	lib, err := c.openLibrary(ctx)
	if err != nil {
		return err
	}
	defer lib.Close()
	if err := lib.Verify(ctx); err != nil {
		return err
	}

	query := library.Query{
		Text:  c.search,
		Kinds: []library.Kind{library.Rectangula, library.ABCPath},
		Order: library.ByDate,
	}
	if c.cards {
		query.Kinds = []library.Kind{library.Card, library.Deck}
	}
	if c.challenges {
		query.Kinds = []library.Kind{library.Codebreaker}
	}
	ids, err := lib.Search(ctx, query)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(c.Stdout, bufferSize)
	for chunk := range slices.Chunk(ids, 500) { // a slow reader of the output must not hold up a window's saving
		entries, err := lib.Entries(ctx, chunk)
		if err != nil {
			return err
		}
		for _, e := range entries {
			_, _ = out.Write(c.line(e)) // Flush reports the first error
		}
	}
	return out.Flush()
}

// An addedReport is a line of library add --json.
type addedReport struct {
	Kind       string `json:"kind"`
	New        int    `json:"new"`
	Known      int    `json:"known"`
	Collection string `json:"collection,omitempty"`
	Progress   int    `json:"progress,omitempty"`
}

func (c *libraryCmd) add(cmd *cobra.Command, args []string) error {
	lib, err := c.openLibrary(cmd.Context())
	if err != nil {
		return err
	}
	defer lib.Close()
	if c.collection != "" || len(args) == 0 {
		return c.addTogether(cmd.Context(), lib, args)
	}
	for _, arg := range args {
		if err := c.addTogether(cmd.Context(), lib, []string{arg}); err != nil {
			return err
		}
	}
	return nil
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
	if adder.Len() == 0 {
		return nil
	}
	added, err := adder.Save(ctx, lib, library.Grouping{Name: collection, Grows: c.collection != ""})
	if err != nil {
		return err
	}
	if warning := importer.ProgressLeft(added); warning != "" {
		c.warn(warning)
	}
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
		line = jsonLine(report)
	}
	_, err := c.Stdout.Write(line)
	return err
}
