package cli

import (
	"fmt"
	"iter"
	"os"
	"regexp"
	"strings"
	"time"

	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/input"
)

// fileName matches an argument that was surely meant as a file, not as a puzzle.
var fileName = regexp.MustCompile(
	`^[^\n:?#\[(]*[\pL\d_-]\.[A-Za-z][\w-]*$` + // it has an extension,
		`|^[.~]{0,2}/[^\n?]*$` + // or starts like a path,
		`|^[a-z][a-z\d_/-]*$`) // or is a plain word

// readArgument reads an INPUT: "-" for standard input, a file's path, or the text itself.
// It warns of bytes that are not text.
func (s *session) readArgument(arg string) (input.Source, error) {
	source, err := s.sourceOf(arg)
	s.warn(source.Warning())
	return source, err
}

func (s *session) sourceOf(arg string) (input.Source, error) {
	if arg == "-" {
		text, err := files.ReadText(s.Stdin)
		return input.Source{Text: text}, err
	}
	if isFile(arg) {
		return input.File(arg)
	}
	return input.Text(arg)
}

// isFile reports whether arg names a file that exists, or is surely meant to.
func isFile(arg string) bool {
	if _, err := os.Stat(arg); err == nil {
		return true
	}
	isLink := strings.HasPrefix(arg, "shikaku") && strings.Count(arg, "/") >= 2
	isPzpr := strings.HasPrefix(arg, "pzprv3/")
	return fileName.MatchString(arg) && !isLink && !isPzpr && !holdsPuzzle(arg)
}

// holdsPuzzle reports whether a word is a Rectangula puzzle. The cells of a game ID can look like a file's name.
func holdsPuzzle(word string) bool {
	for range rectangula.Find(word) {
		return true
	}
	return false
}

// entries yields the entries of every INPUT in turn, or of standard input if there is none.
// An INPUT that cannot be read yields its error in their place.
func (s *session) entries(args []string) iter.Seq2[input.Entry, error] {
	if len(args) == 0 {
		args = []string{"-"}
	}
	return func(yield func(input.Entry, error) bool) {
		for _, arg := range args {
			source, err := s.readArgument(arg)
			if err != nil {
				if !yield(input.Entry{}, err) {
					return
				}
				continue
			}
			for entry, err := range entriesWithin(s.searchLimit, source.Name, source.Entries()) {
				if !yield(entry, err) {
					return
				}
			}
		}
	}
}

// entriesWithin yields the entries of a source, for solve --timeout. If finding the first entry takes longer than
// limit, it yields an error that starts with the source's name instead. A limit of 0 means no limit.
func entriesWithin(limit time.Duration, name string, entries iter.Seq[input.Entry]) iter.Seq2[input.Entry, error] {
	return func(yield func(input.Entry, error) bool) {
		if limit == 0 {
			entries(func(entry input.Entry) bool { return yield(entry, nil) })
			return
		}
		found, stop := inBackground(entries)
		defer stop()
		select {
		case entry := <-found: // a source has at least one
			for more := true; more && yield(entry, nil); {
				entry, more = <-found
			}
		case <-time.After(limit):
			whole := input.Entry{Source: input.Source{Name: name}}
			yield(whole, whole.Locate(fmt.Errorf("no puzzle was found in %v: give a longer --timeout", limit)))
		}
	}
}

// inBackground sends the entries to a channel from another goroutine, and closes the channel after the last. Calling
// stop ends that early. iter.Pull cannot be used, because the window locks the main goroutine to its thread.
func inBackground(entries iter.Seq[input.Entry]) (_ <-chan input.Entry, stop func()) {
	found := make(chan input.Entry, chunkSize)
	stopped := make(chan struct{})
	go func() {
		defer close(found)
		for entry := range entries {
			select {
			case found <- entry:
			case <-stopped:
				return
			}
		}
	}()
	return found, func() { close(stopped) }
}
