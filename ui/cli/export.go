package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/storage/library"
)

func (c *libraryCmd) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Print every puzzle, card and deck with its title, as a text that library add reads back",
		Example: "  puzzlebench library export --collection Homework > homework.txt",
		Args:    cobra.NoArgs,
		RunE:    c.onLibrary(c.export),
	}
	cmd.Flags().StringVar(&c.collection, "collection", "", "print only the collection of this `name`, in its order")
	return cmd
}

func (c *libraryCmd) export(ctx context.Context, lib *library.Library, _ []string) error {
	query := library.Query{Order: library.ByDate}
	if c.collection != "" {
		id, err := findCollection(ctx, lib, c.collection)
		if err != nil {
			return err
		}
		query = library.Query{Collection: id}
	}
	ids, err := lib.Search(ctx, query)
	if err != nil {
		return err
	}
	if c.json {
		return c.printEntries(ctx, lib, ids)
	}
	note, err := importer.Export(ctx, lib, ids, c.Stdout)
	c.warn(note)
	return err
}

// findCollection returns the collection that was opened last among those of a name. It ignores letter case only if no
// name matches exactly.
func findCollection(ctx context.Context, lib *library.Library, name string) (library.CollectionID, error) {
	collections, err := lib.Collections(ctx)
	if err != nil {
		return 0, err
	}
	var alike library.CollectionID
	var names []string
	for _, c := range collections {
		if c.Name == name {
			return c.ID, nil
		}
		if alike == 0 && strings.EqualFold(c.Name, name) {
			alike = c.ID
		}
		names = append(names, c.Name)
	}
	switch {
	case alike != 0:
		return alike, nil
	case names == nil:
		return 0, fmt.Errorf("there is no collection called %q, nor any other", name)
	}
	return 0, fmt.Errorf("there is no collection called %q: try %.300s", name, joinWithOr(names))
}
