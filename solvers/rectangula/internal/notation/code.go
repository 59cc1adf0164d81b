package notation

// A code is a puzzle in one word: a game ID or a link. This file finds codes among the other words on a line.

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/internal/source"
)

// maxCodes is the most codes of one line that are compared, to leave out a puzzle that it has twice.
const maxCodes = 8

// findCodeLine finds the puzzles of a line of prose or of a table.
func findCodeLine(s *search, at cursor) (cursor, bool) {
	line := at.line()
	codes := findCodes(line)
	if len(codes) == 0 {
		return at, false
	}
	whole := codeLine(line, at.number)
	puzzles := distinctPuzzles(codes, line)
	if len(puzzles) == 0 || isComment(line) {
		whole.weak = true
		s.offer(whole)
		s.prose(line)
		return at.next(), true
	}

	if len(puzzles) == 1 {
		s.offer(whole)
		return at.next(), true
	}
	for _, code := range puzzles {
		s.offer(Passage{Text: code, Line: at.number, form: formCode, read: readCodeLine})
	}
	return at.next(), true
}

func codeLine(line string, number int) Passage {
	return Passage{Text: line, Line: number, OneLine: true, form: formCode, read: readCodeLine}
}

// spreadsheetError matches what a spreadsheet writes in a cell whose formula has failed, at the start of a row.
var spreadsheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])[,;\t]`)

// isComment reports whether a line starts with a # that is neither a number sign nor part of a cell.
func isComment(line string) bool {
	startsWithHash := strings.HasPrefix(line, "#") && (len(line) == 1 || !isDigit(line[1]))
	return startsWithHash && !spreadsheetError.MatchString(line)
}

// readCodeLine reads a line's first puzzle. If the line has other fields before that, the first is its title.
func readCodeLine(p Passage) (Game, error) {
	codes := findCodes(p.Text)
	if puzzles := distinctPuzzles(codes, p.Text); len(puzzles) > 0 {
		codes = puzzles
	}
	if len(codes) == 0 {
		return parseCode(p.Text)
	}
	game, err := parseCode(codes[0])
	game.Title = titleOnLine(game.Title, p.Text, codes[0])
	return game, err
}

// titleOnLine returns a puzzle's own title or, if it has none, the first field before its code on the line.
func titleOnLine(own, line, code string) string {
	before, _, found := strings.Cut(line, code)
	if own != "" || before == "" {
		return own
	}
	if !found || strings.HasPrefix(line, `"`) {
		if fields := tableFields(line); len(fields) > 1 && !strings.Contains(fields[0], code) {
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

// findCodes returns the codes on a line. A list of rows counts as one if it is a field of a table.
func findCodes(line string) []string {
	if isBareID(line) {
		return []string{line}
	}
	if strings.Contains(line, "[[") {
		fields := tableFields(line)
		if i := slices.IndexFunc(fields, isListOfRows); i >= 0 && len(fields) > 1 {
			return fields[i : i+1]
		}
	}
	if !strings.ContainsAny(line, ":#/") {
		return nil
	}

	var codes []string
	for field := range strings.FieldsFuncSeq(line, endsCode) {
		field = strings.TrimLeft(field, "*_")
		if !looksLikeLink(field) {
			field = field[strings.LastIndexByte(field, '=')+1:]
		}
		if isCode(field, line) {
			codes = append(codes, field)
		}
	}
	return codes
}

func isListOfRows(field string) bool { return strings.HasPrefix(field, "[[") && isOneLinePython(field) }

// tableFields cuts a line of a table into its fields. It returns none if the line is not one.
func tableFields(line string) []string {
	if strings.Contains(line, "\t") && !strings.HasPrefix(line, `"`) {
		return strings.Split(line, "\t")
	}
	for _, separator := range spreadsheetSeparators {
		if fields, err := csvFields(line, separator); err == nil && len(fields) > 1 {
			return fields
		}
	}
	return nil
}

func csvFields(line string, separator rune) ([]string, error) {
	r := csv.NewReader(strings.NewReader(line))
	r.Comma = separator
	return r.Read()
}

// distinctPuzzles leaves out the codes of a line that are not meant as puzzles, or that repeat an earlier one.
func distinctPuzzles(codes []string, line string) []string {
	var puzzles []string
	for _, code := range codes {
		if isMeantAsPuzzle(code, line) {
			puzzles = append(puzzles, code)
		}
	}
	if len(puzzles) < 2 || len(puzzles) > maxCodes {
		return puzzles
	}

	seen := map[string]bool{}
	return slices.DeleteFunc(puzzles, func(code string) bool {
		key := code
		if game, err := parseCode(code); err == nil {
			key = Python(game.Board)
		}
		repeats := seen[key]
		seen[key] = true
		return repeats
	})
}

// isMeantAsPuzzle tells a puzzle from a size with a colon after it, and from a link to something else.
// A link to another kind of puzzle counts if it stands alone, so that it is refused by name.
func isMeantAsPuzzle(code, line string) bool {
	if !looksLikeLink(code) {
		return !strings.HasSuffix(strings.TrimRight(code, "*_"), ":")
	}
	if strings.Contains(code, "?shikaku/") {
		return true
	}
	_, err := parseCode(code)
	if _, isOther := errors.AsType[otherPuzzleError](err); isOther {
		return code == line
	}
	return !errors.Is(err, errNoPuzzleInLink)
}

// isBareID reports whether text is a game ID with nothing around it.
func isBareID(text string) bool {
	return text != "" && isDigit(text[0]) && looksLikeID(text) && !hasSeparator(text) && !strings.HasSuffix(text, ":")
}

// hasSeparator reports whether a text has several fields or lines. Every line of a batch comes here, and
// on a game ID of 200 characters this measures about five times as fast as strings.ContainsAny.
func hasSeparator(text string) bool {
	for _, separator := range []byte(" \t,;\n\r") {
		if strings.IndexByte(text, separator) >= 0 {
			return true
		}
	}
	return false
}

// endsCode reports whether r parts a code from the text around it.
func endsCode(r rune) bool {
	if r >= utf8.RuneSelf {
		return r != '×'
	}
	switch r {
	case ' ', '\t', ',', ';', '"', '\'', '<', '>', '(', ')', '[', ']', '|', '`':
		return true
	}
	return false
}

// isCode reports whether a field of a line is a code.
func isCode(field, line string) bool {
	if looksLikeLink(field) {
		return true
	}
	if !looksLikeID(field) {
		return false
	}

	// Among other words, 12:30 is more likely a time than the ID of a square board.
	size, cells, _ := strings.Cut(field, ":")
	standsAlone := len(field) >= len(line)-len(`""`)
	return standsAlone || strings.ContainsAny(size, "x×") || source.HasLetter(cells) && len(cells) > len("30pm.")
}

// parseCode reads a code. If it cannot be read as it is, punctuation is taken off its end.
func parseCode(code string) (Game, error) {
	const maxPunctuation = 6
	game, firstErr := parseExactCode(code)
	err := firstErr
	for range maxPunctuation {
		if err == nil || len(code) < 2 || !strings.Contains(".:!?*_~", code[len(code)-1:]) {
			break
		}
		code = code[:len(code)-1]
		game, err = parseExactCode(code)
	}
	if err != nil {
		return Game{}, firstErr
	}
	return game, nil
}

func parseExactCode(code string) (Game, error) {
	switch {
	case looksLikeID(code):
		g, err := parseID(code)
		return Game{Board: g}, err
	case isListOfRows(code):
		return parsePython(Passage{Text: code})
	}
	return parseLink(code)
}
