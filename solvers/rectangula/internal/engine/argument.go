package engine

// This file finds the hints that need a dead end or a chain, and picks the best of several hints.
//
// Ruling out one placement is of no use to a player, who has no way to write that down. A hint has to end in a
// rectangle, a wall or a join. So after probing has refuted some placements, this file looks at each clue, cell
// and edge near them, and asks which placements stand in the way of a mark there. For example, a wall can be drawn
// once every placement that crosses it is refuted. Those refutations, with the mark as their conclusion, make an
// argument.
//
// If there is no such argument, the refuted placements are removed and the others are probed again, in another
// round. A refutation from a later round depends on some earlier ones, which are called its premises.

import (
	"cmp"
	"maps"
	"slices"

	"puzzlebench/solvers/grid"
)

const (
	// maxSteps is the most steps that an argument may have. A longer one helps a player less than being told the
	// answer.
	maxSteps = 12
	// maxSupposed is how many placements one step may refute, if they all fail in the same way.
	maxSupposed = 3
	// stepLength is what each step adds to the length of an argument.
	stepLength = 3

	// cluesAtOnce is how many clues are probed, nearest to the last move first, before looking for an argument. It
	// is enough for all the open clues of a published puzzle.
	cluesAtOnce = 64
	// maxProbed keeps a clue with more live placements than this from being probed.
	maxProbed = 256
	// visitBudget is the most effort that one suggestion spends on probing. It takes a fraction of a second.
	visitBudget = 1 << 23
)

// An argument is some refutations, in order, and the conclusion that they allow.
type argument struct {
	conclusion
	refuted []*refutedPlacement
	length  int // how much a player has to check, where one link of a chain counts 1
}

// refutations holds the placements that have been refuted so far.
type refutations map[placementID]*refutedPlacement

func (r refutations) sorted() []placementID { return slices.Sorted(maps.Keys(r)) }

// spend counts some visits to placements against the budget of this suggestion.
func (s *Suggester) spend(visits int) {
	s.budget -= visits
	s.work += visits
}

// exhausted reports whether this suggestion must stop probing.
func (s *Suggester) exhausted() bool {
	return s.budget < 0 || s.isOutOfEffort()
}

func (s *Suggester) isOutOfEffort() bool {
	return s.effort()-s.effortBefore > s.EffortLeft || s.stopped()
}

// indirectArguments returns arguments that refute placements. Call it only when there is no direct argument.
func (s *Suggester) indirectArguments() []argument {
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
		if len(known) == len(earlier) || round == maxSteps {
			return nil
		}
	}
}

// cluesToProbe returns the open clues that are worth probing, those nearest to the last move first.
func (s *Suggester) cluesToProbe() []clueID {
	var clues []clueID
	for i := range s.clues {
		if c := &s.clues[i]; !c.settled() && c.live <= maxProbed && c.live != s.probedAt[i] {
			clues = append(clues, clueID(i))
		}
	}
	slices.SortStableFunc(clues, func(a, b clueID) int {
		return s.cellOf(a).distance(s.near) - s.cellOf(b).distance(s.near)
	})
	return clues
}

// probeClues returns the placements of some clues that can be refuted once those of earlier rounds are removed.
// Each keeps only the premises that it needs.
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
		r.premises = minimize(r.premises, func(premises []placementID) bool {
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

// isInTarget reports whether a placement is part of the target solution, in which case it cannot be refuted.
func (s *Suggester) isInTarget(id placementID) bool {
	return s.placements[id].rect() == s.target[s.ownerOf(id)]
}

// discardAll removes some placements, without applying any deduction to the result.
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

// argumentsAround returns the arguments that newly refuted placements allow. It looks at their clues, and at the
// cells in and beside them.
func (s *Suggester) argumentsAround(fresh []*refutedPlacement, known refutations) []argument {
	list := argumentList{Suggester: s, known: known}
	seen := map[grid.Cell]bool{}
	for i, r := range fresh {
		if id := s.ownerOf(r.id); i == 0 || id != s.ownerOf(fresh[i-1].id) {
			list.addForClue(id)
		}

		for cell := range s.board.Around(s.placements[r.id].rect(), 1).Cells() {
			if !seen[cell] && !s.exhausted() {
				seen[cell] = true
				list.addForCell(cell)
			}
		}
	}
	return list.arguments
}

// addForClue adds the arguments that leave a clue one placement, or that give it more common cells.
func (l *argumentList) addForClue(id clueID) {
	c := &l.clues[id]
	live := l.live(c)
	shared := l.aboutClue(Shared, id)
	l.add(shared, live, func(p candidate) bool { return l.isInTarget(p.id) })
	for _, larger := range l.extensions(c.common) {
		l.add(shared, live, func(p candidate) bool { return p.holds(larger) })
	}
}

// addForCell adds the arguments that put a wall beside a cell, give it an owner, or join it to a neighbour.
func (l *argumentList) addForCell(cell grid.Cell) {
	own := cellBox(cell.Row, cell.Col)
	over := l.placementsOver(own)
	for _, pair := range l.extensions(own) {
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

// addLinks adds the arguments that join a cell to a neighbour although it is not yet known which clue they belong
// to. The list over is the live placements that cover the cell.
func (l *argumentList) addLinks(cell box, over []candidate) {
	for _, pair := range l.extensions(cell) {
		left := l.placementsOver(pair)
		isRival := func(p candidate) bool { return l.ownerOf(p.id) != l.ownerOf(left[0].id) }
		if len(left) <= maxOptions && slices.ContainsFunc(left, isRival) && l.canBeSplit(pair) {
			l.add(conclusion{kind: Linked, clue: noClue, focus: cell}, over, func(p candidate) bool { return p.holds(pair) })
		}
	}
}

// canBeSplit reports whether some live placement covers one of two cells but not the other.
func (s *Suggester) canBeSplit(pair box) bool {
	splits := func(p candidate) bool { return p.overlaps(pair) && !p.holds(pair) }
	return slices.ContainsFunc(s.cluesNear(pair), func(id clueID) bool {
		return slices.ContainsFunc(s.live(&s.clues[id]), splits)
	})
}

// extensions returns up to four boxes: b with one more row or column on each side where the board has room.
func (s *state) extensions(b box) []box {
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

// add adds an argument for the conclusion c, provided that each of the placements either agrees with c or has been
// refuted.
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
	if len(steps) >= maxSteps {
		return
	}
	a := argument{conclusion: c, refuted: refuted}
	for _, alike := range steps {
		a.length += stepLength + len(alike[0].chain) + len(alike) - 1
	}
	l.arguments = append(l.arguments, a)
}

// appendWithPremises appends a refutation after all the refutations that it depends on. It skips any that the list
// already has.
func (r refutations) appendWithPremises(list []*refutedPlacement, id placementID) []*refutedPlacement {
	if slices.Contains(list, r[id]) {
		return list
	}
	for _, premise := range r[id].premises {
		list = r.appendWithPremises(list, premise)
	}
	return append(list, r[id])
}

// groupAlike divides refutations into the steps of a hint. Consecutive ones share a step if they have the same
// clue, chain and conflict, as in "If this 6 took either dashed rectangle…".
func (s *state) groupAlike(refuted []*refutedPlacement) [][]*refutedPlacement {
	var steps [][]*refutedPlacement
	for _, r := range refuted {
		if last := len(steps) - 1; last >= 0 && len(steps[last]) < maxSupposed && s.areAlike(steps[last][0], r) {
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

// describeRefutations returns the steps that refute some placements, and discards those placements.
func (s *Suggester) describeRefutations(refuted []*refutedPlacement) []SuggestedStep {
	for _, r := range refuted {
		if r.round > 0 {
			// The chain was found with every earlier refutation removed, but this argument removes only some.
			s.shorten(r)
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

// An argument is worth less if its marks are of little use, so one of these penalties is added to its length.
// Higher penalties save up to 5% of the hints on hard published puzzles, but the longest chain grows from 7 links
// to 14.
const (
	isRectangle    = 0
	settlesAClue   = 1
	leadsToMarks   = 2
	leadsToNothing = 2 * stepLength
)

// best returns the argument whose length plus penalty is least. Among equals it takes the one nearest to the last
// move.
func (s *Suggester) best(arguments []argument) argument {
	slices.SortStableFunc(arguments, func(a, b argument) int {
		return cmp.Or(a.length-b.length, a.focus.distance(s.near)-b.focus.distance(s.near))
	})

	best := arguments[0]
	least := best.length + s.penalty(best)
	for _, a := range arguments[1:] {
		if a.length >= least || s.isOutOfEffort() {
			break
		}
		if cost := a.length + s.penalty(a); cost < least {
			best = a
			least = cost
		}
	}
	return best
}

// penalty applies an argument's marks to see what they lead to, and then undoes them.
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
