package cardtab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A codeDialog asks the player to name the secret code, which ends the game. It implements [sceneview.Pointer].
type codeDialog struct {
	dialog *dialog.Dialog
	pad    *codegame.Pad
	view   *sceneview.View
	note   *control.Note
	state  codegame.State
}

func (m *gameMode) askForCode() {
	kit := m.tab.host.Kit()
	d := &codeDialog{pad: m.game.NewPad(), state: m.game.Now()}
	d.note = control.NewParagraph(d.caution())
	d.view = sceneview.New(func() canvas.Picture { return d.pad })
	d.view.Pointer = d
	d.view.Margin = 0
	d.view.Least = look.Scaled(fyne.NewSize(340, 160))
	d.view.OnKey = kit.Key
	d.view.OnRune = func(r rune) {
		d.pad.Type(int(kit.Keymap.Latin(r) - '0'))
		d.update()
	}
	d.dialog = &dialog.Dialog{
		Title:   "Name the secret code",
		Action:  d.action(),
		Content: control.Footed(d.view, d.note),
		Focus:   d.view,
		OnKey:   d.key,
		Then:    func() { m.game.Name(d.pad.Code) },
	}
	m.tab.host.ShowDialog(d.dialog)
}

func (d *codeDialog) action() string { return "It is " + d.pad.Code.String() }

func (d *codeDialog) caution() string {
	if checker, failed := d.state.FailedChecker(d.pad.Code); failed {
		return fmt.Sprintf("It cannot be %v, which failed checker %s.", d.pad.Code, codebreaker.Letter(checker))
	}
	return "You have one try. Right or wrong, it ends the game."
}

func (d *codeDialog) update() {
	d.note.Set(d.caution())
	d.view.Refresh()
	d.dialog.SetAction(d.action())
}

func (d *codeDialog) key(key fyne.KeyName) {
	if step, isArrow := control.Arrow(key); isArrow {
		d.pad.Move(step)
		d.update()
	}
}

// Press implements [sceneview.Pointer].
func (d *codeDialog) Press(at canvas.Point, _ bool) {
	d.pad.Click(at)
	d.update()
}

func (*codeDialog) Drag(canvas.Point)   {}
func (*codeDialog) Release()            {}
func (*codeDialog) Hover(*canvas.Point) {}
