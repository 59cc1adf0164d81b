package ui

import (
	"bytes"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/store"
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
		fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyDelete,
		fyne.KeyBackspace, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyComma, fyne.KeyPeriod,
		fyne.KeyF2, fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8,
	}
	monkeyTexts = []string{
		smallPuzzle, pathPuzzle, "2x2:2b2", "1x1:a", "3x3:2a2_3c2a", "shikaku/6/6/s66j4.g8n4h4g", "CHJXBOVLFNURGPEKWTSQDYMI 4 0", "O#\n#O", "PunchCard(9, 30)",
		smallPuzzle + "\n" + pathPuzzle + "\nO#", "", "0", "2", "3", "7", "-1", "é猫#", "+ 1", "[[", "1e999", "\x1b[2J", `{"format":"puzzlebench"}`,
	}
)

func (m monkey) point(in fyne.CanvasObject) fyne.PointEvent {
	size := in.Size()
	return fyne.PointEvent{Position: fyne.NewPos((m.Float32()*1.1-0.05)*size.Width, (m.Float32()*1.1-0.05)*size.Height)}
}

// mouse sends one event, so that other actions come in the middle of drags.
func (m monkey) mouse(view *sceneview.View) {
	event := &desktop.MouseEvent{PointEvent: m.point(view), Button: [...]desktop.MouseButton{left, left, right, desktop.MouseButtonTertiary}[m.IntN(4)]}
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

func (m monkey) menu(item *fyne.MenuItem) {
	// The theme is changed on a goroutine of the test driver's own, which no real driver has.
	if item.Action != nil && !item.IsQuit && item != m.menus.dark {
		item.Action()
	}
}

func (m monkey) act() {
	switch n := m.IntN(100); {
	case m.host.InDialog() && n < 25:
		m.host.Kit.Key(&fyne.KeyEvent{Name: fyne.KeyEscape})
	case n < 28:
		oneOf(m, visible[*sceneview.View](m.user), m.mouse)
	case n < 55:
		oneOf(m, monkeyKeys, func(key fyne.KeyName) { m.host.Kit.Key(&fyne.KeyEvent{Name: key}) })
	case n < 66:
		oneOf(m, []rune("0123456789?+-[]abmyzé"), m.host.Kit.Rune)
	case n < 80:
		oneOf(m, visible[*control.Button](m.user), func(b *control.Button) {
			if b.Text != "Up" && b.Text != "Home" { // files stay in the test's own folder
				test.Tap(b)
			}
		})
	case n < 82:
		oneOf(m, visible[*control.Check](m.user), func(c *control.Check) { test.Tap(c) })
	case n < 84:
		oneOf(m, visible[*control.Choice](m.user), func(c *control.Choice) { c.SetSelectedIndex(m.IntN(min(len(c.Options), 7))) })
	case n < 88:
		oneOf(m, visible[*control.Field](m.user), func(f *control.Field) {
			oneOf(m, monkeyTexts[9:], f.SetText)
			f.FocusLost()
		})
	case n < 91:
		oneOf(m, monkeyTexts, m.app.Clipboard().SetContent)
		m.paste()
	case n < 94:
		oneOf(m, m.menus.bar.Items[2].Items[:len(m.pages)], m.menu)
	default:
		oneOf(m, m.menus.bar.Items, func(menu *fyne.Menu) { oneOf(m, menu.Items, m.menu) })
	}
}

// reopens checks that the work as it is now would open again, whole.
func (m monkey) reopens() error {
	var file bytes.Buffer
	if err := m.snapshot().Encode(&file); err != nil {
		return err
	}
	document, err := store.Decode(file.Bytes())
	if err == nil {
		_, err = m.decodeAll(document)
	}
	return err
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	folder := t.TempDir()
	t.Chdir(folder)
	t.Setenv("XDG_CONFIG_HOME", folder)
	m := monkey{newUser(t, filepath.Join(folder, "puzzlebench")), rand.New(rand.NewPCG(*monkeySeed, 0))}
	for step := 1; step <= 4000; step++ {
		m.act()
		for len(m.posted) > 0 && m.IntN(8) > 0 {
			(<-m.posted)()
		}
		m.scene()
		if step%100 == 0 {
			if err := m.reopens(); err != nil {
				t.Fatalf("after %d steps: %v", step, err)
			}
		}
		if step%1000 == 0 {
			if m.user = m.reopen(); m.host.Announcement() != "" {
				t.Fatalf("after %d steps: %s", step, m.host.Announcement())
			}
		}
	}
	if bytes.Contains(logged.Bytes(), []byte("call thread")) {
		t.Error(&logged)
	}
}
