package engine

// This file builds arguments from refuted placements, and picks the best.
//
// To refute a placement is of no use to a player unless a mark can record it. So for each clue, cell
// and edge near a refuted placement, it asks which placements stand in the way of a mark there. If
// all of those are refuted, they and that conclusion are an argument.
//
// If there is none, the refuted placements are set aside and the rest are probed again, in another round.

import (
	"cmp"
	"maps"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

const (
	// mostSteps is the longest argument that is of more use than a search.
	mostSteps = 12
	// mostSupposed is how many placements one step may refute, if they all fail in the same way.
	mostSupposed = 3
	// stepLength is the length of a step, where that of an inference in a chain is 1.
	stepLength = 3

	// cluesAtOnce is how many clues are probed, nearest first, before any argument will do.
	// It is enough for all the open clues of a published puzzle.
	cluesAtOnce = 64
	// mostProbed is the most placements that a clue may have and be probed.
	mostProbed = 256
	// visitBudget bounds the work of one suggestion on a board with a lot of room, to a fraction of a second.
	visitBudget = 1 << 23
)

// An argument is some refutations, in order, and the conclusion that they allow.
type argument struct {
	conclusion
	refuted []*refutedPlacement
	length  int // how much there is to check
}

// refutations is the placements that have been refuted so far.
type refutations map[placementID]*refutedPlacement

func (r refutations) sorted() []placementID { return slices.Sorted(maps.Keys(r)) }

func (s *Suggester) spend(visits int) {
	s.budget -= visits
	s.work += visits
}

func (s *Suggester) exhausted() bool {
	return s.budget < 0 || s.effort()-s.probeStart > s.ProbeEffort || s.stopped()
}

// indirectArguments returns arguments that refute placements. Call it only when there is no direct argument.
func (s *Suggester) indirectArguments() []argument {
	s.probeStart = s.effort()
	defer func() { s.ProbeEffort -= s.effort() - s.probeStart }()

	clues := s.cluesToProbe()
	if s.SimplestFirst {
		if arguments := s.argumentsBy(DeadEnd, clues); len(arguments) > 0 {
			return arguments
		}
	}
	if arguments := s.argumentsBy(Chain, clues); len(arguments) > 0 {
		return arguments
	}

	for _, id := range clues {
		s.probedAt[id] = s.clues[id].live
	}
	return nil
}

// argumentsBy probes the placements of some clues by [DeadEnd] or [Chain], round after round, until the
// refuted placements allow an argument or a round refutes nothing.
func (s *Suggester) argumentsBy(by Deduction, clues []clueID) []argument {
	s.budget = visitBudget
	known := refutations{}
	for round := 0; ; round++ {
		earlier := known.sorted()
		for chunk := range slices.Chunk(clues, cluesAtOnce) {
			fresh := s.probeClues(by, chunk, earlier)
			for _, r := range fresh {
				r.round = round
				known[r.id] = r
			}
			if arguments := s.argumentsAround(fresh, known); len(arguments) > 0 {
				return arguments
			}
		}
		if len(known) == len(earlier) || round == mostSteps {
			return nil
		}
	}
}

// cluesToProbe returns open clues, the nearest first.
func (s *Suggester) cluesToProbe() []clueID {
	var clues []clueID
	for i := range s.clues {
		if c := &s.clues[i]; !c.settled() && c.live <= mostProbed && c.live != s.probedAt[i] {
			clues = append(clues, clueID(i))
		}
	}
	slices.SortStableFunc(clues, func(a, b clueID) int {
		return s.cellOf(a).distance(s.near) - s.cellOf(b).distance(s.near)
	})
	return clues
}

// probeClues refutes what placements of some clues it can, given those refuted in earlier rounds.
func (s *Suggester) probeClues(by Deduction, clues []clueID, earlier []placementID) []*refutedPlacement {
	base := len(s.trail)
	s.discardAll(earlier)
	var refuted []*refutedPlacement
	for _, id := range clues {
		c := &s.clues[id]
		for p := c.first; p < c.end && !s.exhausted(); p++ {
			if !s.isLive(p) || s.isInTarget(p) {
				continue
			}
			if r := s.refute(p, by, base); r != nil {
				refuted = append(refuted, r)
			}
		}
	}
	s.undo(base)

	for _, r := range refuted {
		r.premises = minimise(r.premises, func(premises []placementID) bool {
			if s.exhausted() {
				return false
			}
			defer s.undo(base)
			s.discardAll(premises)
			return s.refutes(r.id, r.chain)
		})
	}
	return refuted
}

func (s *Suggester) isInTarget(id placementID) bool {
	return s.placements[id].rect() == s.target[s.ownerOf(id)]
}

// discardAll removes some placements, and draws no inference from that.
func (s *Suggester) discardAll(ids []placementID) {
	for _, id := range ids {
		s.discard(id)
	}
	s.spend(len(ids))
	s.catchUp()
	s.singles = s.singles[:0]
}

// An argumentList collects the arguments that some refutations allow.
type argumentList struct {
	*Suggester
	known     refutations
	arguments []argument
}

// argumentsAround returns the arguments about the clues of some fresh refutations, and the cells in or beside them.
func (s *Suggester) argumentsAround(fresh []*refutedPlacement, known refutations) []argument {
	list := argumentList{Suggester: s, known: known}
	seen := map[grid.Cell]bool{}
	for i, r := range fresh {
		if id := s.ownerOf(r.id); i == 0 || id != s.ownerOf(fresh[i-1].id) {
			list.addForClue(id)
		}

		inside := s.placements[r.id].rect()
		around := board.Rect{Row: inside.Row - 1, Col: inside.Col - 1, Width: inside.Width + 2, Height: inside.Height + 2}
		for cell := range around.Intersect(s.board.Bounds()).Cells() {
			if !seen[cell] && !s.exhausted() {
				seen[cell] = true
				list.addForCell(cell)
			}
		}
	}
	return list.arguments
}

// addForClue adds the arguments that settle a clue, or that give it more common cells.
func (l *argumentList) addForClue(id clueID) {
	c := &l.clues[id]
	live := l.live(c)
	shared := l.aboutClue(Shared, id)
	l.add(shared, live, func(p candidate) bool { return l.isInTarget(p.id) })
	for _, larger := range l.grown(c.common) {
		l.add(shared, live, func(p candidate) bool { return p.holds(larger) })
	}
}

// addForCell adds the arguments that put a wall beside a cell, give it an owner, or join it to a neighbour.
func (l *argumentList) addForCell(cell grid.Cell) {
	own := cellBox(cell.Row, cell.Col)
	over := l.placementsOver(own)
	for _, pair := range l.grown(own) {
		crosses := func(p candidate) bool { return p.holds(pair) }
		if pair.topLeft() == cell && slices.ContainsFunc(over, crosses) {
			l.add(conclusion{kind: Parted, clue: noClue, focus: pair}, over, func(p candidate) bool { return !crosses(p) })
		}
	}
	if !l.mustCover {
		return
	}
	if count := l.coverage[l.board.Index(cell)].count; count == 1 || count >= exemptCount {
		return
	}

	right := slices.IndexFunc(over, func(p candidate) bool { return l.isInTarget(p.id) })
	owner := l.ownerOf(over[right].id)
	l.add(l.aboutSingles(owner, own), over, func(p candidate) bool { return l.ownerOf(p.id) == owner })
	if l.onlyCover == nil && !l.SimplestFirst {
		l.addLinks(own, over)
	}
}

// addLinks adds the arguments that join a cell to a neighbour, and leave its owner open.
func (l *argumentList) addLinks(cell box, over []candidate) {
	for _, pair := range l.grown(cell) {
		left := l.placementsOver(pair)
		isRival := func(p candidate) bool { return l.ownerOf(p.id) != l.ownerOf(left[0].id) }
		if len(left) <= mostOptions && slices.ContainsFunc(left, isRival) && l.isSplit(pair) {
			l.add(conclusion{kind: Linked, clue: noClue, focus: cell}, over, func(p candidate) bool { return p.holds(pair) })
		}
	}
}

// isSplit reports whether a live placement has just one of two cells.
func (s *Suggester) isSplit(pair box) bool {
	splits := func(p candidate) bool { return p.overlaps(pair) && !p.holds(pair) }
	return slices.ContainsFunc(s.cluesNear(pair), func(id clueID) bool {
		return slices.ContainsFunc(s.live(&s.clues[id]), splits)
	})
}

// grown returns b with one more row or column, on each side where the board has room.
func (s *state) grown(b box) []box {
	var boxes []box
	beside := [...]grid.Cell{
		{Row: b.top() - 1, Col: b.left()},
		{Row: b.top(), Col: b.left() - 1},
		{Row: b.top(), Col: b.right() + 1},
		{Row: b.bottom() + 1, Col: b.left()},
	}
	for _, cell := range beside {
		if cell.In(s.board.Rows, s.board.Cols) {
			boxes = append(boxes, b.union(cellBox(cell.Row, cell.Col)))
		}
	}
	return boxes
}

// add adds an argument for c, if each of the placements either agrees with it or has been refuted.
func (l *argumentList) add(c conclusion, placements []candidate, agrees func(candidate) bool) {
	var refuted []*refutedPlacement
	for _, p := range placements {
		if agrees(p) {
			continue
		}
		if l.known[p.id] == nil {
			return
		}
		refuted = l.known.appendWithPremises(refuted, p.id)
	}
	slices.SortFunc(refuted, func(a, b *refutedPlacement) int { return cmp.Or(a.round-b.round, int(a.id-b.id)) })

	steps := l.groupAlike(refuted)
	if len(steps) >= mostSteps {
		return
	}
	a := argument{conclusion: c, refuted: refuted}
	for _, alike := range steps {
		a.length += stepLength + len(alike[0].chain) + len(alike) - 1
	}
	l.arguments = append(l.arguments, a)
}

// appendWithPremises appends a refutation and all that it depends on, but for those in the list already.
func (r refutations) appendWithPremises(list []*refutedPlacement, id placementID) []*refutedPlacement {
	if slices.Contains(list, r[id]) {
		return list
	}
	for _, premise := range r[id].premises {
		list = r.appendWithPremises(list, premise)
	}
	return append(list, r[id])
}

// groupAlike parts refutations into steps. Neighbours share one if their clue, chain and conflict are the same.
func (s *state) groupAlike(refuted []*refutedPlacement) [][]*refutedPlacement {
	var steps [][]*refutedPlacement
	for _, r := range refuted {
		if last := len(steps) - 1; last >= 0 && len(steps[last]) < mostSupposed && s.areAlike(steps[last][0], r) {
			steps[last] = append(steps[last], r)
		} else {
			steps = append(steps, []*refutedPlacement{r})
		}
	}
	return steps
}

func (s *state) areAlike(a, b *refutedPlacement) bool {
	return s.ownerOf(a.id) == s.ownerOf(b.id) && a.breaks == b.breaks && slices.Equal(a.forced, b.forced)
}

// describeRefutations discards placements in turn, and returns the steps that refute them.
func (s *Suggester) describeRefutations(refuted []*refutedPlacement) []SuggestedStep {
	for _, r := range refuted {
		if r.round > 0 {
			s.shorten(r) // its chain was found with more set aside than this argument refutes
		}
		s.discardAll([]placementID{r.id})
	}

	var steps []SuggestedStep
	for _, alike := range s.groupAlike(refuted) {
		first := alike[0]
		step := SuggestedStep{Kind: Refuted, Clue: new(s.boardClue(s.ownerOf(first.id))), Breaks: first.breaks}
		for _, r := range alike {
			step.Supposed = append(step.Supposed, s.placements[r.id].rect())
		}
		for _, cells := range first.forced {
			step.Forced = append(step.Forced, cells.rect())
		}
		steps = append(steps, step)
	}
	return steps
}

// The penalties that are added to an argument's length, by what its marks are good for. Higher ones
// save up to 5% of the hints on hard published puzzles, but the longest chain grows from 7 inferences to 14.
const (
	isRectangle    = 0
	settlesAClue   = 1
	leadsToMarks   = 2
	leadsToNothing = 2 * stepLength
)

// best returns the argument with the least length and penalty. Of those it takes the nearest.
func (s *Suggester) best(arguments []argument) argument {
	slices.SortStableFunc(arguments, func(a, b argument) int {
		return cmp.Or(a.length-b.length, a.focus.distance(s.near)-b.focus.distance(s.near))
	})

	best := arguments[0]
	least := best.length + s.penalty(best)
	for _, a := range arguments[1:] {
		if a.length >= least || s.stopped() {
			break
		}
		if cost := a.length + s.penalty(a); cost < least {
			best = a
			least = cost
		}
	}
	return best
}

// penalty tries an argument's marks, to see what they lead to.
func (s *Suggester) penalty(a argument) int {
	start := len(s.trail)
	for _, r := range a.refuted {
		s.discard(r.id)
	}
	m := s.marksOf(a)
	s.undo(start)
	if m.whole {
		return isRectangle
	}

	defer s.undo(start)
	open := s.open
	s.apply(m)
	isNew := func(i inference) bool { return i.single != nowhere || s.clues[i.clue].common != m.cells }
	switch {
	case s.open < open:
		return settlesAClue
	case slices.ContainsFunc(s.appendPending(nil), isNew):
		return leadsToMarks
	}
	return leadsToNothing
}
