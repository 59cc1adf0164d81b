package handback

// This file fills the templates of pages.html.

import (
	"context"
	_ "embed"
	"html/template"
	"io"
	"sync"

	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/marking"
)

//go:embed pages.html
var pagesSource string

var pages = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(pagesSource)) })

// A sheetPage has all that a student's page can show, so it must hold nothing of the class.
type sheetPage struct {
	Title, Student, Choice, Rule string
	Total, Of                    exercise.Points
	// Trouble is set if the file could not be run at all. The exercises do not then repeat it.
	Trouble *answer
	Answers []answer
	Files   []listing
}

type listing struct {
	Name  string
	Notes []string
	Code  []line
}

func (w writer) writeSheet(ctx context.Context, out io.Writer, sheet *marking.Sheet) error {
	page := sheetPage{
		Title: w.Assignment.Title, Student: sheet.Student, Choice: sheet.Choice, Rule: marking.Rule,
		Total: sheet.Total, Of: w.exercises.Points(),
	}
	for _, e := range w.exercises {
		a, err := answerOf(ctx, sheet.Mark(e.Name), e)
		if err != nil {
			return err
		}
		if a.File.Err != nil && !a.IsStarted() {
			page.Trouble = &a
		}
		page.Answers = append(page.Answers, a)
	}
	for _, f := range sheet.Files {
		if f.Name != "" {
			code := numbered(f.Source, 1, len(f.Source), 0)
			page.Files = append(page.Files, listing{Name: f.Name, Notes: f.Report.Notes, Code: code})
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return pages().ExecuteTemplate(out, "sheet", page)
}

type indexPage struct {
	Title, Summary, Rule string
	Of                   exercise.Points
	Columns              []column
	Rows                 []row
	Groups               []group
	Galleries            []gallery
	Notes                []string
}

type column struct {
	Name   string
	Of     exercise.Points
	Passed int
}

// A row is a student, with the name of their page.
type row struct {
	Student, Page string
	Total         exercise.Points
	Marks         []marking.Mark
}

type group struct {
	Heading, Symptom string
	Students         []row
	Example          answer
	IsOpen           bool
}

type gallery struct {
	Exercise, Call string
	Wanted         template.URL
	Exhibits       []exhibit
}

type exhibit struct {
	row
	marking.Mark
	Source template.URL
}

func (w writer) writeIndex(ctx context.Context, out io.Writer) error {
	page := indexPage{
		Title: w.Title(), Summary: w.Summary(), Rule: marking.Rule, Of: w.exercises.Points(), Notes: w.Notes(),
	}
	for _, e := range w.exercises {
		page.Columns = append(page.Columns, column{Name: e.Name, Of: e.Points, Passed: w.CountPassed(e.Name)})
	}
	for i, name := range PageNames(w.Marks) {
		r := row{Student: w.Sheets[i].Student, Page: name, Total: w.Sheets[i].Total}
		for _, e := range w.exercises {
			r.Marks = append(r.Marks, w.Sheets[i].Mark(e.Name))
		}
		page.Rows = append(page.Rows, r)
	}

	for i, g := range w.Groups() {
		e, _ := w.exercises.Find(g.Exercise)
		example, err := answerOf(ctx, w.Sheets[g.Students[0]].Mark(g.Exercise), e)
		if err != nil {
			return err
		}
		shown := group{Heading: g.Heading(), Symptom: g.Symptom, Example: example, IsOpen: i == 0}
		for _, student := range g.Students {
			shown.Students = append(shown.Students, page.Rows[student])
		}
		page.Groups = append(page.Groups, shown)
	}
	for _, g := range w.Galleries() {
		shown, err := galleryOf(ctx, g, page.Rows)
		if err != nil {
			return err
		}
		page.Galleries = append(page.Galleries, shown)
	}
	return pages().ExecuteTemplate(out, "index", page)
}

func galleryOf(ctx context.Context, g marking.Gallery, rows []row) (shown gallery, err error) {
	const side = 160
	shown = gallery{Exercise: g.Exercise, Call: g.Call}
	for _, x := range g.Exhibits {
		source, err := imageOf(ctx, x.Picture, side)
		if err != nil {
			return shown, err
		}
		shown.Exhibits = append(shown.Exhibits, exhibit{row: rows[x.Student], Mark: x.Mark, Source: source})
	}
	if g.Wanted != nil {
		shown.Wanted, err = imageOf(ctx, g.Wanted, side)
	}
	return shown, err
}
