package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A component is one entry of the notices.
type component struct {
	name  string
	texts []string
}

// gather returns Go, then the bundles, then the modules in order of their paths.
func gather(b build, bundles []bundle) ([]component, error) {
	if err := checkCovered(b, bundles); err != nil {
		return nil, err
	}

	standard, err := standardLibrary(b)
	if err != nil {
		return nil, err
	}
	components := []component{standard}

	for _, bundle := range bundles {
		c, err := bundle.read(b)
		if err != nil {
			return nil, fmt.Errorf("%s: %w; correct scripts/notices/bundles.go", bundle.name, err)
		}
		components = append(components, c)
	}

	modules := b.modules()
	for _, path := range slices.Sorted(maps.Keys(modules)) {
		c, err := modules[path].read()
		if err != nil {
			return nil, err
		}
		components = append(components, c)
	}
	return components, nil
}

var (
	licenseName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|ofl)\b|^licen[cs]e_`)
	otherName   = regexp.MustCompile(`(?i)^(notices?|patents|copyright)\b`)
	sourceName  = regexp.MustCompile(`\.(go|c|h|sh|py)$`)
)

func isNotice(name string) bool {
	return (licenseName.MatchString(name) || otherName.MatchString(name)) && !sourceName.MatchString(name)
}

// read returns all the notices in a module, outside its test data. That may be a few more than the linked
// packages need, but go list cannot say which folders their C files include.
func (m module) read() (component, error) {
	var files []string
	licensed := false
	err := fs.WalkDir(os.DirFS(m.Dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata" && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && isNotice(entry.Name()):
			files = append(files, path)
			licensed = licensed || path == entry.Name() && licenseName.MatchString(path)
		}
		return nil
	})
	if err != nil {
		return component{}, fmt.Errorf("%s: %w", m.Path, err)
	}
	if !licensed {
		return component{}, fmt.Errorf("%s is linked, but has no licence file at its top", m.Path)
	}

	texts, err := readDistinct(m.Dir, files)
	return component{name: m.Path, texts: append([]string{"Go module, version " + m.Version}, texts...)}, err
}

// standardLibrary returns the notices in the folders of Go's linked packages, and in those above them.
func standardLibrary(b build) (component, error) {
	root := b["runtime"].Root
	folders := map[string]bool{}
	for _, pkg := range b {
		if pkg.Module == nil {
			for dir := filepath.Join("src", pkg.ImportPath); dir != "."; dir = filepath.Dir(dir) {
				folders[dir] = true
			}
		}
	}

	files := []string{"LICENSE", "PATENTS"}
	for folder := range folders {
		entries, err := os.ReadDir(filepath.Join(root, folder))
		if err != nil {
			return component{}, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && isNotice(entry.Name()) {
				files = append(files, filepath.ToSlash(filepath.Join(folder, entry.Name())))
			}
		}
	}

	const about = "The Go runtime and standard library, with the parts of golang.org/x that it\nvendors."
	texts, err := readDistinct(root, files)
	return component{name: "Go", texts: append([]string{about}, texts...)}, err
}

// readDistinct returns each file under its name, those at the top first. It leaves out any that repeats another.
func readDistinct(root string, files []string) ([]string, error) {
	slices.Sort(files)
	slices.SortStableFunc(files, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })

	var texts []string
	seen := map[string]bool{}
	for _, file := range files {
		text, err := readText(filepath.Join(root, file))
		if err != nil {
			return nil, err
		}
		if !seen[text] {
			seen[text] = true
			texts = append(texts, labelled(file, text))
		}
	}
	return texts, nil
}

func labelled(label, text string) string { return "--- " + label + " ---\n\n" + text }

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	return normalize(string(data)), err
}

// normalize drops the space at the ends of lines, carriage returns included, and the blank lines around a text.
func normalize(text string) string {
	lines := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r\f")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
