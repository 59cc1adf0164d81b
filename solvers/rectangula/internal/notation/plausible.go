package notation

// A game ID or a link says what it is, but rows of numbers could be anything: a table of data, a list
// in a program, or another kind of puzzle. This file decides when such rows are taken as a board.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// The side of an ABC Path puzzle's picture, and the sum of its numbers.
const (
	abcSide  = abcpath.Side + 2
	abcTotal = abcpath.Letters * (abcpath.Letters + 1) / 2
)

// isABCPath reports whether g is the picture of an ABC Path puzzle in numbers. Those come in the same
// grids and lists as boards do, so they are read as boards, and the caller tells the two apart.
func isABCPath(g board.Grid) bool {
	return g.Rows == abcSide && isOverfull(g) && abcpath.RecognisesNumbers(rowsOf(g))
}

// isWhole reports whether the numbers of g confirm that it has been read rightly.
func isWhole(g board.Grid) bool { return g.AddsUp() || isABCPath(g) }

// minRoomySide is the shortest side of a board whose shape alone sets it apart from a list of pairs.
const minRoomySide = 3

// blanksIn returns how many cells have no clue. It returns 0 for a grid of nothing but ones and zeros,
// which is likelier a matrix or a bitmap.
func blanksIn(g board.Grid) int {
	blanks := len(g.Cells)
	hasOtherClue := false
	for clue := range g.Clues() {
		blanks--
		hasOtherClue = hasOtherClue || clue.Area != 1
	}
	if !hasOtherClue {
		return 0
	}
	return blanks
}

// isLikelyPuzzle is [isNearlyFilled] for a board that has several clues. A single one fills too many lists by chance.
func isLikelyPuzzle(g board.Grid) bool {
	return isNearlyFilled(g) && len(g.Cells)-blanksIn(g) > 1
}

// isNearlyFilled reports whether g has many blanks, and its clues fill it or would but for a slip.
func isNearlyFilled(g board.Grid) bool {
	blanks := blanksIn(g)
	isRoomy := min(g.Rows, g.Cols) >= minRoomySide
	isSparse := 2*blanks >= len(g.Cells)
	if isWhole(g) {
		return blanks > 0 && (isRoomy || isSparse) || isABCPath(g)
	}

	total, open := g.Sum()
	slip := len(g.Cells) / 4
	nearlyFills := total <= len(g.Cells)+slip && (open > 0 || total >= len(g.Cells)-slip)
	return isSparse && nearlyFills && (isRoomy || open > 0)
}

// isLikelyGrid is like [isLikelyPuzzle], but also takes any clues that have enough blanks between them.
func isLikelyGrid(g board.Grid) bool {
	return isLikelyPuzzle(g) || min(g.Rows, g.Cols) >= minRoomySide && 3*blanksIn(g) >= len(g.Cells)
}

// hasBlankMark reports whether a text has a cell that only someone who types a board would write.
func hasBlankMark(text string) bool {
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if strings.Trim(field, "._·?") == "" {
			return true
		}
	}
	return false
}

// isAmidText reports whether the passage that ends before a line has more around it than a title above
// and a remark below. Comments do not count.
func (s *search) isAmidText(end cursor) bool {
	below := end.skipBlank()
	return s.heading.lines > 1 || isProse(below.line()) && isProse(below.next().skipBlank().line())
}

func isProse(line string) bool {
	return !strings.Contains(line, "[[") && !isFence(line) && !isComment(line) && hasWord(line) && !IsOneLine(line)
}

// otherPuzzleNames are puzzles that are often written as a grid of numbers.
var otherPuzzleNames = []string{
	"akari", "binairo", "bridges", "calcudoku", "fillomino", "futoshiki", "hashi", "hashiwokakero", "heyawake",
	"hidato", "hidoku", "hitori", "kakuro", "kenken", "kurodoko", "kuromasu", "masyu", "minesweeper", "nonogram",
	"numberlink", "numbrix", "nurikabe", "picross", "skyscrapers", "slitherlink", "sudoku", "suguru", "takuzu",
	"tapa", "yajilin",
}

// A mention is what the words around a passage say of its kind of puzzle.
type mention struct {
	other   string // the name of another puzzle, or ""
	isLabel bool   // whether that name stood nearly alone, as in "Sudoku 12", and not in a sentence
	isOurs  bool   // whether Rectangula or ABC Path was named
}

// add takes in the words of a line, a key or a variable's name.
func (m *mention) add(text string) {
	const maxLabelWords = 2
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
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

func errOtherPuzzle(name string) error {
	return fmt.Errorf("this says that it is a %s puzzle, not Shikaku or ABC Path", source.Quote(name))
}

// screen returns a passage of bare numbers as it is if it can be taken as a board. Otherwise the passage
// that it returns fails with the reason, and is weak unless it is another kind of puzzle.
func (s *search) screen(p Passage) Passage {
	namesOther := p.mention.other != "" && !p.mention.isOurs
	if p.isLikely == nil && !namesOther {
		return p
	}

	game, err := p.read(p)
	switch {
	case namesOther && (err != nil || p.mention.isLabel || !isWhole(game.Board)):
		p.read = refuse(errOtherPuzzle(p.mention.other))
	case p.isLikely == nil, err == nil && p.isLikely(game.Board):
		return p
	default:
		if !p.weak && strings.ContainsAny(p.Text, digits) {
			s.leftOut = cmp.Or(s.leftOut, p.Line)
		}
		p.read = refuse(cmp.Or(err, errUnlikely(game.Board)))
		p.weak = true
	}
	p.OneLine = false // read by itself, the line would be taken
	return p
}

func errUnlikely(g board.Grid) error {
	total, _ := g.Sum()
	return fmt.Errorf("these numbers do not look like a puzzle: they add up to %d on %d cells. "+
		"If they are one, give it alone, as a grid with its size above it", total, len(g.Cells))
}
