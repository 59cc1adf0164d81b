package drawtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A counterBar sets the depth, or the number of rings, balls, lines or rows. It is as wide as the picture.
type counterBar struct {
	content fyne.CanvasObject
	drawing *drawing.Drawing
	text    *control.Note
	slider  *control.Slider
}

func newCounterBar(kit *control.Kit, d *drawing.Drawing, setCount func(int)) *counterBar {
	const textWidth = 100 // enough for a count of two digits, so that the slider keeps its place
	b := &counterBar{drawing: d, text: control.NewParagraph("").Prominent(), slider: kit.Slider(0, 1, setCount)}
	less := kit.Button("", theme.ContentRemoveIcon(), func() { setCount(d.Count() - 1) })
	more := kit.Button("", theme.ContentAddIcon(), func() { setCount(d.Count() + 1) })
	slider := control.Between(container.NewCenter(less), inGroove(b.slider), container.NewCenter(more))
	row := control.Leading(control.AtLeast(textWidth, 0, b.text), slider)
	card := control.OnBackground(theme.ColorNameBackground, 8, control.Inset(row, 2, 2, 4, 6))
	b.content = control.Inset(card, 0, 8, 8, 8)
	return b
}

// inGroove puts a band behind a slider, whose own track can hardly be seen.
func inGroove(slider *control.Slider) fyne.CanvasObject {
	const height = 10
	band := control.OnBackground(theme.ColorNameButton, height/2, control.AtLeast(0, height, layout.NewSpacer()))
	centred := container.NewVBox(layout.NewSpacer(), band, layout.NewSpacer())
	return container.NewStack(control.Inset(centred, 0, 0, height, height), slider)
}

func (b *counterBar) update() {
	counter := b.drawing.Figure().Counter
	shown := b.drawing.ShownCount()
	b.text.Set(counter.Text(shown))
	// A slider that went up to the counter's maximum would be too coarse, so it covers only the usual range.
	// The arrow keys can go past its end, and it then grows.
	most := min(counter.Max, max(figure.MaxDepth, b.drawing.Count()))
	b.slider.Set(counter.Min, most, shown)
}

// askCount opens a dialog for a count that the slider does not reach.
func (t *Tab) askCount() {
	counter := t.drawing.Figure().Counter
	count := t.drawing.Count()
	number := t.host.Kit().Number(counter.Label, counter.Min, counter.Max, func(n int) { count = n })
	number.Set(count)
	t.host.ShowDialog(&dialog.Dialog{
		Title:   words.Capital(counter.Noun()),
		Action:  "Draw",
		Content: number,
		Focus:   number.Field(),
		Size:    fyne.NewSize(320, 0),
		Confirm: func() bool { return control.Commit(number) },
		Then:    func() { t.setCount(count) },
	})
}
