// Package words formats numbers and errors as English, for both the window and the command line. It also has
// the types, such as [Message], in which a model describes its state to the user.
package words

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital gives text a capital first letter.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence gives text a capital and a full stop. A path at its start keeps its case.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	firstWord, _, _ := strings.Cut(text, " ")
	if !strings.ContainsAny(firstWord, `/\._`) {
		text = Capital(text)
	}
	if strings.ContainsAny(text[len(text)-1:], ".!?") {
		return text
	}
	return text + "."
}

// Count returns "1 hole", "1,024 holes" or "2 entries".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	if stem, endsInY := strings.CutSuffix(noun, "y"); endsInY && strings.TrimRight(stem, "aeiou") == stem {
		noun = stem + "ie"
	}
	return Thousands(n) + " " + noun + "s"
}

// Thousands writes a number that is not negative with commas between groups of digits.
func Thousands[N int | int64](n N) string { return GroupDigits(fmt.Sprint(n)) }

// GroupDigits puts commas between the thousands of a whole number that is written in digits.
func GroupDigits(number string) string {
	const group = 3
	if len(strings.TrimPrefix(number, "-")) <= group {
		return number
	}
	end := len(number) - group
	return GroupDigits(number[:end]) + "," + number[end:]
}

// Size writes a board's size, rows first: "7×9".
func Size(rows, cols int) string {
	return fmt.Sprintf("%d×%d", rows, cols)
}

// Clock writes a duration in seconds as "1:15" or "1:01:15".
func Clock(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// CutOff returns the message for a resize that removed count things, such as holes or clues.
func CutOff(count int, noun string) string {
	return "That cut off " + Count(count, noun) + ". Undo brings the old size back."
}

// FileName turns a title into a name that any file system accepts: "Class 5B" becomes "class-5b". The result
// may be empty.
func FileName(title string) string {
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
	return fmt.Sprintf("%.60s", strings.Join(strings.FieldsFunc(strings.ToLower(title), isSeparator), "-"))
}

// Title makes people's text fit to be a title or a name. Text that is pasted from right-to-left pages often has
// invisible marks of direction. Title drops those, where [Printable] would make them visible.
func Title(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case r == '\t':
			return ' '
		}
		return printableRune(r)
	}, text)
}

// ParseName checks a name that the user has typed, and makes it safe to show.
func ParseName(typed string) (string, error) {
	const longest = 60
	name := strings.TrimSpace(typed)
	if name == "" || utf8.RuneCountInString(name) > longest {
		return "", fmt.Errorf("a name needs 1 to %d characters", longest)
	}
	return Title(name), nil
}

// JSONLine returns a report as one line of JSON. It panics if the report's type cannot be encoded.
func JSONLine(report any) []byte {
	line, err := json.Marshal(report)
	if err != nil {
		panic("a report cannot be JSON: " + err.Error())
	}
	return append(line, '\n')
}

// Wrap breaks a paragraph into lines of at most so many bytes.
func Wrap(paragraph string, length int) []string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		last := len(lines) - 1
		if last >= 0 && len(lines[last])+1+len(word) <= length {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
