package rectgame

// This file is the course: the rules, the three ways to write, and a board for each deduction.

import (
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/game"
)

type (
	lesson = game.Lesson[State, Marks]
	stage  = game.Stage[State, Marks]
)

func course() []lesson {
	return []lesson{
		rulesLesson(), onlyPlacementLesson(), onlyOwnerLesson(), commonCellsLesson(), wallsLesson(),
		deadEndLesson(), chainLesson(),
	}
}

func lessonBoard(rows string, drawn ...rectangula.Rect) State {
	parsed, _ := rectangula.Parse(rows) // the tests solve every lesson
	return State{Board: parsed.Board, Rects: drawn}
}

func cellAt(row, col int) grid.Cell { return grid.Cell{Row: row, Col: col} }

// span returns the rectangle from one cell to another.
func span(row, col, lastRow, lastCol int) rectangula.Rect {
	return rectangula.Span(cellAt(row, col), cellAt(lastRow, lastCol))
}

// pointAt returns the marks of a hint about the clue in a cell.
func pointAt(row, col int, reason rectangula.Reason) Marks {
	reason.Clue = &rectangula.Clue{Cell: cellAt(row, col)}
	return reasonMarks(reason)
}

func drawn(r rectangula.Rect) func(State) bool {
	return func(s State) bool { return slices.Contains(s.Rects, r) }
}

func rulesLesson() lesson {
	square := span(0, 1, 1, 2)
	return lesson{
		Title: "The rules",
		Start: lessonBoard("2 . 4\n. . ."),
		Stages: []stage{
			{
				Text: "Each number needs a rectangle of that many cells, with no other number in it. " +
					"Drag from the 4 to the opposite corner of the outline.",
				Marks: pointAt(0, 2, rectangula.Reason{Options: []rectangula.Rect{square}}),
				Done:  drawn(square),
			},
			{
				Text:  "Rectangles may not overlap. Now give the 2 its rectangle. If one goes wrong, click it away.",
				Marks: pointAt(0, 0, rectangula.Reason{}),
			},
		},
		Moral: "Every number has its rectangle, and they fill the board. That is the whole game, and it never needs a guess.",
	}
}

func onlyPlacementLesson() lesson {
	return lesson{
		Title: "Only placement",
		Start: lessonBoard("4 . 3 .\n. . . .\n2 . . 3"),
		Stages: []stage{
			{
				Text: "A 4 is a line of four cells or a square. " +
					"Here a line would run into the 3, or off the board. Draw the one rectangle that is left.",
				Marks: pointAt(0, 0, rectangula.Reason{}),
				Done:  drawn(span(0, 0, 1, 1)),
			},
			{
				Text:  "That took room from this 3, so it has just one way to go now. Draw it.",
				Marks: pointAt(0, 2, rectangula.Reason{}),
				Done:  drawn(span(0, 2, 2, 2)),
			},
			{Text: "Finish the other two in the same way."},
		},
		Moral: "Start with large numbers, and those in corners: they have the fewest choices. " +
			"After each rectangle, look at its neighbours.",
	}
}

func onlyOwnerLesson() lesson {
	corner := rectangula.Reason{Cells: []grid.Cell{cellAt(2, 3)}}
	return lesson{
		Title: "Only owner",
		Start: lessonBoard(". . . 4\n. 6 . .\n2 . . ."),
		Stages: []stage{
			{
				Text: "Every number here has a choice, so ask about a cell instead. The shaded one must be covered. " +
					"Only one number can reach it: draw that rectangle.",
				Marks: reasonMarks(corner),
				Done:  drawn(span(1, 1, 2, 3)),
			},
			{Text: "Now the 4 and the 2 have one rectangle each. Draw them."},
		},
		Moral: "When no number is forced, look for a corner or a gap that only one of them can reach.",
	}
}

func commonCellsLesson() lesson {
	join, _ := rectangula.EdgeBetween(cellAt(2, 0), cellAt(2, 1))
	common := rectangula.Reason{
		Cells:   []grid.Cell{join.A},
		Options: []rectangula.Rect{span(2, 0, 2, 3), span(1, 0, 2, 1)},
	}
	return lesson{
		Title: "Common cells",
		Start: lessonBoard("3 . . 3\n. . 2 .\n. 4 . ."),
		Stages: []stage{
			{
				Text: "This 4 has two choices, and both cover the shaded cell. Write that down with a join: " +
					"hold Shift, or pick Joins above, and drag from the 4 to that cell.",
				Marks: pointAt(2, 1, common),
				Done:  func(s State) bool { return s.has(join, JoinPen) || drawn(span(1, 0, 2, 1))(s) },
			},
			{
				Text:  "The corner is the 4's, so this 3 cannot go down. Draw its rectangle, with Rectangles picked above.",
				Marks: pointAt(0, 0, rectangula.Reason{}),
				Done:  drawn(span(0, 0, 0, 2)),
			},
			{Text: "Go on with the other 3, and then the rest."},
		},
		Moral: "You need not know a whole rectangle to use a part of it. " +
			"Whenever you are sure whose a cell is, join it to that number.",
	}
}

func wallsLesson() lesson {
	wall, _ := rectangula.EdgeBetween(cellAt(2, 1), cellAt(2, 2))
	rest := rectangula.Position{Walls: []rectangula.Edge{
		{A: cellAt(0, 1), B: cellAt(0, 2)},
		{A: cellAt(1, 1), B: cellAt(1, 2)},
	}}
	owned := Marks{proposal: WallPen.Marked(wall)}
	owned.addCells(board.MarkCells, wall.A, wall.B)
	return lesson{
		Title: "Walls",
		Start: lessonBoard(". . . .\n. . . .\n6 . . 6"),
		Stages: []stage{
			{
				Text: "Each 6 is at least two wide, so each owns the shaded cell beside it, and a wall must part them. " +
					"Click on the green line to draw it.",
				Marks: owned,
				Done:  func(s State) bool { return s.has(wall, WallPen) },
			},
			{
				Text:  "Neither can be three wide now, so both are three high. Drag along the green line to finish the wall.",
				Marks: Marks{proposal: rest},
			},
		},
		Moral: "Walls that close a rectangle are that rectangle. From the keyboard, W and an arrow make a wall, " +
			"and J and an arrow a join.",
	}
}

func deadEndLesson() lesson {
	deadEnd := rectangula.Reason{Supposed: []rectangula.Rect{span(0, 3, 1, 4)}, Breaks: []grid.Cell{cellAt(0, 2)}}
	return lesson{
		Title: "Dead end",
		Start: lessonBoard(". 4 . . 4\n3 . 4 . .\n. . . 2 .\n. . 3 . ."),
		Stages: []stage{
			{
				Text: "Suppose that this 4 took the dashed square. Then no number could reach the crossed cell. " +
					"So it takes its other rectangle: draw that.",
				Marks: pointAt(0, 4, deadEnd),
				Done:  drawn(span(0, 4, 3, 4)),
			},
			{
				Text: "The 3 in the bottom row needs the shaded cell, wherever it lies. " +
					"So the ringed 4 cannot go down. Draw its rectangle.",
				Marks: pointAt(0, 1, rectangula.Reason{Cells: []grid.Cell{cellAt(3, 1)}}),
				Done:  drawn(span(0, 0, 0, 3)),
			},
			{Text: "Finish it with what you know. Hint is there if you are stuck."},
		},
		Moral: "If a choice leaves a cell out of reach, or a number without room, it is wrong. Hard puzzles need this.",
	}
}

func chainLesson() lesson {
	chain := rectangula.Reason{
		Supposed: []rectangula.Rect{span(0, 1, 1, 2)},
		Forced:   []rectangula.Rect{span(2, 2, 2, 4)},
		Breaks:   []grid.Cell{cellAt(1, 3)},
	}
	return lesson{
		Title: "Chain",
		Start: lessonBoard(". . 4 . .\n4 . . 3 .\n. 2 3 . .\n. . . . 4", span(0, 0, 3, 0)),
		Stages: []stage{
			{
				Text: "Suppose that this 4 took the dashed square. The lower 3 would have to take rectangle 1, " +
					"and the crossed 3 would have no room. So draw the 4's other rectangle.",
				Marks: pointAt(0, 2, chain),
				Done:  drawn(span(0, 1, 0, 4)),
			},
			{Text: "Finish it with what you know. Hint is there if you are stuck."},
		},
		Moral: "Only expert puzzles need chains. To follow a long one, set a checkpoint (F6) and draw it: " +
			"what you add is dashed, and F7 takes it all back.",
	}
}
