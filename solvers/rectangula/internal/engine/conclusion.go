package engine

// This file makes the last step of a suggestion, which says what the live placements allow a player to write down.

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// maxOptions is how many placements a picture can outline and still be read.
const maxOptions = 6

// A conclusion is the last step of an argument.
type conclusion struct {
	kind  StepKind
	clue  clueID // noClue for Linked and Parted
	focus box    // the clue's cell; for Linked the cell, and for Parted the two cells of a wall
	cover box    // for Owned: around the singles that the clue must cover
}

func (s *Suggester) aboutClue(kind StepKind, id clueID) conclusion {
	return conclusion{kind: kind, clue: id, focus: s.cellOf(id)}
}

// aboutSingles concludes that a clue covers some singles, which lie within cover.
func (s *Suggester) aboutSingles(id clueID, cover box) conclusion {
	return conclusion{kind: Owned, clue: id, focus: s.cellOf(id), cover: cover}
}

// directArguments returns the arguments that need no refutation, and whose marks would rule out at least one placement.
//
// An explanation asks for thousands of hints in a row, and on a large board weighing every argument for each
// would take many seconds. So with SimplestFirst, it returns only those near the last move if there are any.
func (s *Suggester) directArguments() []argument {
	for margin := 4; s.SimplestFirst && margin < max(s.board.Rows, s.board.Cols); margin *= 2 {
		window := boxOf(s.board.Around(s.near.rect(), margin))
		if arguments := s.directArgumentsAbout(slices.Clone(s.cluesNear(window))); len(arguments) > 0 {
			return arguments
		}
	}
	return s.directArgumentsAbout(allClues(len(s.clues)))
}

func (s *Suggester) directArgumentsAbout(clues []clueID) []argument {
	var arguments []argument
	for _, id := range clues {
		switch {
		case s.placed[id]:
		case !s.clues[id].common.holds(s.singlesOf[id]):
			arguments = append(arguments, argument{conclusion: s.aboutSingles(id, s.singlesOf[id])})
		case s.isContested(id):
			arguments = append(arguments, argument{conclusion: s.aboutClue(Shared, id)})
		}
	}
	return arguments
}

// isContested reports whether another clue reaches one of a clue's common cells.
func (s *Suggester) isContested(id clueID) bool {
	common := s.clues[id].common
	if common == s.uncontested[id] {
		return false
	}
	overlaps := func(p candidate) bool { return p.overlaps(common) }
	for _, other := range s.cluesNear(common) {
		if other != id && slices.ContainsFunc(s.live(&s.clues[other]), overlaps) {
			return true
		}
	}
	s.uncontested[id] = common
	return false
}

// marksOf returns what an argument lets a player write. Its refuted placements must have been discarded.
func (s *Suggester) marksOf(a argument) marks {
	if a.kind == Parted {
		return marks{cells: nowhere, walls: s.uncrossedEdges(a.refuted)}
	}
	options := s.optionsOf(a.conclusion)
	return marks{cells: commonCells(options), whole: len(options) == 1, anchor: a.focus}
}

// optionsOf returns the placements that a conclusion leaves. Every solution uses one of them.
func (s *Suggester) optionsOf(c conclusion) []candidate {
	switch c.kind {
	case Parted:
		return nil
	case Linked:
		return s.placementsOver(c.focus)
	case Searched:
		r := s.target[c.clue]
		return []candidate{{box: boxOf(r), id: s.findLive(r)}}
	case Owned:
		misses := func(p candidate) bool { return !p.holds(c.cover) }
		return slices.DeleteFunc(slices.Clone(s.live(&s.clues[c.clue])), misses)
	default:
		return s.live(&s.clues[c.clue])
	}
}

func commonCells(placements []candidate) box {
	common := everywhere
	for _, p := range placements {
		common = common.intersect(p.box)
	}
	return common
}

// placementsOver returns the live placements that hold all of some cells.
func (s *Suggester) placementsOver(cells box) []candidate {
	var over []candidate
	for _, id := range s.cluesNear(cells) {
		live := s.live(&s.clues[id])
		s.spend(len(live))
		for _, p := range live {
			if p.holds(cells) {
				over = append(over, p)
			}
		}
	}
	return over
}

// uncrossedEdges returns the edges that can become walls: those that one of the discarded placements crossed, and
// that no live placement crosses.
func (s *Suggester) uncrossedEdges(discarded []*refutedPlacement) []board.Edge {
	var edges []board.Edge
	for _, r := range discarded {
		inside := s.placements[r.id].rect()
		for cell := range inside.Cells() {
			for _, e := range [...]board.Edge{board.RightOf(cell), board.Below(cell)} {
				if inside.Contains(e.B) && !slices.Contains(edges, e) && len(s.placementsOver(edgeBox(e))) == 0 {
					edges = append(edges, e)
				}
			}
		}
	}
	return edges
}

// describeConclusion returns a conclusion as the last step of a suggestion.
func (s *Suggester) describeConclusion(c conclusion, m marks) SuggestedStep {
	step := SuggestedStep{Kind: c.kind}
	if c.clue != noClue {
		step.Clue = new(s.boardClue(c.clue))
	}
	if options := s.optionsOf(c); len(options) <= maxOptions {
		byID := func(p, q candidate) int { return cmp.Compare(p.id, q.id) }
		for _, p := range slices.SortedFunc(slices.Values(options), byID) {
			step.Options = append(step.Options, p.rect())
		}
	}

	switch c.kind {
	case Owned:
		step.Cells = s.decisiveSingles(c)
	case Shared:
		step.Cells = slices.Collect(m.cells.rect().Cells())
		if m.whole {
			step.Kind = Settled
			step.Cells = nil
		}
	case Linked:
		step.Cells = []grid.Cell{c.focus.topLeft()}
	case Parted:
		step.Cells = cellsBeside(m.walls)
	}
	return step
}

// decisiveSingles picks the singles to shade in a hint. It returns as few of a clue's singles as will rule out the
// same placements as all of them do.
func (s *Suggester) decisiveSingles(c conclusion) []grid.Cell {
	var singles []grid.Cell
	for cell := range c.cover.rect().Cells() {
		cover := s.coverage[s.board.Index(cell)]
		if cover.count == 1 && !s.clues[c.clue].common.overlaps(cellBox(cell.Row, cell.Col)) {
			singles = append(singles, cell)
		}
	}

	// Only the box around the singles matters, so start from one single on each side of that box.
	byRow := func(a, b grid.Cell) int { return a.Row - b.Row }
	byCol := func(a, b grid.Cell) int { return a.Col - b.Col }
	outermost := []grid.Cell{
		slices.MinFunc(singles, byRow), slices.MaxFunc(singles, byRow),
		slices.MinFunc(singles, byCol), slices.MaxFunc(singles, byCol),
	}

	left := len(s.optionsOf(c))
	return minimize(outermost, func(cells []grid.Cell) bool {
		cover := c.focus
		for _, cell := range cells {
			cover = cover.union(cellBox(cell.Row, cell.Col))
		}
		return len(s.optionsOf(s.aboutSingles(c.clue, cover))) == left
	})
}

// cellsBeside returns the cells on either side of some walls, once each, in reading order.
func cellsBeside(walls []board.Edge) []grid.Cell {
	var cells []grid.Cell
	for _, e := range walls {
		cells = append(cells, e.A, e.B)
	}
	slices.SortFunc(cells, func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return slices.Compact(cells)
}
