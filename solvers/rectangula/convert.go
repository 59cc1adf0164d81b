package rectangula

// The internal packages cannot import this one, so package board has twins of Rect, Clue, Edge and Position.
// A single value converts as it is. These functions convert slices, and keep a nil slice nil.

import "puzzlebench/solvers/rectangula/internal/board"

func internalRects(rects []Rect) []board.Rect {
	return convertAll(rects, func(r Rect) board.Rect { return board.Rect(r) })
}

func publicRects(rects []board.Rect) []Rect {
	return convertAll(rects, func(r board.Rect) Rect { return Rect(r) })
}

func publicClues(clues []board.Clue) []Clue {
	return convertAll(clues, func(c board.Clue) Clue { return Clue(c) })
}

func internalEdges(edges []Edge) []board.Edge {
	return convertAll(edges, func(e Edge) board.Edge { return board.Edge(e) })
}

func publicEdges(edges []board.Edge) []Edge {
	return convertAll(edges, func(e board.Edge) Edge { return Edge(e) })
}

func internalPosition(p Position) board.Position {
	return board.Position{Rects: internalRects(p.Rects), Walls: internalEdges(p.Walls), Joins: internalEdges(p.Joins)}
}

func publicPosition(p board.Position) Position {
	return Position{Rects: publicRects(p.Rects), Walls: publicEdges(p.Walls), Joins: publicEdges(p.Joins)}
}

func convertAll[From, To any](values []From, convert func(From) To) []To {
	if values == nil {
		return nil
	}
	converted := make([]To, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}
