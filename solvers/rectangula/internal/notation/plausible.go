package notation

// A game ID or a link says what it is, but rows of numbers could be anything: a table of data, a list
// in a program, or another kind of puzzle. This file decides when such rows are taken as a board.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// The side of an ABC Path puzzle's picture, and the sum of its numbers.
const (
	abcSide  = abcpath.Side + 2
	abcTotal = abcpath.Letters * (abcpath.Letters + 1) / 2
)

// isABCPath reports whether g is the picture of an ABC Path puzzle in numbers. Such pictures come in the
// same grids and lists as boards do, so they are read as boards, and the caller tells the two apart.
func isABCPath(g board.Grid) bool {
	if g.Rows != abcSide || g.Cols != abcSide {
		return false
	}
	rows := make([][]int, abcSide)
	for i, area := range g.Cells {
		rows[i/abcSide] = append(rows[i/abcSide], int(area))
	}
	return abcpath.RecognisesNumbers(rows)
}

// isFilled reports whether numbered clues fill g exactly, which confirms that it was read as it was meant.
// An ABC Path picture counts as filled.
func isFilled(g board.Grid) bool {
	total, open := g.Sum()
	return total > 0 && total == len(g.Cells) && open == 0 || isABCPath(g)
}

// misfit returns by how many cells the clues miss filling g. A "?" takes up any cells that are left over.
func misfit(g board.Grid) int {
	total, open := g.Sum()
	excess := total + open - len(g.Cells)
	switch {
	case isABCPath(g):
		return 0
	case open > 0:
		return max(excess, 0)
	}
	return max(excess, -excess)
}

// isOverfull reports whether the clues need more cells than the board has.
func isOverfull(g board.Grid) bool {
	total, _ := g.Sum()
	return total > len(g.Cells)
}

// isRoomy reports whether the shape of g alone sets it apart from a list of pairs.
func isRoomy(g board.Grid) bool { return min(g.Rows, g.Cols) >= 3 }

// blanksIn returns how many cells have no clue. It returns 0 for a grid of nothing but ones and zeros,
// which is likelier a matrix or a bitmap.
func blanksIn(g board.Grid) int {
	t := g.Totals()
	if t.Numbers == t.Count && t.AnyAreas == 0 {
		return 0
	}
	return len(g.Cells) - t.Count
}

// isNearlyFilled reports whether g has many blanks, and its clues fill it or would but for a typing mistake.
func isNearlyFilled(g board.Grid) bool {
	blanks := blanksIn(g)
	isSparse := 2*blanks >= len(g.Cells)
	if isFilled(g) {
		return blanks > 0 && (isRoomy(g) || isSparse) || isABCPath(g)
	}
	_, open := g.Sum()
	return isSparse && misfit(g) <= len(g.Cells)/4 && (isRoomy(g) || open > 0)
}

// isLikelyPuzzle is [isNearlyFilled] for a board with several clues. A single clue fills too many lists by chance.
func isLikelyPuzzle(g board.Grid) bool { return isNearlyFilled(g) && len(g.Cells)-blanksIn(g) > 1 }

// isLikelyGrid is like [isLikelyPuzzle], but also takes any clues that have enough blanks between them.
func isLikelyGrid(g board.Grid) bool {
	return isLikelyPuzzle(g) || isRoomy(g) && 3*blanksIn(g) >= len(g.Cells)
}

// require marks the candidate as unlikely unless it is a board that passes a test.
func (c *candidate) require(test func(board.Grid) bool) {
	game, err := c.game()
	if err == nil && !test(game.Board) {
		total, _ := game.Board.Sum()
		err = fmt.Errorf("these numbers do not look like a puzzle: they add up to %d on %d cells. "+
			"If they are one, give it alone, as a grid with its size above it", total, len(game.Board.Cells))
	}
	c.unlikely = err
}

// otherPuzzleNames are puzzles that are often written as a grid of numbers.
var otherPuzzleNames = []string{
	"akari", "binairo", "bridges", "calcudoku", "fillomino", "futoshiki", "hashi", "hashiwokakero", "heyawake",
	"hidato", "hidoku", "hitori", "kakuro", "kenken", "kurodoko", "kuromasu", "masyu", "minesweeper", "nonogram",
	"numberlink", "numbrix", "nurikabe", "picross", "skyscrapers", "slitherlink", "sudoku", "suguru", "takuzu",
	"tapa", "yajilin",
}

// A mention is what the words around a candidate say of its kind of puzzle.
type mention struct {
	other   string // the name of another puzzle, or ""
	isLabel bool   // whether that name stood nearly alone, as in "Sudoku 12", and not in a sentence
	isOurs  bool   // whether Rectangula or ABC Path was named
}

// add takes in the words of a line, a key or a variable's name.
func (m *mention) add(text string) {
	const maxLabelWords = 2
	words := strings.FieldsFunc(strings.ToLower(text), isNoLetter)
	for _, word := range words {
		m.isOurs = m.isOurs || namesRectangula(word) || word == "abc" || word == "abcpath"
		if slices.Contains(otherPuzzleNames, word) {
			m.other = word
			m.isLabel = m.isLabel || len(words) <= maxLabelWords
		}
	}
}

// namesRectangula reports whether a text in lower case has one of the names of the puzzle in it.
func namesRectangula(text string) bool {
	return strings.Contains(text, "shikaku") || strings.Contains(text, "sikaku") || strings.Contains(text, "rectangula")
}

// isOtherPuzzle reports whether the words around the candidate say that it is another kind of puzzle.
// A name in a sentence, as in "I like Sudoku more", does not count against clues that fill their board.
func (c *candidate) isOtherPuzzle() bool {
	if c.mention.other == "" || c.mention.isOurs {
		return false
	}
	game, err := c.game()
	return err != nil || c.mention.isLabel || !isFilled(game.Board)
}

func errOtherPuzzle(name string) error {
	return fmt.Errorf("this says that it is a %s puzzle, not Shikaku or ABC Path", source.Quote(name))
}
