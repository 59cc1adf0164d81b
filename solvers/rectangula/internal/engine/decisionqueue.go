package engine

import (
	"cmp"
	"slices"
)

// A decisionQueue orders the clues for the search to decide on. It starts in reading order, and the
// clues of each conflict move to the front. SAT solvers call this variable move-to-front, or VMTF.
//
// It is a doubly linked list with a cursor. No clue before the cursor is open.
type decisionQueue struct {
	nodes  []queueNode // by clue
	front  clueID
	cursor clueID
	bumped []clueID // the clues of the conflict that is being analysed
}

type queueNode struct {
	prev, next clueID
	priority   int // higher is nearer the front
	bumped     bool
}

// newDecisionQueue needs at least one clue.
func newDecisionQueue(clues int) decisionQueue {
	nodes := make([]queueNode, clues)
	for i := range nodes {
		nodes[i] = queueNode{prev: clueID(i - 1), next: clueID(i + 1), priority: -i}
	}
	nodes[0].prev = noClue
	nodes[clues-1].next = noClue
	return decisionQueue{nodes: nodes}
}

// next returns the open clue that is nearest the front, or noClue.
func (q *decisionQueue) next(isOpen func(clueID) bool) clueID {
	for !isOpen(q.cursor) {
		next := q.nodes[q.cursor].next
		if next == noClue {
			return noClue
		}
		q.cursor = next
	}
	return q.cursor
}

// reopen records that a clue may be open again.
func (q *decisionQueue) reopen(id clueID) {
	if q.nodes[id].priority > q.nodes[q.cursor].priority {
		q.cursor = id
	}
}

// bump records that a clue has a part in the conflict that is being analysed.
func (q *decisionQueue) bump(id clueID) {
	if !q.nodes[id].bumped {
		q.nodes[id].bumped = true
		q.bumped = append(q.bumped, id)
	}
}

// moveBumpedToFront moves the bumped clues to the front in their present order, and first ahead of them all.
func (q *decisionQueue) moveBumpedToFront(first clueID) {
	slices.SortFunc(q.bumped, func(a, b clueID) int { return cmp.Compare(q.nodes[a].priority, q.nodes[b].priority) })
	for _, id := range q.bumped {
		q.nodes[id].bumped = false
		q.moveToFront(id)
	}
	q.moveToFront(first)

	q.bumped = q.bumped[:0]
	q.cursor = q.front
}

func (q *decisionQueue) moveToFront(id clueID) {
	if id == q.front {
		return
	}
	node := &q.nodes[id]
	q.nodes[node.prev].next = node.next
	if node.next != noClue {
		q.nodes[node.next].prev = node.prev
	}

	front := &q.nodes[q.front]
	node.prev = noClue
	node.next = q.front
	node.priority = front.priority + 1
	front.prev = id
	q.front = id
}
