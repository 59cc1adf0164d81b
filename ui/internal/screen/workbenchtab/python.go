package workbenchtab

// This file is the dialog that chooses which Python runs the checks.

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A pythonRow is one choice. The path is "" for the best Python, whichever that is.
type pythonRow struct{ label, path string }

// pythonRows lists the choices. The present choice is included even if that Python was not found.
func pythonRows(found []check.Interpreter, present string) (rows []pythonRow, presentRow int) {
	rows = []pythonRow{{label: "The newest that is installed"}}
	for _, python := range found {
		rows = append(rows, pythonRow{label: python.String(), path: python.Path})
	}
	presentRow = slices.IndexFunc(rows, func(row pythonRow) bool { return row.path == present })
	if presentRow < 0 {
		return append(rows, pythonRow{label: words.Printable(present), path: present}), len(rows)
	}
	return rows, presentRow
}

func (m *myCode) choosePython() {
	rows, picked := pythonRows(nil, m.model.Python())
	list := m.host.Kit().List(control.ListSource{
		Len:    func() int { return len(rows) },
		Row:    func(index int) (fyne.Resource, string) { return nil, rows[index].label },
		Chosen: func(index int, _ bool) { picked = index },
	})
	note := control.NewNote("Looking for Pythons…")
	search := m.host.Jobs().NewSlot()
	d := &dialog.Dialog{
		Title:    "Choose the Python to check with",
		Action:   "Use this one",
		Content:  control.Footed(list, note),
		Focus:    list,
		Size:     fyne.NewSize(620, 360),
		Then:     func() { m.model.ChoosePython(rows[picked].path) },
		OnClosed: search.Drop,
	}
	d.Extras = []fyne.CanvasObject{m.host.Kit().Button("Another…", nil, func() {
		d.Close()
		m.host.ChooseFile(chooser.Request{Title: "Choose a Python", Action: "Use this one", Chosen: m.model.ChoosePython})
	})}
	m.host.ShowDialog(d)
	list.Mark(picked)

	find := func(ctx context.Context, _ job.Progress) ([]check.Interpreter, error) { return check.Interpreters(ctx) }
	job.Start(search, "", find, func(found []check.Interpreter, err error) {
		rows, picked = pythonRows(found, rows[picked].path)
		list.Refresh()
		list.Mark(picked)
		note.Set("")
		if err != nil {
			note.Set(words.Sentence(words.Printable(err.Error())))
		}
	})
}
