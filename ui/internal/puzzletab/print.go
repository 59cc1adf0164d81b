package puzzletab

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/booklet"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
)

// print asks for a booklet of the present puzzle and any number of new ones.
func (t *Tab[S, M, K]) print() {
	kit, logic, present := t.Host.Kit, t.kind.Logic, t.Now()
	book := booklet.Builder{Layout: booklet.Layout{PerPage: 4, Answers: true}}
	settings, withPresent := t.options.NewGame, true

	const mostNew = 200
	count := kit.Number("New ones", 0, mostNew, nil)
	count.Set(7)
	perPage := kit.Choice([]string{"1 to a page", "2 to a page", "4 to a page", "6 to a page"}, func(i int) { book.PerPage = max(1, 2*i) })
	perPage.Set(2)
	first := kit.Check("Start with this puzzle", func(on bool) { withPresent = on })
	first.Set(true)
	answers := kit.Check("Answers at the back", func(on bool) { book.Answers = on })
	answers.Set(true)

	t.Host.ChooseFile(host.FileRequest{
		Title: "Print a booklet", Action: "Make PDF", Purpose: host.ToSave, Name: t.fileName() + "-booklet", Extensions: []string{".pdf"},
		Options: container.NewVBox(
			control.Row(count, container.NewVBox(newSettingsRow(t.Host, settings, t.kind.Hardest, func(s Settings) { settings = s }))),
			control.Row(control.Labelled("Layout", perPage), t.Host.PaperChoice(&book.Paper)),
			control.Row(first, answers)),
		Numbers: []*control.Number{count},
		Chosen: func(path string) {
			fresh, rng := count.Value(), rand.New(rand.NewPCG(rand.Uint64(), 0))
			t.Host.WriteFile(path, func(ctx context.Context, w io.Writer, progress job.Progress) (err error) {
				if withPresent {
					err = book.Add(ctx, present.Item())
				}
				for i := 0; i < fresh && err == nil; i++ {
					progress(fmt.Sprintf("puzzle %d of %d", i+1, fresh))
					var state S
					if state, err = logic.Generate(ctx, settings, rng); err == nil {
						err = book.Add(ctx, state.Item())
					}
				}
				if err != nil {
					return err
				}
				return book.Write(ctx, w)
			})
		},
	})
}
