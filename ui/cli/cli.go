// Package cli is the command line. It needs no display, and does not import Fyne.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// The exit statuses. A run ends with the highest that it has met.
const (
	statusDone = 0
	statusNo   = 1 // unsolvable, stopped, not sturdy, nothing found
	statusBad  = 2 // bad input or usage
)

// A Program is the command line with its streams and its window. A stream that is nil stands for the process's own.
type Program struct {
	Version        string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// OpenWindow shows the window, and returns when it is closed. If it is nil, only the subcommands work.
	OpenWindow func(WindowRequest) error
}

// Run carries out a command line, without the program's name, and returns the exit status.
func (p Program) Run(ctx context.Context, args []string) int {
	s := newSession(p)
	root := s.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(s.Stdout)
	root.SetErr(s.Stderr)

	if err := root.ExecuteContext(ctx); err != nil {
		s.report(err)
	}
	return s.status
}

// A session is one run of the program.
type session struct {
	Program
	status int
	// searchLimit, unless it is 0, is how long an INPUT is searched for its first entry.
	searchLimit time.Duration
}

func newSession(p Program) *session {
	if p.Stdin == nil {
		p.Stdin = os.Stdin
	}
	if p.Stdout == nil {
		p.Stdout = os.Stdout
	}
	if p.Stderr == nil {
		p.Stderr = os.Stderr
	}
	return &session{Program: p}
}

// A notFoundError says that a search found nothing. The request was sound, so its status is statusNo.
type notFoundError struct{ error }

// report prints an error and raises the exit status to match.
func (s *session) report(err error) {
	message := words.Printable(strings.TrimSpace(err.Error()))
	fmt.Fprintln(s.Stderr, "puzzlebench:", message)

	_, notFound := errors.AsType[notFoundError](err)
	if notFound || errors.Is(err, context.Canceled) {
		s.raiseStatus(statusNo)
	} else {
		s.raiseStatus(statusBad)
	}
}

func (s *session) raiseStatus(status int) {
	s.status = max(s.status, status)
}

const rootHelp = `Punch cards, recursive drawings and pencil puzzles. With no command it opens the window.

An INPUT is a file, the text itself (an ID, a link, a literal), or - for standard input.
The exit status is 0 when done, 1 when the answer is no, and 2 for bad input or usage.`

// rootCommand returns the command that opens the window, with all the others under it.
func (s *session) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows should open the window

	var tab string
	root := &cobra.Command{
		Use:                        "puzzlebench [INPUT]",
		Short:                      "Punch cards, recursive drawings and pencil puzzles",
		Long:                       rootHelp,
		Version:                    s.Version,
		SilenceUsage:               true,
		SilenceErrors:              true,
		SuggestionsMinimumDistance: 2,
		Args:                       atMostOneInput,
		PersistentPreRun:           tuneGarbageCollector,
		RunE: func(cmd *cobra.Command, args []string) error {
			return s.openWindow(cmd, library.KindID(tab), args)
		},
	}
	root.Flags().StringVar(&tab, "tab", "", "the tab to open on: "+joinWithOr(tabs()))
	root.SetVersionTemplate("puzzlebench {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})

	root.AddCommand(
		s.solveCommand(),
		s.hintCommand(),
		s.generateCommand(),
		s.convertCommand(),
		s.printCommand(),
		s.packsCommand(),
		s.cardCommand(),
		s.deckCommand(),
		s.codebreakerCommand(),
		s.drawCommand(),
		s.evalCommand(),
		s.startCommand(),
		s.checkCommand(),
		s.traceCommand(),
		s.assignmentCommand(),
		s.markCommand(),
		s.libraryCommand(),
		s.licensesCommand(),
		s.manPageCommand(),
	)
	return root
}

// tuneGarbageCollector keeps memory under the 512 MB that docs/limits.md promises. While memory is far below that, a
// subcommand collects garbage less often, which makes it quicker.
func tuneGarbageCollector(cmd *cobra.Command, _ []string) {
	if !cmd.HasParent() {
		debug.SetMemoryLimit(320 << 20) // the window needs about 130 MB more for OpenGL, which Go does not count
		return
	}
	debug.SetMemoryLimit(380 << 20)
	debug.SetGCPercent(400)
}

// joinWithOr joins choices as "a, b or c".
func joinWithOr[S ~string](choices []S) string {
	var text strings.Builder
	for i, choice := range choices {
		switch i {
		case 0:
		case len(choices) - 1:
			text.WriteString(" or ")
		default:
			text.WriteString(", ")
		}
		text.WriteString(string(choice))
	}
	return text.String()
}
