package puzzletab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/words"
)

// usualSizes is in rows and columns.
var usualSizes = [][2]int{{5, 5}, {7, 7}, {10, 10}, {12, 12}, {15, 15}, {18, 24}, {25, 25}, {40, 50}, {100, 100}}

const smallestGame = 4

// A settingsRow picks the size and difficulty of a new game.
type settingsRow struct {
	control.Compound
	host        *host.Host
	now         Settings
	size, grade *control.Choice
	chosen      func(Settings)
}

func newSettingsRow(h *host.Host, first Settings, hardest puzzle.Difficulty, chosen func(Settings)) *settingsRow {
	r := &settingsRow{host: h, chosen: chosen}
	var grades, sizes []string
	for grade := puzzle.Easy; grade <= hardest; grade++ {
		grades = append(grades, words.Capital(grade.String()))
	}
	r.grade = h.Kit.Choice(grades, func(i int) { r.choose(r.now.Rows, r.now.Cols, puzzle.Easy+puzzle.Difficulty(i)) })
	if first.Rows == 0 {
		r.Compose(r, r.grade)
	} else {
		for _, size := range usualSizes {
			sizes = append(sizes, sizeText(size[0], size[1]))
		}
		r.size = h.Kit.Choice(append(sizes, "Other…"), r.pickSize)
		r.Compose(r, control.Row(r.size, r.grade))
	}
	r.set(first)
	return r
}

func sizeText(rows, cols int) string { return fmt.Sprintf("%d×%d", rows, cols) }

func (r *settingsRow) set(s Settings) {
	r.now = s
	r.grade.Set(int(s.Difficulty - puzzle.Easy))
	if r.size != nil {
		r.size.Display(sizeText(s.Rows, s.Cols))
	}
}

func (r *settingsRow) choose(rows, cols int, grade puzzle.Difficulty) {
	r.set(Settings{rows, cols, grade})
	r.chosen(r.now)
}

func (r *settingsRow) pickSize(i int) {
	if i < len(usualSizes) {
		r.choose(usualSizes[i][0], usualSizes[i][1], r.now.Difficulty)
		return
	}
	r.set(r.now)
	rows, cols := r.host.Kit.Number("Rows", smallestGame, grid.MaxSide, nil), r.host.Kit.Number("Columns", smallestGame, grid.MaxSide, nil)
	rows.Set(r.now.Rows)
	cols.Set(r.now.Cols)
	r.host.Show(&host.Dialog{
		Title: "Size of the board", Action: "OK", Content: container.NewVBox(rows, cols), Focus: rows.Field(), Size: fyne.NewSize(320, 0),
		Confirm: func() bool { return control.Valid(rows, cols) },
		Then:    func() { r.choose(rows.Value(), cols.Value(), r.now.Difficulty) },
	})
}

// valid reports whether settings from a file are ones that the row could have produced.
func (s Settings) valid(hardest puzzle.Difficulty) bool {
	return s.Difficulty >= puzzle.Easy && s.Difficulty <= hardest && max(s.Rows, s.Cols) <= grid.MaxSide
}
