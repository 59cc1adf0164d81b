// Package cli is the command line. It needs no display, and does not import Fyne.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/input"
)

// The exit statuses.
const (
	statusDone = 0
	statusNo   = 1 // unsolvable, stopped, not sturdy, nothing found
	statusBad  = 2 // bad input or usage
)

// A Tab names one of the window's tabs.
type Tab string

// The tabs.
const (
	CardTab       Tab = "card"
	DrawingsTab   Tab = "drawings"
	RectangulaTab Tab = "rectangula"
	ABCTab        Tab = "abc"
	WorkbenchTab  Tab = "workbench"
)

var tabs = []Tab{CardTab, DrawingsTab, RectangulaTab, ABCTab, WorkbenchTab}

// A WindowRequest is what the command line asks of the window.
type WindowRequest struct {
	Tab   Tab           // empty for no preference
	Input *input.Source // nil for none
}

// A Program is the command line's surroundings.
type Program struct {
	Version        string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// OpenWindow shows the window, and returns when it is closed.
	OpenWindow func(WindowRequest) error
}

// A session is one run of the program.
type session struct {
	Program
	status int
}

// Run carries out a command line, without the program's name, and returns the exit status.
func (p Program) Run(ctx context.Context, args []string) int {
	s := &session{Program: p}
	root := s.rootCommand()
	root.AddCommand(s.solveCommand(), s.generateCommand(), s.convertCommand(), s.printCommand(), s.cardCommand(), s.deckCommand(), s.drawCommand(), s.evalCommand())
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	if err := root.ExecuteContext(ctx); err != nil {
		s.report(err)
	}
	return s.status
}

// noError marks an error that is an answer of "no" rather than a mistake.
type noError struct{ error }

// report prints an error and raises the exit status to match.
func (s *session) report(err error) {
	fmt.Fprintln(s.Stderr, "puzzlebench:", input.Printable(strings.TrimSpace(err.Error())))
	if _, no := errors.AsType[noError](err); no || errors.Is(err, context.Canceled) {
		s.answerNo()
	} else {
		s.status = statusBad
	}
}

func (s *session) answerNo() { s.status = max(s.status, statusNo) }

func (s *session) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows should open the window
	var tab string
	root := &cobra.Command{
		Use:   "puzzlebench [INPUT]",
		Short: "Punch cards, recursive drawings and pencil puzzles",
		Long: `Punch cards, recursive drawings and pencil puzzles. With no command it opens the window.

An INPUT is a file, the text itself (an ID, a link, a literal), or - for standard input.
The exit status is 0 when done, 1 when the answer is no, and 2 for bad input or usage.`,
		PersistentPreRun: tuneMemory,
		Version:          s.Version, SilenceUsage: true, SilenceErrors: true, SuggestionsMinimumDistance: 2,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return unknownCommand(cmd, args[0], fmt.Errorf("the window opens one INPUT, not %d", len(args)))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return s.openWindow(cmd, Tab(tab), args) },
	}
	root.Flags().StringVar(&tab, "tab", "", "the tab to open on: "+listOf(tabs))
	root.SetVersionTemplate("puzzlebench {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	return root
}

// tuneMemory makes the collector work harder as the promised 512 MB comes near.
// Short of that, a subcommand is quicker if it collects less often.
func tuneMemory(cmd *cobra.Command, _ []string) {
	debug.SetMemoryLimit(380 << 20)
	if cmd.HasParent() {
		debug.SetGCPercent(400)
	}
}

// unknownCommand blames a mistyped command, if word is close to one, and otherwise returns err.
func unknownCommand(cmd *cobra.Command, word string, err error) error {
	if near := cmd.SuggestionsFor(word); len(near) > 0 {
		return fmt.Errorf("%q is no command or file: did you mean %s?", word, near[0])
	}
	return err
}

func (s *session) openWindow(cmd *cobra.Command, tab Tab, args []string) error {
	if tab != "" && !slices.Contains(tabs, tab) {
		return fmt.Errorf("there is no tab %q: use %s", tab, listOf(tabs))
	}
	request := WindowRequest{Tab: tab}
	if len(args) == 1 {
		source, err := input.Argument(args[0], s.Stdin)
		if err != nil {
			return unknownCommand(cmd, args[0], err)
		}
		for entry := range source.Entries() {
			if entry.Line > 0 {
				break // the window's list shows which lines cannot be read
			}
			if _, err := entry.Parse(); err != nil {
				return err
			}
		}
		request.Input = &source
	}
	return s.OpenWindow(request)
}

// listOf joins words as "a, b or c".
func listOf[S ~string](words []S) string {
	var text strings.Builder
	for i, word := range words {
		if i == len(words)-1 && i > 0 {
			text.WriteString(" or ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(string(word))
	}
	return text.String()
}
