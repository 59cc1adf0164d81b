package ui

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, "puzzlebench/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	const fyne = "fyne.io/"
	forbidden := map[string][]string{ // directly or not
		"puzzlebench/solvers/":            {"puzzlebench/canvas", "puzzlebench/ui", fyne, "image"},
		"puzzlebench/canvas":              {"puzzlebench/ui", fyne},
		"puzzlebench/ui/cli":              {fyne, "net/http"},
		"puzzlebench/ui/internal/history": {fyne},
		"puzzlebench/ui/internal/store":   {fyne},
	}
	for line := range strings.Lines(string(listing)) {
		parts := strings.Split(line, "|")
		pkg, imports, deps := parts[0], strings.Fields(parts[1]), strings.Fields(parts[2])
		for layer, prefixes := range forbidden {
			for _, prefix := range prefixes {
				if i := slices.IndexFunc(deps, func(dep string) bool { return strings.HasPrefix(dep, prefix) }); i >= 0 && strings.HasPrefix(pkg, layer) {
					t.Errorf("%s depends on %s", pkg, deps[i])
				}
			}
		}
		if slices.Contains(imports, "fyne.io/fyne/v2/app") && pkg != "puzzlebench" && !strings.HasPrefix(pkg, "puzzlebench/scripts/") {
			t.Errorf("%s imports Fyne's app package, which is for main alone", pkg)
		}
		if slices.Contains(imports, "net") || slices.Contains(imports, "net/http") {
			t.Errorf("%s imports the network", pkg)
		}
	}
}
