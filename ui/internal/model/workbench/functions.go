package workbench

import (
	"cmp"
	"context"
	"iter"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/recursion"
	"puzzlebench/solvers/text"
)

// Functions is every exercise.
var Functions = []Function{
	{
		Name:    "jumpdown",
		Params:  []string{"grid", "x", "n"},
		Example: "[['s'], ['r'], [None]], 0, 2",
		run:     evalJumpDown,
		inPlace: true,
	},
	{
		Name:    "is_scared",
		Params:  []string{"grid", "x", "y"},
		Example: "[['p', 'b']], 0, 0",
		run:     isScared,
	},
	{
		Name:    "run_away",
		Params:  []string{"grid"},
		Example: "[[None, 'p', 'b']]",
		run:     runAway,
		inPlace: true,
	},
	{
		Name:    "add_mine_counts",
		Params:  []string{"grid"},
		Example: "[['m', None], [None, 'm']]",
		run:     addMineCounts,
		inPlace: true,
	},
	{
		Name:    "get_num_mines",
		Params:  []string{"grid", "x", "y"},
		Example: "[['m', None], [None, 'm']], 1, 0",
		run:     countMines,
	},
	{
		Name:    "parse_backwards_hashtags",
		Params:  []string{"s"},
		Example: "'so cool# café!#'",
		run:     evalHashtags,
	},
	{
		Name:    "parse_liked",
		Params:  []string{"s", "liked"},
		Example: "'xxabad..A..BB', ['a', 'b', 'c']",
		run:     liked,
	},
	{
		Name:    "censor_chat",
		Params:  []string{"message", "pattern"},
		Example: "'I am Zoë', '     xxx'",
		run:     evalCensor,
	},
	{
		Name:    "encrypt_double",
		Params:  []string{"src1", "slug1", "src2", "slug2", "char"},
		Example: "['a', 'b'], ['s', 't'], ['e', 'f'], ['w', 'x'], 'E'",
		run:     evalEncrypt,
	},
	{
		Name:    "evalPrefixNotation",
		Params:  []string{"L"},
		Example: "['+', 2, '*', 3, 4]",
		run:     evalPrefix,
	},
	{
		Name:    "flatten",
		Params:  []string{"L"},
		Example: "[1, [2, [3]]]",
		run:     evalFlatten,
	},
	{
		Name:    "findLargestFile",
		Params:  []string{"path"},
		Example: "'.'",
		run:     evalLargestFile,
	},
	{
		Name:    "solveABC",
		Params:  []string{"constraints", "aLocation"},
		Example: "'CHJXBOVLFNURGPEKWTSQDYMI', (0, 4)",
		run:     solveABC,
	},
	{
		Name:    "solveRectangula",
		Params:  []string{"board"},
		Example: "[[2, 0, 4], [0, 0, 0]]",
		run:     solveRectangula,
	},
}

func evalJumpDown(_ context.Context, a *arguments) (literal.Value, error) {
	after, err := grid.JumpDown(a.grid(), a.integer(1), a.integer(2))
	return a.restoreGrid(after), err
}

func isScared(_ context.Context, a *arguments) (literal.Value, error) {
	scared, err := grid.IsScared(a.grid(), a.integer(1), a.integer(2))
	return literal.Bool(scared), err
}

func runAway(_ context.Context, a *arguments) (literal.Value, error) {
	after, err := grid.RunAway(a.grid())
	return a.restoreGrid(after), err
}

func addMineCounts(_ context.Context, a *arguments) (literal.Value, error) {
	counts, err := grid.MineCounts(a.grid())
	if err != nil {
		return nil, err
	}
	rows := listOfRows(counts, func(count, _, _ int) literal.Value {
		if count == grid.OnMine {
			return squareValue(grid.Mine)
		}
		return literal.Int(count)
	})
	return rows, nil
}

func countMines(_ context.Context, a *arguments) (literal.Value, error) {
	count, err := grid.MinesAround(a.grid(), a.integer(1), a.integer(2))
	return literal.Int(count), err
}

func evalHashtags(_ context.Context, a *arguments) (literal.Value, error) {
	matches := text.BackwardHashtags(a.text(0))
	return listOfMatches(matches), nil
}

func liked(_ context.Context, a *arguments) (literal.Value, error) {
	matches := text.LikedWords(a.text(0), a.chars(1))
	return listOfMatches(matches), nil
}

// listOfMatches returns the texts of matches. An input can hold millions, so to stay within the memory
// limit it makes the list at its final size, and stores each very short text only once.
func listOfMatches(matches iter.Seq[text.Match]) literal.List {
	count := 0
	for range matches {
		count++
	}

	const maxShared = 2 // bytes
	shared := map[string]literal.Value{}
	list := make(literal.List, 0, count)
	for match := range matches {
		value, found := shared[match.Text]
		if !found {
			value = literal.Str(match.Text)
			if len(match.Text) <= maxShared {
				shared[match.Text] = value
			}
		}
		list = append(list, value)
	}
	return list
}

func evalCensor(_ context.Context, a *arguments) (literal.Value, error) {
	censored, err := text.Censor(a.text(0), a.text(1))
	return literal.Str(censored), err
}

func evalEncrypt(_ context.Context, a *arguments) (literal.Value, error) {
	key := text.DoubleKey{Source1: a.chars(0), Slug1: a.chars(1), Source2: a.chars(2), Slug2: a.chars(3)}
	if err := key.Validate(); err != nil {
		return nil, err
	}
	encrypted := key.Encrypt(a.char(4))
	return literal.Str(encrypted), nil
}

func evalPrefix(ctx context.Context, a *arguments) (literal.Value, error) {
	value, err := recursion.EvalPrefix(ctx, a.list(0))
	if err != nil {
		return nil, err
	}
	return literal.Integer(value), nil
}

func evalFlatten(_ context.Context, a *arguments) (literal.Value, error) {
	return recursion.Flatten(a.values[0]), nil
}

func evalLargestFile(ctx context.Context, a *arguments) (literal.Value, error) {
	largest, err := recursion.LargestFile(ctx, a.text(0), nil)
	return literal.Str(largest.Path), err
}

func solveABC(ctx context.Context, a *arguments) (literal.Value, error) {
	p, err := abcpath.New(a.text(0), a.cell(1))
	if err != nil {
		return nil, err
	}
	result, err := abcpath.Solve(ctx, p)
	if len(result.Solutions) == 0 {
		return literal.None{}, cmp.Or(err, ctx.Err())
	}

	var rows [][]rune
	for _, row := range result.Solutions[0].Rows() {
		rows = append(rows, []rune(row))
	}
	letterValue := func(letter rune, _, _ int) literal.Value { return literal.Str(letter) }
	return listOfRows(rows, letterValue), nil
}

func solveRectangula(ctx context.Context, a *arguments) (literal.Value, error) {
	b, err := rectangula.FromLiteral(a.values[0])
	if err != nil {
		return nil, err
	}
	result, err := rectangula.Solve(ctx, b)
	if result.Solution == nil {
		return literal.None{}, cmp.Or(err, ctx.Err())
	}

	rects := make(literal.List, len(result.Solution))
	for i, r := range result.Solution {
		rects[i] = literal.Tuple{literal.Int(r.Row), literal.Int(r.Col), literal.Int(r.Width), literal.Int(r.Height)}
	}
	return rects, nil
}
