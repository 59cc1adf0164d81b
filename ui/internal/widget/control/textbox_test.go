package control

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"pgregory.net/rapid"
)

// A shape is one of the ways in which a box holds its text.
type shape struct {
	name  string
	lines int
	wraps bool
}

var shapes = []shape{{name: "one line", lines: 1}, {name: "wrapped", lines: 2, wraps: true}, {name: "many", lines: 5}}

const boxWidth = 300

func (s shape) newBox(text string) *textBox {
	b := &textBox{lines: s.lines, wraps: s.wraps}
	b.ExtendBaseWidget(b)
	b.Resize(fyne.NewSize(boxWidth, b.MinSize().Height))
	b.SetText(text)
	b.FocusGained()
	return b
}

// numbers returns a text of the given length in which no word comes twice.
func numbers(length int, separator string) string {
	var text strings.Builder
	for i := 0; text.Len() < length; i++ {
		fmt.Fprint(&text, i, separator)
	}
	return text.String()[:length]
}

func (b *textBox) drawn() *textContentRenderer {
	return test.WidgetRenderer(b.scroller().Content.(*textContent)).(*textContentRenderer)
}

// caretPosition returns the middle of the caret in the box, and whether it is in view.
func (b *textBox) caretPosition() (fyne.Position, bool) {
	r := b.drawn()
	size := r.caret.Size()
	at := r.caret.Position().AddXY(size.Width/2, size.Height/2).Add(b.scroll.Position()).Subtract(b.scroll.Offset)
	inside := at.X > 0 && at.Y > 0 && at.X < b.Size().Width && at.Y < b.Size().Height
	return at, inside && slices.Contains(r.objects, fyne.CanvasObject(&r.caret))
}

func withCtrl(key fyne.KeyName) func(*textBox) {
	return func(b *textBox) { b.wordKey(key, false) }
}

func TestKeysEditAsInAnyField(t *testing.T) {
	test.NewTempApp(t)
	key := func(name fyne.KeyName) func(*textBox) { return func(b *textBox) { b.editKey(name, false) } }
	shifted := func(name fyne.KeyName) func(*textBox) { return func(b *textBox) { b.editKey(name, true) } }
	insert := func(text string) func(*textBox) { return func(b *textBox) { b.insert(text) } }
	shortcut := func(s fyne.Shortcut) func(*textBox) { return func(b *textBox) { b.TypedShortcut(s) } }
	clipboard := test.NewClipboard()
	steps := []struct {
		do   func(*textBox)
		want string // with the selection in brackets
	}{
		{do: key(fyne.KeyBackspace), want: "[]one, twö\nthree"},
		{do: withCtrl(fyne.KeyRight), want: "one[], twö\nthree"},
		{do: shifted(fyne.KeyEnd), want: "one[, twö]\nthree"},
		{do: shortcut(&fyne.ShortcutCut{Clipboard: clipboard}), want: "one[]\nthree"},
		{do: key(fyne.KeyDown), want: "one\nthre[]e"},
		{do: key(fyne.KeyDelete), want: "one\nthre[]"},
		{do: shortcut(&fyne.ShortcutPaste{Clipboard: clipboard}), want: "one\nthre, twö[]"},
		{do: withCtrl(fyne.KeyBackspace), want: "one\nthre, []"},
		{do: insert("a"), want: "one\nthre, a[]"},
		{do: insert("b"), want: "one\nthre, ab[]"},
		{do: shortcut(&fyne.ShortcutUndo{}), want: "one\nthre, []"},
		{do: shortcut(&fyne.ShortcutRedo{}), want: "one\nthre, ab[]"},
		{do: shifted(fyne.KeyHome), want: "one\n[thre, ab]"},
		{do: key(fyne.KeyLeft), want: "one\n[]thre, ab"},
		{do: withCtrl(fyne.KeyLeft), want: "one[]\nthre, ab"},
		{do: insert("\r\n"), want: "one\n[]\nthre, ab"},
		{do: withCtrl(fyne.KeyEnd), want: "one\n\nthre, ab[]"},
	}
	b := shape{lines: 5}.newBox("one, twö\nthree")
	for i, step := range steps {
		step.do(b)
		text := []rune(b.Text)
		start, end := b.buffer.selection()
		got := fmt.Sprintf("%s[%s]%s", string(text[:start]), b.selectedText(), string(text[end:]))
		if got != step.want {
			t.Fatalf("step %d gave %q, want %q", i, got, step.want)
		}
	}
}

func TestTheLimitStopsOnlyGrowth(t *testing.T) {
	test.NewTempApp(t)
	b := shapes[0].newBox("123456")
	refusals := 0
	b.maxLength = 4
	b.onFull = func() { refusals++ }

	b.insert("a")
	b.editKey(fyne.KeyDelete, false)
	if b.Text != "23456" || refusals != 1 {
		t.Fatalf("past its limit it holds %q after %d refusals", b.Text, refusals)
	}
	b.SelectAll()
	for range 3 {
		b.insert("é\n")
	}
	if b.Text != "é é " || refusals != 2 {
		t.Errorf("it holds %q after %d refusals", b.Text, refusals)
	}
}

func TestALongTextIsDrawnOnlyWhereItIsInView(t *testing.T) {
	test.NewTempApp(t)
	for _, s := range shapes {
		for _, separator := range []string{" ", "", "\n"} {
			b := s.newBox(numbers(50_000, separator) + "_end")
			b.editKey(fyne.KeyPageDown, true)

			var shown string
			for _, object := range b.drawn().objects {
				if text, ok := object.(*canvas.Text); ok {
					shown += text.Text
				}
			}
			_, inView := b.caretPosition()
			if !inView || !strings.HasSuffix(shown, "_end") || len(shown) > 200 {
				t.Errorf("%s, parted by %q: caret in view %t, and it draws %.300q", s.name, separator, inView, shown)
			}
		}
	}
}

func TestTheMouseSelectsAWordALineAndPastTheEdge(t *testing.T) {
	test.NewTempApp(t)
	text := numbers(20_000, " ")
	b := shapes[0].newBox(text)
	b.moveTo(strings.Index(text, "3210")+2, false)
	at, _ := b.caretPosition()

	b.press(at, 2, false)
	b.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.AddXY(2, 0)}})
	if b.selectedText() != "3210" {
		t.Errorf("a double click with a wobble selected %q", b.selectedText())
	}
	b.press(at, 3, false)
	if b.selectedText() != text {
		t.Errorf("a triple click selected %d characters", len(b.selectedText()))
	}
	b.press(at, 1, false)
	for range 20 {
		b.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-50, at.Y)}})
	}
	if got := b.selectedText(); len(got) < 150 || !strings.HasSuffix(got, "3209 32") {
		t.Errorf("a drag past the left edge selected %q", got)
	}
}

func TestAnyEditsKeepTheCaretInViewAndCanBeUndone(t *testing.T) {
	test.NewTempApp(t)
	texts := rapid.StringOfN(rapid.RuneFrom([]rune("AVi1é, \t\n")), 0, 300, -1)
	keys := rapid.SampledFrom([]fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd,
		fyne.KeyBackspace, fyne.KeyDelete,
	})
	rapid.Check(t, func(t *rapid.T) {
		first := texts.Draw(t, "first")
		b := rapid.SampledFrom(shapes).Draw(t, "shape").newBox(first)
		steps := rapid.IntRange(1, 20).Draw(t, "steps")
		for range steps {
			b.insert(texts.Draw(t, "text"))
			b.editKey(keys.Draw(t, "key"), rapid.Bool().Draw(t, "shift"))
			b.wordKey(keys.Draw(t, "word key"), rapid.Bool().Draw(t, "shift"))

			caret := b.buffer.caret
			at, inView := b.caretPosition()
			if !inView || b.offsetAt(at) != caret {
				t.Fatalf("the caret at %d is drawn at %v, where a click finds %d", caret, at, b.offsetAt(at))
			}
		}

		last := b.Text
		for range 3 * steps {
			b.TypedShortcut(&fyne.ShortcutUndo{})
		}
		undone := b.Text
		for range 3 * steps {
			b.TypedShortcut(&fyne.ShortcutRedo{})
		}
		if undone != first || b.Text != last {
			t.Fatalf("undoing gave %q and redoing %q, want %q", undone, b.Text, last)
		}
	})
}

// BenchmarkClick sets a line of text, goes to its end and clicks there, in a textBox and in Fyne's Entry. The
// text is new each time, since Fyne caches its measurements.
func BenchmarkClick(b *testing.B) {
	test.NewTempApp(b)
	at := fyne.NewPos(boxWidth-2*theme.InnerPadding(), 12)
	serial := 0
	newText := func(length int) string {
		serial++
		return fmt.Sprint(serial, numbers(length, " "))
	}

	for _, length := range []int{2000, 20_000} {
		b.Run(fmt.Sprint("Box/", length), func(b *testing.B) {
			box := shapes[0].newBox("")
			for b.Loop() {
				box.SetText(newText(length))
				box.editKey(fyne.KeyEnd, false)
				box.press(at, 1, false)
			}
		})
	}
	b.Run("Entry/2000", func(b *testing.B) {
		entry := widget.NewEntry()
		entry.Resize(fyne.NewSize(boxWidth, entry.MinSize().Height))
		test.NewTempWindow(b, entry).Resize(fyne.NewSize(boxWidth, 40))
		for b.Loop() {
			entry.SetText(newText(2000))
			entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
			entry.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}})
		}
	})
}

// BenchmarkType types and erases a character at the end of 20,000.
func BenchmarkType(b *testing.B) {
	test.NewTempApp(b)
	for _, s := range shapes {
		b.Run(s.name, func(b *testing.B) {
			box := s.newBox(numbers(20_000, " "))
			box.editKey(fyne.KeyEnd, false)
			for b.Loop() {
				box.insert("a")
				box.editKey(fyne.KeyBackspace, false)
			}
		})
	}
}
