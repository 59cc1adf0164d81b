// Package submission finds each student's files in a folder or a zip, as a course site gives it, and copies them to
// a temporary folder of that student's own. Checked code may read only its own folder, so that keeps students apart.
package submission

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
)

// The limits of a class.
const (
	mostStudents = 2000
	mostEntries  = 100_000
	mostUnpacked = 256 << 20
	// mostOfStudent limits what a student's own zip unpacks to, and what is copied for one student.
	mostOfStudent  = 32 << 20
	mostCandidates = 30
)

// A Class is the students' work. It must be closed.
type Class struct {
	Path, Name string    // of the folder or the zip
	Students   []Student // in the order of their names
	Skipped    []Skip

	workspace string
}

// A Student is what one student has handed in.
type Student struct {
	// Name is that of the student's file or folder, with all that the course site has added to it.
	Name string
	// Candidates are the files that may hold the answers. If there is none, Problem says why.
	Candidates []Candidate
	Problem    string
}

// A Candidate is a copy of a student's Python file.
type Candidate struct {
	Name string // its path among the student's files, safe to show
	Path string
}

// A Skip is the files that were not marked for one reason.
type Skip struct {
	Reason string
	Paths  []string
}

// String names the first few files.
func (s Skip) String() string {
	const mostNamed = 5
	names := strings.Join(s.Paths[:min(len(s.Paths), mostNamed)], ", ")
	if more := len(s.Paths) - mostNamed; more > 0 {
		names += fmt.Sprintf(" and %d more", more)
	}
	return fmt.Sprintf("Skipped, %s: %s.", s.Reason, names)
}

// A reader holds what is needed while a class is opened.
type reader struct {
	class      *Class
	definition *regexp.Regexp // matches the definition of an exercise
	entries    int
	isZip      bool       // whether the whole class is in one
	unpacked   uint64     // the bytes in all the zips
	open       []*os.File // the zips
}

// Open reads a folder or a zip. A file is known as an answer by its defining one of some functions.
func Open(ctx context.Context, path string, functions []string) (*Class, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	workspace, err := os.MkdirTemp("", "puzzlebench-class-")
	if err != nil {
		return nil, err
	}
	r := reader{class: &Class{Path: path, Name: words.Title(withoutZip(filepath.Base(path))), workspace: workspace}}
	r.definition = regexp.MustCompile(`(?:^|[\r\n])[ \t]*(?:def|class)[ \t]+(` +
		strings.Join(functions, "|") + `)[ \t]*[(:]`)
	err = r.read(ctx, path)
	for _, file := range r.open {
		file.Close()
	}
	if err != nil {
		r.class.Close()
		return nil, err
	}
	return r.class, nil
}

func (r *reader) read(ctx context.Context, path string) error {
	root, err := r.readTree(ctx, path)
	if err != nil {
		return err
	}
	owners := r.ownersIn(root.children, "")
	if len(owners) > mostStudents {
		return fmt.Errorf("%s has more than %s, which is the limit", path, words.Count(mostStudents, "student"))
	}
	for _, o := range owners {
		student, err := r.stage(ctx, o)
		if err != nil {
			return err
		}
		r.class.Students = append(r.class.Students, student)
	}
	if !slices.ContainsFunc(r.class.Students, func(s Student) bool { return s.Candidates != nil }) {
		problems := []error{fmt.Errorf("%s has no Python file to mark", path)}
		for _, skip := range r.class.Skipped {
			problems = append(problems, errors.New(skip.String()))
		}
		return errors.Join(problems...)
	}
	slices.SortStableFunc(r.class.Students, func(a, b Student) int { return compareNames(a.Name, b.Name) })
	return nil
}

var digits = regexp.MustCompile(`\d+`)

// compareNames ignores letter case, and puts s2 before s10.
func compareNames(a, b string) int {
	sortKey := func(name string) string {
		return digits.ReplaceAllStringFunc(strings.ToLower(name), func(n string) string { return fmt.Sprintf("%020s", n) })
	}
	return cmp.Or(cmp.Compare(sortKey(a), sortKey(b)), cmp.Compare(a, b))
}

func (r *reader) skip(path, reason string) {
	i := slices.IndexFunc(r.class.Skipped, func(s Skip) bool { return s.Reason == reason })
	if i < 0 {
		i = len(r.class.Skipped)
		r.class.Skipped = append(r.class.Skipped, Skip{Reason: reason})
	}
	r.class.Skipped[i].Paths = append(r.class.Skipped[i].Paths, oneLine(path))
}

// oneLine makes a file's name safe to show.
func oneLine(name string) string { return words.Title(strings.ReplaceAll(name, "\n", " ")) }

// Close removes the copies.
func (c *Class) Close() { os.RemoveAll(c.workspace) }
