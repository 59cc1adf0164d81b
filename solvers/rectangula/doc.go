// Package rectangula solves, explains, grades and generates Rectangula puzzles,
// and reads and writes the notations that people bring them in.
//
// A solution gives every clue a rectangle of its area that lies on the board,
// holds no other clue and overlaps no other rectangle. Cells may stay bare.
// Where the clues add up to the board's area none can, and the game is Shikaku.
// A clue of [AnyArea] takes any area, and a board with one must be covered entirely.
//
// Get a [Board] from [Parse], [NewBoard] or [Generate]. [Solve] finds its solutions, and [Diagnose]
// says why it has none. [Grade], [Explain] and [Hint] reason about it as a person would.
//
// A [Position] is a game in progress, with walls and joins as well as rectangles. [CompleteFrom] says
// whether it is right so far, and [Suggest] gives a hint that ends at the next thing to write down.
package rectangula
