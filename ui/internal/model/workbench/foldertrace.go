package workbench

// This file records the search for the largest file. The solver searches on several goroutines and keeps
// nothing, so this is a search of its own: in order, one call at a time, and only so far.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

var largestCode = []string{
	"def findLargestFile(path):",
	"  file, size = largest(path)",
	"  return file",
	"",
	"def largest(path):",
	"  if os.path.isfile(path):",
	"    return (path, os.path.getsize(path))",
	"  best = ('', -1)",
	"  for inner in pathsIn(path):  # no links",
	"    found = largest(inner)",
	"    if found[1] > best[1]:",
	"      best = found",
	"  return best",
}

// The lines of largestCode at which the trace stops.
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

// A foundFile is what largest returns.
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

// pathRepr writes a path as Python would, but only the end of a long one.
func pathRepr(p string) string {
	const longest = 36
	if chars := []rune(p); len(chars) > longest {
		p = "…" + string(chars[len(chars)-longest:])
	}
	return literal.Repr(literal.Str(p))
}

// A folderRecorder runs largestCode on the disk. Its paths start at the searched folder's name, to be short.
type folderRecorder struct {
	trace.Recorder
	parent   string // the folder that the paths are relative to
	progress job.Progress
	visited  int
	cut      bool // something was left out for the sake of mostEntries
}

func traceLargestFile(ctx context.Context, in Inputs, progress job.Progress) (walk, error) {
	folder, err := filepath.Abs(in.folder())
	if err != nil {
		return walk{}, err
	}
	if err := checkFolder(folder); err != nil {
		return walk{}, err
	}

	r := folderRecorder{parent: filepath.Dir(folder), progress: progress}
	name := filepath.ToSlash(filepath.Base(folder))
	heading := trace.Heading{Function: "findLargestFile", Arguments: "path=" + pathRepr(name)}
	r.Call(0, "", heading, trace.Row{Sign: "ƒ", Label: heading.Function})
	best := r.recordFolder(ctx, name, wrapperCallLine, "The helper returns a size with its file, so none is asked twice.")
	r.Return(wrapperReturnLine, "", pathRepr(best.path), best.brief())

	result := walk{Trace: r.Trace(largestCode)}
	if r.cut {
		result.limit = fmt.Sprintf("Only the first %s files and folders are walked through, so a larger file may be missed.",
			words.Thousands(mostEntries))
	}
	return result, ctx.Err()
}

// enter begins a call of largest.
func (r *folderRecorder) enter(p, sign string, line int, why string) {
	name := words.Printable(path.Base(p))
	heading := trace.Heading{
		Function:  "largest",
		Arguments: "path=" + pathRepr(p),
		Role:      trace.Shorten(name, trace.LongestRole),
		Line:      largestLine,
	}
	r.Call(line, why, heading, trace.Row{Sign: sign, Label: name})
}

func (r *folderRecorder) recordFile(file foundFile, why string) foundFile {
	r.enter(file.path, "", innerCallLine, why)
	r.Step(trace.BaseCase, isFileLine, "It is a file, so there are no more calls.")
	r.Return(returnFileLine, "", file.String(), sizeText(file.size))
	return file
}

func (r *folderRecorder) recordFolder(ctx context.Context, folder string, line int, why string) foundFile {
	r.enter(folder, "/", line, why)
	entries, err := readEntries(ctx, filepath.Join(r.parent, folder), mostEntries-r.visited+1)
	switch {
	case err != nil:
		r.Step(trace.Work, folderLoopLine, "This folder cannot be read, so what is in it is skipped.")
	case len(entries) == 0:
		r.Step(trace.BaseCase, folderLoopLine, "The folder has no files or folders, so the loop makes no calls.")
	}

	best := foundFile{size: -1}
	remark := ""
	for _, entry := range entries {
		if r.visited == mostEntries || ctx.Err() != nil {
			r.cut = true
			remark = "The rest of this folder is left out."
			break
		}
		found := r.recordEntry(ctx, path.Join(folder, entry.Name()), entry)
		if found.size > best.size {
			best = found
			r.Step(trace.Work, keepLine, "That is the largest here so far: "+best.brief()+".")
			r.Note("best: " + best.brief())
		} else {
			r.Step(trace.Work, compareLine, "That is no larger, so best stays as it is: "+best.brief()+".")
		}
	}
	r.Return(returnBestLine, remark, best.String(), best.brief())
	return best
}

func (r *folderRecorder) recordEntry(ctx context.Context, p string, entry fs.FileInfo) foundFile {
	r.visited++
	r.progress(words.Thousands(r.visited) + " files and folders")
	if entry.IsDir() {
		return r.recordFolder(ctx, p, innerCallLine, "A folder inside a folder is searched in the same way.")
	}
	return r.recordFile(foundFile{path: p, size: entry.Size()}, "")
}

// readEntries returns the files and folders in a folder, or some of them if there are more than most.
// They are in the order of their paths, so that a tie falls as it does in the solver.
func readEntries(ctx context.Context, folder string, most int) ([]fs.FileInfo, error) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	defer dir.Close()

	var entries []fs.FileInfo
	for err == nil && ctx.Err() == nil && len(entries) < most {
		const batchSize = 256
		var batch []fs.FileInfo
		batch, err = dir.Readdir(batchSize)
		isSkipped := func(entry fs.FileInfo) bool { return !entry.IsDir() && !entry.Mode().IsRegular() }
		entries = append(entries, slices.DeleteFunc(batch, isSkipped)...)
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return strings.Compare(sortKey(a), sortKey(b)) })
	if errors.Is(err, io.EOF) {
		return entries, nil
	}
	return entries, err
}

func sortKey(entry fs.FileInfo) string {
	if entry.IsDir() {
		return entry.Name() + string(filepath.Separator)
	}
	return entry.Name()
}
