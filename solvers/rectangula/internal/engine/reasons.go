package engine

// The trail records the cause of each removal. Its reasons are the placements that had to go first
// for that cause to apply. Together they are the implication graph that conflict analysis and hints
// walk. Reasons are worked out from the geometry when they are needed, and are not stored.

// A cause says why a placement was removed.
type cause struct {
	kind causeKind
	ref  int32 // a clue, a cell or a clause, by kind: use the methods below
}

type causeKind uint8

const (
	byDecision causeKind = iota // it was chosen against or discarded, and has no reasons
	byClaim                     // it overlaps the common cells of another clue
	bySingle                    // it misses a cell that no other clue reaches
	byClause                    // it is not in a learned clause that no other clue can satisfy
)

func claimedBy(id clueID) cause { return cause{kind: byClaim, ref: int32(id)} }
func missesSingle(cell box) cause {
	return cause{kind: bySingle, ref: int32(cell.top()<<8 | cell.left())}
}
func notInClause(id clauseID) cause { return cause{kind: byClause, ref: int32(id)} }

func (c cause) claimant() clueID { return clueID(c.ref) }
func (c cause) single() box      { return cellBox(int(c.ref>>8), int(c.ref&0xff)) }
func (c cause) clause() clauseID { return clauseID(c.ref) }

// causeOf returns why a placement was removed.
func (s *state) causeOf(id placementID) cause { return s.trail[s.removedAt(id)-1].cause }

// A reasonFunc appends to a set the reasons why a cause removes a placement.
type reasonFunc func(set []placementID, id placementID, why cause) []placementID

// appendReasons is the reasonFunc for the deductions.
func (s *state) appendReasons(set []placementID, id placementID, why cause) []placementID {
	p := &s.placements[id]
	switch why.kind {
	case byClaim:
		// The claimant has lost every placement that would leave room for this one.
		return s.appendByOverlap(set, why.claimant(), p.box, false)
	case bySingle:
		return s.appendOthersOver(set, p.owner, why.single())
	}
	return set
}

// appendByOverlap appends the placements of a clue, live or not, that overlap b or, if overlapping
// is false, those that do not.
func (s *state) appendByOverlap(set []placementID, owner clueID, b box, overlapping bool) []placementID {
	c := &s.clues[owner]
	s.work += int(c.end - c.first)
	for id := c.first; id < c.end; id++ {
		if s.placements[id].overlaps(b) == overlapping {
			set = append(set, id)
		}
	}
	return set
}

// appendOthersOver appends the placements that cover a cell, live or not, of every clue but one.
func (s *state) appendOthersOver(set []placementID, except clueID, cell box) []placementID {
	for other := range s.nearby.overlapping(cell) {
		if other != except {
			set = s.appendByOverlap(set, other, cell, true)
		}
	}
	return set
}

// conflictSet returns the removed placements that between them make the conflict.
// Every solution uses at least one of them.
func (s *state) conflictSet(appendReasons reasonFunc) []placementID {
	id := s.conflict.clue
	if cell := s.conflict.cell; cell != nowhere {
		set := s.appendByOverlap(nil, id, cell, true)
		return s.appendOthersOver(set, id, cell)
	}
	set := s.appendRemoved(nil, id)
	return appendReasons(set, s.firstLive(id).id, s.conflict.cause)
}
