package pycall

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
	{"jumpdown", []string{"grid", "x", "n"}, "[['s'], ['r'], [None]], 0, 2", jumpDown},
	{"is_scared", []string{"grid", "x", "y"}, "[['p', 'b']], 0, 0", isScared},
	{"run_away", []string{"grid"}, "[[None, 'p', 'b']]", runAway},
	{"add_mine_counts", []string{"grid"}, "[['m', None], [None, 'm']]", addMineCounts},
	{"get_num_mines", []string{"grid", "x", "y"}, "[['m', None], [None, 'm']], 1, 0", countMines},
	{"parse_backwards_hashtags", []string{"s"}, "'so cool# café!#'", hashtags},
	{"parse_liked", []string{"s", "liked"}, "'xxabad..A..BB', ['a', 'b', 'c']", liked},
	{"censor_chat", []string{"message", "pattern"}, "'I am Zoë', '     xxx'", censor},
	{"encrypt_double", []string{"src1", "slug1", "src2", "slug2", "char"}, "['a', 'b'], ['s', 't'], ['e', 'f'], ['w', 'x'], 'E'", encrypt},
	{"evalPrefixNotation", []string{"L"}, "['+', 2, '*', 3, 4]", evalPrefix},
	{"flatten", []string{"L"}, "[1, [2, [3]]]", flatten},
	{"findLargestFile", []string{"path"}, "'.'", largestFile},
	{"solveABC", []string{"constraints", "aLocation"}, "'CHJXBOVLFNURGPEKWTSQDYMI', (0, 4)", solveABC},
	{"solveRectangula", []string{"board"}, "[[2, 0, 4], [0, 0, 0]]", solveRectangula},
}

func jumpDown(_ context.Context, a *arguments) (literal.Value, error) {
	after, err := grid.JumpDown(a.grid(), a.whole(1), a.whole(2))
	return a.gridValue(after), err
}

func isScared(_ context.Context, a *arguments) (literal.Value, error) {
	scared, err := grid.IsScared(a.grid(), a.whole(1), a.whole(2))
	return literal.Bool(scared), err
}

func runAway(_ context.Context, a *arguments) (literal.Value, error) {
	after, err := grid.RunAway(a.grid())
	return a.gridValue(after), err
}

func addMineCounts(_ context.Context, a *arguments) (literal.Value, error) {
	counts, err := grid.MineCounts(a.grid())
	return rowsOf(counts, func(count, _, _ int) literal.Value {
		if count == grid.OnMine {
			return squareValue(grid.Mine)
		}
		return literal.Int(count)
	}), err
}

func countMines(_ context.Context, a *arguments) (literal.Value, error) {
	count, err := grid.MinesAround(a.grid(), a.whole(1), a.whole(2))
	return literal.Int(count), err
}

// textsOf makes its list at the right size and shares the shortest strings, since an input can hold millions of them.
func textsOf(matches iter.Seq[text.Match]) literal.List {
	count := 0
	for range matches {
		count++
	}
	list, short := make(literal.List, 0, count), map[string]literal.Value{}
	for match := range matches {
		value := short[match.Text]
		if value == nil {
			if value = literal.Str(match.Text); len(match.Text) <= 2 {
				short[match.Text] = value
			}
		}
		list = append(list, value)
	}
	return list
}

func hashtags(_ context.Context, a *arguments) (literal.Value, error) {
	return textsOf(text.BackwardHashtags(a.text(0))), nil
}

func liked(_ context.Context, a *arguments) (literal.Value, error) {
	return textsOf(text.LikedWords(a.text(0), a.chars(1))), nil
}

func censor(_ context.Context, a *arguments) (literal.Value, error) {
	censored, err := text.Censor(a.text(0), a.text(1))
	return literal.Str(censored), err
}

func encrypt(_ context.Context, a *arguments) (literal.Value, error) {
	key := text.DoubleKey{Source1: a.chars(0), Slug1: a.chars(1), Source2: a.chars(2), Slug2: a.chars(3)}
	if err := key.Validate(); err != nil {
		return nil, err
	}
	return literal.Str(key.Encrypt(a.char(4))), nil
}

func evalPrefix(_ context.Context, a *arguments) (literal.Value, error) {
	value, err := recursion.EvalPrefix(a.list(0))
	if err != nil {
		return nil, err
	}
	return literal.Integer(value), nil
}

func flatten(_ context.Context, a *arguments) (literal.Value, error) {
	return recursion.Flatten(a.values[0]), nil
}

func largestFile(ctx context.Context, a *arguments) (literal.Value, error) {
	survey, err := recursion.LargestFile(ctx, a.text(0), nil)
	return literal.Str(survey.Path), err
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
	return rowsOf(rows, func(letter rune, _, _ int) literal.Value { return literal.Str(letter) }), nil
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
