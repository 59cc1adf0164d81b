// Package input finds the items of every kind in a text that people open, paste or pass on the
// command line. A [Source] is split into entries, and an [Entry] is parsed into its [Contents].
package input

import (
	"iter"
	"math"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
)

// A Source is a text and where it came from.
type Source struct {
	Name string // a file's path, or empty
	Text string
}

// Text returns pasted or typed text as a source.
func Text(text string) (Source, error) {
	if len(text) > files.MaxTextSize {
		return Source{}, files.ErrTooLarge
	}
	return Source{Text: text}, nil
}

// File returns a file's text as a source.
func File(path string) (Source, error) {
	text, err := files.ReadTextFile(path)
	if err != nil {
		return Source{}, err
	}
	return Source{Name: path, Text: text}, nil
}

// Warning says that the source had bytes that are not text, or returns "".
func (s Source) Warning() string {
	warning := files.EncodingWarning(s.Text)
	if warning == "" || s.Name == "" {
		return warning
	}
	return s.Name + ": " + warning
}

// Entries yields each item of a source that holds several, and otherwise the whole source as one entry.
//
// Prose around the items is left out. A list, with one item to a line and no headings, is stricter: a line straight
// under an item is taken for a mistyped item, unless it is a sentence or a # comment.
func (s Source) Entries() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		text := withNewlines(s.Text)
		if !startsWithListed(text) && journal.IsFile(text) {
			yield(Entry{Source: s})
			return
		}
		e := entryMaker{source: s, yield: yield, rest: text, number: 1}
		e.run(passages(text))
	}
}

func withNewlines(text string) string {
	text = strings.TrimPrefix(text, "\uFEFF")
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

// An entryMaker turns the passages of a source into entries.
type entryMaker struct {
	source Source
	yield  func(Entry) bool

	rest   string // the text from the line of the last passage on
	number int    // the number of the first line of rest
	isList bool
}

// run yields each passage only once the next is known, because the first two show whether the text is a list.
func (e *entryMaker) run(all iter.Seq[kind.Passage]) {
	var last kind.Passage
	count := 0
	for p := range all {
		if count > 0 {
			hasHeadings := (last.Parse != nil && last.Title != "" || count == 1 && last.Line > 1) && p.Line > last.Line+1
			e.isList = e.isList || last.OneLine && p.OneLine && !hasHeadings
			if !e.emit(last, p.Line) {
				return
			}
		}
		last = p
		count++
	}

	switch count {
	case 0:
		e.yield(Entry{Source: e.source})
	case 1:
		e.yield(Entry{Source: e.source, passage: &last})
	default:
		e.emit(last, math.MaxInt)
	}
}

// emit yields the entry for a passage. In a list it also yields each mistyped line from there to nextLine, where the
// next passage starts. It reports whether to go on.
func (e *entryMaker) emit(p kind.Passage, nextLine int) bool {
	entry := Entry{Source: Source{Name: e.source.Name, Text: p.Text}, Line: p.Line}
	inList := e.isList && p.OneLine
	switch {
	case !inList, p.Parse == nil && p.Title != "":
		kept := p // a copy, so that p itself need not be on the heap
		entry.passage = &kept
	case p.Parse != nil:
		entry.passage = &rectangulaLine
	}
	if !e.yield(entry) {
		return false
	}

	for inList && e.rest != "" && e.number < nextLine {
		line, rest, _ := strings.Cut(e.rest, "\n")
		line = strings.TrimSpace(line)
		if e.number > p.Line && !isComment(line) {
			if endsList(line) {
				break
			}
			mistake := Entry{Source: Source{Name: e.source.Name, Text: line}, Line: e.number, passage: &mistypedLine}
			if !e.yield(mistake) {
				return false
			}
		}
		e.rest = rest
		e.number++
	}
	return true
}

// endsList reports whether a line under a puzzle starts something else, rather than being a mistyped puzzle.
func endsList(line string) bool {
	isEmpty := strings.Trim(line, ",;") == ""
	describesChallenge := strings.HasPrefix(line, "Checker A:") // as the codebreaker command does
	return isEmpty || describesChallenge || strings.HasPrefix(line, "```") || isSentence(line)
}

// isSentence reports whether a line, which is not empty, ends like a sentence and has nothing of a puzzle.
func isSentence(line string) bool {
	return strings.Contains(".!?:", line[len(line)-1:]) && !strings.ContainsAny(line, "0123456789/(")
}

// A list can have millions of lines, so its entries share these passages, which only mark how to read them.
var (
	rectangulaLine kind.Passage
	mistypedLine   kind.Passage // no item at all
)

// AllEntries collects [Source.Entries]. It counts them first, because growing a slice to millions
// would take several times the memory.
func (s Source) AllEntries() []Entry {
	count := 0
	for range s.Entries() {
		count++
	}
	return slices.AppendSeq(make([]Entry, 0, count), s.Entries())
}

// Heading returns the line to print above a puzzle that has a title. A title that would itself be read as
// something, such as a link to a puzzle, becomes a # comment.
func Heading(title string) string {
	const puzzle = "2x1:2a"
	text := title + "\n" + puzzle
	found := slices.Collect(passages(text))
	if len(found) == 1 && found[0].Text == puzzle && !journal.IsFile(text) {
		return title
	}
	return "# " + title
}
