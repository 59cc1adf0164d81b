package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/library"
)

// tabs returns the names that --tab takes. A tab is named by the kind of work that it holds.
func tabs() []library.KindID {
	names := []library.KindID{cards.CardID, drawing.ID}
	names = append(names, kind.IDs(kind.Puzzles())...)
	return append(names, workbench.ID)
}

// A WindowRequest is what the command line asks of the window.
type WindowRequest struct {
	Tab   library.KindID // as --tab names it, or empty for no preference
	Input *input.Source  // nil for none
	// Problem says why the file that was named could not be opened, for the window to show.
	Problem error
}

// openWindow checks the request first, so that a mistake is reported in the terminal where it was made.
// A file that exists may have been opened by a double click, so its window opens whatever is in it.
func (s *session) openWindow(cmd *cobra.Command, tab library.KindID, args []string) error {
	if tab != "" && !slices.Contains(tabs(), tab) {
		return fmt.Errorf("there is no tab %q: use %s", tab, joinWithOr(tabs()))
	}
	request := WindowRequest{Tab: tab}

	if len(args) == 1 {
		source, err := s.readArgument(args[0])
		if err == nil {
			err = checkUnlessList(source)
		} else if !files.Exists(args[0]) {
			err = suggestCommand(cmd, args[0], err)
		}
		switch {
		case err == nil:
			request.Input = &source
		case files.Exists(args[0]):
			request.Problem = err
		default:
			return err
		}
	}

	if s.OpenWindow == nil {
		return cmp.Or(request.Problem, errors.New("this program has no window: name a command"))
	}
	err := s.OpenWindow(request)
	if err != nil && request.Problem != nil {
		s.report(request.Problem)
	}
	return err
}

// checkUnlessList returns the error, if any, in a source that holds one item. It does not check a list, because the
// window shows which of a list's lines cannot be read.
func checkUnlessList(source input.Source) error {
	for entry := range source.Entries() {
		if entry.Line > 0 {
			break
		}
		if _, err := entry.Parse(); err != nil {
			return err
		}
	}
	return nil
}

func atMostOneInput(cmd *cobra.Command, args []string) error {
	if len(args) <= 1 {
		return nil
	}
	err := fmt.Errorf("the window opens one INPUT, not %d", len(args))
	return suggestCommand(cmd, args[0], err)
}

// suggestCommand returns an error that suggests a command, if word is close to one. Otherwise it returns err.
func suggestCommand(cmd *cobra.Command, word string, err error) error {
	suggestions := cmd.SuggestionsFor(word)
	if len(suggestions) == 0 {
		return err
	}
	return fmt.Errorf("%q is no command or file: did you mean %s?", word, suggestions[0])
}
