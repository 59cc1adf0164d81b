package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/solvers/solvertest"
)

// A layout says how its users press what differs from a US keyboard, in the names of US keys.
type layout map[string]string

var layouts = map[string]layout{
	"us": {"+": "shift =", "?": "shift /"},
	"ru": {"+": "shift =", "?": "shift 7", ".": "/", ",": "shift /"},
	"de": {
		"+": "]", "-": "/", "=": "shift 0", "?": "shift -", "[": "altgr 8", "]": "altgr 9",
		"y": "z", "z": "y",
	},
	"fr": {
		"+": "shift =", "-": "6", "?": "shift m", "[": "altgr 5", "]": "altgr -", ".": "shift ,", ",": "m",
		"a": "q", "q": "a", "w": "z", "z": "w", "m": ";",
		"0": "shift 0", "1": "shift 1", "2": "shift 2", "3": "shift 3", "4": "shift 4", "5": "shift 5",
	},
}

// keycode returns X's number for a US key. Given a character, xdotool would change the layout to fit it.
func keycode(name string) string {
	if name == "altgr" {
		return "108"
	}
	rows := map[int]string{10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
	for first, row := range rows {
		if i := strings.Index(row, name); i >= 0 && len(name) == 1 {
			return strconv.Itoa(first + i)
		}
	}
	return name
}

// A typist works the program on one layout.
type typist struct {
	*app
	layout layout
}

// press presses chords as the help spells them, such as "ctrl++", with spaces between.
func (ty typist) press(chords string) {
	var presses []string
	for chord := range strings.FieldsSeq(chords) {
		split := strings.LastIndex(chord[:len(chord)-1], "+") + 1
		modifiers, key := chord[:split], chord[split:]
		if own, differs := ty.layout[key]; differs {
			key = own
		}
		var codes []string
		for name := range strings.FieldsSeq(key) {
			codes = append(codes, keycode(name))
		}
		presses = append(presses, modifiers+strings.Join(codes, "+"))
	}
	ty.keys(strings.Join(presses, " "))
}

// A keyStep is some chords, and what must come of them.
type keyStep struct {
	press  string
	paste  string // what to paste with Ctrl+V, in place of chords
	title  string // part of the window's title
	copied string // what Ctrl+C then copies
	file   string // a pattern for a file that is written
	// back, if it is set, undoes the chords: they must change the window, and it must change it back.
	back string
	area image.Rectangle // where to look for that, if not in all of viewArea
}

var (
	viewArea  = image.Rect(0, 60, 840, 700) // a tab's picture, and the advice over it
	shelfArea = image.Rect(0, 625, 840, 700)
)

var keySteps = []keyStep{
	{press: "ctrl+n", title: "0 holes"},
	{press: "[", title: "1 hole"},
	{press: "]", title: "0 holes"},
	{press: "ctrl++", back: "ctrl+-"},
	{press: "ctrl+=", back: "ctrl+0"},
	{press: "ctrl+KP_Add", back: "ctrl+KP_Subtract"},
	{press: "Prior", back: "Next"},
	{press: "Prior", back: "Home"},
	{press: "ctrl+t", back: "ctrl+t"},
	{press: "ctrl+o", back: "Escape"},
	{press: "ctrl+l", back: "Escape"},
	{press: "F1", back: "Escape"},
	{press: "ctrl+s ctrl+a 1 2 ctrl+a ctrl+x ctrl+v ctrl+v Return", file: "1212.puzzlebench"},
	{press: "ctrl+e Return", copied: "card-3.pdf"},
	{press: "Return", file: "card-3.*"},
	{press: "space", title: "1 hole"},
	{press: "ctrl+z", title: "0 holes"},
	{press: "ctrl+y", title: "1 hole"},
	{press: "ctrl+z", title: "0 holes"},
	{press: "ctrl+shift+z", title: "1 hole"},
	{press: "F4 F4", title: "sound deck"},
	{press: "1 1 1"},
	{press: "2 1 1", back: "1 1 1", area: shelfArea}, // the stack over the shelf is animated

	{press: "ctrl+2", title: "Freddy"},
	{press: "]", title: "triangle"},
	{press: "[ F5 . ,", title: "Freddy"}, // the first step takes the line of advice away
	{press: ".", back: ","},

	{press: "ctrl+5", title: "Jump down"},
	{press: "2", back: "1"},
	{press: "]", title: "Yellowstone"},
	{press: "[", title: "Jump down"},

	{press: "ctrl+4 ctrl+d", title: "Daily"},
	{press: "ctrl+1", title: "deck"},
	{press: "ctrl+" + keycode("2"), title: "Freddy"}, // without Shift, even in French
	{paste: "CHJXBOVLFNURGPEKWTSQDYMI 0 4", title: "ABC Path"},
	{press: "F4 Up b c d e f g h i j k l m n o p q r s t u v w x y", copied: "UVWXYBCDEFGHIJKLMNOPQRST 0 4"},

	{press: "ctrl+3", title: "Rectangula 7×7"},
	{paste: "3x2:2a4c", title: "2×3"},
	{press: "Left Left", title: "2×3"},
	{press: "ctrl+p", back: "Escape"},
	{press: "p", back: "p p"},
	{press: "j Right ctrl+z Left"}, // the first move takes the line of advice away
	{press: "j Right", back: "ctrl+z Left"},
	{press: "w Right Down w Right", title: "Solved"},
	{press: "F4", title: "One solution"},
	{press: "+", title: "3×4"},
	{press: "-", title: "2×3"},
	{press: "Up Left 3 Down ?", copied: "https://puzz.link/p?shikaku/3/2/3g4.h"},
	{press: "Up m Right m", copied: "https://puzz.link/p?shikaku/3/2/g34.h"},
}

func (ty typist) follow(steps []keyStep) {
	ty.t.Helper()
	for _, step := range steps {
		ty.t.Log(step.press, step.paste)
		if step.back != "" {
			ty.pressAndUndo(step.press, step.back, cmp.Or(step.area, viewArea))
			continue
		}
		if step.paste != "" {
			ty.setClipboard(step.paste)
			ty.press("ctrl+v")
		}
		ty.press(step.press)
		ty.wantTitle(step.title)
		if step.copied != "" {
			ty.copyUntil(step.copied)
		}
		if step.file != "" {
			ty.waitFor(step.file, func() bool {
				found, _ := filepath.Glob(filepath.Join(ty.process.Dir, step.file))
				return len(found) > 0
			})
		}
	}
}

// copyUntil presses Ctrl+C until it copies a text, which may be in a dialog that has yet to open.
func (ty typist) copyUntil(want string) {
	ty.t.Helper()
	copies := func() bool {
		ty.press("ctrl+c")
		return ty.clipboard() == want
	}
	if !ty.eventually(copies) {
		ty.t.Fatalf("the clipboard has %q, want %q", ty.clipboard(), want)
	}
}

func (ty typist) pressAndUndo(chords, back string, area image.Rectangle) {
	ty.t.Helper()
	ty.catchUp()
	before := ty.pixels(area)
	ty.press(chords)
	ty.waitFor("a change after "+chords, func() bool { return !bytes.Equal(ty.pixels(area), before) })
	ty.press(back)
	ty.waitFor("the old picture after "+back, func() bool { return bytes.Equal(ty.pixels(area), before) })
}

// catchUp returns once the keys so far have been handled and painted. The program handles keys in order,
// and paints between one request for its clipboard and the next.
func (ty typist) catchUp() {
	ty.t.Helper()
	const stale = "stale"
	ty.setClipboard(stale)
	ty.waitFor("the copy", func() bool { // there is nothing to copy while an answer is being worked out
		ty.press("ctrl+c")
		return ty.clipboard() != stale
	})
	ty.clipboard()
	ty.clipboard()
}

func (a *app) pixels(area image.Rectangle) []byte {
	a.t.Helper()
	crop := fmt.Sprintf("%dx%d+%d+%d", area.Dx(), area.Dy(), area.Min.X, area.Min.Y)
	pixels, err := a.command("import", "-silent", "-window", a.window, "-crop", crop, "rgb:-").Output()
	if err != nil {
		a.t.Fatal(err)
	}
	return pixels
}

func (ty typist) playACollectionAndQuit() {
	ty.t.Helper()
	ty.setClipboard("4x1:2a2a\n5x1:2a3b")
	ty.press("ctrl+v")
	ty.waitForDialog()
	ty.follow([]keyStep{{press: "Return", title: "1×4"}, {press: "ctrl+u", title: "1×5"}})

	ty.press("ctrl+q")
	ty.waitFor("the end", func() bool { return ty.xdo("getwindowname %s", ty.window) == "" })
}

func TestEveryKeyOnEveryLayout(t *testing.T) {
	solvertest.NeedPrograms(t, "setxkbmap")
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			d.xdo("key shift") // xdotool's keyboard takes a layout only once it has been used
			if output, err := d.command("setxkbmap", "-rules", "evdev", name).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			ty := typist{app: d.launch("PunchCard(3, 3, [(0, 0)])"), layout: layout}
			ty.wantTitle("1 hole")
			ty.find(canvas.Stock, cardArea)
			ty.follow(keySteps)
			ty.playACollectionAndQuit()
		})
	}
}
