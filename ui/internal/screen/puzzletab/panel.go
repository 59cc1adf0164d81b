package puzzletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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

	scoreboard    *scoreboard
	primary       *control.Button
	second, pause *control.Button
	playing       *fyne.Container
	replayBar     *traceview.ReplayBar
	review        *reviewBar
	message       *control.Badge

	// These are the parts of the message that only a win has.
	figures  *control.Figures
	share    *control.Note
	shareRow *fyne.Container

	previousLesson *control.Button
	// One of these is the foot at a time.
	playFoot, courseFoot, editFoot, demoFoot fyne.CanvasObject
}

func newPanel[S game.State, M journal.Move[S], K any](t *Tab[S, M, K]) *panel[S, M, K] {
	g := t.Game
	kit := t.Host.Kit()
	p := &panel[S, M, K]{tab: t, figures: control.NewFigures(), share: control.NewNote("")}
	p.pause = kit.Button("", theme.MediaPauseIcon(), g.TogglePause)
	p.pause.Importance = widget.LowImportance
	p.scoreboard = newScoreboard(p.pause)
	copyResult := kit.Button("Copy", nil, t.copyResult)
	p.shareRow = control.Inset(control.Trailing(p.share, container.NewCenter(copyResult)), 6, 2, 0, 4)
	p.review = newReviewBar(kit, t.reviewCommands, g.ReviewBeat)
	p.message = control.NewBadge(p.figures, p.shareRow, p.review.drillOffer)
	p.primary = kit.Button("", nil, func() { t.nextStep().Do() }).Primary()
	p.second = kit.Button("", nil, func() { t.secondStep().Do() })
	p.playing = container.NewVBox(control.Trailing(p.primary, p.second))
	p.playing.Objects = append(p.playing.Objects, t.parts.Pens...)
	p.replayBar = traceview.NewReplayBar(kit, g.Replay)

	p.playFoot = container.NewVBox(
		kit.Button("Puzzles…", theme.CalendarIcon(), t.showPuzzles),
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
	message := control.Inset(p.message, 4, 0, 0, 0)
	return []fyne.CanvasObject{p.scoreboard.content, p.playing, editor, p.replayBar, p.review.buttons, message}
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
	control.Show(g.Demonstrating(), p.demoFoot)
	control.Show(g.Demonstrating() && !g.Reviewing(), p.replayBar)
	control.Show(g.Reviewing(), p.review.buttons, p.review.timeline, p.review.drillOffer)
	control.Show(playing && !g.InCourse() && !g.Won(), p.pause)
	control.Show(!editing, p.scoreboard.measures)

	p.scoreboard.set(g.Standing())
	p.updateClock()
	switch {
	case playing:
		p.updatePlaying()
	case editing:
		editor.Update()
	case g.Reviewing():
		p.review.set(p.tab.reviewCommands(), g.ReviewPlace(), g.Replay.Playing())
	default:
		p.replayBar.Update()
	}
	card := p.currentCard()
	control.Show(card.Message != words.Message{}, p.message)
	p.message.Set(card.Message)
	p.figures.Set(card.Figures)
	p.share.Set(card.Share)
	control.Show(card.Share != "", p.shareRow)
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
	switch {
	case g.Paused():
		icon = theme.MediaPlayIcon()
	case g.Won():
		icon = theme.NavigateNextIcon()
	}
	p.primary.Set(p.tab.nextStep().Label, icon)
	second := p.tab.secondStep()
	p.second.Set(second.Label, nil)
	control.Show(second.Do != nil, p.second)
	control.Enable(g.CanPause(), p.pause)
	control.Show(g.TakesMoves(), p.tab.parts.Pens...)
	lesson, _ := g.LessonNumber()
	control.Enable(lesson > 0, p.previousLesson)
}

// currentCard returns what to show under the controls: the card of a win, or else just a message, or nothing.
func (p *panel[S, M, K]) currentCard() game.Victory {
	g := p.tab.Game
	message := p.currentMessage()
	if message == (words.Message{}) && g.Won() && !g.Demonstrating() {
		return g.Victory()
	}
	return game.Victory{Message: message}
}

func (p *panel[S, M, K]) currentMessage() words.Message {
	g := p.tab.Game
	switch {
	case g.Demonstrating():
		return g.Frame().Message
	case g.Editing():
		verdict := g.Verdict()
		verdict.Detail, _ = p.tab.parts.Editor.Shown()
		return verdict
	case g.Paused():
	case g.Advice().Headline != "":
		return g.Advice().Message
	case g.InCourse():
		guidance, _ := g.Guidance()
		return guidance
	case !g.Won() && p.tab.packed != nil && p.tab.packed.Pack.Drill != "":
		drill := p.tab.packed.Pack
		return words.Message{Headline: words.Capital(drill.Drill), Detail: drill.About}
	}
	return words.Message{}
}
