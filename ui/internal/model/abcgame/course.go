package abcgame

// This file is the course. A lesson's board is a puzzle with one solution, most of which is written in.

import (
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/model/game"
)

type (
	lesson = game.Lesson[State, Marks]
	stage  = game.Stage[State, Marks]
)

func course() []lesson {
	return []lesson{
		rulesLesson(), pencilLesson(),
		onlyCellLesson(), onlyLetterLesson(), mustTouchLesson(), mustReachLesson(), whatIfLesson(),
		wholePuzzleLesson(),
	}
}

func rulesLesson() lesson {
	return lesson{
		Title: "The rules",
		Start: position("CHJXBOVLFNURGPEKWTSQDYMI 0 4", "IJKLA ....M T...N US..O VWRQP"),
		Stages: []stage{{
			Text: "The letters A to Y make a path: each touches the one before, at a side or a corner. " +
				"B must touch A, so click the outlined cell and type B.",
			Marks: outline(Marks{}, at(1, 3)),
			Done:  written('B', at(1, 3)),
		}, {
			Text: "Each letter must also be on the line that its arrow points along. C's is the lit diagonal. " +
				"Click the outlined cell, and this time click the C on the border.",
			Marks: outline(lit('C'), at(2, 2)),
			Done:  written('C', at(2, 2)),
		}, {
			Text: "Dragging is quicker. Press on C, and drag through the cells marked D, E and F. " +
				"If a letter goes astray, Ctrl+Z or a right click takes it away.",
			Marks: Marks{}.
				with(board.MarkPossible, 'D', at(3, 3)).
				with(board.MarkPossible, 'E', at(2, 3)).
				with(board.MarkPossible, 'F', at(1, 2)),
			Done: written('F', at(1, 2)),
		}, {
			Text: "You can work backwards too. Drag from I with the right button through the cells marked H and G, " +
				"or just type them in.",
			Marks: Marks{}.with(board.MarkPossible, 'H', at(1, 0)).with(board.MarkPossible, 'G', at(1, 1)),
			Done:  written('G', at(1, 1)),
		}, {
			Text:  "The bold letters on the border are still to place. Find the cells for X and Y on their lit lines.",
			Marks: lit('X', 'Y'),
		}},
		Moral: "Those are both rules: a letter touches the one before it, and stays on its arrow's line. " +
			"Point at any border letter to light its line.",
	}
}

func pencilLesson() lesson {
	upper, lower := at(1, 0), at(3, 0)
	return lesson{
		Title: "Pencil marks",
		Start: position("BKYTECSVOXFGMRPHUWJILDNQ 3 3", "VUTPQ .NOSR XYMED .LFAC JIHGB"),
		Stages: []stage{{
			Text: "K's column has two free cells. Note that down: press Space for pencil marks, " +
				"then click each outlined cell and type K. Typing it again rubs it out.",
			Marks: outline(lit('K'), upper, lower),
			Done:  pencilled('K', lower, upper),
		}, {
			Text:  "W has the same two cells, so pencil it in both. A mark stands on the side that faces its arrow.",
			Marks: outline(lit('W'), upper, lower),
			Done:  pencilled('W', upper, lower),
		}, {
			Text: "K must touch J, so it is in the lower cell. Press Space to put the pencil down, " +
				"and write K there. Watch its other mark.",
			Marks: outline(Marks{}, lower),
			Done:  written('K', lower),
		}, {
			Text:  "Writing K cleared its other mark. W has one mark left, so write it there.",
			Marks: outline(Marks{}, upper),
		}},
		Moral: "Pencil a letter in every cell where it can still go, best when it has two or three. " +
			"Hints go on from your marks.",
	}
}

func onlyCellLesson() lesson {
	return lesson{
		Title: "Only cell",
		Start: position("IQXDEHWCGMRUYJNVTBSKLPOF 2 0", "YCDEF BXONG APWM. QR.I. ST.KJ"),
		Stages: []stage{{
			Text:  "Look along U's lit row. Only one cell of it is free, so U must go there. Write it in.",
			Marks: lit('U'),
			Done:  written('U', at(4, 2)),
		}, {
			Text:  "V's column had two free cells, and U has just taken one. Write V in the other.",
			Marks: lit('V'),
			Done:  written('V', at(3, 2)),
		}, {
			Text: "H and L are left. Point at each on the border: which has only one free cell? Start with that one.",
		}},
		Moral: "Each letter that you write takes a cell from others. Look again at the lines that pass through it.",
	}
}

func onlyLetterLesson() lesson {
	return lesson{
		Title: "Only letter",
		Start: position("TCKLQSOMJEDWUPNVFIYBXRGH 3 0", "IHLMO JKGNP EFYQR ADX.. C.VW."),
		Stages: []stage{{
			Text: "Start from a cell this time. Four arrows point at the outlined one: B, W, K and F. " +
				"Three of those are faded, as they are on the board already. Write the fourth there.",
			Marks: outline(Marks{}, at(4, 1)),
			Done:  written('B', at(4, 1)),
		}, {
			Text:  "Look at both ends of this cell's row and column. Which of those four letters is not yet on the board?",
			Marks: outline(Marks{}, at(3, 4)),
			Done:  written('S', at(3, 4)),
		}, {
			Text:  "T and U share the diagonal. U must touch V, and T takes the cell that is left.",
			Marks: lit('T', 'U'),
		}},
		Moral: "Every cell needs a letter. Count the arrows of its row and column, " +
			"and those in the corners if it is on a diagonal.",
	}
}

func mustTouchLesson() lesson {
	return lesson{
		Title: "Must touch",
		Start: position("RFEHXSKWUTJQDYIPLCNOMGVB 1 2", "..WXY C.AVU ..KIT MLHJS NOPQR"),
		Stages: []stage{{
			Text:  "B's row has two free cells, but only one of them touches A. Write B there.",
			Marks: lit('B'),
			Done:  written('B', at(0, 1)),
		}, {
			Text: "It works with a letter that is not placed yet, too. G's row has two free cells. " +
				"Press Space, and pencil G in both.",
			Marks: outline(lit('G'), at(2, 0), at(2, 1)),
			Done:  pencilled('G', at(2, 1), at(2, 0)),
		}, {
			Text: "F must touch G, wherever G is. The top of F's column touches neither of G's cells. " +
				"Press Space again, and write F in its other free cell.",
			Marks: lit('F').with(board.MarkRuledOut, 'F', at(0, 0)),
			Done:  written('F', at(2, 0)),
		}, {
			Text: "G has one cell left now. Write it in, and then E and D.",
		}},
		Moral: "A letter must touch both the one before it and the one after. " +
			"This is the deduction that you will use most.",
	}
}

func mustReachLesson() lesson {
	return lesson{
		Title: "Must reach",
		Start: position("ISMHVCQKLUTXWYDOJRFPNBEG 1 2", "KJHGF LIADE .MUBC ...VY .POXW"),
		Stages: []stage{{
			Text:  "T must touch U, which leaves it two cells of its row. Press Space, and pencil T in both.",
			Marks: outline(lit('T'), at(3, 1), at(3, 2)),
			Done:  pencilled('T', at(3, 1), at(3, 2)),
		}, {
			Text: "S could be in any of three cells, but all are in the first column. One T is too far away " +
				"to touch any of them. Press Space again, and write T in the other cell.",
			Marks: lit('S').with(board.MarkCells, 'S', at(2, 0), at(3, 0), at(4, 0)),
			Done:  written('T', at(3, 1)),
		}, {
			Text:  "Q has only one free cell on its diagonal. Write it in.",
			Marks: lit('Q'),
			Done:  written('Q', at(4, 0)),
		}, {
			Text: "R must touch Q. Write it in, and then S and N.",
		}},
		Moral: "A letter must be within one step of its neighbour's line, even when you know nothing else " +
			"about that neighbour. Medium puzzles need this.",
	}
}

func whatIfLesson() lesson {
	supposingR := lit('S', 'T')
	supposingR.supposed = withLetter(abcpath.Board{}, at(1, 0), 'R')
	return lesson{
		Title: "What if",
		Start: position("USVPONXWRCJKGDBLHTYIMQFE 3 4", ".VWEY ..FXD .QGBC JHPMA IKLON"),
		Stages: []stage{{
			Text: "Nothing simple works here. When you are stuck, find a letter with two cells and try one. " +
				"R has two: press Space, and pencil it in both.",
			Marks: outline(lit('R'), at(1, 0), at(1, 1)),
			Done:  pencilled('R', at(1, 1), at(1, 0)),
		}, {
			Text: "What if R were in the dashed ring? S and T share that column, and R would keep them apart. " +
				"They must touch, so press Space again and write R in its other cell.",
			Marks: supposingR.with(board.MarkCells, 0, at(0, 0), at(2, 0)),
			Done:  written('R', at(1, 1)),
		}, {
			Text:  "Now U has one cell left on its diagonal. Write it in, and then T and S.",
			Marks: lit('U'),
		}},
		Moral: "Only hard puzzles need this. To try a guess on the board, set a checkpoint first with F6. " +
			"F7 brings you back to it.",
	}
}

func wholePuzzleLesson() lesson {
	return lesson{
		Title: "A whole puzzle",
		Start: position("EWHUSLBKDYOVTPJGXCMQRNIF 4 0", "..... ..... ..... ..... A...."),
		Stages: []stage{{
			Text:  "This is a medium puzzle. Always begin beside the given letter: which cell of B's line touches A?",
			Marks: lit('B'),
			Done:  written('B', at(3, 1)),
		}, {
			Text: "Two free cells of C's column touch B. D's row is lit as well, and only one of the two " +
				"is near enough to it. Write C there.",
			Marks: outline(lit('C', 'D'), at(2, 0), at(3, 0)),
			Done:  written('C', at(2, 0)),
		}, {
			Text: "D has two cells, so this end is stuck. Look for neighbours in the alphabet whose lines run " +
				"along the edges, as V's and W's do. Which free cell of V's row is next to W's column?",
			Marks: lit('V', 'W'),
			Done:  written('V', at(4, 1)),
		}, {
			Text:  "A new letter gives you two more ends to work from. Go on from V with W, X and Y.",
			Marks: lit('W'),
			Done:  written('Y', at(2, 2)),
		}, {
			Text: "Now go back from V. U has two cells, which you can pencil in. " +
				"Only one free cell of T's diagonal touches either, so write T there.",
			Marks: lit('T').with(board.MarkCells, 'U', at(3, 2), at(4, 2)),
			Done:  written('T', at(3, 3)),
		}, {
			Text: "The rest is yours. Try each bold border letter against its neighbours, and pencil in those " +
				"with two cells. O and P make a good start. Hint (F2) shows where to look.",
		}},
		Moral: "That was a whole medium puzzle. Work from both ends of each run of letters, " +
			"and when you are stuck, try neighbours whose lines hardly meet.",
	}
}

// position returns a lesson's board. It panics on text that cannot be read, which is a bug in this file.
func position(puzzle, letters string) State {
	var s State
	if err := s.Clues.UnmarshalText([]byte(puzzle)); err != nil {
		panic(err)
	}
	if err := s.Letters.UnmarshalText([]byte(letters)); err != nil {
		panic(err)
	}
	return s
}

func at(row, col int) grid.Cell { return grid.Cell{Row: row, Col: col} }

// outline adds an outline to each of the cells in which the player is to write.
func outline(marks Marks, cells ...grid.Cell) Marks {
	return marks.with(board.MarkPossible, 0, cells...)
}

// written returns a test of whether a letter is in a cell.
func written(letter abcpath.Letter, cell grid.Cell) func(State) bool {
	return func(s State) bool { return s.Letters.At(cell) == letter }
}

// pencilled returns a test of whether a letter is pencilled in both its own cell and another.
// A player who has gone ahead and written it in its own passes too.
func pencilled(letter abcpath.Letter, own, other grid.Cell) func(State) bool {
	return func(s State) bool {
		inBoth := hasMark(s.Pencil[indexOf(own)], letter) && hasMark(s.Pencil[indexOf(other)], letter)
		return inBoth || s.Letters.At(own) == letter
	}
}
