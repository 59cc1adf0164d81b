package check

// This file has the cases of findLargestFile, each on a temporary folder of its own.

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
	"puzzlebench/ui/internal/core/words"
)

const largestName = "findLargestFile"

// A file is one to make, with a slash-separated path. A path that ends in a slash is an empty folder.
type file struct {
	path string
	size int
}

func (f file) isFolder() bool { return strings.HasSuffix(f.path, "/") }

// edgeFolders are the contents of some folders.
var edgeFolders = [][]file{
	{{"", 0}},
	{{"empty/", 0}},
	{{"a.txt", 3}},
	{{"a.txt", 0}},
	{{"inner/a.txt", 3}},
	{{"a.txt", 3}, {"b.txt", 3}},
	{{"a.txt", 9}, {"b.txt", 10}},
	{{"a.txt", 10}, {"b.txt", 9}},
	{{"a.txt", 3}, {"empty/", 0}},
	{{"a.txt", 3}, {"no extension", 5}},
	{{"a.txt", 3}, {"inner.d/deep/b.txt", 5}},
	{{"a.txt", 5}, {"inner/b.txt", 3}, {"inner/c.txt", 4}},
}

// courseFolders are shaped like those of the course's examples, whose own files we do not have.
var courseFolders = map[string][]file{
	"sampleFiles/folderA":         {{"a.txt", 20}, {"folderC/giftwrap.txt", 90}, {"folderC/folderD/b.txt", 40}},
	"sampleFiles/folderB":         {{"a.txt", 20}, {"folderF/folderG/", 0}, {"folderH/driving.txt", 70}},
	"sampleFiles/folderB/folderF": {{"folderG/", 0}},
}

func largestCases(_ context.Context, rng *rand.Rand) ([]testCase, error) {
	const randomFolders = 15
	folders := slices.Clone(edgeFolders)
	for range randomFolders {
		folders = append(folders, randomFolder(rng))
	}

	var cases []testCase
	for i, files := range folders {
		cases = append(cases, largestCase(fmt.Sprint("folder", i+1), files))
	}
	for name, files := range courseFolders {
		cases = append(cases, largestCase(name, files))
	}
	return cases, nil
}

func randomFolder(rng *rand.Rand) []file {
	var files []file
	for i := range 3 + rng.IntN(5) {
		folder := pick(rng, []string{"", "a/", "z/", "a/b/", "z/y/x/"})
		files = append(files, file{path: fmt.Sprintf("%s%d.txt", folder, i), size: rng.IntN(200)})
	}
	return files
}

func largestCase(folder string, contents []file) testCase {
	args := []literal.Value{literal.Str(folder)}
	c := testCase{code: callText(largestName, args, false), args: args}
	largest := file{size: -1}
	for _, f := range contents {
		f.path = folder + "/" + f.path
		c.files = append(c.files, f)
		if !f.isFolder() && f.size > largest.size {
			largest = f
		}
	}

	c.expected = literal.Repr(literal.Str(largest.path))
	c.judge = returns(literal.Str(""))
	if largest.path != "" {
		c.judge = func(a answer) *mistake { return judgeLargest(c.files, largest.size, a) }
	}
	return c
}

// largestCallIn returns the call with the whole path of its folder, which is under root.
func largestCallIn(root string, args []literal.Value) string {
	folder := filepath.Join(root, string(args[0].(literal.Str)))
	return callText(largestName, []literal.Value{literal.Str(folder)}, false)
}

// judgeLargest takes any spelling of the path of any file that has the largest size.
func judgeLargest(files []file, size int, a answer) *mistake {
	text, _ := a.value.parsed().(literal.Str)
	got := string(text)
	if !filepath.IsAbs(got) {
		got = filepath.Join(a.folder, got)
	}
	for _, f := range files {
		if !f.isFolder() && f.size == size && isSameFile(got, filepath.Join(a.folder, f.path)) {
			return nil
		}
	}
	return &mistake{got: a.value.Text}
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func makeFiles(root string, files []file) error {
	for _, f := range files {
		err := os.MkdirAll(filepath.Join(root, path.Dir(f.path)), 0o700)
		if err == nil && !f.isFolder() {
			err = os.WriteFile(filepath.Join(root, f.path), []byte(strings.Repeat("x", f.size)), 0o600)
		}
		if err != nil {
			return fmt.Errorf("making a folder to search: %w", err)
		}
	}
	return nil
}

func describeFiles(files []file) string {
	parts := make([]string, len(files))
	for i, f := range files {
		parts[i] = fmt.Sprintf("%s (%s)", f.path, words.Count(f.size, "byte"))
		if f.isFolder() {
			parts[i] = f.path + " (empty)"
		}
	}
	return "The call searches " + strings.Join(parts, ", ") + "."
}
