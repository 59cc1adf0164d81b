package puzzletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/traceview"
)

// A panel is the side panel of a puzzle's tab. From the top, it has the scoreboard, the controls for playing, editing
// or a demonstration, and a message. The message comes last, so that a long one moves no control.
type panel[S game.State, M journal.Move[S], K any] struct {
	tab *Tab[S, M, K]

	scoreboard *scoreboard
	primary    *control.Button
	check      *control.Button
	playing    *fyne.Container
	replayBar  *traceview.ReplayBar
	message    *control.Badge

	previousLesson *control.Button
	// One of these is the foot at a time.
	playFoot, courseFoot, editFoot, demoFoot fyne.CanvasObject
}

func newPanel[S game.State, M journal.Move[S], K any](t *Tab[S, M, K]) *panel[S, M, K] {
	g := t.Game
	kit := t.Host.Kit()
	p := &panel[S, M, K]{tab: t, scoreboard: newScoreboard(), message: control.NewBadge()}
	p.primary = kit.Button("", nil, func() { t.nextStep().Do() }).Primary()
	p.check = kit.Button("Right so far?", nil, g.Check)
	p.playing = container.NewVBox(control.Trailing(p.primary, p.check))
	p.playing.Objects = append(p.playing.Objects, t.parts.Pens...)
	p.replayBar = traceview.NewReplayBar(kit, g.Replay)

	p.playFoot = container.NewVBox(
		kit.Button("Today's puzzle", theme.CalendarIcon(), t.playDaily),
		control.Row(kit.MenuButton("New game", t.newGameCommands), t.MoreButton()))
	p.previousLesson = kit.Button("Back", theme.NavigateBackIcon(), func() { t.turnLesson(-1) })
	p.courseFoot = container.NewVBox(
		control.Row(p.previousLesson, kit.Button("Skip", theme.NavigateNextIcon(), func() { t.turnLesson(1) })),
		control.Row(kit.Button("Leave the course", nil, g.LeaveCourse), t.MoreButton()))
	p.editFoot = t.parts.Editor.Foot()
	p.demoFoot = kit.Button("Back to the game", nil, g.CloseDemo)
	return p
}

func (p *panel[S, M, K]) sections() []fyne.CanvasObject {
	editor := p.tab.parts.Editor.Controls()
	return []fyne.CanvasObject{p.scoreboard.content, p.playing, editor, p.replayBar, control.Inset(p.message, 4, 0, 0, 0)}
}

func (p *panel[S, M, K]) foot() fyne.CanvasObject {
	return container.NewVBox(p.playFoot, p.courseFoot, p.editFoot, p.demoFoot)
}

func (p *panel[S, M, K]) update() {
	g := p.tab.Game
	editor := p.tab.parts.Editor
	editing := !g.Demonstrating() && g.Editing()
	playing := !g.Demonstrating() && !g.Editing()
	control.Show(playing, p.playing)
	control.Show(playing && !g.InCourse(), p.playFoot)
	control.Show(playing && g.InCourse(), p.courseFoot)
	control.Show(editing, editor.Controls(), p.editFoot)
	control.Show(g.Demonstrating(), p.replayBar, p.demoFoot)
	control.Show(!editing, p.scoreboard.measures)

	p.scoreboard.set(g.Standing())
	p.updateClock()
	switch {
	case playing:
		p.updatePlaying()
	case editing:
		editor.Update()
	default:
		p.replayBar.Update()
	}
	message := p.currentMessage()
	control.Show(message != words.Message{}, p.message)
	p.message.Set(message)
}

func (p *panel[S, M, K]) updateClock() {
	g := p.tab.Game
	clock := words.Clock(g.Seconds())
	if g.InCourse() || g.Demonstrating() {
		clock = ""
	}
	control.SetText(p.scoreboard.clock, clock)
}

func (p *panel[S, M, K]) updatePlaying() {
	g := p.tab.Game
	icon := look.HintIcon
	if g.Won() {
		icon = theme.NavigateNextIcon()
	}
	p.primary.Set(p.tab.nextStep().Label, icon)
	control.Show(!g.Won(), p.check)
	control.Show(!g.Won(), p.tab.parts.Pens...)
	lesson, _ := g.LessonNumber()
	control.Enable(lesson > 0, p.previousLesson)
}

// currentMessage returns what to say under the controls, which may be nothing.
func (p *panel[S, M, K]) currentMessage() words.Message {
	g := p.tab.Game
	switch {
	case g.Demonstrating():
		return g.Frame().Message
	case g.Editing():
		verdict := g.Verdict()
		verdict.Detail, _ = p.tab.parts.Editor.Shown()
		return verdict
	case g.Advice().Headline != "":
		return g.Advice().Message
	case g.InCourse():
		guidance, _ := g.Guidance()
		return guidance
	case g.Won():
		return g.Victory()
	}
	return words.Message{}
}
