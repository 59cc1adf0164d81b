package control

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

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
	n.field.OnKey, n.field.replaced = n.key, true
	less := k.Button("", theme.ContentRemoveIcon(), func() { n.step(-1) })
	more := k.Button("", theme.ContentAddIcon(), func() { n.step(1) })
	n.Compose(n, container.NewVBox(Labelled(label, Between(less, n.field, more)), n.problem))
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

// Set changes the number without calling back. The same number leaves a field that has the keyboard alone.
func (n *Number) Set(value int) {
	if value != n.value || !n.field.focused {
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

func (n *Number) key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyUp:
		n.step(1)
	case fyne.KeyDown:
		n.step(-1)
	case fyne.KeyEscape:
		n.show(n.value)
		return false
	default:
		return IsEnter(key) && !Valid(n) // a mistake keeps the keyboard, to be mended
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
