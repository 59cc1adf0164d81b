package ui

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const (
	commandLine = "puzzlebench/ui/cli"
	internal    = "puzzlebench/ui/internal/"
)

// rows are the folders of the program from top to bottom. A package may import only from its own row and
// the rows below it.
var rows = []string{
	"puzzlebench/ui",
	internal + "screen",
	internal + "widget",
	commandLine, // Fyne is not used from this row down
	internal + "collection",
	internal + "model",
	internal + "storage",
	internal + "core",
	"puzzlebench/canvas",
	"puzzlebench/solvers",
}

// rowOf returns the index of the innermost row that holds a package, or -1 if it is in none.
func rowOf(path string) int {
	for i, row := range slices.Backward(rows) {
		if path == row || i > 0 && strings.HasPrefix(path, row+"/") {
			return i
		}
	}
	return -1
}

// A listedPackage is what go list says of one.
type listedPackage struct {
	ImportPath string
	Imports    []string
	Deps       []string
}

func listPackages(t *testing.T) []listedPackage {
	listing, err := exec.Command("go", "list", "-json=ImportPath,Imports,Deps", "puzzlebench/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	var packages []listedPackage
	decoder := json.NewDecoder(bytes.NewReader(listing))
	for decoder.More() {
		var pkg listedPackage
		if err := decoder.Decode(&pkg); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

func TestImportsRunDownTheRows(t *testing.T) {
	members := make([]int, len(rows))
	for _, pkg := range listPackages(t) {
		isForTests := slices.Contains(pkg.Imports, "testing") || strings.HasPrefix(pkg.ImportPath, internal+"test/")
		if isForTests || isProgram(pkg) {
			continue
		}
		row := rowOf(pkg.ImportPath)
		if row < 0 {
			t.Errorf("%s is in no row", pkg.ImportPath)
			continue
		}
		members[row]++
		for _, dependency := range pkg.Deps {
			if !mayDependOn(row, dependency) {
				t.Errorf("%s depends on %s", pkg.ImportPath, dependency)
				break
			}
		}
	}
	if empty := slices.Index(members, 0); empty >= 0 {
		t.Errorf("%s has no package", rows[empty])
	}
}

func isProgram(pkg listedPackage) bool {
	return pkg.ImportPath == "puzzlebench" || strings.HasPrefix(pkg.ImportPath, "puzzlebench/scripts/")
}

func mayDependOn(row int, dependency string) bool {
	switch {
	case dependency == commandLine: // the window takes its request from it
		return row == 0
	case strings.HasPrefix(dependency, "puzzlebench/"):
		return rowOf(dependency) >= row
	case strings.HasPrefix(dependency, "fyne.io/"), dependency == "net/http":
		return row < rowOf(commandLine)
	case dependency == "image":
		return row < rowOf("puzzlebench/solvers")
	}
	return true
}

func TestOnlyProgramsLinkOpenGLAndNothingImportsTheNetwork(t *testing.T) {
	for _, pkg := range listPackages(t) {
		for _, imported := range pkg.Imports {
			linksOpenGL := imported == "fyne.io/fyne/v2/app"
			if linksOpenGL && !isProgram(pkg) || imported == "net" || imported == "net/http" {
				t.Errorf("%s imports %s", pkg.ImportPath, imported)
			}
		}
	}
}
