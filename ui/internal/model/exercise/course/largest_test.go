package course

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/test/tracetest"
)

// sampleOnDisk returns a folder that holds a real copy of the sample.
func sampleOnDisk(t *testing.T) string {
	t.Helper()
	sizes := map[string]int{}
	var add func(e entry, p string)
	add = func(e entry, p string) {
		if !e.isFolder {
			sizes[p] = int(e.size)
			return
		}
		sizes[p+"/"] = 0
		for _, inner := range e.inside {
			add(inner, path.Join(p, inner.name))
		}
	}
	add(sample, sample.name)
	return folderOf(t, sizes)
}

func TestTheSampleGivesTheCoursesAnswers(t *testing.T) {
	t.Chdir(t.TempDir())
	for folder, want := range map[string]string{
		"":                            "'sampleFiles/folderA/folderC/giftwrap.txt'", // as earlier releases saved it
		"sampleFiles/folderA":         "'sampleFiles/folderA/folderC/giftwrap.txt'",
		"sampleFiles/folderB/":        "'sampleFiles/folderB/folderH/driving.txt'",
		"sampleFiles/folderB/folderF": "''",
	} {
		if got := showInputs(t, findLargestFile, firstInput(findLargestFile, folder)).Answer; got != want {
			t.Errorf("%q gives %s, want %s", folder, got, want)
		}
	}
	for _, missing := range []string{"sampleFiles/folderZ", "sampleFiles/mirror.txt", "/sampleFiles"} {
		if _, err := findLargestFile.Show(t.Context(), firstInput(findLargestFile, missing), nil); err == nil {
			t.Errorf("%s was searched", missing)
		}
	}
	if left, _ := filepath.Glob("*"); len(left) > 0 {
		t.Errorf("the sample has left %q on the disk", left)
	}
}

func TestTheSampleIsSearchedAsARealCopyIs(t *testing.T) {
	inMemory := recordOf(t, findLargestFile, sample.name)
	parent := sampleOnDisk(t)
	tracetest.Check(t, inMemory, tracetest.Program{
		Setup: fmt.Sprintf(pathsInPython, parent), Call: "findLargestFile('sampleFiles')",
	})

	t.Chdir(parent)
	want, err := recursion.LargestFile(t.Context(), sample.name, nil)
	want.Path = filepath.ToSlash(want.Path)
	if got := sample.survey(sample.name); got != want || err != nil {
		t.Errorf("got %+v, want %+v, %v", got, want, err)
	}
}

func TestARealFolderComesBeforeTheSample(t *testing.T) {
	t.Chdir(folderOf(t, map[string]int{"sampleFiles/mine": 3}))
	out := showInputs(t, findLargestFile, findLargestFile.Form.Examples())
	if got := textsOf(out.Picture); got != "mine | 3 bytes | sampleFiles" || strings.Contains(out.Remark, "sample") {
		t.Errorf("the picture has %s, under %q", got, out.Remark)
	}
}

func TestOfALargeFolderOnlyTheWayToTheFileIsDrawn(t *testing.T) {
	sizes := map[string]int{"a/big": 9}
	for i := range 50 {
		sizes[fmt.Sprint(i)] = 1
	}
	out := showInputs(t, findLargestFile, firstInput(findLargestFile, folderOf(t, sizes)))
	if got := textsOf(out.Picture); got != "big | 9 bytes | a | top" {
		t.Errorf("the picture has %s", got)
	}
}
