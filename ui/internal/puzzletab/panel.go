package puzzletab

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

// The panel's top stays put. Under it is one of: the controls for playing, the
// coach, the controls for editing, or a film's player.
type panel struct {
	page     *host.Page
	badge    *control.Badge
	mode     *control.Switch
	hint     *control.Button
	back     *control.Button
	flaws    *control.Check
	settings *settingsRow

	coach     *control.Badge
	coachNext *control.Button
	player    *host.Player
	caption   *control.Badge
	verdict   *control.Note

	asking, playing, coaching, editing, watching *fyne.Container
}

// Parts is a puzzle's own share of the tab.
type Parts[S State, K any] struct {
	Board   Board[S, K]
	Pointer sceneview.Pointer
	// Play and Edit are its controls for each mode.
	Play, Edit []fyne.CanvasObject
}

// Lay builds the page, and shows the first puzzle.
func (t *Tab[S, M, K]) Lay(parts Parts[S, K]) {
	t.board, t.View.Pointer = parts.Board, parts.Pointer
	p, kit := &t.panel, t.Host.Kit
	p.badge = control.NewBadge()
	p.mode = kit.Switch([]string{"Play", "Edit"}, func(i int) { t.setEditing(i == 1) })

	p.hint = kit.Button("Hint", look.HintIcon, t.hint)
	p.asking = control.Section("Help", control.Row(p.hint, kit.Button("Right so far?", nil, t.check)))
	p.back = kit.Button("Go back", theme.HistoryIcon(), t.returnToCheckpoint)
	p.flaws = kit.Check("Mark broken rules", func(on bool) { t.options.HideFlaws = !on; t.refresh() })
	p.settings = newSettingsRow(t.Host, t.kind.Settings, t.kind.Hardest, func(s Settings) { t.options.NewGame = s; t.newGame() })
	p.playing = container.NewVBox(
		control.Row(kit.Button("Walk-through", nil, t.walkThrough), kit.Button("Solve", nil, t.solve)),
		control.Row(kit.Button("Checkpoint", look.FlagIcon, t.setCheckpoint), p.back))
	p.playing.Objects = append(append(p.playing.Objects, parts.Play...), p.flaws,
		control.Section("Next game", p.settings, control.Row(
			kit.Button("New game", theme.ContentAddIcon(), t.newGame), kit.Button("Restart", theme.ViewRefreshIcon(), t.restart)),
			kit.Button("Print a booklet…", theme.DocumentPrintIcon(), t.print)))

	p.coach, p.coachNext = control.NewBadge(), kit.Button("", nil, func() { t.coach.next() }).Primary()
	p.coaching = container.NewVBox(p.coachNext, p.coach, kit.Button("Close", nil, func() { t.say(coach[K]{}) }))

	p.verdict = control.NewParagraph("")
	p.editing = container.NewVBox(control.Section("Puzzle", parts.Edit...), kit.Button("Solve", nil, t.solve), p.verdict)

	p.player, p.caption = t.Host.NewPlayer(t.frameChanged), control.NewBadge()
	p.watching = container.NewVBox(p.player, kit.Button("Back to the game", nil, t.moved), p.caption)

	p.page = t.Host.NewPage(t.View, t.View, p.mode, p.badge, p.asking, p.playing, p.coaching, p.editing, p.watching)
	t.moved()
}

func (t *Tab[S, M, K]) updatePanel() {
	p := &t.panel
	watching, coaching := t.film != nil, t.coach.headline != "" && !t.Editing()
	playing := !watching && !t.Editing()
	control.Show(!watching, p.mode)
	control.Show(playing, p.asking)
	control.Show(playing && !coaching, p.playing)
	control.Show(playing && coaching, p.coaching)
	control.Show(!watching && t.Editing(), p.editing)
	control.Show(watching, p.watching)
	control.Show(t.coach.next != nil, p.coachNext)
	control.Enable(!t.won, p.hint)
	control.Enable(t.scores.peek(t.puzzle).Checkpoint != nil, p.back)
	p.badge.Set(t.news())
	p.flaws.Set(t.ShowFlaws())
	p.settings.set(t.options.NewGame)
	p.coach.Set(t.coach.tone, t.coach.headline, t.coach.text)
	p.coachNext.Set(t.coach.nextLabel, nil)
	p.verdict.Set("")
	switch {
	case watching:
		frame := t.frame()
		p.caption.Set(frame.Tone, frame.Headline, frame.Text)
		p.page.Advice.Set("Space plays and pauses, the arrows step, and Esc goes back to your game.")
	case t.Editing():
		if p.mode.Set(1); t.finding != nil {
			p.verdict.Set(t.finding.Detail)
		}
		p.page.Advice.Set(t.kind.EditAdvice)
	default:
		p.player.Pause()
		p.mode.Set(0)
		p.page.Advice.Set(t.kind.PlayAdvice)
	}
	p.page.Relayout()
}

// news is what the badge at the top says. Its detail is one line, so that the controls under it do not move.
func (t *Tab[S, M, K]) news() (tone control.Tone, headline, detail string) {
	tone, verdict := control.Plain, "Checking…"
	if f := t.finding; f != nil {
		tone = map[puzzle.Verdict]control.Tone{puzzle.None: control.Bad, puzzle.Unique: control.Good, puzzle.Multiple: control.Notice}[f.Verdict]
		verdict = [...]string{puzzle.Unknown: "Not known", puzzle.None: "No solution", puzzle.Unique: "One solution", puzzle.Multiple: "Several solutions"}[f.Verdict]
	}
	graded := t.finding != nil && t.finding.Grade != puzzle.Ungraded
	switch {
	case t.film != nil:
		return control.Plain, t.film.Title, t.frame().Counter
	case t.Editing() && graded:
		return tone, verdict, fmt.Sprintf("Difficulty: %v", t.finding.Grade)
	case t.Editing():
		return tone, verdict, "Difficulty: not graded"
	case t.won:
		return control.Good, "Solved", strings.TrimPrefix(strings.TrimPrefix(t.victory(), "Solved, "), "Solved ")
	case graded:
		verdict = words.Capital(t.finding.Grade.String())
	}
	return control.Plain, verdict + "  ·  " + clockText(t.scores.peek(t.puzzle).Seconds), t.Now().Progress()
}
