package course

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

var findLargestFile = exercise.Exercise{
	Name:   "findLargestFile",
	Params: []string{"path"},
	Points: 10,
	Statement: "Find the largest file in a folder. The search calls itself for each folder inside a folder. " +
		"It follows no links and deletes nothing.",
	Details: "Return its path, or '' if there is no file. " + exercise.MustRecurse +
		" It may not use os.walk or the like, gather all the files in one list, or call os.path.getsize twice on a file.",
	Model: "import os\n\n" + largestModel + `

def pathsIn(folder):
  paths = [folder + '/' + name for name in os.listdir(folder)]
  return [p for p in paths if not os.path.islink(p)]`,
	Examples: []exercise.Example{
		{Call: "findLargestFile('.')"},
		{Call: "findLargestFile('sampleFiles/folderA')", Want: "'sampleFiles/folderA/folderC/giftwrap.txt'"},
		{Call: "findLargestFile('sampleFiles/folderB')", Want: "'sampleFiles/folderB/folderH/driving.txt'"},
		{Call: "findLargestFile('sampleFiles/folderB/folderF')", Want: "''"},
	},
	Solve: func(ctx context.Context, args *exercise.Args) (literal.Value, error) {
		largest, err := recursion.LargestFile(ctx, args.Text("path"), nil)
		return literal.Str(largest.Path), err
	},
	Cases:      folderCases,
	CaseOfCall: folderCaseOfCall,
	Rules:      exercise.Rules{MustRecurse: true, SearchesByHand: true},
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
