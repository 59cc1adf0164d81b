package submission

// This file copies one student's files, and picks those that may hold the answers.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
)

// A handedIn file is one of a student's, with its path among them.
type handedIn struct {
	*node
	relative string
}

// files returns the student's files, those that define the most exercises first and other Python next.
func (o *owner) files() []handedIn {
	var all []handedIn
	for _, top := range o.nodes {
		parent := path.Dir(top.path)
		if len(o.nodes) == 1 && top.isFolder() {
			parent = top.path
		}
		for _, file := range top.files() {
			all = append(all, handedIn{node: file, relative: strings.TrimPrefix(file.path, parent+"/")})
		}
	}
	rank := func(f handedIn) int {
		if f.isPython() {
			return 1 + len(f.defined)
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b handedIn) int { return rank(b) - rank(a) })
	return all
}

// name returns the name of the student's first file or folder that has answers, or else of their first.
func (o *owner) name() string {
	named := o.nodes[max(slices.IndexFunc(o.nodes, (*node).hasAnswers), 0)]
	return oneLine(o.prefix + named.stem())
}

func (r *reader) stage(ctx context.Context, o *owner) (Student, error) {
	folder, err := os.MkdirTemp(r.class.workspace, "") // no other student can guess its name
	if err != nil {
		return Student{}, err
	}
	student := Student{Name: o.name()}
	all := o.files()
	room := int64(mostOfStudent)
	for _, f := range all {
		if ctx.Err() != nil {
			return Student{}, ctx.Err()
		}
		copied, err := "", errTooLarge
		if f.size <= min(check.LargestFile, room) {
			room -= f.size
			copied, err = f.copyInto(folder)
		}
		switch {
		case errors.Is(err, syscall.ENOSPC):
			return Student{}, fmt.Errorf("the students' files cannot be copied: %w", err)
		case f.problem != "": // it has been skipped already
		case f.isSupplied():
			r.skip(f.path, byCourse)
		case !f.isPython():
			r.skip(f.path, notPython)
		case err != nil:
			r.noteUnreadable(f.node, err)
		case !f.hasAnswers() && all[0].hasAnswers():
			r.skip(f.path, "as defining no exercise (the student's other files can still import it)")
		case len(student.Candidates) == mostCandidates:
			r.skip(f.path, fmt.Sprintf("as only %d of a student's files are tried", mostCandidates))
		default:
			student.Candidates = append(student.Candidates, Candidate{Name: oneLine(f.relative), Path: copied})
		}
	}
	if student.Candidates == nil {
		student.Problem = words.Sentence(oneLine(whyNoCandidate(o, all)))
	}
	return student, nil
}

func whyNoCandidate(o *owner, all []handedIn) string {
	nodes := slices.Clone(o.nodes)
	for i := 0; i < len(nodes); i++ {
		if nodes[i].problem != "" {
			return "nothing was marked, because " + nodes[i].problem
		}
		nodes = append(nodes, nodes[i].children...)
	}
	if len(all) == 0 {
		return "nothing was handed in"
	}
	return "no Python file was handed in, only files such as " + all[0].name
}

// resubmission is what Canvas adds to the name of a file that is handed in again.
var resubmission = regexp.MustCompile(`-\d+\.py$`)

var errTooLarge = errors.New("it is past the limit of 1 MB for a file, or of 32 MB for a student")

// copyInto returns the path of the file's copy in a folder.
func (f handedIn) copyInto(folder string) (string, error) {
	local, err := filepath.Localize(f.relative)
	if err != nil {
		return "", err
	}
	content, err := f.content(check.LargestFile)
	if err != nil {
		return "", err
	}
	if match := blackboardName.FindStringSubmatch(f.name); match != nil { // each attempt has modules of its own
		folder = filepath.Join(folder, match[2])
	}
	copied := filepath.Join(folder, local)
	if err := os.MkdirAll(filepath.Dir(copied), 0o700); err != nil {
		return "", err
	}
	// A module is imported by the name that the student gave it.
	if _, original := siteName(f.name, true); path.Ext(original) == ".py" {
		module := filepath.Join(filepath.Dir(copied), resubmission.ReplaceAllString(original, ".py"))
		if _, err := files.Create(module, content); err != nil {
			return "", err
		}
	}
	return copied, os.WriteFile(copied, content, 0o600)
}
