package notation

// A code is a puzzle in one word: a game ID or a link. This file finds codes among the other words on a line.

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/internal/source"
)

// readCodes accepts a line of prose or of a table that has codes in it. The candidate is weak if the line
// is a comment, or if none of its codes is meant as a puzzle.
func readCodes(at cursor, _ heading) ([]candidate, cursor) {
	line := at.line()
	codes := codesIn(line)
	if len(codes) == 0 {
		return nil, at
	}
	puzzles := slices.DeleteFunc(slices.Clone(codes), func(code string) bool { return !isMeantAsPuzzle(code, line) })
	puzzles = withoutRepeats(puzzles)
	if len(puzzles) > 1 && !isComment(line) {
		var found []candidate
		for _, code := range puzzles {
			found = append(found, at.part(code, formCode, parseCode))
		}
		return found, at.next()
	}

	code := slices.Concat(puzzles, codes)[0]
	c := at.oneLine(formCode, func(line string) (Game, error) {
		game, err := parseCode(code)
		game.Title = cmp.Or(game.Title, titleBefore(code, line))
		return game, err
	})
	c.isWeak = len(puzzles) == 0 || isComment(line)
	return []candidate{c}, at.next()
}

// codesIn returns the codes on a line. A list of rows counts as a code if it is a field of a table.
func codesIn(line string) []string {
	if strings.Contains(line, "[[") {
		fields := tableFields(line)
		i := slices.IndexFunc(fields, isRowList)
		if i >= 0 {
			return fields[i : i+1]
		}
	}
	if !strings.ContainsAny(line, ":#/") {
		return nil
	}

	var codes []string
	for word := range strings.FieldsFuncSeq(line, endsCode) {
		word = strings.TrimLeft(word, "*_")
		if !looksLikeLink(word) {
			word = word[strings.LastIndexByte(word, '=')+1:]
		}
		if looksLikeLink(word) || looksLikeID(word) && !isTimeOfDay(word, line) {
			codes = append(codes, word)
		}
	}
	return codes
}

// endsCode reports whether r parts a code from the text around it.
func endsCode(r rune) bool {
	return r >= utf8.RuneSelf && r != '×' || strings.ContainsRune(" \t,;\"'<>()[]|`", r)
}

// isTimeOfDay reports whether a word such as 12:30pm, among others on a line, is likelier a time than a square's ID.
func isTimeOfDay(word, line string) bool {
	sides, cells, _ := strings.Cut(word, ":")
	standsAlone := len(word) >= len(line)-len(`""`)
	return !standsAlone && !strings.ContainsAny(sides, "xX×") && (!source.HasLetter(cells) || len(cells) <= len("30pm."))
}

// isMeantAsPuzzle tells a puzzle from a size with a colon after it, and from a link to something else.
// A link to another kind of puzzle counts if it stands alone, so that it is refused by name.
func isMeantAsPuzzle(code, line string) bool {
	if !looksLikeLink(code) {
		return !strings.HasSuffix(strings.TrimRight(code, "*_"), ":")
	}
	if strings.Contains(code, "?shikaku/") { // a batch of links is not parsed until it is needed
		return true
	}
	_, err := parseCode(code)
	_, isOther := errors.AsType[otherPuzzleError](err)
	return !errors.Is(err, errNoPuzzleInLink) && (!isOther || code == line)
}

// withoutRepeats leaves out the codes that have the board of an earlier one, as the two halves of a Markdown link may.
func withoutRepeats(codes []string) []string {
	const maxCodes = 8 // more are a list, which is not parsed until it is needed
	if len(codes) < 2 || len(codes) > maxCodes {
		return codes
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(codes, func(code string) bool {
		game, err := parseCode(code)
		if err == nil {
			code = Python(game.Board)
		}
		isRepeat := seen[code]
		seen[code] = true
		return isRepeat
	})
}

// titleBefore returns the first field of a table's line, or the words before a code, or "" if the code comes first.
func titleBefore(code, line string) string {
	before, _, found := strings.Cut(line, code)
	if !found || strings.HasPrefix(line, `"`) { // a quoted field, in which a list's own quotes are doubled
		fields := tableFields(line)
		if len(fields) > 0 && !strings.Contains(fields[0], code) {
			return fields[0]
		}
	}

	first, _, isTable := strings.Cut(before, "\t")
	if isTable {
		return strings.Trim(first, " ,;:\"'<")
	}
	first, _, _ = strings.Cut(strings.TrimLeft(first, "| "), "|")
	first, _, _ = strings.Cut(first, "](")
	return strings.TrimLeft(strings.TrimRight(first, " ,;:=\"'<([*_`"), " ,;\"'<[*-")
}

// tableFields cuts a line of a table into its fields. Commas and semicolons count only if a field is quoted.
func tableFields(line string) []string {
	unquoted := withoutQuoted(line)
	for _, sep := range []separator{tab, comma, semicolon} {
		if sep.isIn(unquoted) && (sep == tab || unquoted != line) {
			return sep.split(line)
		}
	}
	return nil
}

// parseCode reads a code. If it cannot be read as it is, punctuation is taken off its end.
func parseCode(code string) (Game, error) {
	const maxPunctuation = 6
	game, err := parseExactCode(code)
	for i := 0; i < maxPunctuation && err != nil && strings.TrimRight(code, ".:!?*_~") != code; i++ {
		code = code[:len(code)-1]
		shorter, shorterErr := parseExactCode(code)
		if shorterErr == nil {
			return shorter, nil
		}
	}
	return game, err
}

func parseExactCode(code string) (Game, error) {
	switch {
	case looksLikeID(code):
		return parseID(code)
	case isRowList(code):
		return parseRowList(code)
	}
	return parseLink(code)
}
