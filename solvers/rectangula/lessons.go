package rectangula

import (
	"cmp"
	"slices"
)

// A lesson is a set of placements of which every solution uses at least one.
// It has nothing to say while two clues can still meet it, so it watches a
// member of each of two clues and is looked at only when one of those goes.
type lesson struct {
	members []int32
	watched [2]int32
	pinned  bool // it rules out a solution already found, so it cannot be learnt again
}

type lessons struct {
	all      []lesson
	watchers [][]int32 // by placement, the lessons that watch it
	members  int       // the total over all lessons
	forgets  int
}

// full reports whether it is time to forget. The room grows, so that the
// search always ends, but stops where memory would become a burden.
func (l *lessons) full() bool {
	const firstRoom, moreRoom, maxMembers = 2000, 300, 16 << 20
	return len(l.all) > firstRoom+moreRoom*l.forgets || l.members > maxMembers
}

func (l *lessons) pinNewest() { l.all[len(l.all)-1].pinned = true }

// record stores a lesson that watches its first member and, unless it is about one clue alone, other.
func (s *search) record(members []int32, other int32) int32 {
	l := &s.lessons
	index := int32(len(l.all))
	l.all = append(l.all, lesson{members: members, watched: [2]int32{members[0], other}})
	l.members += len(members)
	if other != noPlacement {
		if l.watchers == nil {
			l.watchers = make([][]int32, len(s.placements))
		}
		l.watchers[members[0]] = append(l.watchers[members[0]], index)
		l.watchers[other] = append(l.watchers[other], index)
	}
	return index
}

// review looks at the lessons that watch a placement that has just been removed.
func (s *search) review(removed int32) {
	l := &s.lessons
	if l.watchers == nil {
		return
	}
	l.watchers[removed] = slices.DeleteFunc(l.watchers[removed], func(index int32) bool {
		return !s.broken.found && s.rewatch(index, removed)
	})
}

// rewatch moves a lesson's watch off a removed placement. If only one clue can
// still meet the lesson, it narrows that clue instead and reports false.
func (s *search) rewatch(index, removed int32) bool {
	l := &s.lessons.all[index]
	if l.watched[0] == removed {
		l.watched[0], l.watched[1] = l.watched[1], removed
	}
	kept := &s.placements[l.watched[0]]
	if kept.removed == 0 && s.clues[kept.owner].live == 1 {
		return false // already met
	}
	s.work += len(l.members)
	for _, id := range l.members {
		if p := &s.placements[id]; p.removed == 0 && p.owner != kept.owner {
			l.watched[1] = id
			s.lessons.watchers[id] = append(s.lessons.watchers[id], index)
			return true
		}
	}
	s.narrow(kept.owner, index)
	return false
}

// narrow removes the placements of a clue that are not in a lesson.
func (s *search) narrow(clue, index int32) {
	members := s.lessons.all[index].members
	for _, id := range members {
		s.marked[id] = true
	}
	s.removeIf(clue, cause{byLesson, index}, func(id int32) bool { return !s.marked[id] })
	for _, id := range members {
		s.marked[id] = false
	}
}

// forget drops the longer half of the lessons. No choice may be in force.
func (s *search) forget() {
	old := s.lessons
	s.lessons = lessons{forgets: old.forgets + 1}
	slices.SortStableFunc(old.all, func(a, b lesson) int { return cmp.Compare(len(a.members), len(b.members)) })
	for i, l := range old.all {
		if i < len(old.all)/2 || l.pinned {
			s.lessons.all[s.record(l.startingAtWatch(), l.watched[1])].pinned = l.pinned
		}
	}
}

// startingAtWatch returns the members with the first watched one in front, as record expects.
func (l lesson) startingAtWatch() []int32 {
	i := slices.Index(l.members, l.watched[0])
	l.members[0], l.members[i] = l.members[i], l.members[0]
	return l.members
}
