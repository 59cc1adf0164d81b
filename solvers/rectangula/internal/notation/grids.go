package notation

// This file makes candidates of the blocks that block.go has cut from a run of rows.

import (
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers/rectangula/internal/board"
)

// A draft is a block that has been read, but may yet be joined to its neighbours.
type draft struct {
	block
	candidate candidate
	above     heading
	game      Game
	isGrid    bool // whether it could be read
	isFilled  bool
}

func newDraft(b block, above heading) draft {
	c := b[0].until(b.end(), formGrid, func(text string) (Game, error) { return parsePlain(text, above) })
	game, err := c.game()
	return draft{block: b, candidate: c, above: above, game: game, isGrid: err == nil, isFilled: isFilled(game.Board)}
}

// gridsOf returns a candidate for each grid of the blocks. The heading is that of the first block of several lines.
func gridsOf(blocks []block, above heading) []candidate {
	var drafts []draft
	for _, b := range blocks {
		drafts = append(drafts, newDraft(b, above))
		if len(b) > 1 {
			above = heading{}
		}
	}

	var found []candidate
	var upper draft
	followsData := false
	for _, d := range joinParts(drafts) {
		d.above.followsData = d.above.followsData || followsData
		c := d.finish()
		c.mayContinue = (d.isGrid || !c.isWeak) && d.mayContinue(upper)
		followsData = c.unlikely != nil && (followsData || !c.isWeak)
		found = append(found, c)
		upper = d
	}
	return found
}

// joinParts joins the drafts that only together are filled, can be read, or have the size above them.
func joinParts(drafts []draft) []draft {
	var grids []draft
	for len(drafts) > 0 {
		parts := drafts[:countParts(drafts)]
		whole := joined(parts)
		isMended := whole.isGrid && slices.ContainsFunc(parts, func(d draft) bool { return !d.isGrid })
		if whole.isFilled || isMended || whole.game.sizeLines > 0 && !parts[0].isFilled {
			grids = append(grids, whole)
		} else {
			parts = parts[:max(len(parts)-1, 1)] // the last may yet be the start of a grid
			grids = append(grids, parts...)
		}
		drafts = drafts[len(parts):]
	}
	return grids
}

// countParts returns how many drafts could be parts of one grid with the first. One half of a grid can be
// filled by chance, so a filled draft could be a part, but only with a single neighbour that is not filled.
func countParts(drafts []draft) int {
	count := 1
	for _, lower := range drafts[1:] {
		upper := drafts[count-1]
		isHalf := count == 1 && upper.isFilled != lower.isFilled && upper.matches(lower.block[0].cursor)
		switch {
		case lower.game.sizeLines > 0, lower.end().number-drafts[0].block[0].number > maxGridLines:
			return count
		case isHalf:
			return 2
		case upper.isFilled, lower.isFilled:
			return count
		}
		count++
	}
	return count
}

func joined(parts []draft) draft {
	if len(parts) == 1 {
		return parts[0]
	}
	var rows block
	for _, d := range parts {
		rows = append(rows, d.block...)
	}
	return newDraft(rows, parts[0].above)
}

// mayContinue reports whether d could be the rest of the grid above it, under a stray blank line.
// Two boards of one size, which are laid out alike and which their clues can fill, are plainly two puzzles.
func (d draft) mayContinue(upper draft) bool {
	hasSize := upper.game.sizeLines+d.game.sizeLines > 0
	if hasSize || min(len(upper.block), len(d.block)) < 2 || d.block[0].gap == 0 {
		return false
	}
	a, b := upper.game.Board, d.game.Board
	areAsLong := strings.Count(upper.candidate.Text, "\n") == strings.Count(d.candidate.Text, "\n")
	areTwoPuzzles := areAsLong && sizeOf(a) == sizeOf(b) && misfit(a)+misfit(b) == 0
	return !areTwoPuzzles && upper.matches(d.block[0].cursor)
}

// finish returns the draft's candidate. That is weak if it is a single line that its clues do not fill,
// or if it has nothing like a clue.
func (d draft) finish() candidate {
	c := d.candidate
	c.mention = d.above.mention
	switch {
	case len(d.block) == 1 && d.above.columns == nil:
		c.isWeak = !d.isFilled || len(looseFields(c.Text)) < 2
	case !d.isGrid:
		c.isWeak = !strings.ContainsFunc(c.Text, unicode.IsDigit)
	default:
		c.isWeak = !strings.ContainsFunc(c.Text, func(r rune) bool { return !isSeparator(r) })
	}
	test := d.likelihoodTest()
	if test != nil {
		c.require(test)
	}

	remarked := slices.IndexFunc(d.block, func(r row) bool { return withoutRemark(r.raw()) != r.raw() })
	if remarked >= 0 && !d.isFilled {
		c.addDoubt("line %d was taken as a row with a remark", d.block[remarked].number)
	}
	paragraphs := d.block[min(d.game.sizeLines, len(d.block)-1):].paragraphs()
	if len(paragraphs) > 1 {
		c.addDoubt("the rows on both sides of a blank line were taken as one grid, at line %d", paragraphs[1][0].number)
	}
	return c
}

// likelihoodTest returns what the draft's board must satisfy to count as a puzzle. It returns nil for a grid that
// is plainly typed as one, which counts even if it is impossible.
func (d draft) likelihoodTest() func(board.Grid) bool {
	text, above := d.candidate.Text, d.above
	isOneRow, isAmidText := len(d.block) == 1, above.isAmidText(d.end())
	switch {
	case above.columns != nil:
		return nil
	case isOneRow && isAmidText:
		return isLikelyPuzzle
	case hasBlankMark(text):
		return nil
	case isOneRow:
		return isNearlyFilled
	}

	first := shapeOf(d.block[0].cursor)
	below := d.end().skipBlank()
	isAmidNumbers := d.header().lines == 0 && d.end().line() == "" && isRow(below, "") && shapeOf(below) == first
	isColumnOfNumbers := strings.Trim(text, digits+"\n") == "" && !strings.Contains("\n"+text, "\n0")
	isFullTable := first.sep != spaces && isOverfull(d.game.Board) && blanksIn(d.game.Board) == 0
	switch {
	case above.namesColumns(first.cols), above.followsData && !hasWord(above.lastLine):
		// Some paragraphs of a long table would pass a looser test by chance, or as triples with no size.
		isGuess := above.followsData && d.game.Doubt != ""
		return func(g board.Grid) bool { return isFilled(g) && isLikelyPuzzle(g) && !isGuess }
	case isAmidText || isAmidNumbers || isColumnOfNumbers || isFullTable:
		return isLikelyGrid
	}
	return nil
}
