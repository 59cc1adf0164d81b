package cardtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A gamePanel is Codebreaker's panel. Its main buttons are above the messages, so that they do not move when a
// message grows.
type gamePanel struct {
	host    host.Host
	game    *codegame.Game
	content *fyne.Container

	hint, name      *control.Button
	badge, advice   *control.Badge
	checkers, grade *control.Choice
}

func newGamePanel(h host.Host, game *codegame.Game) *gamePanel {
	kit := h.Kit()
	p := &gamePanel{host: h, game: game, badge: control.NewBadge(), advice: control.NewBadge()}
	p.hint = kit.Button("Hint", look.HintIcon, game.Hint)
	p.name = kit.Button("Name the code…", nil, p.askForCode)
	playButtons := control.Inset(control.Row(p.hint, p.name), 6, 0, 0, 0)

	var counts, grades []string
	for count := codebreaker.MinCheckers; count <= codebreaker.MaxCheckers; count++ {
		counts = append(counts, words.Count(count, "checker"))
	}
	for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
		grades = append(grades, words.Capital(grade.String()))
	}
	p.checkers = kit.Choice(counts, func(i int) { game.ChooseCheckers(codebreaker.MinCheckers + i) })
	p.grade = kit.Choice(grades, func(i int) { game.ChooseDifficulty(puzzle.Easy + puzzle.Difficulty(i)) })
	nextGame := control.Section("Next game",
		control.Row(p.checkers, p.grade),
		control.Row(
			kit.Button("New game", theme.ContentAddIcon(), game.NewGame),
			kit.Button("Today's", nil, func() { game.PlayDaily(kit.Now()) })))

	p.content = container.NewVBox(playButtons, p.badge, p.advice, nextGame)
	return p
}

func (p *gamePanel) update(shown bool) {
	control.Show(shown, p.content)
	if !shown {
		return
	}
	g := p.game
	control.Enable(!g.Now().Over(), p.hint, p.name)
	p.badge.Set(g.Summary())

	control.Show(g.Hinting(), p.advice)
	if g.Hinting() {
		message, action := g.Advice()
		p.advice.Set(message)
		p.hint.Set(action, look.HintIcon)
	} else {
		p.hint.Set("Hint", look.HintIcon)
	}

	settings := g.Settings(false)
	p.checkers.Set(settings.Checkers - codebreaker.MinCheckers)
	p.grade.Set(int(settings.Difficulty - puzzle.Easy))
}

// askForCode asks the player to name the secret code, which ends the game.
func (p *gamePanel) askForCode() {
	if p.game.Now().Over() {
		return
	}
	prompt[codebreaker.Code]{
		title:  "Name the secret code",
		action: "Name it",
		first:  p.game.LikelyCode().String(),
		note:   "You have one try. Right or wrong, it ends the game.",
		width:  380,
		parse:  parseCode,
		use:    p.game.Name,
	}.show(p.host)
}

func parseCode(text string) (codebreaker.Code, error) {
	var code codebreaker.Code
	err := code.UnmarshalText([]byte(text))
	return code, err
}
