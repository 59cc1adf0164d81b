package control

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Field is a box to type in.
type Field struct {
	widget.Entry
	// OnDone is called on Enter, and when the focus leaves.
	OnDone func()
	// OnKey may take a key before the field does, and reports whether it did.
	OnKey func(fyne.KeyName) bool

	kit     *Kit
	setting bool
}

// Field returns a field of one line, or of several that scroll. changed may be nil.
func (k *Kit) Field(lines int, changed func(string)) *Field {
	f := &Field{kit: k}
	f.MultiLine, f.Wrapping = lines > 1, fyne.TextWrap(fyne.TextTruncateClip)
	f.OnChanged = func(text string) {
		if changed != nil && !f.setting {
			changed(text)
		}
	}
	f.ExtendBaseWidget(f)
	f.SetMinRowsVisible(lines)
	return f
}

// Wrap makes a field of several lines hold one long line, which Enter finishes.
func (f *Field) Wrap() *Field {
	f.Wrapping = fyne.TextWrapWord
	return f
}

// Set changes the text without calling back.
func (f *Field) Set(text string) {
	if f.Text != text {
		f.setting = true
		f.SetText(text)
		f.setting = false
	}
}

// AcceptsTab implements fyne.Tabbable: Tab always moves on, so the keyboard cannot be trapped.
func (*Field) AcceptsTab() bool { return false }

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	if f.OnDone != nil {
		f.OnDone()
	}
}

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.kit.Focused(f)
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	switch {
	case f.OnKey != nil && f.OnKey(e.Name):
	case e.Name == fyne.KeyEscape || e.Name == fyne.KeyF1:
		f.kit.Key(e)
	case IsEnter(e.Name) && (!f.MultiLine || f.Wrapping == fyne.TextWrapWord):
		if f.OnDone != nil {
			f.OnDone()
		}
		f.kit.Submit()
	default:
		f.Entry.TypedKey(e)
	}
}

// A Number is a labelled field for a whole number, between − and + buttons.
// What is typed counts on Enter or on leaving, so that 12 does not pass through 1.
type Number struct {
	Compound
	field       *Field
	problem     *Note
	least, most int
	value       int
	changed     func(int)
}

// Number returns a number field.
func (k *Kit) Number(label string, least, most int, changed func(int)) *Number {
	n := &Number{field: k.Field(1, nil), problem: NewProblem(), least: least, most: most, changed: changed}
	n.field.OnDone = n.commit
	n.field.OnKey = n.stepKey
	less := k.Button("", theme.ContentRemoveIcon(), func() { n.step(-1) })
	more := k.Button("", theme.ContentAddIcon(), func() { n.step(1) })
	n.Compose(n, container.NewVBox(Labelled(label, container.NewBorder(nil, nil, less, more, n.field)), n.problem))
	n.Set(least)
	return n
}

// Field returns where the number is typed.
func (n *Number) Field() *Field { return n.field }

// Value returns the last valid number.
func (n *Number) Value() int { return n.value }

// Valid takes up what has been typed in number fields, and reports whether all of it is in range.
func Valid(numbers ...*Number) bool {
	valid := true
	for _, n := range numbers {
		n.commit()
		valid = valid && !n.problem.Visible()
	}
	return valid
}

// Set changes the number without calling back. The same number leaves what is being typed alone.
func (n *Number) Set(value int) {
	if value != n.value || n.field.Text == "" && !n.problem.Visible() {
		n.show(value)
	}
}

func (n *Number) show(value int) {
	n.value = value
	n.field.Set(strconv.Itoa(value))
	n.problem.Set("")
}

func (n *Number) choose(value int) {
	old := n.value
	if n.show(value); value != old && n.changed != nil {
		n.changed(value)
	}
}

func (n *Number) step(by int) { n.choose(min(max(n.value+by, n.least), n.most)) }

func (n *Number) stepKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyUp:
		n.step(1)
	case fyne.KeyDown:
		n.step(-1)
	default:
		return false
	}
	return true
}

func (n *Number) commit() {
	if value, err := strconv.Atoi(strings.TrimSpace(n.field.Text)); err == nil && value >= n.least && value <= n.most {
		n.choose(value)
	} else {
		n.problem.Set(fmt.Sprintf("Enter a whole number from %d to %d.", n.least, n.most))
	}
}
