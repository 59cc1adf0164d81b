package puzzletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/traceview"
)

// The places of the modes in their switch.
const (
	playMode = iota
	editMode
)

// A panel is the side panel of a puzzle's tab. Its top never moves. Under the top it shows one of four things: the
// controls for playing, some advice, the controls for editing, or the controls of a demonstration.
type panel[S game.State, M journal.Move[S], K any] struct {
	game *game.Game[S, M, K]

	mode  *control.Switch
	badge *control.Badge
	next  *control.Button

	hint      *control.Button
	goBack    *control.Button
	showFlaws *control.Check
	recipe    *recipeRow

	advice     *control.Badge
	adviceNext *control.Button
	editor     Editor[K]
	replayBar  *traceview.ReplayBar
	caption    *control.Badge

	course *coursePanel[S, M, K]

	pens          *fyne.Container
	helpSection   *fyne.Container
	playSection   *fyne.Container
	adviceSection *fyne.Container
	demoSection   *fyne.Container
}

func newPanel[S game.State, M journal.Move[S], K any](t *Tab[S, M, K]) *panel[S, M, K] {
	g := t.Game
	kit := t.Host.Kit()
	p := &panel[S, M, K]{game: g, badge: control.NewBadge()}
	p.mode = kit.Switch([]string{"Play", "Edit"}, func(i int) { g.SetEditing(i == editMode) })

	p.next = kit.Button("Next unsolved", theme.NavigateNextIcon(), t.nextUnsolved).Primary()

	p.hint = kit.Button("Hint", look.HintIcon, g.Hint)
	p.helpSection = control.Inset(control.Row(p.hint, kit.Button("Right so far?", nil, g.Check)), 6, 0, 0, 0)
	p.pens = container.NewVBox(t.parts.Pens...)
	p.course = newCoursePanel(kit, g)
	p.buildPlaySection(t)

	p.advice = control.NewBadge()
	p.adviceNext = kit.Button("", nil, func() { g.Advice().Next() }).Primary()
	p.adviceSection = container.NewVBox(p.adviceNext, p.advice, kit.Button("Close", nil, g.CloseAdvice))

	p.editor = t.parts.Editor

	p.replayBar = traceview.NewReplayBar(kit, g.Replay)
	p.caption = control.NewBadge()
	p.demoSection = container.NewVBox(p.replayBar, kit.Button("Back to the game", nil, g.CloseDemo), p.caption)
	return p
}

func (p *panel[S, M, K]) buildPlaySection(t *Tab[S, M, K]) {
	g := p.game
	kit := t.Host.Kit()
	p.goBack = kit.Button("Go back", theme.HistoryIcon(), g.ReturnToCheckpoint)
	p.showFlaws = kit.Check("Mark broken rules", g.SetShowFlaws)
	p.recipe = newRecipeRow(kit, g.Recipe(), g.Definition().Hardest, t.parts.AskForRecipe, g.Generate)
	nextGame := control.Section("Next game",
		p.recipe,
		control.Row(
			kit.Button("New game", theme.ContentAddIcon(), t.newGame),
			kit.Button("Restart", theme.ViewRefreshIcon(), g.Restart)),
		control.Row(kit.Button("Learn to play", nil, g.StartCourse), kit.Button("Print booklet…", nil, t.print)))

	controls := []fyne.CanvasObject{
		control.Row(kit.Button("Walk-through", nil, g.WalkThrough), kit.Button("Solve", nil, g.Solve)),
		control.Row(kit.Button("Checkpoint", look.FlagIcon, g.SetCheckpoint), p.goBack),
	}
	controls = append(controls, t.parts.PlayControls...)
	controls = append(controls, p.showFlaws, nextGame)
	p.playSection = container.NewVBox(controls...)
}

func (p *panel[S, M, K]) sections() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		p.badge, p.course.buttons, p.pens, p.next, p.helpSection,
		p.playSection, p.adviceSection, p.course.section, p.editor.Controls(), p.demoSection,
	}
}

func (p *panel[S, M, K]) update() {
	g := p.game
	advice := g.Advice()
	advising := advice.Headline != ""
	editing := !g.Demonstrating() && g.Editing()
	playing := !g.Demonstrating() && !g.Editing()
	control.Show(!g.Demonstrating() && !g.InCourse(), p.mode)
	control.Show(playing && !g.Won() && len(p.pens.Objects) > 0, p.pens)
	offersNext := playing && g.Won() && g.Collection() != ""
	control.Show(offersNext, p.next)
	control.Show(playing && !offersNext && (advising || !g.InCourse()), p.helpSection)
	control.Show(playing && !advising && !g.InCourse(), p.playSection)
	control.Show(playing && g.InCourse(), p.course.buttons)
	control.Show(playing && !advising && g.InCourse(), p.course.section)
	control.Show(playing && advising, p.adviceSection)
	control.Show(editing, p.editor.Controls())
	control.Show(g.Demonstrating(), p.demoSection)

	p.badge.Set(g.Summary())
	switch {
	case playing:
		p.updatePlaying(advice)
	case editing:
		p.updateEditing()
	default:
		p.replayBar.Update()
		p.caption.Set(g.Frame().Message)
	}
}

func (p *panel[S, M, K]) updatePlaying(advice game.Advice[K]) {
	g := p.game
	p.mode.Set(playMode)
	control.Enable(!g.Won(), p.hint)
	control.Enable(g.HasCheckpoint(), p.goBack)
	p.showFlaws.Set(g.ShowFlaws())
	p.recipe.set(g.Recipe())
	if g.InCourse() {
		p.course.update()
	}

	p.advice.Set(advice.Message)
	p.adviceNext.Set(advice.NextLabel, nil)
	control.Show(advice.Next != nil, p.adviceNext)
}

func (p *panel[S, M, K]) updateEditing() {
	p.mode.Set(editMode)
	p.editor.Update()
}
