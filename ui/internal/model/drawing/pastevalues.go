package drawing

// This file writes the arguments of a pasted call as the text of a figure's parameters.

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
)

// A conversion turns an argument into the text of one parameter.
type conversion struct {
	key  Key
	text func(literal.Value) (string, error)
}

// conversions is keyed by the names of Python parameters. The others, such as the place and the size of a fractal,
// are not read, because the window fits the figure to its view.
var conversions = map[string]conversion{
	"level":  {key: Depth, text: wholeText},
	"left":   {key: Left, text: wholeText},
	"top":    {key: Top, text: wholeText},
	"width":  {key: Width, text: wholeText},
	"height": {key: Height, text: wholeText},
	"n":      {key: Lines, text: wholeText},
	"radii":  {key: Radii, text: listText(numberText)},
	"colors": {key: Colors, text: listText(colorText)},
	"grid":   {key: Cells, text: gridText},
}

func (c conversion) apply(names *scope, expression source) (string, error) {
	value, err := names.valueOf(expression)
	if err != nil {
		return "", err
	}
	return c.text(value)
}

func wholeText(value literal.Value) (string, error) {
	n, ok := literal.AsInt(value).(literal.Int)
	if !ok {
		return "", fmt.Errorf("%s is not a whole number", literal.Brief(value))
	}
	return literal.Repr(n), nil
}

func numberText(value literal.Value) (string, error) {
	switch value.(type) {
	case literal.Int, literal.Float:
		return literal.Repr(value), nil
	}
	return "", fmt.Errorf("%s is not a number", literal.Brief(value))
}

// colorText takes a colour's name, or red, green and blue from 0 to 255, as the course's canvas does.
func colorText(value literal.Value) (string, error) {
	if name, ok := value.(literal.Str); ok {
		_, err := canvas.ParseColor(string(name))
		return string(name), err
	}
	levels, _ := literal.Items(value)
	isBad := func(level literal.Value) bool {
		n, ok := level.(literal.Int)
		return !ok || n < 0 || n > 255
	}
	if len(levels) != 3 || slices.ContainsFunc(levels, isBad) {
		return "", fmt.Errorf("%s is neither a colour's name nor three numbers from 0 to 255", literal.Brief(value))
	}
	return fmt.Sprintf("#%02x%02x%02x", levels[0], levels[1], levels[2]), nil
}

// listText returns the function that writes a list, given the one that writes an item.
func listText(itemText func(literal.Value) (string, error)) func(literal.Value) (string, error) {
	return func(value literal.Value) (string, error) {
		items, ok := literal.Items(value)
		if !ok {
			return "", fmt.Errorf("%s is not a list", literal.Brief(value))
		}
		texts := make([]string, len(items))
		for i, item := range items {
			text, err := itemText(item)
			if err != nil {
				return "", err
			}
			texts[i] = text
		}
		return strings.Join(texts, ", "), nil
	}
}

func gridText(value literal.Value) (string, error) {
	rows, err := cellsOf(value)
	if err != nil {
		return "", err
	}
	if len(rows) == 0 {
		return "", errors.New("a grid is a list of rows, with at least one")
	}
	return joinRows(rowLiterals(rows)), nil
}

var (
	copyCall = regexp.MustCompile(`\bp\.(?:at|(matrix))\(([^()]*)\)`)
	baseCall = regexp.MustCompile(`\b(` + strings.Join(BaseNames, "|") + `)\(p\)`)
	baseCase = regexp.MustCompile(`\bif level\b`)
)

// readRule returns the copies and the base shape of a function that is written as [copiesProgram] writes it.
func readRule(function source) Values {
	var copies []string
	unquoted := strings.NewReplacer("color", "", "=", "", "'", "", `"`, "")
	for _, match := range copyCall.FindAllStringSubmatchIndex(function.code, -1) {
		text := joinNumbers(splitAtAny(unquoted.Replace(function.text[match[4]:match[5]]), " \t\n,"))
		if isMatrix := match[2] >= 0; isMatrix {
			text = matrixWord + " " + text
		}
		copies = append(copies, text)
	}
	values := Values{Copies: strings.Join(copies, "; ")}

	if base := baseCall.FindStringSubmatchIndex(function.code); base != nil {
		values[Base] = function.code[base[2]:base[3]]
		values[Levels] = allLevels
		if baseCase.MatchString(function.code[:base[0]]) {
			values[Levels] = lastLevel
		}
	}
	return values
}
