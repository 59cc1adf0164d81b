package puzzletab

// This file is the controls for the look of a Rectangula puzzle: its symmetry, and its areas.

import (
	"strings"

	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/control"
)

// SymmetryChoice returns a list of the symmetries, in which each one's index is its value.
func SymmetryChoice(kit *control.Kit, chosen func(rectangula.Symmetry)) *control.Choice {
	var names []string
	for symmetry := rectangula.NoSymmetry; symmetry <= rectangula.Diagonal; symmetry++ {
		names = append(names, words.Capital(strings.ReplaceAll(symmetry.String(), "-", " ")))
	}
	return kit.Choice(names, func(index int) { chosen(rectangula.Symmetry(index)) })
}

// An AreasField is where to type the areas that clues may have.
type AreasField struct {
	control.Compound
	Field   *control.Field
	Problem *control.Note
	text    string
}

// NewAreasField returns an empty field, which stands for any area.
func NewAreasField(kit *control.Kit) *AreasField {
	f := &AreasField{Problem: control.NewProblem()}
	f.Field = kit.Field(1, func(text string) {
		f.text = strings.TrimSpace(text)
		f.Problem.Set("")
	})
	f.Field.SetPlaceHolder("Any, 2-12 or 4,6,8")
	f.Compose(f, container.NewVBox(control.Labelled("Areas", f.Field), f.Problem))
	return f
}

// Set changes what is typed.
func (f *AreasField) Set(text string) {
	f.text = text
	f.Field.Set(text)
}

// Text returns what is typed.
func (f *AreasField) Text() string { return f.text }

// Commit reads what is typed, or shows what is wrong with it.
func (f *AreasField) Commit() (areas rectangula.Areas, ok bool) {
	areas, err := rectangula.ParseAreas(f.text)
	f.Problem.SetError(err)
	return areas, err == nil
}
