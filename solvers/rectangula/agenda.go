package rectangula

import (
	"cmp"
	"slices"
)

// An agenda orders the clues for choosing: at first in reading order, then
// those in the latest conflict first. It is a linked list with a cursor, ahead
// of which every clue is settled.
type agenda struct {
	links  []agendaLink
	front  int32
	cursor int32
	noted  []int32
}

type agendaLink struct {
	ahead, behind int32
	rank          int // higher is nearer the front
	noted         bool
}

const noClue = -1

// newAgenda needs at least one clue.
func newAgenda(clues int) agenda {
	a := agenda{links: make([]agendaLink, clues)}
	for i := range a.links {
		a.links[i] = agendaLink{ahead: int32(i - 1), behind: int32(i + 1), rank: -i}
	}
	a.links[clues-1].behind = noClue
	return a
}

// next returns the open clue that is nearest the front.
func (a *agenda) next(open func(int32) bool) (clue int32, ok bool) {
	for !open(a.cursor) {
		behind := a.links[a.cursor].behind
		if behind == noClue {
			return noClue, false
		}
		a.cursor = behind
	}
	return a.cursor, true
}

// reopen says that a clue may no longer be settled.
func (a *agenda) reopen(clue int32) {
	if a.links[clue].rank > a.links[a.cursor].rank {
		a.cursor = clue
	}
}

// note says that a clue has a part in the present conflict.
func (a *agenda) note(clue int32) {
	if !a.links[clue].noted {
		a.links[clue].noted = true
		a.noted = append(a.noted, clue)
	}
}

// promote moves the noted clues to the front in their present order, and first ahead of them all.
func (a *agenda) promote(first int32) {
	slices.SortFunc(a.noted, func(x, y int32) int { return cmp.Compare(a.links[x].rank, a.links[y].rank) })
	for _, clue := range append(a.noted, first) {
		a.links[clue].noted = false
		a.moveToFront(clue)
	}
	a.noted, a.cursor = a.noted[:0], a.front
}

func (a *agenda) moveToFront(clue int32) {
	if clue == a.front {
		return
	}
	link := &a.links[clue]
	a.links[link.ahead].behind = link.behind
	if link.behind != noClue {
		a.links[link.behind].ahead = link.ahead
	}
	*link = agendaLink{ahead: noClue, behind: a.front, rank: a.links[a.front].rank + 1}
	a.links[a.front].ahead = clue
	a.front = clue
}
