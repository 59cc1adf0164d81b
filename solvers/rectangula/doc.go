// Package rectangula solves, explains, grades and generates Rectangula puzzles,
// and reads and writes the notations that people bring them in.
//
// A solution gives every clue a rectangle of its area that lies on the board,
// holds no other clue and overlaps no other rectangle. Cells may stay bare, that is, uncovered.
// If the clues add up to the board's area, every cell ends up covered, and the game is Shikaku.
// A clue of [AnyArea] takes any area, and a board with one must be covered entirely.
//
// Get a [Board] from [Parse], [NewBoard] or [Compose]. [Solve] finds its solutions, and [Diagnose]
// says why it has none. [Grade] and [Explain] reason about it as a person would.
//
// A [Position] is a game in progress, with walls and joins as well as rectangles. [SolveFrom] says
// whether it is right so far, and [Suggest] gives a hint that ends at the next thing to write down.
//
// A board is too open if its "?" clues have so much room that its possible rectangles, more than three
// million, would not fit in memory. The functions that solve a board return an error for such a board.
package rectangula
