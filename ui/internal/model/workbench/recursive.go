package workbench

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

const (
	folderKey Key = "folder"

	// longestDrawn is the most characters of an input whose tree is drawn.
	longestDrawn   = 3000
	tooLargeToDraw = "Too large to draw"
)

var prefix = Exercise{
	Name:  "prefix",
	Title: "Prefix expressions",
	Topic: Recursion,
	About: "An operator comes before its two operands, each of which may be a whole expression. " +
		"It knows +, - and *, and integers of any size.",
	Advice: "Type an expression such as + 2 * 3 4, or as a Python list. Scroll to zoom the tree.",
	Fields: []Field{{Key: textKey, Label: "Expression", Example: "+ * 2 3 * 4 - 10 5", isPython: true}},
	run:    runPrefix,
	record: tracePrefix,
}

func runPrefix(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	tokens, value, err := readPrefix(ctx, in[textKey])
	if err != nil {
		return Outcome{}, err
	}
	out := Outcome{Call: callText("evalPrefixNotation", literal.List(tokens)), Answer: value.String()}
	if len(in[textKey]) > longestDrawn {
		out.Remark = tooLargeToDraw
		return out, nil
	}
	tree, err := recursion.PrefixTree(ctx, tokens)
	if err != nil {
		return Outcome{}, err
	}
	out.Picture = figure.NewTree(expressionNode(tree))
	out.Remark = tree.String()
	return out, nil
}

var operatorSigns = map[string]string{"+": "+", "-": "−", "*": "×"}

func expressionNode(e *recursion.Expression) figure.Node {
	value := literal.Brief(literal.Integer(e.Value))
	if e.Left == nil {
		return figure.Node{Label: value}
	}
	return figure.Node{
		Label:    operatorSigns[e.Operator],
		Note:     "= " + value,
		Children: []figure.Node{expressionNode(e.Left), expressionNode(e.Right)},
	}
}

var flatten = Exercise{
	Name:  "flatten",
	Title: "Flatten",
	Topic: Recursion,
	About: "Flattening keeps everything that is not a list, in order: the boxes of the tree, from top to bottom. " +
		"An empty list adds nothing.",
	Advice: "Type a Python list, with lists inside it. Scroll to zoom the tree.",
	Fields: []Field{{Key: textKey, Label: "List", Example: "[1, ['two', [3, []], 4], [[True]]]", isPython: true}},
	run:    runFlatten,
	record: traceFlatten,
}

func runFlatten(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	value, err := literal.Parse(in[textKey])
	if err != nil {
		return Outcome{}, err
	}
	out, err := evaluate(ctx, "flatten", value)
	if len(in[textKey]) > longestDrawn {
		out.Remark = tooLargeToDraw
		return out, err
	}
	out.Picture = listOutline(value)
	out.Remark = "Not a list, so it stays as it is"
	if flat, isList := recursion.Flatten(value).(literal.List); isList {
		out.Remark = words.Count(len(flat), "item")
	}
	return out, err
}

var largestFile = Exercise{
	Name:  "largest",
	Title: "Largest file",
	Topic: Files,
	About: "The search calls itself for each folder inside a folder. It follows no links and deletes nothing. " +
		"With no folder given, it searches the one where Puzzlebench keeps its work.",
	Advice: "Pick a folder, drop one on the window, or type its path and press Enter.",
	Fields: []Field{{Key: folderKey, Kind: FolderField, Label: "Folder"}},
	run:    runLargestFile,
	record: traceLargestFile,
}

func runLargestFile(ctx context.Context, in Inputs, progress job.Progress) (Outcome, error) {
	folder := in.folder()
	survey, err := recursion.LargestFile(ctx, folder, func(s recursion.Survey) {
		progress(fmt.Sprintf("%s, the largest %s", words.Count(s.Files, "file"), sizeText(s.Size)))
	})
	out := Outcome{
		Call:   callText("findLargestFile", literal.Str(folder)),
		Answer: literal.Repr(literal.Str(survey.Path)),
		Remark: describeSurvey(survey),
	}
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
