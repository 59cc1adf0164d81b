package drawtab

import (
	"slices"
	"strings"

	"puzzlebench/ui/internal/catalog"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/words"
)

// A paramField is where one parameter is typed. The figure follows every
// keystroke that makes sense; one that does not gets an error under the field.
type paramField struct {
	key     catalog.Key
	field   *control.Field
	problem *control.Note
}

func (f paramField) show(text string) {
	f.field.Set(text)
	f.problem.Set("")
}

// showFields puts the fields of a figure in the panel.
func (t *Tab) showFields(entry catalog.Entry) {
	t.choice.Set(slices.IndexFunc(catalog.Entries, func(e catalog.Entry) bool { return e.Name == entry.Name }))
	t.about.Set(entry.About)
	t.counterName.SetText(entry.Counter.Label)
	t.fields = nil
	t.form.RemoveAll()
	for _, param := range entry.Params {
		if param.Key == catalog.Depth {
			continue
		}
		f := paramField{key: param.Key, problem: control.NewProblem()}
		lines := map[catalog.Key]int{catalog.Cells: 5, catalog.Radii: 2, catalog.Colors: 2}[param.Key]
		f.field = t.host.Kit.Field(max(lines, 1), func(text string) { t.typed(f, text) })
		if param.Key == catalog.Radii || param.Key == catalog.Colors {
			f.field.Wrap()
		}
		t.fields = append(t.fields, f)
		t.form.Add(control.Labelled(param.Label, f.field))
		t.form.Add(f.problem)
	}
}

func (t *Tab) typed(f paramField, text string) {
	entry, values := t.history.Now().present()
	if err := t.history.Do(Move{Figure: entry.Name, Values: entry.With(values, f.key, text)}); err != nil {
		f.problem.Set(words.Sentence(strings.TrimPrefix(err.Error(), string(f.key)+": ")))
		return
	}
	t.moved()
}
