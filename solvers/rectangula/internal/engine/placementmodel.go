package engine

// The placement model states what propagation has left undecided as a formula for the SAT solver. It has a
// variable for each live placement of each open clue, which means "the clue takes this rectangle".
//
// Its clauses say that each clue takes a placement, and that each cell that must be covered lies in a placement
// that is taken. That no two rectangles overlap is not written as clauses, of which it would need a great many:
// the solver asks for a placement's rivals whenever it takes the placement.

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/sat"
)

// A placementModel is a formula for the solutions of a state. The state must not change while the model is in use.
type placementModel struct {
	solver *sat.Solver
	state  *state

	boxes []box         // by variable: its placement
	first []sat.Literal // by clue: the literal of its first live placement, or sat.False if it has no variables

	// postponed is the cells that must be covered and have no clause yet: see requireCover.
	postponed []box
	scratch   []sat.Literal
}

// maxCoverSteps is enough to state the cover of any board but one with very large clues.
const maxCoverSteps = 2_000_000

// newPlacementModel states a board on which propagation has nothing more to do. It spends at most
// coverSteps on the clauses for the cells.
func newPlacementModel(s *state, coverSteps int) *placementModel {
	const wordsPerVariable = 8
	variables := 0
	for i := range s.clues {
		if c := &s.clues[i]; c.needsChoice() {
			variables += int(c.live)
		}
	}

	m := &placementModel{
		state: s,
		boxes: make([]box, 1, 1+variables), // variable 0 is the solver's constant
		first: slices.Repeat([]sat.Literal{sat.False}, len(s.clues)),
	}
	m.solver = sat.New(variables, wordsPerVariable*variables, m.rivals)
	for i := range s.clues {
		if s.clues[i].needsChoice() && !s.stopped() {
			m.addClue(clueID(i))
		}
	}
	if s.needsCoverage() {
		m.requireCover(coverSteps)
	}
	return m
}

// addClue makes a variable for each live placement of a clue, and requires one of them to be true.
// The search tries the largest placements of a "?" first, since they leave the least to decide.
func (m *placementModel) addClue(id clueID) {
	c := &m.state.clues[id]
	live := m.state.live(c)
	if m.state.board.At(c.Cell) == board.AnyArea {
		slices.SortFunc(live, func(a, b candidate) int { return cmp.Or(b.area()-a.area(), int(a.id-b.id)) })
	}

	taken := m.scratch[:0]
	for _, p := range live {
		taken = append(taken, m.solver.NewVariable(true))
		m.boxes = append(m.boxes, p.box)
	}
	m.first[id] = taken[0]
	m.solver.Add(taken...)
	m.scratch = taken
	m.state.work += len(live)
}

// requireCover adds a clause for each cell that must be covered and that several clues reach.
//
// Large clues can have so many placements over so many cells that these clauses would not fit in memory.
// So after maxSteps the remaining cells are postponed, and get a clause only when a solution leaves them bare.
func (m *placementModel) requireCover(maxSteps int) {
	s := m.state
	for row := range s.board.Rows {
		for col, cover := range s.coverageOfRow(row) {
			if cover.count <= 1 || cover.count >= exemptCount {
				continue
			}
			if cell := cellBox(row, col); m.solver.Effort < maxSteps {
				m.requireCoverOf(cell)
			} else {
				m.postponed = append(m.postponed, cell)
			}
		}
	}
}

// requireCoverOf requires one of the placements over a cell to be taken, unless a relaxed clue reaches the cell.
func (m *placementModel) requireCoverOf(cell box) {
	if !m.state.isReachedByRelaxedClue(cell) {
		m.solver.Add(m.overlapping(cell)...)
	}
}

// rivals returns the placements that overlap a placement, which include the others of its clue.
func (m *placementModel) rivals(taken sat.Literal) []sat.Literal {
	return m.overlapping(m.boxes[taken.Variable()])
}

// overlapping returns the literals of the placements that overlap b. The result is valid until the next call.
func (m *placementModel) overlapping(b box) []sat.Literal {
	const visitsPerStep = 4
	found := m.scratch[:0]
	for _, id := range m.state.cluesNear(b) {
		first := m.first[id]
		if first == sat.False {
			continue
		}
		live := m.state.live(&m.state.clues[id])
		m.solver.Effort += 1 + len(live)/visitsPerStep

		count := len(found)
		found = slices.Grow(found, len(live))[:count+len(live)]
		for i, p := range live {
			found[count] = first.Plus(i)
			count += oneIf(p.overlaps(b))
		}
		found = found[:count]
	}
	m.scratch = found
	return found
}

func (m *placementModel) solve(ctx context.Context, maxSteps int) sat.Outcome {
	for !m.state.stopped() {
		outcome := m.solver.Solve(ctx, sat.True, maxSteps)
		if outcome != sat.Satisfiable {
			return outcome
		}
		bare := m.takeBareCell()
		if bare == nowhere {
			return sat.Satisfiable
		}
		m.requireCoverOf(bare)
	}
	return sat.Stopped
}

// takeBareCell removes and returns a postponed cell that the solution just found leaves bare, or else nowhere.
func (m *placementModel) takeBareCell() box {
	if len(m.postponed) == 0 {
		return nowhere
	}
	g := m.state.board
	covered := make([]bool, len(g.Cells))
	for _, r := range m.solution() {
		for cell := range r.Cells() {
			covered[g.Index(cell)] = true
		}
	}
	m.solver.Effort += len(covered)

	for i, cell := range m.postponed {
		if !covered[g.Index(cell.topLeft())] {
			m.postponed = slices.Delete(m.postponed, i, i+1)
			return cell
		}
	}
	return nowhere
}

func (m *placementModel) solution() []board.Rect {
	rects := m.state.solution()
	for id, first := range m.first {
		if first != sat.False {
			rects[id] = m.boxes[m.taken(first).Variable()].rect()
		}
	}
	return rects
}

// taken returns the placement that the solution just found gives to the clue whose literals start at first.
func (m *placementModel) taken(first sat.Literal) sat.Literal {
	for !m.solver.Value(first) {
		first = first.Plus(1)
	}
	return first
}

func (m *placementModel) forbidSolution() { m.solver.ForbidModel() }

// troubledCell returns a cell near the solver's last conflict.
func (m *placementModel) troubledCell() box {
	return m.boxes[m.solver.LastConflict().Variable()]
}
