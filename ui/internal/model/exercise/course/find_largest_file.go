package course

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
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
		ID:     "largest",
		Title:  "Largest file",
		Topic:  exercise.Files,
		Advice: "Pick a folder of your own, or drop one on the window.",
		Fields: []exercise.Field{{
			Param: "path", Key: "folder", Label: "Folder", Example: sample.name,
			Type: exercise.Folder{Default: sample.name, IsBuiltIn: isSample},
		}},
		Show:        showLargestFile,
		WalkThrough: walkThroughLargestFile,
		Illustration: newFolderPicture(
			folderEntry("top", fileEntry("a", 2000), folderEntry("in", fileEntry("b", 5000), fileEntry("c", 1000))),
			[]string{"in", "b"}),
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
	if tree, found := sampleAt(folder); found {
		out := outcomeOfSurvey(ctx, r, tree.survey(folder))
		out.Remark = "In this sample: " + out.Remark
		return out, nil
	}

	survey, err := recursion.LargestFile(ctx, folder, func(s recursion.Survey) {
		r.Progress(fmt.Sprintf("%s, the largest %s", words.Count(s.Files, "file"), sizeText(s.Size)))
	})
	out := outcomeOfSurvey(ctx, r, survey)
	if errors.Is(err, context.Canceled) {
		out.Remark = "Stopped early: " + out.Remark
		return out, nil
	}
	return out, err
}

// outcomeOfSurvey draws the whole of a small folder. Of a large one it draws only the way to the largest file.
func outcomeOfSurvey(ctx context.Context, r exercise.Request, survey recursion.Survey) exercise.Outcome {
	const mostDrawn = 40 // files and folders
	folder := r.Text("path")
	largest := literal.Str(survey.Path)
	out := exercise.Outcome{Call: r.Call(), Value: largest, Answer: literal.Repr(largest), Remark: describeSurvey(survey)}

	var way []string
	if survey.Path != "" {
		inside, _ := filepath.Rel(folder, survey.Path) // the file was found under the folder
		way = strings.Split(inside, string(filepath.Separator))
	}
	if survey.Files+survey.Folders <= mostDrawn {
		if tree, _, err := readTree(ctx, folder, mostDrawn, r.Progress); err == nil {
			out.Picture = newFolderPicture(tree, way)
			return out
		}
	}
	if way != nil {
		out.Picture = newFolderPicture(folderEntry(filepath.Base(folder), chainOf(way, survey.Size)), way)
	}
	return out
}

// chainOf returns folders with some names, each inside the one before. The last name is that of a file of a size.
func chainOf(names []string, size int64) entry {
	if len(names) == 1 {
		return fileEntry(names[0], size)
	}
	return folderEntry(names[0], chainOf(names[1:], size))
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

func sizeText(bytes int64) string {
	size := float64(bytes)
	units := []string{"bytes", "kB", "MB", "GB", "TB", "PB", "EB"}
	for size >= 999.5 {
		size /= 1000
		units = units[1:]
	}
	return fmt.Sprintf("%.3g %s", size, units[0])
}
