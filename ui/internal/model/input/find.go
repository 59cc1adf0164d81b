package input

// This file cuts a text into pieces, each meant as one card or puzzle. Cards, decks, challenges and ABC Path
// puzzles have marks of their own, and are taken first. What lies between is searched for Rectangula puzzles.

import (
	"iter"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/decks"
)

// A piece is a card or a puzzle in a text.
type piece struct {
	rectangula.Passage
	isRectangula bool   // if not, only the passage's exported fields are set
	listedTitle  string // if it is from a line of the library's list
}

func otherPiece(text string, line int, oneLine bool) piece {
	return piece{Passage: rectangula.Passage{Text: text, Line: line, OneLine: oneLine}}
}

// pieces yields the pieces of a text whose lines end in newlines.
func pieces(text string) iter.Seq[piece] {
	switch {
	case startsWithListed(text):
	case isCardRows(text):
		return cardBlocks(text)
	case isChallengeReport(text):
		return challengeIDs(text)
	}
	return func(yield func(piece) bool) {
		between := text // what follows the last card or ABC Path puzzle
		betweenLine := 1
		yieldBetween := func(rest string) bool {
			for p := range rectangula.Find(between[:len(between)-len(rest)]) {
				p.Line += betweenLine - 1
				if !yield(piece{Passage: p, isRectangula: true}) {
					return false
				}
			}
			return true
		}

		lastBorder := ""
		number := 1
		for rest := text; rest != ""; {
			found, after := cutOtherPiece(rest, number)
			number += strings.Count(rest[:len(rest)-len(after)], "\n")
			if found.Text != "" {
				// A picture with the border of the one before it is that one's answer.
				border := borderOf(found)
				isAnswer := !found.OneLine && border != "" && border == lastBorder && isFilledIn(found.Text)
				if !yieldBetween(rest) || !isAnswer && !yield(found) {
					return
				}
				lastBorder = border
				between = after
				betweenLine = number
			}
			rest = after
		}
		yieldBetween("")
	}
}

// cutOtherPiece returns the card or ABC Path puzzle that text starts with, if there is one, and the
// text after that or after the first line.
func cutOtherPiece(text string, number int) (found piece, rest string) {
	line, rest, _ := strings.Cut(text, "\n")
	if listed, ok := parseListed(line); ok {
		found = otherPiece(listed.Puzzle, number, true)
		found.listedTitle = listed.Title
		return found, rest
	}
	line = strings.TrimSpace(line)
	switch {
	case isComment(line):
		return piece{}, rest
	case isOneLineCard(line), challengeID(line) != "", decks.Recognises(line), abcField(line) != "":
		return otherPiece(line, number, true), rest
	}
	if picture, after, ok := abcpath.CutPicture(text); ok {
		return otherPiece(picture, number, false), after
	}
	return piece{}, rest
}

// isComment reports whether a line starts with a # that is no number sign.
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") && strings.IndexAny(line, "0123456789") != 1
}

// borderOf returns the first letters of an ABC Path puzzle's border, which are its top row, or "" for a card.
func borderOf(p piece) string {
	const topRow = 7
	line, _, _ := strings.Cut(p.Text, "\n")
	if p.OneLine {
		line = abcField(line)
	}
	letters := strings.Join(strings.Fields(line), "")
	return letters[:min(len(letters), topRow)]
}

// isFilledIn reports whether a picture has more letters than the 25 of a puzzle.
func isFilledIn(picture string) bool {
	letters := 0
	for _, r := range strings.ToUpper(picture) {
		if 'A' <= r && r <= 'Z' {
			letters++
		}
	}
	return letters > abcpath.Letters
}

// abcField returns the ABC Path puzzle that is a line, or one of its fields between tabs, or else "".
func abcField(line string) string {
	if abcpath.IsOneLine(line) {
		return line
	}
	if !strings.Contains(line, "\t") {
		return ""
	}
	for field := range strings.SplitSeq(line, "\t") {
		if abcpath.IsOneLine(field) {
			return field
		}
	}
	return ""
}

func isOneLineCard(line string) bool {
	return strings.Contains(line, cardOpening) && strings.Count(line, "(") == strings.Count(line, ")")
}

// isCardRows is true if most lines are mostly # and O, so that a mistyped card still gets a card's error.
func isCardRows(text string) bool {
	const enough = 1000 // lines that settle it
	balance := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case strings.Trim(line, ",;") == "":
		case isCardRow(line):
			balance++
		default:
			balance--
		}
		if balance < -enough {
			break
		}
	}
	// Where # is the blank of a grid, most rows have clues.
	return balance > 0 && (!strings.ContainsAny(text, "123456789?") || !hasRectangula(text))
}

func hasRectangula(text string) bool {
	for p := range rectangula.Find(text) {
		_, err := p.Parse()
		return err == nil
	}
	return false
}

func isCardRow(line string) bool {
	cells := strings.Count(line, "#") + strings.Count(line, "O") + strings.Count(line, "o")
	nonSpaces := len(line) - strings.Count(line, " ")
	return cells > 0 && 2*cells >= nonSpaces
}

// cardBlocks yields the cards of a text that has them as rows, with blank lines between.
// It yields none if every row has a blank line after it, for that is one card.
func cardBlocks(text string) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		if !hasAdjacentCardRows(text) {
			return
		}
		start, startLine := 0, 1
		end, number := 0, 0
		for line := range strings.Lines(text + "\n\n") {
			number++
			if strings.TrimSpace(line) == "" {
				block := text[min(start, len(text)):min(end, len(text))]
				if isCardRows(block) && !yield(otherPiece(block, startLine, false)) {
					return
				}
				start = end + len(line)
				startLine = number + 1
			}
			end += len(line)
		}
	}
}

func hasAdjacentCardRows(text string) bool {
	afterRow := false
	for line := range strings.Lines(text) {
		isRow := isCardRow(strings.TrimSpace(line))
		if isRow && afterRow {
			return true
		}
		afterRow = isRow
	}
	return false
}
