package engine

// The cell model states a board as a formula with a variable for each clue and each cell that it
// reaches: "this clue owns this cell". A "?" with room has millions of placements, but it reaches
// only thousands of cells, and one learned clause about cells stands for a great many about placements.
//
// A clue's arms are the cells that it owns in its own row and column. Its cells form a rectangle
// just if it owns the neighbours of each that lie towards it, and every cell that is level with two
// of its arms. A numbered clue also has a variable for each placement, which sets where its arms end.

import (
	"context"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/sat"
)

// maxModelSize keeps a cell model under 512 MB. It counts cells reached and placements.
const maxModelSize = 1_500_000

type cellModel struct {
	*sat.Solver
	board  board.Grid
	clues  []modelClue
	owners [][]sat.Literal // by cell: a literal for each clue that reaches it
	cellOf []int32         // by variable: the index of its cell; the variables of placements come after these
	size   int             // how many variables it was made with
}

type modelClue struct {
	grid.Cell
	numbered   bool
	relaxed    bool        // it has no variables
	placements []placement // only if it is numbered

	top   int           // the first row that it reaches
	reach []span        // by row from top
	first []sat.Literal // by row from top: the literal of the first cell, which those of the others follow
}

// owns returns the literal that says that the clue's rectangle holds a cell, which may be off the board.
func (c *modelClue) owns(row, col int) sat.Literal {
	i := row - c.top
	if i < 0 || i >= len(c.reach) || col < int(c.reach[i].from) || col >= int(c.reach[i].to) {
		return sat.False
	}
	return c.first[i].Plus(col - int(c.reach[i].from))
}

// sides returns the literals that are all true just if the clue has the rectangle r, which must hold it.
func (c *modelClue) sides(r board.Rect) [8]sat.Literal {
	return [...]sat.Literal{
		c.owns(r.Row, c.Col), c.owns(r.Row-1, c.Col).Not(),
		c.owns(r.EndRow()-1, c.Col), c.owns(r.EndRow(), c.Col).Not(),
		c.owns(c.Row, r.Col), c.owns(c.Row, r.Col-1).Not(),
		c.owns(c.Row, r.EndCol()-1), c.owns(c.Row, r.EndCol()).Not(),
	}
}

// appendDiffers appends literals of which one is true just if the clue does not have the rectangle r.
func (c *modelClue) appendDiffers(clause []sat.Literal, r board.Rect) []sat.Literal {
	start := len(clause)
	for _, side := range c.sides(r) {
		if !slices.Contains(clause[start:], side.Not()) {
			clause = append(clause, side.Not())
		}
	}
	return clause
}

// A problem is what a cell model is made from: a board, or a part of one.
type problem struct {
	board     board.Grid
	taken     []board.Rect // cells that are not part of it, and hold no clues
	mustCover bool
	anyArea   areaRange
	guess     []board.Rect // by clue: where the search starts
	// relaxed, unless it is nil, says by clue which have their constraints switched off. See clue.relaxed.
	relaxed []bool
}

func wholeProblem(g board.Grid, guess []board.Rect) problem {
	return problem{board: g, mustCover: g.MustCover(), anyArea: leftoverAreas(g), guess: guess}
}

// newCellModel states a problem. The error is [ErrTooOpen] or that of ctx.
func newCellModel(ctx context.Context, p problem) (*cellModel, error) {
	const wordsPerVariable = 18
	obstacles := NewObstacles(p.board)
	for _, r := range p.taken {
		obstacles.Block(r)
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
			c.blockReach(obstacles) // so those cells need no owner
			continue
		}
		m.requireRectangle(c)
		if c.numbered {
			m.requirePlacement(c, p.guess[i])
		}
	}

	if p.mustCover {
		m.requireCover(obstacles)
	}
	return m, nil
}

// newModelClue works out which cells a clue reaches.
func newModelClue(ctx context.Context, o *Obstacles, cell grid.Cell, areas areaRange) modelClue {
	c := modelClue{Cell: cell, numbered: areas.least >= areas.most}
	if !c.numbered {
		c.top = o.sweep(cell, -1, areas.most)
		bottom := o.sweep(cell, +1, areas.most)
		c.reach = slices.Clone(o.free[c.top : bottom+1])
		return c
	}

	c.placements = o.appendPlacements(ctx, nil, noClue, cell, areas)
	extent := cellBox(cell.Row, cell.Col)
	candidates := make([]candidate, len(c.placements))
	for i, p := range c.placements {
		extent = extent.union(p.box)
		candidates[i].box = p.box
	}
	c.top = extent.top()
	c.reach = make([]span, extent.height())
	(&clue{Cell: cell, extent: extent}).computeReach(c.reach, candidates)
	return c
}

func (c *modelClue) size() int {
	size := len(c.placements)
	for _, columns := range c.reach {
		size += columns.length()
	}
	return size
}

func (c *modelClue) blockReach(o *Obstacles) {
	for i, columns := range c.reach {
		o.Block(board.Rect{Row: c.top + i, Col: int(columns.from), Width: columns.length(), Height: 1})
	}
}

// addCells makes a variable for each cell that a clue reaches. No two clues own the same cell.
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

// rivals keeps two clues from owning the same cell.
func (m *cellModel) rivals(l sat.Literal) []sat.Literal {
	if int(l.Variable()) >= len(m.cellOf) {
		return nil
	}
	return m.owners[m.cellOf[l.Variable()]]
}

// requireRectangle makes the cells of a clue a rectangle around it.
func (m *cellModel) requireRectangle(c *modelClue) {
	m.Add(c.owns(c.Row, c.Col))
	for i, columns := range c.reach {
		row := c.top + i

		// The cell just out of reach at each end keeps two arms from both growing too long.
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

// towards returns the number next to from on the side of to.
func towards(from, to int) int {
	if from < to {
		return from + 1
	}
	return from - 1
}

// requirePlacement makes a numbered clue take one of its placements.
func (m *cellModel) requirePlacement(c *modelClue, guess board.Rect) {
	chosen := make([]sat.Literal, len(c.placements))
	for i, p := range c.placements {
		chosen[i] = m.NewVariable(p.rect() == guess)
		for _, side := range c.sides(p.rect()) {
			m.Add(chosen[i].Not(), side)
		}
	}
	m.Add(chosen...)

	// These clauses follow from the others, but with them the clue claims its common cells, and
	// gives up those that it no longer reaches, without a search. A large clue has too many.
	const maxSupport = 50_000
	if len(c.placements)*c.size() > maxSupport {
		return
	}
	for i, columns := range c.reach {
		for col := int(columns.from); col < int(columns.to); col++ {
			m.addSupport(c, chosen, grid.Cell{Row: c.top + i, Col: col})
		}
	}
}

// addSupport says that a clue owns a cell only by a placement over it, and lacks a cell of its
// row or column only by one that is not.
func (m *cellModel) addSupport(c *modelClue, chosen []sat.Literal, cell grid.Cell) {
	owns := c.owns(cell.Row, cell.Col)
	over := append(make([]sat.Literal, 0, 32), owns.Not())
	apart := append(make([]sat.Literal, 0, 32), owns)
	for i, p := range c.placements {
		if p.overlaps(cellBox(cell.Row, cell.Col)) {
			over = append(over, chosen[i])
		} else {
			apart = append(apart, chosen[i])
		}
	}

	m.Add(over...)
	if cell.Row == c.Row || cell.Col == c.Col {
		m.Add(apart...)
	}
}

// requireCover gives every vacant cell an owner.
func (m *cellModel) requireCover(o *Obstacles) {
	for cell := range m.board.Bounds().Cells() {
		if o.cells[o.index(cell.Row, cell.Col)] == vacant {
			m.Add(m.owners[m.board.Index(cell)]...)
		}
	}
}

// impose keeps to the solutions that agree with p.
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

// forEachClue calls visit with each clue's literals for the two cells of an edge.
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

func (m *cellModel) armLength(c *modelClue, rowStep, colStep int) int {
	length := 1
	for m.Value(c.owns(c.Row+length*rowStep, c.Col+length*colStep)) {
		length++
	}
	return length - 1
}
