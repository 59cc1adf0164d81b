package notation

// This file finds plain grids. A run is lines that could be rows, with only blank lines between.
// It is cut into blocks at its blank lines, and wherever a size says that a grid ends. Then blocks
// are joined again if they make no sense apart: a lone line and the rows that it matches, and
// neighbours whose clues fill a board only together.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

const (
	maxRowLength = 32 * grid.MaxSide
	maxGridLines = 2*grid.MaxSide + 8              // room for a header, and for a rule under every row
	maxRunLines  = 2 * grid.MaxSide * grid.MaxSide // room for a triple or a rectangle for every cell
)

var (
	errGridTooLarge = fmt.Errorf("the grid is past the limit of %d×%[1]d", grid.MaxSide)
	errTableTooLong = fmt.Errorf("%w, and what follows it was not searched", errGridTooLarge)
)

// A block is lines that may be one grid.
type block []cursor

func (b block) passage() Passage { return b[0].until(b[len(b)-1].next(), formGrid, readPlain) }

func findGrids(s *search, at cursor) (cursor, bool) {
	if !isRow(at, "") {
		return at, false
	}
	run, end := collectRun(at)
	if len(run) > maxRunLines {
		s.offer(Passage{Text: at.line(), Line: at.number, read: refuse(errTableTooLong)})
		return cursor{}, true
	}

	var blocks []block
	for _, b := range joinLoneLines(cutAtGaps(run)) {
		for _, sized := range cutAtSizes(b) {
			blocks = append(blocks, cutAtEmptyRows(sized)...)
		}
	}
	for len(blocks) > 0 && !s.stopped {
		blocks = blocks[s.offerBlocks(blocks):]
	}
	return end, true
}

// collectRun returns the rows from at on, and the line after the last. It ends a long run early, between two grids.
func collectRun(at cursor) (run block, end cursor) {
	above := ""
	gap := false
	together := 0 // how many rows have come since the last gap
	for ; !at.atEnd() && len(run) <= maxRunLines; at = at.next() {
		if isBlank(at.raw()) || at.line() == "" && above != "" && !strings.Contains(above, "\t") {
			gap = true
			continue
		}
		if gap && together > 2 && len(run) > 2*maxGridLines {
			break
		}
		if !isRow(at, above) && (gap || !interrupts(at, run[max(0, len(run)-together):])) {
			break
		}
		if gap {
			together = 0
		}
		gap = false
		together++
		above = at.raw()
		end = at.next()
		run = append(run, at)
	}
	return run, end
}

// interrupts reports whether a line stands inside a grid: the rows above and below it fill a board only together.
func interrupts(at cursor, above block) bool {
	below := at.next()
	if len(above) == 0 || len(above) > grid.MaxSide || rowWidth(below) != rowWidth(above[len(above)-1]) {
		return false
	}
	total := 0
	for _, row := range above {
		total += excess(row)
	}
	if total == 0 || len(sizeLine(above[0].raw())) > 0 {
		return false
	}

	for range grid.MaxSide {
		if below.atEnd() || isBlank(below.raw()) || !isRow(below, "") {
			break
		}
		total += excess(below)
		below = below.next()
	}
	return total == 0
}

// excess returns the sum of a row's clues, less the number of its cells.
func excess(at cursor) int {
	total := 0
	for _, field := range cellsOf(at) {
		area, _ := parseCell(field)
		total += max(area, 0) - 1
	}
	return total
}

// numbering matches a title that is only a number, such as "#2" or "2)".
var numbering = regexp.MustCompile(`^(#+ ?\d+|\(?\d+\)|\d+:)$`)

// isRow reports whether a line could belong to a grid. above is the row above it, or "".
func isRow(at cursor, above string) bool {
	line := at.line()
	below := at.next().raw()
	switch {
	case line == string(unicode.ReplacementChar): // a stray byte
		return false
	case isFence(line) || isBareID(line) || strings.Contains(line, "[[") || startsWithAny(line, "{"):
		return false
	case startsWithAny(line, topCorners) && isFrameLine(line) && startsWithAny(strings.TrimSpace(below), verticalWalls):
		return false
	case len(line) < 8 && numbering.MatchString(line):
		return len(line) == len(above) || len(line) == len(below) && strings.Contains(below, "#")
	case isRule(line):
		return isCompactLike(line, above) || isCompactLike(line, below) || isLabelRule(line, above, below)
	case hasWord(line):
		isMistyped := isMistypedRow(line, above) || isMistypedRow(line, below)
		return isMistyped || isRemarkedRow(line, above) || isRemarkedRow(line, below)
	}
	return !isBody(line) && !IsOneLine(line) && !opensLiteral(line)
}

// opensLiteral reports whether a line opens a bracket that it does not close.
func opensLiteral(line string) bool {
	return strings.Count(line, "[")+strings.Count(line, "(") > strings.Count(line, "]")+strings.Count(line, ")")
}

// hasWord is [source.HasWord], except that fillers and missing values are no words.
func hasWord(line string) bool {
	if !source.HasWord(line) {
		return false
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) > 1 && strings.Trim(word, "xX") != "" && !isMissingValue(word) {
			return true
		}
	}
	return false
}

// isRule reports whether a line is one mark drawn across the page.
func isRule(line string) bool {
	return len(line) >= 3 && strings.Contains("-=_*#", line[:1]) && strings.Trim(line, line[:1]) == ""
}

// isCompactLike reports whether other is a row of one character a cell, as long as line.
func isCompactLike(line, other string) bool {
	other = strings.TrimSpace(other)
	return len(other) == len(line) && !hasWord(other) && !hasSeparator(other) && line[0] != '='
}

// isLabelRule reports whether a rule parts the labels of the columns from the first row.
func isLabelRule(line, above, below string) bool {
	return line[0] == '-' && below != "" && isSequence(looseFields(above), 3)
}

// isMistypedRow reports whether a line with a word in it is a row even so, which must not vanish as a title.
// It has the shape of the row beside it, and most of its fields are cells.
func isMistypedRow(line, beside string) bool {
	if len(line) > maxRowLength || len(beside) > maxRowLength || strings.TrimSpace(beside) == "" || isComment(line) {
		return false
	}
	fields := looseFields(line)
	if len(fields) == 0 {
		return false
	}
	cells := 0
	for _, field := range fields {
		if _, ok := parseCell(field); ok {
			cells++
		}
	}

	// "Puzzle 1" is a title, but ". oops" is not.
	_, startsWithCell := parseCell(fields[0])
	isTitle := !startsWithCell && len(fields[0]) > 2 && strings.Contains(line, fields[0]+" ")
	mostlyCells := 2*cells > len(fields) || 2*cells == len(fields) && !isTitle
	if !mostlyCells || IsOneLine(line) {
		return false
	}
	bothInTable := strings.ContainsAny(line, tableSeparators) && strings.ContainsAny(beside, tableSeparators)
	return bothInTable || len(fields) == len(looseFields(beside))
}

// cutAtGaps cuts a run at its blank lines. If it has some after every row, it is cut only where it has more.
func cutAtGaps(run block) []block {
	spacing := maxRunLines
	for i := 1; i < len(run); i++ {
		spacing = min(spacing, run[i].number-run[i-1].number)
	}

	var blocks []block
	start := 0
	for i := 1; i < len(run); i++ {
		if run[i].number-run[i-1].number > spacing {
			blocks = append(blocks, run[start:i])
			start = i
		}
	}
	return append(blocks, run[start:])
}

// joinLoneLines joins a size to the block under it, and a lone row to a neighbour of its width.
// The blocks are neighbouring parts of one slice, so a join only lengthens the first.
func joinLoneLines(blocks []block) []block {
	joined := []block{blocks[0]}
	for _, b := range blocks[1:] {
		last := &joined[len(joined)-1]
		isLone := len(b) == 1 || len(*last) == 1 || isSizeAndFirstRow(*last)
		sameWidth := isLone && rowWidth(b[0]) == rowWidth((*last)[len(*last)-1])
		mayBeRow := !isSize(b) || rowWidth(b[0]) == 2
		if isSize(*last) && !isSize(b) || sameWidth && mayBeRow {
			*last = (*last)[:len(*last)+len(b)]
		} else {
			joined = append(joined, b)
		}
	}
	return joined
}

// isSizeAndFirstRow reports whether a block is a size and one row, which is not all that the size calls for.
func isSizeAndFirstRow(b block) bool {
	sides, lines := sidesAt(b)
	return len(sides) > 0 && len(b) == lines+1 && slices.Min(sides) > 1
}

// isSize reports whether a block is nothing but a size, on one line or two.
func isSize(b block) bool {
	switch len(b) {
	case 1:
		return len(sizeLine(b[0].raw())) > 0
	case 2:
		isColumn := b[0].line() == "1" && b[1].line() == "1"
		return len(sizeLine(b[0].raw())) == 1 && len(sizeLine(b[1].raw())) == 1 && !isColumn
	}
	return false
}

// cellsOf cuts a row into cells, with no other rows to go by.
func cellsOf(at cursor) []string {
	if len(at.raw()) > maxRowLength {
		return nil
	}
	line := source.Line{Text: plainRow(at.raw())}
	return guessSplitter([]source.Line{line})(line.Text)
}

func rowWidth(at cursor) int { return len(cellsOf(at)) }

// cutAtSizes cuts a block of grids that follow each other with no gap, each under its size.
func cutAtSizes(b block) []block {
	var blocks []block
	for {
		end := sizedLength(b)
		if end == 0 {
			return append(blocks, b)
		}
		blocks = append(blocks, b[:end])
		b = b[end:]
	}
}

// sizedLength returns the length of the grid under a size that b starts with, if another follows it, or else 0.
func sizedLength(b block) int {
	sides, start := sidesAt(b)
	if len(sides) == 1 && len(b) > 2 && len(sizeLine(b[1].raw())) == 2 && rowWidth(b[2]) > 2 {
		return 1 // the number of puzzles, as programming contests have it
	}
	if len(sides) > 0 && start+sides[0] == len(b) {
		return 0
	}
	for i, rows := range sides {
		end := start + rows
		if end >= len(b) {
			continue
		}
		cols := sides[len(sides)-1-i]
		next, length := sidesAt(b[end:])
		isPencilbox := start == 2 && length == 1
		if len(next) > 0 && !isPencilbox && end+length < len(b) && cols > 2 && rowWidth(b[end-1]) == cols {
			return end
		}
	}
	return 0
}

// sidesAt returns the sides of the size that b starts with, and how many lines they take.
func sidesAt(b block) (sides []int, lines int) {
	sides = sizeLine(b[0].raw())
	if len(sides) == 1 && len(b) > 1 {
		if second := sizeLine(b[1].raw()); len(second) == 1 && second[0] <= grid.MaxSide {
			return []int{sides[0], second[0]}, 2
		}
	}
	return sides, 1
}

// cutAtEmptyRows cuts a spreadsheet's grids apart where one empty row parts them, if each is then filled by its clues.
func cutAtEmptyRows(b block) []block {
	if !slices.ContainsFunc(b, func(at cursor) bool { return isEmptyRow(at.raw()) }) {
		return []block{b}
	}

	var blocks []block
	start, total := 0, 0
	for i, at := range b {
		if i == start+abcSide && total == abcTotal-abcSide*abcSide {
			total = 0
		}
		if total == 0 && i > start+1 && isEmptyRow(at.raw()) && !isBlank(at.next().raw()) {
			blocks = append(blocks, b[start:i])
			start = i + 1
			continue
		}
		total += excess(at)
	}
	if total != 0 && total != abcTotal-abcSide*abcSide {
		return []block{b}
	}
	if start == len(b) {
		return blocks // the gap is above the next grid's title
	}
	return append(blocks, b[start:])
}

// offerBlocks offers the first block, or the first few that their clues do not fill, and says how many it took.
func (s *search) offerBlocks(blocks []block) int {
	count, lines := 0, 0
	unreadable := false
	sized := false // whether a block has a size above it, and so is whole
	for _, b := range blocks {
		game, err := s.try(b)
		if err == nil && isWhole(game.Board) || lines+len(b) > maxGridLines {
			break
		}
		unreadable = unreadable || err != nil
		sized = sized || err == nil && game.Board.Rows < len(b) && len(sizeLine(b[0].raw())) > 0
		count++
		lines += len(b)
	}

	if count > 1 && !sized {
		whole := slices.Concat(blocks[:count]...)
		game, err := s.try(whole)
		if _, open := game.Board.Sum(); err == nil && (unreadable || open == 0 && isWhole(game.Board)) {
			s.offerBlock(whole)
			return count
		}
	}
	count = max(count, 1)
	for _, b := range blocks[:count] {
		s.offerBlock(b)
	}
	return count
}

// try reads a block as it would be read if it came next.
func (s *search) try(b block) (Game, error) {
	p := b.passage()
	p.Title = s.heading.title
	p.size = s.heading.size
	p.columns = s.heading.columns
	return readPlain(p)
}

// offerBlock offers a block. It is weak if it is a lone line that is no whole puzzle, or has nothing like a clue.
func (s *search) offerBlock(b block) {
	p := b.passage()
	game, err := s.try(b)
	switch {
	case len(b) == 1:
		p.weak = err != nil || !isWhole(game.Board) || len(looseFields(p.Text)) < 2
	case err != nil:
		p.weak = !strings.ContainsFunc(p.Text, unicode.IsDigit)
	default:
		p.weak = len(looseFields(p.Text)) == 0
	}

	rows := b
	if sides, lines := sidesAt(b); len(sides) > 0 && lines < len(b) {
		rows = b[lines:]
	}
	if len(cutAtGaps(rows)) > 1 {
		p.doubt = "the rows on both sides of a blank line were taken as one grid"
	}
	p.mention = s.heading.mention
	p.isLikely = s.testFor(b, p.Text)
	if !s.offer(p) {
		s.prose(b[0].line())
	}
}

// testFor returns what a block's board must satisfy, or nil if the block is typed as a proper grid.
func (s *search) testFor(b block, text string) func(board.Grid) bool {
	end := b[len(b)-1].next()
	isAmidText := s.isAmidText(end)
	sides, _ := sidesAt(b)
	isAmidNumbers := len(sides) == 0 && (s.leftOut > 0 || end.line() == "" && continuesTable(end.skipBlank(), b))
	hasLeadingZero := slices.ContainsFunc(b, func(at cursor) bool { return strings.HasPrefix(at.line(), "0") })
	isColumnOfNumbers := strings.Trim(text, digits+"\n") == "" && !hasLeadingZero
	switch {
	case len(b) == 1 && isAmidText:
		return isLikelyPuzzle
	case len(b) == 1 && !hasBlankMark(text):
		return isNearlyFilled
	case hasBlankMark(text) || s.heading.columns != nil:
		return nil
	case s.heading.namesColumns(rowWidth(b[0])):
		return func(g board.Grid) bool { return isWhole(g) && isLikelyPuzzle(g) }
	case isAmidText || isAmidNumbers || isColumnOfNumbers:
		return isLikelyGrid
	}
	return nil
}

// continuesTable reports whether a line is as wide as the rows of a block, as in data that blank lines break up.
func continuesTable(at cursor, b block) bool {
	return !at.atEnd() && isRow(at, "") && rowWidth(at) == rowWidth(b[0])
}
