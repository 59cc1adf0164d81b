// Package handback writes a class's marks: a table for a spreadsheet, a page for the teacher, and a page for each
// student. The pages hold their own pictures, and load nothing.
package handback

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/marking"
)

// The names of the teacher's two files.
const (
	TableName = "marks.csv"
	IndexName = "index.html"
)

// Paths returns the files that [Write] writes in a folder: the table, the index, and then the students' pages.
func Paths(folder string, m *marking.Marks) []string {
	paths := []string{filepath.Join(folder, TableName), filepath.Join(folder, IndexName)}
	for _, name := range PageNames(m) {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

// MakeFolder makes the folder for [Write]. Calling it first saves marking a class for a folder that cannot be made.
func MakeFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make %s: %w", folder, files.Cause(err))
	}
	return nil
}

// Write writes all the files or none. Every student must have been marked.
func Write(ctx context.Context, folder string, m *marking.Marks) error {
	if err := MakeFolder(folder); err != nil {
		return err
	}
	w := writer{Marks: m, exercises: m.Exercises()}
	paths := Paths(folder, m)
	all := []files.File{
		{Path: paths[0], Fill: w.writeTable},
		{Path: paths[1], Fill: func(out io.Writer) error { return w.writeIndex(ctx, out) }},
	}
	for i, sheet := range m.Sheets {
		fill := func(out io.Writer) error { return w.writeSheet(ctx, out, sheet) }
		all = append(all, files.File{Path: paths[2+i], Fill: fill})
	}
	return files.WriteAll(all)
}

type writer struct {
	*marking.Marks
	exercises exercise.List
}

var (
	unsafeInName = regexp.MustCompile(`[^\pL\pM\d_-]+`)
	// reserved matches the names that a page cannot have: the index's, and those of Windows' devices.
	reserved = regexp.MustCompile(`(?i)^(|index|con|prn|aux|nul|com\d|lpt\d)$`)
)

// PageNames returns a different file name for each student, as near to their name as every system allows.
func PageNames(m *marking.Marks) []string {
	var names []string
	taken := map[string]bool{} // in lower case
	for _, student := range m.Students {
		stem := strings.Trim(fmt.Sprintf("%.60s", unsafeInName.ReplaceAllString(student.Name, "-")), "-")
		if reserved.MatchString(stem) {
			stem = strings.TrimSuffix("student-"+stem, "-")
		}
		name := stem
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprint(stem, "-", n)
		}
		taken[strings.ToLower(name)] = true
		names = append(names, name+".html")
	}
	return names
}

// writeTable starts with a byte-order mark, without which Excel misreads every script but Latin.
func (w writer) writeTable(out io.Writer) error {
	var table strings.Builder
	table.WriteString("\uFEFFstudent")
	for _, e := range w.exercises {
		table.WriteString("," + e.Name)
	}
	table.WriteString(",total\r\n")
	for _, sheet := range w.Sheets {
		table.WriteString(textCell(sheet.Student))
		for _, e := range w.exercises {
			table.WriteString("," + sheet.Mark(e.Name).Points.String())
		}
		table.WriteString("," + sheet.Total.String() + "\r\n")
	}
	_, err := io.WriteString(out, table.String())
	return err
}

var (
	// A spreadsheet would run a name that looks like a formula, and rewrite one that looks like a number or a date.
	likeFormula = regexp.MustCompile(`^\s*[=+\-@＝＋－＠]`)
	likeNumber  = regexp.MustCompile(`^\s*[\d.][\d\s.,:/%eE+\-]*$`)
	plainNumber = regexp.MustCompile(`^[1-9]\d{0,10}$`)
)

// textCell returns a cell that stays text. It is always quoted, which encoding/csv cannot do, because some
// spreadsheets also split at semicolons.
func textCell(text string) string {
	if likeFormula.MatchString(text) || likeNumber.MatchString(text) && !plainNumber.MatchString(text) {
		text = "'" + text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
