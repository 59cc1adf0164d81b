package puzzletab

// This file shows the review of a game: its buttons in the panel, and its timeline under the board.

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

// reviewCommands are what the buttons of a review do.
type reviewCommands struct {
	next, previous, play, drill control.Command
	aboutDrill                  string
}

func (t *Tab[S, M, K]) reviewCommands() reviewCommands {
	place := t.Game.ReviewPlace()
	c := reviewCommands{
		next:     control.Command{Label: "Next moment", Key: fyne.KeyReturn, Do: place.Next},
		previous: control.Command{Label: "Previous moment", Key: fyne.KeyBackspace, Do: place.Previous},
		play:     control.Command{Label: "Replay the moves", Key: fyne.KeySpace, Do: t.Game.Replay.Toggle},
		drill:    control.Command{Label: "Practise this deduction"},
	}
	switch {
	case place.Next == nil:
		c.next.Label = "Done"
		c.next.Do = t.Game.CloseDemo
	case place.Continues:
		c.next.Label = "And then?"
	case place.Beat < 0:
		c.next.Label = "Show me"
	}
	if place.Deduction == nil {
		return c
	}
	if drill := pack.DrillFor(kind.Of(t.Game.Now()), place.Deduction.String()); drill != nil {
		c.aboutDrill = "The deduction is called " + words.Capital(drill.Drill) + ". " + drill.About
		c.drill.Do = func() { t.Host.Library().PlayPack(drill, nil) }
	}
	return c
}

// A reviewBar has the widgets of a review.
type reviewBar struct {
	buttons                     *fyne.Container
	next, previous, play, drill *control.Button
	aboutDrill                  *control.Note
	drillOffer                  *fyne.Container // which stands in the panel's message
	timeline                    *fyne.Container
	plot                        timeline
}

func newReviewBar(kit *control.Kit, commands func() reviewCommands, chosen func(beat int)) *reviewBar {
	b := &reviewBar{
		next:     kit.Button("", nil, func() { commands().next.Do() }).Primary(),
		previous: kit.Button("", theme.MediaSkipPreviousIcon(), func() { commands().previous.Do() }),
		play:     kit.Button("", theme.MediaPlayIcon(), func() { commands().play.Do() }),
		drill:    kit.Button("", nil, func() { commands().drill.Do() }),
		plot:     timeline{chosen: chosen},
	}
	b.aboutDrill = control.NewNote("")
	b.drillOffer = control.Column(0, b.aboutDrill, control.Inset(b.drill, 0, 6, 6, 6))
	b.buttons = container.NewVBox(control.Between(b.previous, b.next, b.play))
	b.timeline = control.Inset(sceneview.NewChart(&b.plot, 0, 64), 0, 8, 16, 16)
	return b
}

func (b *reviewBar) set(commands reviewCommands, place game.ReviewPlace, playing bool) {
	b.next.Set(commands.next.Label, nil)
	b.drill.Set(commands.drill.Label, nil)
	b.aboutDrill.Set(commands.aboutDrill)
	control.Show(commands.drill.Do != nil, b.drillOffer)
	control.Enable(commands.previous.Do != nil, b.previous)
	if playing {
		b.play.Set("", theme.MediaPauseIcon())
	} else {
		b.play.Set("", theme.MediaPlayIcon())
	}
	b.plot.place = place
	b.timeline.Refresh()
}

// A timeline has a bar for each move, and a sign over each moment. It implements [sceneview.Plot].
type timeline struct {
	place  game.ReviewPlace
	chosen func(beat int)
}

const signRadius = 8

// columns returns the left edge of the first move's column, and the width of each.
func (t *timeline) columns(size canvas.Point) (left, width float64) {
	const widest = 28
	count := float64(len(t.place.Beats))
	width = min((size.X-2*signRadius)/count, widest)
	return (size.X - count*width) / 2, width
}

// Click implements [sceneview.Plot].
func (t *timeline) Click(size, at canvas.Point) {
	left, width := t.columns(size)
	if beat := int(math.Floor((at.X - left) / width)); beat >= 0 && beat < len(t.place.Beats) {
		t.chosen(beat)
	}
}

// Shapes implements [sceneview.Plot].
func (t *timeline) Shapes(size canvas.Point) []canvas.Shape {
	const shortestBar, cursorHeight = 4, 7
	longest := 1
	for _, beat := range t.place.Beats {
		longest = max(longest, beat.Seconds)
	}
	left, width := t.columns(size)
	base := size.Y - cursorHeight
	room := base - shortestBar - 2*signRadius - 2

	var bars, signs []canvas.Shape
	for i, beat := range t.place.Beats {
		height := shortestBar + room*float64(beat.Seconds)/float64(longest)
		bar := canvas.Rect{X: left + (float64(i)+0.1)*width, Y: base - height, W: max(0.8*width, 1), H: height}
		middle := bar.Center().X
		bars = append(bars, canvas.Box{Rect: bar, Fill: paintOf(beat)})
		signs = append(signs, signOf(beat, canvas.Pt(middle, bar.Y-signRadius-1))...)
		if i == t.place.Beat {
			corners := []canvas.Point{{X: middle, Y: base + 1}, {X: middle + 6, Y: size.Y}, {X: middle - 6, Y: size.Y}}
			signs = append(signs, canvas.Polygon{Points: corners, Fill: canvas.Ink})
		}
	}
	return append(bars, signs...)
}

func paintOf(beat game.Beat) canvas.Paint {
	switch {
	case beat.Mark == game.WrongTurn:
		return canvas.Bad
	case beat.IsWrong:
		return canvas.Bad.Fade(0.35)
	case beat.Mark == game.LongPause:
		return canvas.Notice
	}
	return canvas.Muted.Fade(0.6)
}

// signOf returns a cross for a wrong turn, and two upright strokes for a pause.
func signOf(beat game.Beat, at canvas.Point) []canvas.Shape {
	stroke := func(x1, y1, x2, y2 float64) canvas.Shape {
		points := []canvas.Point{at.Add(canvas.Pt(x1, y1)), at.Add(canvas.Pt(x2, y2))}
		return canvas.Line{Points: points, Stroke: canvas.Stroke{Paint: canvas.Paper, Width: 2}}
	}
	disc := canvas.Circle{Center: at, Radius: signRadius, Fill: paintOf(beat)}
	switch beat.Mark {
	case game.WrongTurn:
		return []canvas.Shape{disc, stroke(-3, -3, 3, 3), stroke(-3, 3, 3, -3)}
	case game.LongPause:
		return []canvas.Shape{disc, stroke(-2, -3, -2, 3), stroke(2, -3, 2, 3)}
	}
	return nil
}
