package course

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

var findLargestFile = exercise.Exercise{
	Name:   "findLargestFile",
	Params: []string{"path"},
	Statement: "Find the largest file in a folder. The search calls itself for each folder inside a folder. " +
		"It follows no links and deletes nothing.",
	Examples: []exercise.Example{{Call: "findLargestFile('.')"}},
	Solve: func(ctx context.Context, args *exercise.Args) (literal.Value, error) {
		largest, err := recursion.LargestFile(ctx, args.Text("path"), nil)
		return literal.Str(largest.Path), err
	},
	Cases: folderCases,
	Form: exercise.Form{
		ID:          "largest",
		Title:       "Largest file",
		Topic:       exercise.Files,
		Advice:      "Pick a folder, drop one on the window, or type its path and press Enter.",
		Note:        "With no folder given, it searches the one where Puzzlebench keeps its work.",
		Fields:      []exercise.Field{{Param: "path", Key: "folder", Label: "Folder", Type: exercise.Folder{}}},
		Show:        showLargestFile,
		WalkThrough: walkThroughLargestFile,
	},
}

// edgeFolders are the contents of the folders that check searches first.
var edgeFolders = [][]exercise.File{
	{{Path: ""}},
	{{Path: "empty/"}},
	{{Path: "a.txt", Size: 3}},
	{{Path: "a.txt"}},
	{{Path: "inner/a.txt", Size: 3}},
	{{Path: "a.txt", Size: 3}, {Path: "b.txt", Size: 3}},
	{{Path: "a.txt", Size: 9}, {Path: "b.txt", Size: 10}},
	{{Path: "a.txt", Size: 10}, {Path: "b.txt", Size: 9}},
	{{Path: "a.txt", Size: 3}, {Path: "empty/"}},
	{{Path: "a.txt", Size: 3}, {Path: "no extension", Size: 5}},
	{{Path: "a.txt", Size: 3}, {Path: "inner.d/deep/b.txt", Size: 5}},
	{{Path: "a.txt", Size: 5}, {Path: "inner/b.txt", Size: 3}, {Path: "inner/c.txt", Size: 4}},
}

// courseFolders are shaped like the folders in the course's examples, whose real files we do not have.
var courseFolders = map[string][]exercise.File{
	"sampleFiles/folderA": {
		{Path: "a.txt", Size: 20}, {Path: "folderC/giftwrap.txt", Size: 90}, {Path: "folderC/folderD/b.txt", Size: 40},
	},
	"sampleFiles/folderB": {
		{Path: "a.txt", Size: 20}, {Path: "folderF/folderG/"}, {Path: "folderH/driving.txt", Size: 70},
	},
	"sampleFiles/folderB/folderF": {{Path: "folderG/"}},
}

// folderCases returns cases that each search a temporary folder of their own.
func folderCases(_ context.Context, e exercise.Exercise, rng *rand.Rand) ([]exercise.Case, error) {
	const randomFolders = 15
	folders := slices.Clone(edgeFolders)
	for range randomFolders {
		folders = append(folders, randomFolder(rng))
	}

	var cases []exercise.Case
	for i, files := range folders {
		cases = append(cases, folderCase(e.Name, fmt.Sprint("folder", i+1), files))
	}
	for name, files := range courseFolders {
		cases = append(cases, folderCase(e.Name, name, files))
	}
	return cases, nil
}

func randomFolder(rng *rand.Rand) []exercise.File {
	var files []exercise.File
	for i := range 3 + rng.IntN(5) {
		folder := pick(rng, []string{"", "a/", "z/", "a/b/", "z/y/x/"})
		files = append(files, exercise.File{Path: fmt.Sprintf("%s%d.txt", folder, i), Size: rng.IntN(200)})
	}
	return files
}

func folderCase(function, folder string, contents []exercise.File) exercise.Case {
	args := []literal.Value{literal.Str(folder)}
	c := exercise.Case{Code: exercise.CallText(function, args), Args: args}
	largest := exercise.File{Size: -1}
	for _, f := range contents {
		f.Path = folder + "/" + f.Path
		c.Files = append(c.Files, f)
		if !f.IsFolder() && f.Size > largest.Size {
			largest = f
		}
	}

	c.Expected = literal.Repr(literal.Str(largest.Path))
	c.Judge = func(r exercise.Reply) *exercise.Mistake {
		got, isString := r.Returned.Value.(literal.Str)
		if isString && (string(got) == largest.Path || isFileOfSize(string(got), r.Folder, c.Files, largest.Size)) {
			return nil
		}
		return &exercise.Mistake{Got: r.Returned.Text}
	}
	return c
}

// isFileOfSize reports whether a path, however it is spelled, leads to one of the files that have a size.
// Relative paths start from the working folder.
func isFileOfSize(p, working string, files []exercise.File, size int) bool {
	if !filepath.IsAbs(p) {
		p = filepath.Join(working, p)
	}
	got, err := os.Stat(p)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(files, func(f exercise.File) bool {
		info, err := os.Stat(filepath.Join(working, f.Path))
		return err == nil && !f.IsFolder() && f.Size == size && os.SameFile(got, info)
	})
}

// showLargestFile calls the solver itself, to report progress and to keep the best file so far if it is cancelled.
func showLargestFile(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	folder := r.Text("path")
	survey, err := recursion.LargestFile(ctx, folder, func(s recursion.Survey) {
		r.Progress(fmt.Sprintf("%s, the largest %s", words.Count(s.Files, "file"), sizeText(s.Size)))
	})
	largest := literal.Str(survey.Path)
	out := exercise.Outcome{Call: r.Call(), Value: largest, Answer: literal.Repr(largest), Remark: describeSurvey(survey)}
	if survey.Path != "" {
		out.Picture = figure.NewTree(pathNode(folder, survey))
	}
	if errors.Is(err, context.Canceled) {
		out.Remark = "Stopped early: " + out.Remark
		return out, nil
	}
	return out, err
}

func describeSurvey(survey recursion.Survey) string {
	text := "No files"
	if survey.Path != "" {
		files, folders := words.Count(survey.Files, "file"), words.Count(survey.Folders, "folder")
		text = fmt.Sprintf("%s, the largest of %s in %s", sizeText(survey.Size), files, folders)
	}
	if survey.Unreadable > 0 {
		text += "; " + words.Count(survey.Unreadable, "folder") + " could not be read"
	}
	return text
}

// pathNode returns the chain of calls that reached the largest file.
func pathNode(folder string, survey recursion.Survey) figure.Node {
	inside, _ := filepath.Rel(folder, survey.Path) // the file was found under the folder
	names := strings.Split(inside, string(filepath.Separator))
	names = slices.Insert(names, 0, filepath.Base(folder))

	node := figure.Node{Label: sizeText(survey.Size)}
	for _, name := range slices.Backward(names) {
		node = figure.Node{Note: name, Children: []figure.Node{node}}
	}
	return node
}

func sizeText(bytes int64) string {
	size := float64(bytes)
	units := []string{"bytes", "kB", "MB", "GB", "TB", "PB", "EB"}
	for size >= 999.5 {
		size /= 1000
		units = units[1:]
	}
	return fmt.Sprintf("%.3g %s", size, units[0])
}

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

// A foundFile is what the function largest in largestCode returns.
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
	const longest = 36
	if chars := []rune(p); len(chars) > longest {
		p = "…" + string(chars[len(chars)-longest:])
	}
	return literal.Repr(literal.Str(p))
}

func pathArgument(p string) trace.Variables {
	return trace.Variables{{Name: "path", Value: pathRepr(p)}}
}

// A folderRecorder does what largestCode does on the disk, and records its steps. It does not use the solver,
// which searches on several goroutines and in no fixed order. To be short, its paths start at the name of the
// searched folder.
type folderRecorder struct {
	trace.Recorder
	parent   string // the folder that the paths are relative to
	progress job.Progress
	visited  int
	cut      bool // whether the search stopped at mostEntries
}

func walkThroughLargestFile(ctx context.Context, request exercise.Request) (exercise.WalkThrough, error) {
	folder, err := filepath.Abs(request.Text("path"))
	if err != nil {
		return exercise.WalkThrough{}, err
	}

	r := folderRecorder{parent: filepath.Dir(folder), progress: request.Progress}
	name := filepath.ToSlash(filepath.Base(folder))
	heading := trace.Heading{Function: "findLargestFile", Arguments: pathArgument(name)}
	r.Call(0, "", heading, trace.Row{Sign: "ƒ", Label: heading.Function})
	best := r.recordFolder(ctx, name, wrapperCallLine, "The helper returns a size with its file, so none is asked twice.")
	r.Assign(trace.Variable{Name: "file", Value: pathRepr(best.path)})
	r.Assign(variable("size", literal.Int(best.size)))
	r.Return(wrapperReturnLine, "", pathRepr(best.path), best.brief())

	result := exercise.WalkThrough{Trace: r.Trace(largestCode)}
	if r.cut {
		result.Omitted = fmt.Sprintf(
			"Only the first %s files and folders are walked through, so a larger file may be missed.",
			words.Thousands(mostEntries))
	}
	return result, ctx.Err()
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

func (r *folderRecorder) recordFile(file foundFile, why string) foundFile {
	r.enter(file.path, "", innerCallLine, why)
	r.Step(trace.BaseCase, isFileLine, "It is a file, so there are no more calls.")
	r.Return(returnFileLine, "", file.String(), sizeText(file.size))
	return file
}

func (r *folderRecorder) recordFolder(ctx context.Context, folder string, line int, why string) foundFile {
	r.enter(folder, "/", line, why)
	best := foundFile{size: -1}
	r.Assign(trace.Variable{Name: "best", Value: best.String()})
	entries, err := readEntries(ctx, filepath.Join(r.parent, folder), mostEntries-r.visited+1)
	switch {
	case err != nil:
		r.Step(trace.Work, folderLoopLine, "This folder cannot be read, so what is in it is skipped.")
	case len(entries) == 0:
		r.Step(trace.BaseCase, folderLoopLine, "The folder has no files or folders, so the loop makes no calls.")
	}

	remark := ""
	for _, entry := range entries {
		if r.visited == mostEntries || ctx.Err() != nil {
			r.cut = true
			remark = "The rest of this folder is left out."
			break
		}
		inner := path.Join(folder, entry.Name())
		r.Assign(trace.Variable{Name: "inner", Value: pathRepr(inner)})
		found := r.recordEntry(ctx, inner, entry)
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
// They are in the order of their paths, so that a tie is broken as the solver breaks it.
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
