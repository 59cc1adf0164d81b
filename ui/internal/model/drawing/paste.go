package drawing

// This file turns a pasted call of a drawing function into a move that shows its figure.

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
)

// longestPaste is in bytes. A paste is read on the window's thread.
const longestPaste = 256 << 10

// A function is a Python function that draws a figure.
type function struct {
	figure string
	params []string // without self and the canvas
	fixed  Values   // what every call of it sets
}

var (
	lineFunctionParams   = []string{"left", "top", "width", "height", "n"}
	copiesFunctionParams = []string{"p", "level"}
)

// functions has the course's functions by name, and those in the programs that [Drawing.Python] writes.
var functions = map[string]function{
	"teddyFace":      {figure: freddy.Name, params: []string{"xc", "yc", "r"}, fixed: Values{Depth: "0"}},
	"fractalTeddy":   {figure: freddy.Name, params: []string{"xc", "yc", "r", "level"}},
	"sierpinski":     {figure: sierpinski.Name, params: []string{"x", "y", "size", "level"}},
	"draw_bullseye":  {figure: bullseye.Name, params: []string{"width", "height", "radii", "colors"}},
	"draw_snowman":   {figure: snowman.Name, params: []string{"width", "height", "radii"}},
	"draw":           {figure: fancyLines.Name, params: lineFunctionParams},
	"fancy_lines":    {figure: fancyLines.Name, params: lineFunctionParams},
	"diagonal_lines": {figure: diagonalLines.Name, params: lineFunctionParams},
	"visualize_grid": {figure: labelledGrid.Name, params: []string{"grid"}},
	"tree":           {figure: tree.Name, params: copiesFunctionParams},
	"koch":           {figure: koch.Name, params: copiesFunctionParams},
	"fern":           {figure: fern.Name, params: copiesFunctionParams},
	"carpet":         {figure: carpet.Name, params: copiesFunctionParams},
	"dragon":         {figure: dragon.Name, params: copiesFunctionParams},
	"pythagoras":     {figure: pythagoras.Name, params: copiesFunctionParams},
	"barnsley":       {figure: barnsley.Name, params: copiesFunctionParams},
	"hilbert":        {figure: hilbert.Name, params: copiesFunctionParams},
	"fractal":        {figure: own.Name, params: copiesFunctionParams},
}

// CourseFunctions names the course's drawing functions, for a message.
const CourseFunctions = "draw_bullseye, draw_snowman, draw, visualize_grid, teddyFace and fractalTeddy"

// ordinaryWords are the functions' names that a text may well have without meaning a call.
var ordinaryWords = []string{
	"draw", "sierpinski", "tree", "koch", "fern", "carpet", "dragon", "pythagoras", "barnsley", "hilbert", "fractal",
}

// otherNames are the keywords that people use for a parameter in place of its own name.
var otherNames = map[string]string{"x": "left", "y": "top", "depth": "level", "colours": "colors"}

var callStart = regexp.MustCompile(`\b(` + strings.Join(slices.Sorted(maps.Keys(functions)), "|") + `)[ \t]*\(`)

// A call is where a drawing function's name stands before a bracket.
type call struct {
	name        string
	start, args int // the offsets of the name, and of what follows the bracket
}

// calls returns the calls of drawing functions, and their def lines. One of [ordinaryWords] counts only where a
// statement starts, so that a title such as "Lucky draw (hard)" is no call.
func (s source) calls() []call {
	var found []call
	for _, match := range callStart.FindAllStringSubmatchIndex(s.code, -1) {
		c := call{name: s.code[match[2]:match[3]], start: match[0], args: match[1]}
		before := strings.TrimRight(s.code[:c.start], " \t")
		startsStatement := before == "" || strings.ContainsAny(before[len(before)-1:], "\n:;")
		isWord := slices.Contains(ordinaryWords, c.name)
		touchesBracket := c.args == match[3]+1
		if !isWord || startsStatement && touchesBracket {
			found = append(found, c)
		}
	}
	return found
}

// HasCall reports whether a text calls or defines a drawing function, even with a mistake.
func HasCall(text string) bool {
	return len(newSource(text[:min(len(text), longestPaste)]).calls()) > 0
}

// ReadCall returns the move that draws the last call in some Python, leaving out the calls that the drawing functions
// make themselves. The course names both figures of lines "draw", so that means the one on show, or else fancy lines.
func ReadCall(text, onShow string) (Move, error) {
	if len(text) > longestPaste {
		return Move{}, fmt.Errorf("it is past the limit of %d KiB", longestPaste>>10)
	}
	s := newSource(text)
	definitions := slices.DeleteFunc(s.definitions(), func(d definition) bool { return functions[d.name].figure == "" })
	c, err := lastCall(s.calls(), definitions)
	if err != nil {
		return Move{}, err
	}

	f := functions[c.name]
	if c.name == "draw" && onShow == diagonalLines.Name {
		f.figure = onShow
	}
	values, err := f.read(s, c)
	if err != nil {
		return Move{}, fmt.Errorf("in the call of %s, %w", c.name, err)
	}

	for _, d := range definitions {
		if d.name == c.name && slices.Equal(f.params, copiesFunctionParams) {
			maps.Copy(values, readRule(s.slice(d.start, d.end)))
		}
	}
	entry, _ := findEntry(f.figure)
	if _, err := entry.Build(values); err != nil {
		return Move{}, fmt.Errorf("in the call of %s, %w", c.name, err)
	}
	return Move{Figure: f.figure, Values: values}, nil
}

// lastCall returns the last of the calls that is in none of the definitions.
func lastCall(calls []call, definitions []definition) (call, error) {
	for _, c := range slices.Backward(calls) {
		holds := func(d definition) bool { return d.start <= c.start && c.start < d.end }
		if !slices.ContainsFunc(definitions, holds) {
			return c, nil
		}
	}
	if len(definitions) == 0 {
		return call{}, errors.New("it calls no drawing function")
	}
	name := definitions[len(definitions)-1].name
	return call{}, fmt.Errorf("it defines %s, but never calls it: paste a call, with its values", name)
}

// read returns the figure's parameters as a call sets them.
func (f function) read(s source, c call) (Values, error) {
	args, err := s.from(c.args).arguments()
	if err != nil {
		return nil, err
	}
	bound, err := f.bind(args)
	if err != nil {
		return nil, err
	}

	names := scopeAfter(s.slice(0, c.start))
	values := Values{}
	maps.Copy(values, f.fixed)
	for _, param := range f.params {
		conversion, matters := conversions[param]
		if !matters {
			continue
		}
		values[conversion.key], err = conversion.apply(names, bound[param])
		if err != nil {
			return nil, fmt.Errorf("%s cannot be read: %w", param, err)
		}
	}
	return values, nil
}

// bind gives each parameter its argument.
func (f function) bind(args []argument) (map[string]source, error) {
	args = f.withoutCanvas(args)
	list := strings.Join(f.params, ", ")
	if len(args) > len(f.params) {
		return nil, fmt.Errorf("there are %s for only %s", words.Count(len(args), "value"), list)
	}

	bound := map[string]source{}
	for i, arg := range args {
		param := arg.keyword
		switch {
		case param == "":
			param = f.params[i]
		case !slices.Contains(f.params, param):
			param = otherNames[param]
		}
		if !slices.Contains(f.params, param) {
			return nil, fmt.Errorf("%.40q is none of %s", arg.keyword, list)
		}
		if _, taken := bound[param]; taken {
			return nil, fmt.Errorf("%s is given twice", param)
		}
		bound[param] = arg.value
	}
	for _, param := range f.params {
		if _, given := bound[param]; !given {
			return nil, fmt.Errorf("%s is missing: it needs %s", param, list)
		}
	}
	return bound, nil
}

var canvasName = regexp.MustCompile(`(?i)^(self|app|\w*canvas\w*)$`)

// withoutCanvas drops self and the canvas, which a call may or may not have. A canvas under another name is told by
// being one argument too many.
func (f function) withoutCanvas(args []argument) []argument {
	isCanvas := func(a argument) bool {
		return a.keyword == "canvas" || a.keyword == "" && canvasName.MatchString(a.value.code)
	}
	if slices.ContainsFunc(args, isCanvas) {
		return slices.DeleteFunc(args, isCanvas)
	}
	if len(args) == len(f.params)+1 && args[0].keyword == "" {
		return args[1:]
	}
	return args
}

// Paste draws the last call in some Python, as one step of Undo. A fractal whose rule is not that of an example becomes
// one of the user's own.
func (d *Drawing) Paste(text string) error {
	move, err := ReadCall(text, d.entry.Name)
	if err != nil {
		return err
	}
	entry, _ := findEntry(move.Figure)
	_, hasRule := move.Values[Copies]
	switch {
	case entry.Name == own.Name && !hasRule:
		return errors.New("it calls fractal, but does not define it: paste the whole program")
	case entry.Name != own.Name && (!hasRule || entry.hasDefaultRule(move.Values)):
		return d.Make(move)
	}

	pasted := Fractal{Label: Label{Name: ownName(entry)}, Values: entry.ruleOf(move.Values)}
	if match := nameLine.FindStringSubmatch(text); match != nil {
		pasted.Name = words.Title(strings.TrimSpace(match[1]))
	}
	d.OpenFractal(pasted)
	return nil
}

var nameLine = regexp.MustCompile(`(?m)^` + nameComment + `[ \t]*(\S.*)`)
