package course

// This file records the walk-through of findLargestFile.

import (
	"context"
	"fmt"
	"path"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

const largestModel = `def findLargestFile(path):
  file, size = largest(path)
  return file

def largest(path):
  if os.path.isfile(path):
    return (path, os.path.getsize(path))
  best = ('', -1)
  for inner in pathsIn(path):  # no links
    found = largest(inner)
    if found[1] > best[1]:
      best = found
  return best`

// The lines of largestModel at which the trace stops.
const (
	wrapperCallLine   = 1
	wrapperReturnLine = 2
	largestLine       = 4
	isFileLine        = 5
	returnFileLine    = 6
	folderLoopLine    = 8
	innerCallLine     = 9
	compareLine       = 10
	keepLine          = 11
	returnBestLine    = 12
)

// mostEntries is how many files and folders a walk-through visits.
const mostEntries = 2000

// A foundFile is what the function largest in largestModel returns.
type foundFile struct {
	path string
	size int64
}

func (f foundFile) String() string { return fmt.Sprintf("(%s, %d)", pathRepr(f.path), f.size) }

func (f foundFile) brief() string {
	if f.path == "" {
		return "no file"
	}
	return sizeText(f.size) + ", " + words.Printable(path.Base(f.path))
}

// pathRepr writes a path as a Python string. Of a long path it keeps only the end.
func pathRepr(p string) string {
	const longest = 46
	if chars := []rune(p); len(chars) > longest {
		p = "…" + string(chars[len(chars)-longest:])
	}
	return literal.Repr(literal.Str(p))
}

func pathArgument(p string) trace.Variables {
	return trace.Variables{{Name: "path", Value: pathRepr(p)}}
}

// A folderRecorder does what largestModel does on a tree, and records its steps. It does not use the solver,
// which searches on several goroutines and in no fixed order. To be short, its paths start at the name of the
// searched folder.
type folderRecorder struct{ trace.Recorder }

func walkThroughLargestFile(ctx context.Context, request exercise.Request) (trace.Trace, error) {
	tree, whole, err := readTree(ctx, request.Text("path"), mostEntries, request.Progress)
	if err != nil {
		return trace.Trace{}, err
	}

	var r folderRecorder
	heading := trace.Heading{Function: "findLargestFile", Arguments: pathArgument(tree.name)}
	r.Call(0, "", heading, trace.Row{Sign: "ƒ", Label: heading.Function})
	const why = "The helper returns a size with its file, so none is asked twice."
	best := r.recordFolder(tree, tree.name, wrapperCallLine, why)
	r.Assign(trace.Variable{Name: "file", Value: pathRepr(best.path)})
	r.Assign(variable("size", literal.Int(best.size)))
	r.Return(wrapperReturnLine, "", pathRepr(best.path), best.brief())

	result := r.Trace(strings.Split(largestModel, "\n"))
	if !whole {
		result.Omitted = fmt.Sprintf(
			"Only the first %s files and folders are walked through, so a larger file may be missed.",
			words.Thousands(mostEntries))
	}
	return result, nil
}

// enter begins a call of largest.
func (r *folderRecorder) enter(p, sign string, line int, why string) {
	name := words.Printable(path.Base(p))
	heading := trace.Heading{
		Function:  "largest",
		Arguments: pathArgument(p),
		Role:      trace.Shorten(name, trace.LongestRole),
		Line:      largestLine,
	}
	r.Call(line, why, heading, trace.Row{Sign: sign, Label: name})
}

func (r *folderRecorder) recordEntry(e entry, p string) foundFile {
	if e.isFolder {
		return r.recordFolder(e, p, innerCallLine, "A folder inside a folder is searched in the same way.")
	}
	file := foundFile{path: p, size: e.size}
	r.enter(p, "", innerCallLine, "")
	r.Step(trace.BaseCase, isFileLine, "It is a file, so there are no more calls.")
	r.Return(returnFileLine, "", file.String(), sizeText(file.size))
	return file
}

func (r *folderRecorder) recordFolder(folder entry, p string, line int, why string) foundFile {
	r.enter(p, "/", line, why)
	best := foundFile{size: -1}
	r.Assign(trace.Variable{Name: "best", Value: best.String()})
	switch {
	case folder.unreadable:
		r.Step(trace.Work, folderLoopLine, "This folder cannot be read, so what is in it is skipped.")
	case len(folder.inside) == 0 && !folder.cut:
		r.Step(trace.BaseCase, folderLoopLine, "The folder has no files or folders, so the loop makes no calls.")
	}

	for _, e := range folder.inside {
		inner := path.Join(p, e.name)
		r.Assign(trace.Variable{Name: "inner", Value: pathRepr(inner)})
		found := r.recordEntry(e, inner)
		r.Assign(trace.Variable{Name: "found", Value: found.String()})
		if found.size > best.size {
			best = found
			r.Assign(trace.Variable{Name: "best", Value: best.String()})
			r.Step(trace.Work, keepLine, "That is the largest here so far: "+best.brief()+".")
			r.Note("best: " + best.brief())
		} else {
			r.Step(trace.Work, compareLine, "That is no larger, so best stays as it is: "+best.brief()+".")
		}
	}

	remark := ""
	if folder.cut {
		remark = "The rest of this folder is left out."
	}
	r.Return(returnBestLine, remark, best.String(), best.brief())
	return best
}
