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
	isGrid    bool // whether it could be read
	isFilled  bool
	sizeLines int // how many of its lines were read as its size
}

func newDraft(b block, above heading) draft {
	c := b[0].until(b.end(), formGrid, func(text string) (Game, error) { return parsePlain(text, above) })
	game, err := c.game()
	return draft{
		block: b, candidate: c, above: above, isGrid: err == nil,
		isFilled:  err == nil && isFilled(game.Board),
		sizeLines: game.sizeLines,
	}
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
	followsData := false
	for len(drafts) > 0 {
		count := countParts(drafts)
		for _, d := range joined(drafts[:count]) {
			d.above.followsData = d.above.followsData || followsData
			c := d.finish()
			followsData = c.unlikely != nil && (followsData || !c.isWeak)
			found = append(found, c)
		}
		drafts = drafts[count:]
	}
	return found
}

// countParts returns how many drafts could be parts of one grid with the first. A filled draft is no such part.
func countParts(drafts []draft) int {
	count, lines := 1, len(drafts[0].block)
	for _, d := range drafts[1:] {
		lines += len(d.block)
		if drafts[0].isFilled || d.isFilled || d.sizeLines > 0 || lines > maxGridLines {
			break
		}
		count++
	}
	return count
}

// joined returns parts as one draft if its clues then fill the board, or if only so can every part be read.
func joined(parts []draft) []draft {
	if len(parts) == 1 {
		return parts
	}
	var rows block
	areGrids := true
	for _, d := range parts {
		rows = append(rows, d.block...)
		areGrids = areGrids && d.isGrid
	}
	whole := newDraft(rows, parts[0].above)
	if whole.isGrid && !areGrids || whole.isFilled && !strings.Contains(whole.candidate.Text, "?") {
		return []draft{whole}
	}
	return parts
}

// finish returns the draft's candidate. That is weak if it is a single line that its clues do not fill,
// or if it has nothing like a clue.
func (d draft) finish() candidate {
	c := d.candidate
	c.mention = d.above.mention
	switch {
	case len(d.block) == 1:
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
	paragraphs := d.block[min(d.sizeLines, len(d.block)-1):].paragraphs()
	if len(paragraphs) > 1 {
		c.addDoubt("the rows on both sides of a blank line were taken as one grid, at line %d", paragraphs[1][0].number)
	}
	return c
}

// likelihoodTest returns what the draft's board must satisfy to count as a puzzle. It returns nil for a grid that
// is plainly typed as one, which counts even if it is impossible.
func (d draft) likelihoodTest() func(board.Grid) bool {
	text, above := d.candidate.Text, d.above
	isAmidText := above.isAmidText(d.end())
	switch {
	case len(d.block) == 1 && isAmidText:
		return isLikelyPuzzle
	case len(d.block) == 1 && !hasBlankMark(text):
		return isNearlyFilled
	case hasBlankMark(text) || above.columns != nil:
		return nil
	}

	cols := widthOf(d.block[0].cursor)
	below := d.end().skipBlank()
	isAmidNumbers := d.header().lines == 0 && d.end().line() == "" && isRow(below, "") && widthOf(below) == cols
	isColumnOfNumbers := strings.Trim(text, digits+"\n") == "" && !strings.Contains("\n"+text, "\n0")
	switch {
	case above.namesColumns(cols):
		return func(g board.Grid) bool { return isFilled(g) && isLikelyPuzzle(g) }
	case isAmidText || isAmidNumbers || isColumnOfNumbers:
		return isLikelyGrid
	}
	return nil
}
