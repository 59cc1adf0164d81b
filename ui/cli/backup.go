package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

func (c *libraryCmd) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Write a whole copy of the library, even while windows are open",
		Example: "  puzzlebench library backup my-games.sqlite",
		Args:    oneFile,
		RunE:    c.onLibrary(c.backUp),
	}
}

func (c *libraryCmd) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "restore FILE",
		Short:   "Put a backup in the library's place; the library that was there is kept aside",
		Example: "  puzzlebench library restore my-games.sqlite",
		Args:    oneFile,
		RunE:    stoppable(c.restore),
	}
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "-" {
		return fmt.Errorf("name one file, as in: %s", strings.TrimSpace(cmd.Example))
	}
	return nil
}

// A backupReport is a line of library backup --json.
type backupReport struct {
	Kind    string `json:"kind"`
	File    string `json:"file"`
	Entries int    `json:"entries"`
}

func (r backupReport) String() string {
	return "Backed up " + words.Count(r.Entries, "entry") + " to " + r.File
}

func (c *libraryCmd) backUp(ctx context.Context, lib *library.Library, args []string) error {
	report := backupReport{Kind: "backup", File: args[0]}
	if err := lib.CheckBackupPath(report.File); err != nil {
		return err
	}
	supersedes, err := lib.Supersedes(ctx, report.File)
	if err != nil {
		return err
	}
	if !supersedes {
		const text = "%s holds something that this library lacks, so it has not been replaced. " +
			"Name another file, or use library restore to bring a backup here"
		return fmt.Errorf(text, report.File)
	}
	err = c.writeFile(ctx, report.File, func(ctx context.Context, w io.Writer) (err error) {
		report.Entries, err = lib.Backup(ctx, w)
		return err
	})
	if err != nil {
		return err
	}
	return c.print(report)
}

// A restoredReport is a line of library restore --json.
type restoredReport struct {
	Kind    string `json:"kind"`
	Entries int    `json:"entries"`
	KeptAs  string `json:"keptAs,omitempty"`
}

func (r restoredReport) String() string {
	return "The library has been restored. " + library.Restored{Entries: r.Entries, KeptAs: r.KeptAs}.String()
}

// restore does not use the present library first, so a damaged one is kept aside as it is.
func (c *libraryCmd) restore(cmd *cobra.Command, args []string) error {
	lib := c.openLibrary()
	defer lib.Close()
	return interruptibly(cmd.Context(), func(ctx context.Context) error {
		restored, err := lib.Restore(ctx, args[0])
		if err != nil {
			return err
		}
		return c.print(restoredReport{Kind: "restored", Entries: restored.Entries, KeptAs: restored.KeptAs})
	})
}
