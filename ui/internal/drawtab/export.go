package drawtab

import (
	"math"

	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

// A framing is a part of a figure that can be exported, and its natural width in pixels.
type framing struct {
	name  string
	area  canvas.Rect
	width float64
}

func (t *Tab) framings() []framing {
	const fractalWidth = 1600
	bounds, shown := t.figure.Bounds(), t.view.Shown()
	framings := []framing{{"Whole figure", bounds, fractalWidth}}
	if f, ok := t.figure.(figure.Framed); ok {
		framings = []framing{{"Its canvas", f.Frame(), f.Frame().W}}
		if bounds != f.Frame() {
			framings = append(framings, framing{"Whole figure", bounds, bounds.W})
		}
	}
	return append(framings, framing{"Present view", shown.Area, shown.Area.W * shown.Scale})
}

// export asks which part to write, how large and where. The width and the height keep each other in proportion.
func (t *Tab) export() {
	picture, framings := t.picture(), t.framings()
	var chosen framing
	var width, height *control.Number
	whole := func(pixels float64) int { return max(1, int(math.Round(pixels))) }
	setWidth := func(pixels float64) {
		pixels = min(pixels, render.MaxSide, render.MaxSide*chosen.area.W/chosen.area.H)
		width.Set(whole(pixels))
		height.Set(whole(pixels * chosen.area.H / chosen.area.W))
	}
	width = t.host.Kit.Number("Width", 1, render.MaxSide, func(n int) { setWidth(float64(n)) })
	height = t.host.Kit.Number("Height", 1, render.MaxSide, func(n int) { setWidth(float64(n) * chosen.area.W / chosen.area.H) })
	choose := func(i int) {
		chosen = framings[i]
		setWidth(chosen.width)
	}
	var names []string
	for _, f := range framings {
		names = append(names, f.name)
	}
	part := t.host.Kit.Choice(names, choose)
	if choose(0); t.view.Camera().Zoomed() {
		part.SetSelectedIndex(len(framings) - 1)
	}
	t.host.ChooseFile(host.FileRequest{
		Title: "Export the drawing", Action: "Export", Purpose: host.ToSave, Name: t.shown, Extensions: host.PictureExtensions,
		Options: container.NewVBox(control.Labelled("Show", part), control.Row(width, height)),
		Numbers: []*control.Number{width, height},
		Chosen: func(path string) {
			t.host.WritePicture(path, picture, canvas.Fit(chosen.area, float64(width.Value()), float64(height.Value())))
		},
	})
}
