// Package engine solves, grades and explains Rectangula boards, and finds why one has no solution.
// Its results are plain values; package rectangula puts them into words.
//
// Nearly everything here is constraint propagation. Each clue is a variable, and its domain is its
// placements: the rectangles of its area that hold it and no other clue. A deduction removes
// placements, and a trail records the removals so that they can be undone.
//
// The terms are these:
//
//   - A placement is live until it is removed.
//   - A clue is settled when it has one live placement, and open while it has more.
//   - A clue's common cells are in all of its live placements. It claims them by removing the
//     placements of other clues that overlap them.
//   - A clue reaches the cells that are in any of its live placements.
//   - A single is a cell that only one clue reaches, like a hidden single in Sudoku. That clue is its owner.
//   - A conflict is a clue that would lose its last placement, or a cell that must be covered
//     and that no clue reaches.
//
// A board whose "?" clues have a lot of room is solved another way: see cellmodel.go.
//
// Read state.go first, then propagate.go, and then search.go, explain.go or suggest.go.
package engine
