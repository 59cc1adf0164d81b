package check

// This file finds the Pythons of a computer. It searches the usual folders as well as the PATH, because
// a program that is started from the macOS Finder has a PATH without the Pythons that people install.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"puzzlebench/ui/internal/core/files"
)

// An Interpreter is a Python that has been run, and has reported its path and version.
type Interpreter struct {
	Path    string `json:"path"`
	Version [3]int `json:"version"`
}

func (i Interpreter) String() string {
	return showable(fmt.Sprintf("Python %d.%d.%d at %s", i.Version[0], i.Version[1], i.Version[2], i.Path))
}

var (
	oldestVersion = []int{3, 8}
	errNoPython   = errors.New("no Python was found: install Python 3.8 or later, from python.org for one, to check code")
)

// Interpreters returns the Pythons that are new enough, the best first: the Python of an active
// virtual environment, and then the others from the newest down. If there is none, the error says why.
func Interpreters(ctx context.Context) ([]Interpreter, error) {
	found, installedErr := probeAll(ctx, installedPaths())
	if len(found) > 0 {
		return found, installedErr
	}
	found, resortErr := probeAll(ctx, lastResorts)
	if len(found) > 0 {
		return found, resortErr
	}
	return nil, cmp.Or(installedErr, resortErr, errNoPython)
}

// installedPaths returns the programs that may be Pythons, those on the PATH first.
func installedPaths() []string {
	folders := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range usualFolders {
		matches, _ := filepath.Glob(os.ExpandEnv(pattern)) // a folder that cannot be searched has none
		folders = append(folders, matches...)
	}

	var paths []string
	for _, folder := range folders {
		for _, name := range pythonNames {
			path, err := exec.LookPath(filepath.Join(folder, name))
			if err == nil && filepath.IsAbs(path) && !slices.Contains(paths, path) && !slices.Contains(lastResorts, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// probeAll returns the different Pythons among some programs. If none will do, it returns the first one's error.
func probeAll(ctx context.Context, paths []string) ([]Interpreter, error) {
	answers := make([]Interpreter, len(paths))
	errs := make([]error, len(paths))
	var probes sync.WaitGroup
	for i, path := range paths {
		probes.Go(func() { answers[i], errs[i] = probe(ctx, path) })
	}
	probes.Wait()

	var found []Interpreter
	for i, answer := range answers {
		if errs[i] == nil && !slices.ContainsFunc(found, answer.isSameAs) {
			found = append(found, answer)
		}
	}
	if len(found) == 0 && len(errs) > 0 {
		return nil, errs[0]
	}
	slices.SortStableFunc(found, func(a, b Interpreter) int { return slices.Compare(b.rank(), a.rank()) })
	return found, ctx.Err()
}

// isSameAs reports whether two paths lead to one Python, as /bin/python3 and /usr/bin/python3 may.
// Virtual environments share their program but not their folder, and so differ.
func (i Interpreter) isSameAs(other Interpreter) bool {
	return i.Version == other.Version && files.AreSame(filepath.Dir(i.Path), filepath.Dir(other.Path))
}

// rank is higher for a better choice. An active environment comes first, since it has the user's packages.
func (i Interpreter) rank() []int {
	active := 0
	for _, variable := range []string{"VIRTUAL_ENV", "CONDA_PREFIX"} {
		if root := os.Getenv(variable); root != "" && strings.HasPrefix(i.Path, root+string(filepath.Separator)) {
			active = 1
		}
	}
	return append([]int{active}, i.Version[:]...)
}

// probe asks a program which Python it is. A launcher, such as pyenv's or py, reports the Python that it starts.
func probe(ctx context.Context, path string) (Interpreter, error) {
	const question = `import json, sys; print(json.dumps({"path": sys.executable, "version": sys.version_info[:3]}))`
	limited, cancel := context.WithTimeout(ctx, longestDelay)
	defer cancel()
	cmd := exec.CommandContext(limited, path, "-I", "-c", question)
	cmd.SysProcAttr = processAttributes()
	cmd.WaitDelay = grace
	var stderr firstBytes
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if ctx.Err() != nil {
		return Interpreter{}, ctx.Err()
	}

	var answer Interpreter
	lastLine := lastLineOf(output) // a wrapper script may print something first
	switch {
	case err != nil && stderr.lastLine() != "":
		return Interpreter{}, fmt.Errorf("%s cannot check code: %s", path, stderr.lastLine())
	case err != nil:
		return Interpreter{}, fmt.Errorf("%s cannot check code: %w", path, err)
	case json.Unmarshal([]byte(lastLine), &answer) != nil || answer.Path == "":
		return Interpreter{}, fmt.Errorf("%s cannot check code: it is not Python", path)
	case slices.Compare(answer.Version[:], oldestVersion) < 0:
		return Interpreter{}, fmt.Errorf("%v cannot check code: 3.8 or later is needed", answer)
	}
	return answer, nil
}

// Interpreter returns the Python that the program is run with.
func (p Program) Interpreter(ctx context.Context) (Interpreter, error) {
	switch {
	case p.Found.Path != "":
		return p.Found, nil
	case p.Python != "":
		return probe(ctx, p.Python)
	}
	found, err := Interpreters(ctx)
	if err != nil {
		return Interpreter{}, err
	}
	return found[0], nil
}
