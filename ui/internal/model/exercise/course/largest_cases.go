package course

// This file makes the cases of findLargestFile, and judges their answers.

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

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

// SampleFiles returns the tree of files that the examples of findLargestFile search.
func SampleFiles() []exercise.File { return sample.files(sample.name) }

// files lists the files and the empty folders of an entry that has a path.
func (e entry) files(p string) []exercise.File {
	if !e.isFolder {
		return []exercise.File{{Path: p, Size: int(e.size)}}
	}
	if len(e.inside) == 0 {
		return []exercise.File{{Path: p + "/"}}
	}
	var files []exercise.File
	for _, inner := range e.inside {
		files = append(files, inner.files(p+"/"+inner.name)...)
	}
	return files
}

// with returns a folder with a file added. The file's path starts inside the folder.
func (e entry) with(f exercise.File) entry {
	name, rest, isInFolder := strings.Cut(f.Path, "/")
	i := slices.IndexFunc(e.inside, func(inner entry) bool { return inner.name == name })
	switch {
	case name == "":
	case !isInFolder:
		e.inside = append(e.inside, fileEntry(name, int64(f.Size)))
	case i < 0:
		e.inside = append(e.inside, folderEntry(name).with(exercise.File{Path: rest, Size: f.Size}))
	default:
		e.inside[i] = e.inside[i].with(exercise.File{Path: rest, Size: f.Size})
	}
	return e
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
		tree := folderEntry(fmt.Sprint("folder", i+1))
		for _, f := range files {
			tree = tree.with(f)
		}
		cases = append(cases, folderCase(e, tree.name, tree))
	}
	for _, name := range []string{"folderA", "folderB", "folderB/folderF"} {
		p := path.Join(sample.name, name)
		tree, _ := sampleFolder(p)
		cases = append(cases, folderCase(e, p, tree))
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

// folderCase returns the case that searches a tree, which has the path p.
func folderCase(e exercise.Exercise, p string, tree entry) exercise.Case {
	args := []literal.Value{literal.Str(p)}
	largest := tree.survey(p)
	c := exercise.Case{
		Code: e.Code(args), Args: args, Files: tree.files(p), Given: newFolderPicture(tree, nil),
		Expected: literal.Repr(literal.Str(largest.Path)),
	}
	c.Judge = func(r exercise.Reply) *exercise.Mistake {
		got, isString := r.Returned.Value.(literal.Str)
		if isString && (string(got) == largest.Path || isFileOfSize(string(got), r.Folder, c.Files, int(largest.Size))) {
			return nil
		}
		return &exercise.Mistake{Got: r.Returned.Text}
	}
	return c
}

// folderCaseOfCall judges a call on a small folder under the working one. A helper may return the path alone, or
// in a pair with its size.
func folderCaseOfCall(ctx context.Context, e exercise.Exercise, call exercise.Call) (exercise.Case, bool) {
	const mostJudged = 200 // files and folders
	p, _ := call.Args[0].(literal.Str)
	folder := filepath.Join(call.Folder, string(p))
	if info, err := os.Stat(folder); !filepath.IsLocal(string(p)) || err != nil || !info.IsDir() {
		return exercise.Case{}, false
	}
	tree, whole, err := readTree(ctx, folder, mostJudged, func(string) {})
	c := folderCase(e, string(p), tree)
	if call.IsHelper {
		judge := judgedOnlyIf[literal.Str](c).Judge
		c.Judge = func(r exercise.Reply) *exercise.Mistake {
			pair, _ := r.Returned.Value.(literal.Tuple)
			for _, item := range pair {
				if _, isPath := item.(literal.Str); isPath {
					r.Returned.Value = item
				}
			}
			return judge(r)
		}
	}
	return c, whole && err == nil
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
