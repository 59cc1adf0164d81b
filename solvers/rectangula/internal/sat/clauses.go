package sat

import (
	"slices"
)

// A clauseStore keeps all the clauses in one slice, since a formula has hundreds of thousands of short ones.
//
// A clause is stored as its length, two links, and its literals. It watches its first two literals, which means
// that it is looked at only when one of those becomes false. The clauses that watch a literal form a linked list,
// and the two links are this clause's places in two such lists.
type clauseStore struct {
	words      []Literal
	watches    []clauseRef // by literal: the first clause that watches it
	learned    []clauseRef
	reductions int
}

// A clauseRef is where a clause starts in clauseStore.words.
type clauseRef int32

const noClause clauseRef = 0

// headerSize is how many words come before a clause's literals.
const headerSize = 3

func (c *clauseStore) literals(ref clauseRef) []Literal {
	return c.words[ref+headerSize:][:c.words[ref]]
}

func (c *clauseStore) next(ref clauseRef, side int) clauseRef {
	return clauseRef(c.words[int(ref)+1+side])
}

// add stores a clause of two or more literals.
func (c *clauseStore) add(literals []Literal) clauseRef {
	ref := clauseRef(len(c.words))
	c.words = append(c.words, Literal(len(literals)), 0, 0)
	c.words = append(c.words, literals...)
	c.watch(ref, 0)
	c.watch(ref, 1)
	return ref
}

// watch puts a clause at the head of the list of its first or second literal.
func (c *clauseStore) watch(ref clauseRef, side int) {
	l := c.words[int(ref)+headerSize+side]
	c.words[int(ref)+1+side] = Literal(c.watches[l])
	c.watches[l] = ref
}

// link makes next follow previous in the list of a literal, or head it if previous is noClause.
func (c *clauseStore) link(previous clauseRef, l Literal, next clauseRef) {
	if previous == noClause {
		c.watches[l] = next
		return
	}
	side := slices.Index(c.literals(previous), l)
	c.words[int(previous)+1+side] = Literal(next)
}

// reduce drops the longer half of the learned clauses, if there are many. That moves the rest, so
// no decision may be in force. The limit grows, so that the search always ends.
func (c *clauseStore) reduce() {
	const (
		firstLimit = 4000
		growth     = 500
	)
	if len(c.learned) <= firstLimit+growth*c.reductions {
		return
	}
	c.reductions++

	slices.SortStableFunc(c.learned, func(a, b clauseRef) int { return int(c.words[a] - c.words[b]) })
	keep := make(map[clauseRef]bool, len(c.learned))
	for i, ref := range c.learned {
		keep[ref] = i < len(c.learned)/2
	}

	old := clauseStore{words: c.words}
	c.words = make([]Literal, 1, len(old.words))
	c.learned = c.learned[:0]
	clear(c.watches)
	for ref := clauseRef(1); int(ref) < len(old.words); ref += headerSize + clauseRef(old.words[ref]) {
		kept, isLearned := keep[ref]
		switch {
		case !isLearned:
			c.add(old.literals(ref))
		case kept:
			c.learned = append(c.learned, c.add(old.literals(ref)))
		}
	}
}
