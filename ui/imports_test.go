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

// layers are the folders of the program from top to bottom. A package may import only from its own layer and
// the layers below it.
var layers = []string{
	"puzzlebench/ui",
	internal + "screen",
	internal + "widget",
	commandLine, // Fyne is not used from this layer down
	internal + "collection",
	internal + "model",
	internal + "storage",
	internal + "core",
	"puzzlebench/canvas",
	"puzzlebench/solvers",
}

// layerOf returns the index of the innermost layer that holds a package, or -1 if it is in none.
func layerOf(path string) int {
	for i, layer := range slices.Backward(layers) {
		if path == layer || i > 0 && strings.HasPrefix(path, layer+"/") {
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

func TestImportsRunDownTheLayers(t *testing.T) {
	members := make([]int, len(layers))
	for _, pkg := range listPackages(t) {
		isForTests := slices.Contains(pkg.Imports, "testing") || strings.HasPrefix(pkg.ImportPath, internal+"test/")
		if isForTests || isProgram(pkg) {
			continue
		}
		layer := layerOf(pkg.ImportPath)
		if layer < 0 {
			t.Errorf("%s is in no layer", pkg.ImportPath)
			continue
		}
		members[layer]++
		for _, dependency := range pkg.Deps {
			if !mayDependOn(layer, dependency) {
				t.Errorf("%s depends on %s", pkg.ImportPath, dependency)
				break
			}
		}
	}
	if empty := slices.Index(members, 0); empty >= 0 {
		t.Errorf("%s has no package", layers[empty])
	}
}

func isProgram(pkg listedPackage) bool {
	return pkg.ImportPath == "puzzlebench" || strings.HasPrefix(pkg.ImportPath, "puzzlebench/scripts/")
}

func mayDependOn(layer int, dependency string) bool {
	switch {
	case dependency == commandLine: // the window takes its request from it
		return layer == 0
	case strings.HasPrefix(dependency, "puzzlebench/"):
		return layerOf(dependency) >= layer
	case strings.HasPrefix(dependency, "fyne.io/"), dependency == "net/http":
		return layer < layerOf(commandLine)
	case dependency == "image":
		return layer < layerOf("puzzlebench/solvers")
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
