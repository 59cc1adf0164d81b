package control

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// A Number is a labelled field for a whole number, between − and + buttons. A typed number takes effect only on
// Enter or when the focus leaves, so that typing 12 does not set the value to 1 first.
type Number struct {
	Compound
	field       *Field
	problem     *Note
	least, most int
	value       int
	changed     func(int)
}

// Number returns a number field. An empty label takes no room, and changed may be nil.
func (k *Kit) Number(label string, least, most int, changed func(int)) *Number {
	n := &Number{field: k.Field(1, nil), problem: NewProblem(), least: least, most: most, changed: changed}
	n.field.OnDone = func() { n.commit() }
	n.field.OnKey = n.key
	n.field.selectsOnFocus = true

	less := k.Button("", theme.ContentRemoveIcon(), func() { n.step(-1) })
	more := k.Button("", theme.ContentAddIcon(), func() { n.step(1) })
	row := Between(less, n.field, more)
	if label != "" {
		row = Labelled(label, row)
	}
	n.Compose(n, container.NewVBox(row, n.problem))
	n.Set(least)
	return n
}

// SetRange changes the numbers that may be entered.
func (n *Number) SetRange(least, most int) { n.least, n.most = least, most }

// Field returns the field in which the number is typed.
func (n *Number) Field() *Field { return n.field }

// Commit applies what has been typed in each number field, as Enter would. It reports whether all were valid.
func Commit(numbers ...*Number) bool {
	valid := true
	for _, n := range numbers {
		if !n.commit() {
			valid = false
		}
	}
	return valid
}

func (n *Number) commit() (valid bool) {
	value, err := strconv.Atoi(strings.TrimSpace(n.field.Text))
	if err != nil || value < n.least || value > n.most {
		n.problem.Set(fmt.Sprintf("Enter a whole number from %d to %d.", n.least, n.most))
		return false
	}
	n.choose(value)
	return true
}

// Set changes the number without calling back. If the number is unchanged and the field has the focus, Set
// leaves the text alone, since the user may be typing.
func (n *Number) Set(value int) {
	if value != n.value || !n.field.Focused() {
		n.show(value)
	}
}

func (n *Number) show(value int) {
	n.value = value
	n.field.Set(strconv.Itoa(value))
	n.problem.Set("")
}

func (n *Number) choose(value int) {
	differs := value != n.value
	n.show(value)
	if differs && n.changed != nil {
		n.changed(value)
	}
}

func (n *Number) step(by int) { n.choose(min(max(n.value+by, n.least), n.most)) }

func (n *Number) key(key fyne.KeyName) (taken bool) {
	switch {
	case key == fyne.KeyUp:
		n.step(1)
		return true
	case key == fyne.KeyDown:
		n.step(-1)
		return true
	case key == fyne.KeyEscape:
		n.show(n.value)
	case IsEnter(key):
		return !n.commit() // after a mistake the field keeps the focus, so that the user can correct it
	}
	return false
}
