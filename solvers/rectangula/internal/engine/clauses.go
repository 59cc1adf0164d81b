package engine

// This file stores learned clauses and propagates them, by the method of two watched literals.
//
// Nothing follows from a clause while two clues can still satisfy it. So it watches a member of
// each of two clues, and is looked at only when one of those is removed.

import (
	"cmp"
	"slices"
)

// A clause is a set of placements of which every solution uses at least one.
type clause struct {
	members []placementID
	// watched is two members with different owners. If one clue owns them all, the second is noPlacement.
	watched [2]placementID
	// permanent is true if the clause blocks a solution already found, and so could not be learned again.
	permanent bool
}

// A clauseID is the place of a clause in clauseStore.all.
type clauseID int32

type clauseStore struct {
	all        []clause
	watchers   [][]clauseID // by placement: the clauses that watch it; nil until one does
	members    int          // the total over all clauses
	reductions int          // how often the store has been reduced
}

// full reports whether it is time to reduce the store. The limit on clauses grows, so that the
// search always ends. The limit on members is where memory would become a burden.
func (c *clauseStore) full() bool {
	const (
		firstLimit = 2000
		growth     = 300
		maxMembers = 16 << 20
	)
	return len(c.all) > firstLimit+growth*c.reductions || c.members > maxMembers
}

// keepNewest makes the clause that was added last permanent.
func (c *clauseStore) keepNewest() { c.all[len(c.all)-1].permanent = true }

func (c *clauseStore) watch(member placementID, id clauseID) {
	c.watchers[member] = append(c.watchers[member], id)
}

// addClause stores a clause and starts its watches.
func (s *search) addClause(c clause) clauseID {
	store := &s.clauses
	id := clauseID(len(store.all))
	store.all = append(store.all, c)
	store.members += len(c.members)
	if c.watched[1] == noPlacement {
		return id
	}

	if store.watchers == nil {
		store.watchers = make([][]clauseID, len(s.placements))
	}
	store.watch(c.watched[0], id)
	store.watch(c.watched[1], id)
	return id
}

// visitWatchers looks at the clauses that watch a placement that has just been removed.
func (s *search) visitWatchers(removed placementID) {
	watchers := s.clauses.watchers
	if watchers == nil {
		return
	}
	remaining := watchers[removed][:0]
	for _, id := range watchers[removed] {
		if s.conflict.found || !s.moveWatch(id, removed) {
			remaining = append(remaining, id)
		}
	}
	watchers[removed] = remaining
}

// moveWatch moves a clause's watch off a removed placement, and reports whether it did.
// If only one clue can still satisfy the clause, it applies the clause to that clue instead.
func (s *search) moveWatch(id clauseID, removed placementID) bool {
	c := &s.clauses.all[id]
	if c.watched[0] == removed {
		c.watched[0], c.watched[1] = c.watched[1], c.watched[0]
	}
	other := &s.placements[c.watched[0]]
	if other.isLive() && s.clues[other.owner].settled() {
		return false // the clause is satisfied
	}

	s.work += len(c.members)
	for _, member := range c.members {
		if p := &s.placements[member]; p.isLive() && p.owner != other.owner {
			c.watched[1] = member
			s.clauses.watch(member, id)
			return true
		}
	}
	s.applyClause(id, other.owner)
	return false
}

// applyClause removes the placements of a clue that are not in a clause.
func (s *search) applyClause(id clauseID, target clueID) {
	members := s.clauses.all[id].members
	s.setMarks(members, true)
	s.removeFunc(target, notInClause(id), func(p placementID) bool { return !s.marked[p] })
	s.setMarks(members, false)
}

// reduceClauses drops the longer half of the clauses. That renumbers the rest, so no decision may be
// in force: the causes of the removals that remain on the trail are then never read again.
func (s *search) reduceClauses() {
	old := s.clauses.all
	s.clauses = clauseStore{reductions: s.clauses.reductions + 1}
	slices.SortStableFunc(old, func(a, b clause) int { return cmp.Compare(len(a.members), len(b.members)) })

	for i, c := range old {
		if i < len(old)/2 || c.permanent {
			c.moveFirstWatchToFront()
			s.addClause(c)
		}
	}
}

// moveFirstWatchToFront puts the members in the order of a clause that has just been learned.
func (c *clause) moveFirstWatchToFront() {
	i := slices.Index(c.members, c.watched[0])
	c.members[0], c.members[i] = c.members[i], c.members[0]
}
