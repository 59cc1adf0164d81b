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
	fynePrefix = "fyne.io/"
	internal   = "puzzlebench/ui/internal/"
)

// forbidden lists, for the packages under each prefix, what they may not depend on, directly or not.
var forbidden = map[string][]string{
	"puzzlebench/solvers/": {"puzzlebench/canvas", "puzzlebench/ui", fynePrefix, "image"},
	"puzzlebench/canvas":   {"puzzlebench/ui", fynePrefix},
	"puzzlebench/ui/cli":   {fynePrefix, "net/http"},
	internal + "app/":      {fynePrefix, "puzzlebench/ui/cli"},
	internal + "widget/":   {internal + "host", internal + "tab/"},
	internal + "host":      {internal + "tab/"},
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

func TestImportsRunOneWay(t *testing.T) {
	packages := listPackages(t)
	for layer, prefixes := range forbidden {
		members := 0
		for _, pkg := range packages {
			isTestHelper := slices.Contains(pkg.Imports, "testing")
			if strings.HasPrefix(pkg.ImportPath, layer) && !isTestHelper {
				members++
				checkDependencies(t, pkg, prefixes)
			}
		}
		if members == 0 {
			t.Errorf("the rule for %s applies to no package", layer)
		}
	}
}

func checkDependencies(t *testing.T, pkg listedPackage, forbiddenPrefixes []string) {
	for _, dep := range pkg.Deps {
		for _, prefix := range forbiddenPrefixes {
			if strings.HasPrefix(dep, prefix) {
				t.Errorf("%s depends on %s", pkg.ImportPath, dep)
				return
			}
		}
	}
}

func TestOnlyProgramsLinkOpenGLAndNothingImportsTheNetwork(t *testing.T) {
	for _, pkg := range listPackages(t) {
		isProgram := pkg.ImportPath == "puzzlebench" || strings.HasPrefix(pkg.ImportPath, "puzzlebench/scripts/")
		for _, imported := range pkg.Imports {
			linksOpenGL := imported == "fyne.io/fyne/v2/app"
			if linksOpenGL && !isProgram || imported == "net" || imported == "net/http" {
				t.Errorf("%s imports %s", pkg.ImportPath, imported)
			}
		}
	}
}
