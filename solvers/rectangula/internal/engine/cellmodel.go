package engine

// The cell model states a board as a formula for the SAT solver, with a variable for each clue and each cell that
// the clue could cover. The variable means "this clue owns this cell".
//
// It is for boards whose "?" clues have a lot of room. Such a clue has millions of possible rectangles, but can
// cover only thousands of cells. And one learned clause, such as "if this clue owns that cell, then the other clue
// does not own this one", rules out a great many rectangles at once.
//
// Two rules make the cells of a clue into a rectangle. For the clue C:
//
//      . a . x      1. If C owns x, it owns the neighbours of x that are nearer to C: the cell to the
//      . . . .         left of x and the cell below it.
//      . C . b      2. If C owns a, in its own column, and b, in its own row, it owns the corner x.
//
// So the rectangle is fixed by how far the clue's cells run along its own row and column. These four runs are
// called its arms. A clue whose area is known also has a variable for each of its shapes, such as 3 wide and
// 4 high, which says what the lengths of its opposite arms add up to.

import (
	"context"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/sat"
)

// maxModelSize is the most variables that a cell model may have. It keeps the model under 512 MB.
const maxModelSize = 1_500_000

// A cellModel is a board as a formula, together with the SAT solver that holds the formula.
type cellModel struct {
	*sat.Solver
	board  board.Grid
	clues  []modelClue
	owners [][]sat.Literal // by cell: a literal for each clue that reaches it
	cellOf []int32         // by variable: the index of its cell; the variables of shapes come after these
	size   int             // how many variables it was made with
}

// A modelClue is a clue with its variables in a cell model.
type modelClue struct {
	grid.Cell
	hasArea bool    // its area is known: it is a number, or the only "?"
	relaxed bool    // see clue.relaxed; such a clue has no variables
	shapes  []shape // those of its placements, if hasArea is set

	top   int           // the first row that it reaches
	reach []span        // by row from top: the columns that it reaches
	first []sat.Literal // by row from top: the literal of the leftmost cell; the others' follow it
}

type shape struct{ width, height int }

// owns returns the literal that means "the clue owns this cell". It is sat.False for a cell that the clue cannot
// reach, including any cell off the board.
func (c *modelClue) owns(row, col int) sat.Literal {
	i := row - c.top
	if i < 0 || i >= len(c.reach) || col < int(c.reach[i].from) || col >= int(c.reach[i].to) {
		return sat.False
	}
	return c.first[i].Plus(col - int(c.reach[i].from))
}

// sides returns eight literals that together mean "the clue's rectangle is r": each of its four arms includes the
// last cell of r in that direction, and does not include the next cell. The clue must lie inside r.
func (c *modelClue) sides(r board.Rect) [8]sat.Literal {
	return [...]sat.Literal{
		c.owns(r.Row, c.Col), c.owns(r.Row-1, c.Col).Not(),
		c.owns(r.EndRow()-1, c.Col), c.owns(r.EndRow(), c.Col).Not(),
		c.owns(c.Row, r.Col), c.owns(c.Row, r.Col-1).Not(),
		c.owns(c.Row, r.EndCol()-1), c.owns(c.Row, r.EndCol()).Not(),
	}
}

// appendDiffers extends a clause with "or the clue's rectangle is not r".
func (c *modelClue) appendDiffers(clause []sat.Literal, r board.Rect) []sat.Literal {
	start := len(clause)
	for _, side := range c.sides(r) {
		if !slices.Contains(clause[start:], side.Not()) {
			clause = append(clause, side.Not())
		}
	}
	return clause
}

// A problem is what a cell model is made from: a whole board, or a part of one that is to be redrawn.
type problem struct {
	board     board.Grid
	taken     []board.Rect // cells to leave out, none of which holds a clue
	mustCover bool
	anyArea   areaRange    // the areas that a "?" may take
	guess     []board.Rect // by clue: the rectangle that the search tries first
	// relaxed, unless it is nil, says by clue which have their constraints switched off. See clue.relaxed.
	relaxed []bool
}

func wholeProblem(g board.Grid, guess []board.Rect) problem {
	return problem{board: g, mustCover: g.MustCover(), anyArea: leftoverAreas(g), guess: guess}
}

// newCellModel writes a problem as a formula. The error is [ErrTooOpen] or that of ctx.
func newCellModel(ctx context.Context, p problem) (*cellModel, error) {
	const wordsPerVariable = 18
	obstacles := newObstacleMap(p.board)
	for _, r := range p.taken {
		obstacles.block(r)
	}

	m := &cellModel{board: p.board, owners: make([][]sat.Literal, len(p.board.Cells))}
	for given := range p.board.Clues() {
		areas := p.anyArea
		if given.Area != board.AnyArea {
			areas = exactly(given.Area)
		}
		c := newModelClue(ctx, obstacles, given.Cell, areas)
		c.relaxed = p.relaxed != nil && p.relaxed[len(m.clues)]
		m.clues = append(m.clues, c)
		if !c.relaxed {
			m.size += c.size()
		}
		if m.size > maxModelSize {
			return nil, ErrTooOpen
		}
	}

	m.Solver = sat.New(m.size, wordsPerVariable*m.size, m.rivals)
	m.cellOf = make([]int32, 1, 1+m.size) // variable 0 is the solver's constant
	for i := range m.clues {
		if c := &m.clues[i]; !c.relaxed {
			m.addCells(c, p.guess[i])
		}
	}
	for i := range m.clues {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		c := &m.clues[i]
		if c.relaxed {
			c.blockReach(obstacles) // a cell that a relaxed clue reaches needs no owner
			continue
		}
		m.requireRectangle(c)
		if c.hasArea {
			m.requireShape(c, p.guess[i])
		}
	}

	if p.mustCover {
		m.requireCover(obstacles)
	}
	return m, nil
}

// newModelClue works out which cells a clue reaches and, if its area is known, its shapes.
func newModelClue(ctx context.Context, o *obstacleMap, cell grid.Cell, areas areaRange) modelClue {
	c := modelClue{Cell: cell, hasArea: areas.least >= areas.most}
	if !c.hasArea {
		c.top = o.sweep(cell, -1, areas.most)
		bottom := o.sweep(cell, +1, areas.most)
		c.reach = slices.Clone(o.free[c.top : bottom+1])
		return c
	}

	placements := o.appendPlacements(ctx, nil, noClue, cell, areas)
	extent := cellBox(cell.Row, cell.Col)
	candidates := make([]candidate, len(placements))
	for i, p := range placements {
		extent = extent.union(p.box)
		candidates[i].box = p.box
		c.shapes = append(c.shapes, shape{width: p.width(), height: p.height()})
	}
	c.shapes = slices.Clone(slices.Compact(c.shapes)) // placements of one shape are listed together
	c.top = extent.top()
	c.reach = make([]span, extent.height())
	(&clue{Cell: cell, extent: extent}).computeReach(c.reach, candidates)
	return c
}

// size returns how many variables the clue needs.
func (c *modelClue) size() int {
	size := len(c.shapes)
	for _, columns := range c.reach {
		size += columns.length()
	}
	return size
}

// blockReach marks every cell that the clue reaches as an obstacle.
func (c *modelClue) blockReach(o *obstacleMap) {
	for i, columns := range c.reach {
		o.block(board.Rect{Row: c.top + i, Col: int(columns.from), Width: columns.length(), Height: 1})
	}
}

// addCells makes a variable for each cell that a clue reaches. The search first tries to give the clue the cells
// of guess.
func (m *cellModel) addCells(c *modelClue, guess board.Rect) {
	c.first = make([]sat.Literal, len(c.reach))
	for i, columns := range c.reach {
		for col := int(columns.from); col < int(columns.to); col++ {
			cell := grid.Cell{Row: c.top + i, Col: col}
			owns := m.NewVariable(guess.Contains(cell))
			if col == int(columns.from) {
				c.first[i] = owns
			}

			index := m.board.Index(cell)
			m.owners[index] = append(m.owners[index], owns)
			m.cellOf = append(m.cellOf, int32(index))
		}
	}
}

// rivals returns the literals of all the clues that could own the same cell as l. The solver lets at most one of
// them be true.
func (m *cellModel) rivals(l sat.Literal) []sat.Literal {
	if int(l.Variable()) >= len(m.cellOf) {
		return nil
	}
	return m.owners[m.cellOf[l.Variable()]]
}

// requireRectangle adds the clauses for the two rules at the top of this file.
func (m *cellModel) requireRectangle(c *modelClue) {
	m.Add(c.owns(c.Row, c.Col))
	for i, columns := range c.reach {
		row := c.top + i

		// Include the first cell out of reach at each end of the row. The clue cannot own that cell, so the second
		// rule forbids the two arms from both growing long enough to make it a corner.
		for col := int(columns.from) - 1; col <= int(columns.to); col++ {
			owns := c.owns(row, col)
			if row != c.Row {
				m.Add(owns.Not(), c.owns(towards(row, c.Row), col))
			}
			if col != c.Col {
				m.Add(owns.Not(), c.owns(row, towards(col, c.Col)))
			}
			if row != c.Row && col != c.Col {
				m.Add(owns, c.owns(row, c.Col).Not(), c.owns(c.Row, col).Not())
			}
		}
	}
}

// towards returns from moved by one step in the direction of to.
func towards(from, to int) int {
	if from < to {
		return from + 1
	}
	return from - 1
}

// requireShape makes a clue whose area is known take one of its shapes.
func (m *cellModel) requireShape(c *modelClue, guess board.Rect) {
	alongRow := func(offset int) sat.Literal { return c.owns(c.Row, c.Col+offset) }
	alongColumn := func(offset int) sat.Literal { return c.owns(c.Row+offset, c.Col) }

	hasShape := make([]sat.Literal, len(c.shapes))
	for i, s := range c.shapes {
		hasShape[i] = m.NewVariable(s == shape{width: guess.Width, height: guess.Height})
		m.requireLength(hasShape[i], s.width, alongRow)
		m.requireLength(hasShape[i], s.height, alongColumn)
	}
	m.Add(hasShape...)
}

// requireLength says that if hasShape is true, a clue owns exactly length cells of its own row or column.
// The function owns returns the literal of the cell at some offset from the clue along that line.
//
// Take two cells that are length apart, with the clue between them or on one of them. A run of that length
// through the clue includes exactly one of the two.
func (m *cellModel) requireLength(hasShape sat.Literal, length int, owns func(offset int) sat.Literal) {
	for before := range length + 1 {
		first, second := owns(-before), owns(length-before)
		m.Add(hasShape.Not(), first.Not(), second.Not())
		m.Add(hasShape.Not(), first, second)
	}
}

// requireCover requires an owner for every cell that is not an obstacle.
func (m *cellModel) requireCover(o *obstacleMap) {
	for cell := range m.board.Bounds().Cells() {
		if o.cells[o.index(cell.Row, cell.Col)] == vacant {
			m.Add(m.owners[m.board.Index(cell)]...)
		}
	}
}

// impose adds clauses that allow only the solutions that agree with p.
func (m *cellModel) impose(p board.Position) {
	for _, r := range p.Rects {
		i := slices.IndexFunc(m.clues, func(c modelClue) bool { return r.Contains(c.Cell) })
		if i < 0 || !m.board.Holds(r) {
			m.Add(sat.False)
			return
		}
		for _, side := range m.clues[i].sides(r) {
			m.Add(side)
		}
	}

	for _, e := range p.Walls {
		if m.board.HasEdge(e) {
			m.forEachClue(e, func(a, b sat.Literal) { m.Add(a.Not(), b.Not()) })
		}
	}
	for _, e := range p.Joins {
		if !m.board.HasEdge(e) {
			m.Add(sat.False)
			return
		}
		m.Add(m.owners[m.board.Index(e.A)]...)
		m.forEachClue(e, func(a, b sat.Literal) { m.Add(a.Not(), b) })
	}
}

// forEachClue calls visit once for each clue, with the literals that say that it owns the two cells of an edge.
func (m *cellModel) forEachClue(e board.Edge, visit func(a, b sat.Literal)) {
	for i := range m.clues {
		c := &m.clues[i]
		visit(c.owns(e.A.Row, e.A.Col), c.owns(e.B.Row, e.B.Col))
	}
}

func (m *cellModel) solve(ctx context.Context, maxSteps int) sat.Outcome {
	return m.Solve(ctx, sat.True, maxSteps)
}

func (m *cellModel) forbidSolution() {
	var differs []sat.Literal
	for i, r := range m.solution() {
		differs = m.clues[i].appendDiffers(differs, r)
	}
	m.Add(differs...)
}

// solution returns the rectangle of each clue in the model that the solver has just found.
func (m *cellModel) solution() []board.Rect {
	rects := make([]board.Rect, len(m.clues))
	for i := range m.clues {
		c := &m.clues[i]
		up := m.armLength(c, -1, 0)
		left := m.armLength(c, 0, -1)
		rects[i] = board.Rect{
			Row:    c.Row - up,
			Col:    c.Col - left,
			Width:  left + 1 + m.armLength(c, 0, +1),
			Height: up + 1 + m.armLength(c, +1, 0),
		}
	}
	return rects
}

// armLength returns how many cells a clue owns in one direction, not counting its own, in the solution just found.
func (m *cellModel) armLength(c *modelClue, rowStep, colStep int) int {
	length := 1
	for m.Value(c.owns(c.Row+length*rowStep, c.Col+length*colStep)) {
		length++
	}
	return length - 1
}
