// Package engine solves and grades Rectangula boards, gives hints, and finds why a board has no solution.
// Its results are plain values, which package rectangula puts into words.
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
//   - To probe a placement is to suppose it and look for a conflict. A conflict refutes the placement.
//   - Effort is the number of placements visited. Limits are set on effort, and not on time, so that a
//     result is the same on every machine.
//
// Read state.go first, and then propagate.go. After those, solve.go says how a board is searched,
// grade.go how it is graded, and suggest.go how a hint is found.
package engine
