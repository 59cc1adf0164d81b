package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/store"
	"puzzlebench/ui/internal/words"
)

// longestDrawn is the most characters of an input whose tree is drawn.
const longestDrawn = 3000

const tooLargeToDraw = "Too large to draw"

var prefix = exercise{
	name: "prefix", title: "Prefix expressions", icon: theme.IconNameViewRefresh,
	advice: "Type an expression such as + 2 * 3 4, or as a Python list. Scroll to zoom the tree.",
	about:  "An operator comes before its two operands, each of which may be a whole expression. It knows +, - and *, and integers of any size.",
	fields: []field{{key: textKey, label: "Expression", example: "+ * 2 3 * 4 - 10 5"}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		tokens, err := recursion.PrefixTokens(in[textKey])
		if err != nil {
			return outcome{}, err
		}
		out, err := evaluated(ctx, "evalPrefixNotation", literal.List(tokens))
		if out.remark = tooLargeToDraw; err == nil && len(in[textKey]) <= longestDrawn {
			tree, _ := recursion.PrefixTree(tokens)
			out.picture, out.remark = figure.NewTree(expressionNode(tree)), tree.String()
		}
		return out, err
	},
}

func expressionNode(e *recursion.Expression) figure.Node {
	value := literal.Brief(literal.Integer(e.Value))
	if e.Left == nil {
		return figure.Node{Label: value}
	}
	label := map[string]string{"+": "+", "-": "−", "*": "×"}[e.Operator]
	return figure.Node{Label: label, Note: "= " + value, Children: []figure.Node{expressionNode(e.Left), expressionNode(e.Right)}}
}

var flatten = exercise{
	name: "flatten", title: "Flatten", icon: theme.IconNameViewRefresh,
	advice: "Type a Python list, with lists inside it. Scroll to zoom the tree.",
	about:  "Flattening keeps everything that is not a list, in order: the leaves of the tree, from left to right.",
	fields: []field{{key: textKey, label: "List", example: "[1, ['two', [3, []], 4], [[True]]]"}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		value, err := literal.Parse(in[textKey])
		if err != nil {
			return outcome{}, err
		}
		out, err := evaluated(ctx, "flatten", value)
		if out.remark = tooLargeToDraw; len(in[textKey]) <= longestDrawn {
			out.picture, out.remark = figure.NewTree(listNode(value)), "Not a list, so it stays as it is"
			if flat, isList := recursion.Flatten(value).(literal.List); isList {
				out.remark = words.Count(len(flat), "item")
			}
		}
		return out, err
	},
}

func listNode(v literal.Value) figure.Node {
	list, _ := v.(literal.List)
	if len(list) == 0 {
		return figure.Node{Label: literal.Brief(v)}
	}
	node := figure.Node{Label: "[ ]"}
	for _, item := range list {
		node.Children = append(node.Children, listNode(item))
	}
	return node
}

const folderKey key = "folder"

var largestFile = exercise{
	name: "largest", title: "Largest file", icon: theme.IconNameFolder,
	advice: "Pick a folder, drop one on the window, or type its path and press Enter.",
	about:  "The search calls itself for each folder inside a folder. It follows no links and deletes nothing. With no folder given, it searches the one where Puzzlebench keeps its work.",
	fields: []field{{key: folderKey, label: "Folder"}},
	run: func(ctx context.Context, in inputs, progress job.Progress) (outcome, error) {
		folder := cmp.Or(in[folderKey], store.Folder())
		survey, err := recursion.LargestFile(ctx, folder, func(s recursion.Survey) {
			progress(fmt.Sprintf("%s, the largest %s", words.Count(s.Files, "file"), sizeText(s.Size)))
		})
		out := outcome{call: callText("findLargestFile", literal.Str(folder)), answer: literal.Repr(literal.Str(survey.Path)), remark: "No files"}
		if survey.Path != "" {
			out.remark = fmt.Sprintf("%s, the largest of %s in %s", sizeText(survey.Size), words.Count(survey.Files, "file"), words.Count(survey.Folders, "folder"))
			out.picture = figure.NewTree(pathNode(folder, survey))
		}
		if survey.Unreadable > 0 {
			out.remark += "; " + words.Count(survey.Unreadable, "folder") + " could not be read"
		}
		if errors.Is(err, context.Canceled) {
			out.remark, err = "Stopped early: "+out.remark, nil
		}
		return out, err
	},
}

// pathNode returns the chain of calls that reached the largest file.
func pathNode(folder string, survey recursion.Survey) figure.Node {
	node := figure.Node{Label: sizeText(survey.Size)}
	inside, _ := filepath.Rel(folder, survey.Path)
	for _, name := range slices.Backward(append([]string{filepath.Base(folder)}, strings.Split(inside, string(filepath.Separator))...)) {
		node = figure.Node{Note: name, Children: []figure.Node{node}}
	}
	return node
}

func sizeText(bytes int64) string {
	size, units := float64(bytes), []string{"bytes", "kB", "MB", "GB", "TB", "PB", "EB"}
	for ; size >= 999.5; size /= 1000 {
		units = units[1:]
	}
	return fmt.Sprintf("%.3g %s", size, units[0])
}
