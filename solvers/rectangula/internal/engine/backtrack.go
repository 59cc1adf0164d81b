package engine

// A small board is solved by plain backtracking, with its live placements as the bits of a few words.
//
// The deductions are those of propagate.go, but one AND removes up to 64 placements, and taking back a guess only
// restores the words. On the published puzzles that takes half the time of propagation followed by the SAT solver:
// see BenchmarkSolve. It does not scale, so it declines a large board, and gives up after a few hundred guesses.

import (
	"math/bits"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

const (
	// maxSmallSide is how many rows or columns a small board may have.
	maxSmallSide = wordBits
	// maxWords is how many words the placements of a small board may fill.
	maxWords = 32
	// maxGuesses is how many placements backtracking may try before it gives up.
	maxGuesses = 300
)

// A placementSet has a bit for each placement. The bits of one clue are all in the same word.
type placementSet [maxWords]uint64

// A backtracker looks for the first solutions of a small board, depth first. Its memory can be reused.
type backtracker struct {
	clues []clueBits // by clueID
	boxes []box      // by bit
	owner []clueID   // by bit
	index boxIndex   // of boxes
	rows  int

	progress
	changed placementSet // has a bit of each clue that has yet to claim its common cells

	wanted    int // how many solutions to look for
	solutions [][]board.Rect
	guesses   int
	effort    int
}

// progress is the part of a backtracker that has to be restored to take back a guess.
type progress struct {
	live placementSet
	// unowned has a bit for each cell that must be covered and that no clue is yet sure to cover, a word to a row.
	unowned [maxSmallSide]uint64
}

// clueBits says where a clue's placements are in a placementSet.
type clueBits struct {
	word int
	mask uint64
}

// backtrack tries to answer a question about a state, which it does not change.
// The verdict is Unknown if the board is not small, or needs too many guesses.
func (s *state) backtrack(q question) Result {
	b := &s.backtracker
	if max(s.board.Rows, s.board.Cols) > maxSmallSide || s.onlyCover != nil || !b.load(s) {
		return Result{Verdict: puzzle.Unknown}
	}
	b.wanted = 2
	if q.anyOne {
		b.wanted = 1
	}
	triedAll := b.explore()
	s.work += b.effort

	switch {
	case len(b.solutions) == 2:
		return Result{Verdict: puzzle.Multiple, Solution: b.solutions[0], Other: b.solutions[1]}
	case len(b.solutions) == 1 && triedAll:
		return Result{Verdict: puzzle.Unique, Solution: b.solutions[0]}
	case len(b.solutions) == 1:
		return Result{Verdict: puzzle.Unknown, Solution: b.solutions[0]}
	case triedAll:
		return Result{Verdict: puzzle.None}
	}
	return Result{Verdict: puzzle.Unknown}
}

// load copies the live placements of a state, and reports whether they fit.
func (b *backtracker) load(s *state) bool {
	*b = backtracker{
		clues:     b.clues[:0],
		boxes:     b.boxes[:0],
		owner:     b.owner[:0],
		index:     b.index,
		rows:      s.board.Rows,
		solutions: b.solutions[:0],
	}
	if s.mustCover {
		for row := range b.rows {
			b.unowned[row] = 1<<s.board.Cols - 1
		}
	}

	for id := range s.clues {
		c := &s.clues[id]
		if !b.addClue(s.live(c)) {
			return false
		}
		if c.queued {
			b.changed[b.clues[id].word] |= b.clues[id].mask
		} else {
			b.markOwned(c.claimed)
		}
	}
	b.index.reset(s.board.Rows, s.board.Cols, b.boxes)
	return true
}

// addClue gives bits to the placements of the next clue, and reports whether they fit.
func (b *backtracker) addClue(placements []candidate) bool {
	if len(placements) > wordBits {
		return false
	}
	for len(b.boxes)%wordBits+len(placements) > wordBits {
		// Pad to the end of the word. These bits are never live, so any box and owner will do.
		b.boxes = append(b.boxes, placements[0].box)
		b.owner = append(b.owner, noClue)
	}
	first := len(b.boxes)
	if first+len(placements) > maxWords*wordBits {
		return false
	}

	for _, p := range placements {
		b.boxes = append(b.boxes, p.box)
		b.owner = append(b.owner, clueID(len(b.clues)))
	}
	c := clueBits{word: first / wordBits, mask: (1<<len(placements) - 1) << (first % wordBits)}
	b.clues = append(b.clues, c)
	b.live[c.word] |= c.mask
	return true
}

// explore collects the solutions that the live placements allow. It reports whether it tried every
// possibility, rather than ending early because it has enough solutions or has no guesses left.
func (b *backtracker) explore() bool {
	for b.propagate() {
		if b.allSettled() {
			b.solutions = append(b.solutions, b.solution())
			return len(b.solutions) < b.wanted
		}
		if b.guesses == maxGuesses {
			return false
		}
		b.guesses++

		c := b.clueToGuess()
		choices := b.live[c.word] & c.mask
		guess := choices & -choices // the lowest bit
		before := b.progress
		b.remove(c.word, choices&^guess)
		if !b.explore() {
			return false
		}

		b.progress = before
		b.changed = placementSet{}
		b.remove(c.word, guess)
	}
	return true
}

func (b *backtracker) remove(word int, placements uint64) {
	b.changed[word] |= b.live[word] & placements
	b.live[word] &^= placements
}

// propagate applies the first three deductions until none applies. It reports false at a conflict.
func (b *backtracker) propagate() bool {
	if !b.claimAll() {
		return false
	}

	// Go round the rows until a whole round finds no single.
	row := 0
	for quietRows := 0; quietRows < b.rows; quietRows++ {
		if b.unowned[row] != 0 && !b.coverSingles(row) {
			return false
		}
		if b.hasChanged() {
			quietRows = -1
			if !b.claimAll() {
				return false
			}
		}
		row = (row + 1) % b.rows
	}
	return true
}

func (b *backtracker) hasChanged() bool {
	var all uint64
	for _, word := range b.changed[:len(b.index.words)] {
		all |= word
	}
	return all != 0
}

// claimAll has the changed clues claim their common cells until none is left.
// It reports false if a clue has lost all its placements.
func (b *backtracker) claimAll() bool {
	for b.hasChanged() {
		for word := range b.index.words {
			for b.changed[word] != 0 {
				c := b.clues[b.owner[firstBit(word, b.changed[word])]]
				if b.live[word]&c.mask == 0 {
					return false
				}
				b.claim(c)
			}
		}
	}
	return true
}

// claim removes the placements of other clues that overlap a clue's common cells.
func (b *backtracker) claim(c clueBits) {
	const claimEffort = 10
	own := b.live[c.word] & c.mask
	common := everywhere
	for set := own; set != 0; set &= set - 1 {
		common = common.intersect(b.boxes[firstBit(c.word, set)])
	}

	from, to := b.index.wordsNear(common)
	for word := from; word < to; word++ {
		b.remove(word, b.index.words[word].overlapping(common))
	}
	// The clue's own placements overlap those cells too, so put them back.
	b.live[c.word] |= own
	b.changed[c.word] &^= c.mask

	b.markOwned(common)
	b.effort += claimEffort
}

func (b *backtracker) markOwned(cells box) {
	columns := uint64(1<<cells.width()-1) << cells.left()
	for row := cells.top(); row <= cells.bottom(); row++ {
		b.unowned[row] &^= columns
	}
}

// coverSingles finds the cells of a row that only one clue reaches, and removes that clue's placements
// that miss them. It reports false if no clue reaches some cell.
func (b *backtracker) coverSingles(row int) bool {
	var onRow placementSet
	from, to := b.index.wordsNear(cellBox(row, 0))
	for word := from; word < to; word++ {
		onRow[word] = b.live[word] & b.index.words[word].rows.between(row, row)
	}
	b.effort += bits.OnesCount64(b.unowned[row]) * (to - from)

	for cells := b.unowned[row]; cells != 0; cells &= cells - 1 {
		col := bits.TrailingZeros64(cells)

		// Count the words that have placements over the cell. If there is just one, the sums are its values.
		var words, wordSum int
		var over uint64
		for word := from; word < to; word++ {
			set := onRow[word] & b.index.words[word].cols.between(col, col)
			words += oneIf(set != 0)
			wordSum += oneIf(set != 0) * word
			over |= set
		}
		if words == 0 {
			return false
		}
		if words > 1 {
			continue
		}

		owner := b.clues[b.owner[firstBit(wordSum, over)]]
		if over&^owner.mask == 0 {
			b.remove(owner.word, owner.mask&^over)
		}
	}
	return true
}

func (b *backtracker) allSettled() bool {
	count := 0
	for _, word := range b.live[:len(b.index.words)] {
		count += bits.OnesCount64(word)
	}
	return count == len(b.clues)
}

// clueToGuess returns the open clue with the most blank cells for each of its placements. A guess there decides a
// lot, and leaves few alternatives to try.
func (b *backtracker) clueToGuess() clueBits {
	var best clueBits
	bestCells, bestCount := -1, 1
	for _, c := range b.clues {
		count := bits.OnesCount64(b.live[c.word] & c.mask)
		if count == 1 {
			continue
		}
		cells := b.firstLive(c).area() - 1
		if cells*bestCount > bestCells*count {
			best = c
			bestCells, bestCount = cells, count
		}
	}
	b.effort += len(b.clues)
	return best
}

func (b *backtracker) firstLive(c clueBits) box {
	return b.boxes[firstBit(c.word, b.live[c.word]&c.mask)]
}

func (b *backtracker) solution() []board.Rect {
	rects := make([]board.Rect, len(b.clues))
	for i, c := range b.clues {
		rects[i] = b.firstLive(c).rect()
	}
	return rects
}
