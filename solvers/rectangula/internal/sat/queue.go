package sat

import "slices"

// A queue orders the variables for decisions. The variables of each conflict move to its front, so the search
// works where the trouble is. This is known as variable move-to-front, or VMTF.
//
// It is a doubly linked ring in which variable 0, the constant, marks both ends. Every variable before the cursor
// is assigned.
type queue struct {
	nodes  []node // by variable
	cursor int32
	moves  int
}

type node struct {
	prev, next int32
	priority   int // higher is nearer the front
}

// add puts a new variable at the back.
func (q *queue) add() {
	v := int32(len(q.nodes))
	q.nodes = append(q.nodes, node{priority: -int(v)})
	q.insertAfter(v, q.nodes[0].prev)
	q.cursor = q.nodes[0].next
}

func (q *queue) insertAfter(v, prev int32) {
	next := q.nodes[prev].next
	q.nodes[v].prev = prev
	q.nodes[v].next = next
	q.nodes[prev].next = v
	q.nodes[next].prev = v
}

// next returns the unassigned variable that is nearest the front, and reports whether there is one.
func (q *queue) next(isOpen func(int32) bool) (int32, bool) {
	for !isOpen(q.cursor) {
		next := q.nodes[q.cursor].next
		if next == 0 {
			return 0, false
		}
		q.cursor = next
	}
	return q.cursor, true
}

// reopen records that a variable has become unassigned.
func (q *queue) reopen(v int32) {
	if q.nodes[v].priority > q.nodes[q.cursor].priority {
		q.cursor = v
	}
}

// bump moves some variables to the front, in their present order.
func (q *queue) bump(variables []int32) {
	slices.SortFunc(variables, func(a, b int32) int { return q.nodes[a].priority - q.nodes[b].priority })
	for _, v := range variables {
		q.moveToFront(v)
	}
}

func (q *queue) moveToFront(v int32) {
	if v == 0 {
		return
	}
	n := &q.nodes[v]
	q.nodes[n.prev].next = n.next
	q.nodes[n.next].prev = n.prev
	q.insertAfter(v, 0)

	q.moves++
	n.priority = q.moves
	q.cursor = v
}
