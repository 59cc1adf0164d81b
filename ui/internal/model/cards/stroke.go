package cards

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/viewport"
)

// A stroke is a drag over the card that punches or fills each cell on its way. It becomes one move when it
// ends.
type stroke struct {
	fills   bool
	last    grid.Cell
	move    Move
	preview punchcard.Card
}

// paint punches or fills a cell. It skips a cell that is off the card, or is already as it should be.
func (s *stroke) paint(cell grid.Cell) {
	s.last = cell
	change := s.preview.Punch
	cells := &s.move.Punch
	if s.fills {
		change = s.preview.Fill
		cells = &s.move.Fill
	}
	changed, err := change(cell.Row, cell.Col)
	if err != nil {
		return
	}
	s.preview = changed
	*cells = append(*cells, cell)
}

// BeginStroke starts a stroke at a cell. The stroke fills holes if fill is set or the cell is a hole, and
// otherwise punches them.
func (t *Table) BeginStroke(cell grid.Cell, fill bool) {
	card := t.Card()
	t.proposal = nil
	t.stroke = &stroke{fills: fill || card.Punched(cell), move: t.emptyMove(), preview: card}
	t.stroke.paint(cell)
	t.view.Changed()
}

// ExtendStroke continues the stroke, if there is one, in a straight line to a cell.
func (t *Table) ExtendStroke(cell grid.Cell) {
	if t.stroke == nil || cell == t.stroke.last {
		return
	}
	for _, passed := range viewport.CellsBetween(t.stroke.last, cell) {
		t.stroke.paint(passed)
	}
	t.view.Changed()
}

// EndStroke ends the stroke, and records it as one move if it changed anything.
func (t *Table) EndStroke() {
	ended := t.stroke
	t.stroke = nil
	if ended != nil && len(ended.move.Punch)+len(ended.move.Fill) > 0 {
		t.do(ended.move)
	}
}
