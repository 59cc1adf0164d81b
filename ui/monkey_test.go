package ui

import (
	"bytes"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

var monkeySeed = flag.Uint64("monkey.seed", 1, "the seed of TestAMonkey")

// A monkey uses the window at random, and does not wait for its background work.
type monkey struct {
	*user
	*rand.Rand
}

func oneOf[T any](m monkey, choices []T, use func(T)) {
	if len(choices) > 0 {
		use(choices[m.IntN(len(choices))])
	}
}

var (
	monkeyKeys = []fyne.KeyName{
		fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn,
		fyne.KeyEscape, fyne.KeyDelete, fyne.KeyBackspace, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome,
		fyne.KeyEnd,
		fyne.KeyF2, fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8, fyne.KeyF9,
		fyne.KeyF10, fyne.KeyF12,
	}
	monkeyPuzzles = []string{
		smallPuzzle, pathPuzzle, "2x2:2b2", "1x1:a", "3x3:2a2_3c2a", "shikaku/6/6/s66j4.g8n4h4g",
		"CHJXBOVLFNURGPEKWTSQDYMI 4 0", "O#\n#O", "PunchCard(9, 30)", tinyDeck, challengeID,
	}
	monkeyTexts = []string{
		smallPuzzle + "\n" + pathPuzzle + "\nO#", "", "0", "2", "3", "7", "-1", "é猫#", "+ 1", "[[", "1e999",
		"\x1b[2J", `{"format":"puzzlebench"}`,
	}
)

// point returns a point in an object, or just outside it.
func (m monkey) point(in fyne.CanvasObject) fyne.PointEvent {
	share := func() float32 { return m.Float32()*1.1 - 0.05 }
	return fyne.PointEvent{Position: fyne.NewPos(share()*in.Size().Width, share()*in.Size().Height)}
}

// mouse sends one event, so that other actions come in the middle of drags.
func (m monkey) mouse(view *sceneview.View) {
	buttons := []desktop.MouseButton{left, left, right, middle}
	event := &desktop.MouseEvent{PointEvent: m.point(view), Button: buttons[m.IntN(len(buttons))]}
	switch m.IntN(9) {
	case 0, 1:
		view.MouseDown(event)
	case 2, 3:
		view.MouseDown(event)
		view.Dragged(&fyne.DragEvent{PointEvent: m.point(view)})
		view.DragEnd()
	case 4:
		view.MouseUp(event)
	case 5:
		view.MouseMoved(event)
	case 6:
		view.Dragged(&fyne.DragEvent{PointEvent: event.PointEvent})
	case 7:
		view.Scrolled(&fyne.ScrollEvent{PointEvent: event.PointEvent, Scrolled: fyne.Delta{DY: m.Float32()*100 - 40}})
	default:
		view.MouseOut()
	}
}

func (m monkey) key(key fyne.KeyName) { m.kit.Key(&fyne.KeyEvent{Name: key}) }

func (m monkey) tap(button *control.Button) {
	if button.Text != "Up" && button.Text != "Home" { // files stay in the test's own folder
		test.Tap(button)
	}
}

func (monkey) tapItem(item fyne.CanvasObject) {
	if tappable, ok := item.(fyne.Tappable); ok {
		test.Tap(tappable)
	}
}

func (m monkey) pickOption(choice *control.Choice) {
	choice.SetSelectedIndex(m.IntN(len(choice.Options)))
}

func (m monkey) fill(field *control.Field) {
	oneOf(m, monkeyTexts, field.SetText)
	field.FocusLost()
}

func (m monkey) menu(item *fyne.MenuItem) {
	// The theme is changed on a goroutine of the test driver's own, which no real driver has.
	if item.Action != nil && !item.IsQuit && !strings.HasSuffix(item.Label, " Theme") {
		item.Action()
	}
}

func (m monkey) act() {
	popUps := visible[*widget.PopUpMenu](m.user)
	switch n := m.IntN(100); {
	case len(popUps) > 0:
		oneOf(m, popUps[0].Items, m.tapItem)
		popUps[0].Dismiss()
	case m.dialogs.AnyOpen() && n < 25:
		m.key(fyne.KeyEscape)
	case n < 28:
		oneOf(m, visible[*sceneview.View](m.user), m.mouse)
	case n < 55:
		oneOf(m, monkeyKeys, m.key)
	case n < 66:
		oneOf(m, []rune("0123456789?+-[],.abjmpwyzé"), m.kit.Rune)
	case n < 80:
		oneOf(m, visible[*control.Button](m.user), m.tap)
	case n < 82:
		oneOf(m, visible[*control.Check](m.user), func(c *control.Check) { test.Tap(c) })
	case n < 84:
		oneOf(m, visible[*control.Choice](m.user), m.pickOption)
	case n < 88:
		oneOf(m, visible[*control.Field](m.user), m.fill)
	case n < 91:
		oneOf(m, slices.Concat(monkeyPuzzles, monkeyTexts), m.app.Clipboard().SetContent)
		m.opener.paste()
	case n < 94:
		viewMenu := m.menus.bar.Items[2]
		oneOf(m, viewMenu.Items[:len(m.tabs.slots)], m.menu)
	default:
		oneOf(m, m.menus.bar.Items, func(menu *fyne.Menu) { oneOf(m, menu.Items, m.menu) })
	}
}

// deliverSome lets some of the background work that has ended reach the window.
func (m monkey) deliverSome() {
	for len(m.posted) > 0 && m.IntN(8) > 0 {
		deliver := <-m.posted
		deliver()
	}
}

// reopens checks that each tab's work, as it is now, would open again from a file.
func (m monkey) reopens() error {
	snapshot := journal.Snapshot{}
	for _, section := range m.tabs.sections() {
		snapshot[section.Key] = section.Present()
	}
	var file bytes.Buffer
	if err := snapshot.Encode(&file); err != nil {
		return err
	}
	document, err := journal.DecodeFile(file.Bytes())
	if err != nil {
		return err
	}
	_, err = m.opener.decodeAll(document, m.tabs.sections())
	return err
}

// Fyne's test driver cannot tell which thread touches a widget. The race detector can, so make test
// runs this test under it too.
func TestAMonkeyBreaksNothing(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	folder := t.TempDir()
	t.Chdir(folder)
	t.Setenv("XDG_CONFIG_HOME", folder)

	m := monkey{user: newUser(t, filepath.Join(folder, "puzzlebench")), Rand: rand.New(rand.NewPCG(*monkeySeed, 0))}
	for step := 1; step <= 4000; step++ {
		m.act()
		m.deliverSome()
		m.scene()
		m.wantCalmPanel()
		if step%100 == 0 {
			if err := m.reopens(); err != nil {
				t.Fatalf("after %d steps: %v", step, err)
			}
		}
		if step%500 == 0 {
			m.user = m.reopen()
			if complaint := m.announcement(); complaint != "" {
				t.Fatalf("after %d steps: %s", step, complaint)
			}
		}
	}
	if logged.Len() > 0 {
		t.Errorf("Fyne logged:\n%s", &logged)
	}
}
