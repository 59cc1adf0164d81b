package course

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/exercise"
)

var prefixNotation = exercise.Exercise{
	Name:   "evalPrefixNotation",
	Params: []string{"L"},
	Points: 15,
	Statement: "An operator comes before its two operands, each of which may be a whole expression. " +
		"It knows +, - and *, and integers of any size.",
	Details: "Return the value. For any other operator, raise Exception('Unknown operator: ' + operator). " +
		"You may empty the list. " + exercise.MustRecurse,
	Model: prefixModel,
	Examples: []exercise.Example{
		{Call: "evalPrefixNotation(['+', 2, '*', 3, 4])", Want: "14"},
		{Call: "evalPrefixNotation(['+', 2, 3])", Want: "5"},
		{Call: "evalPrefixNotation(['+', '*', 2, 3, '*', 4, 5])", Want: "26"},
	},
	Solve: solvePrefix,
	EdgeCases: []string{
		"[42]", "[0]", "[-5]", "['-', 2, 3]", "['*', 0, 3]", "['*', 99999999999, 99999999999]",
		"['^', 2, 3]", "['/', 6, 3]", "['+', 1, '%', 2, 3]",
	},
	Random:     func(rng *rand.Rand) []literal.Value { return []literal.Value{randomExpression(rng, rng.IntN(9))} },
	Smaller:    shorterExpressions,
	Rules:      exercise.Rules{MustRecurse: true},
	CaseOfCall: prefixCase,
	Form: exercise.Form{
		ID:     "prefix",
		Title:  "Prefix expressions",
		Topic:  exercise.Recursion,
		Advice: "Type an expression such as + 2 * 3 4, then walk through it.",
		Fields: []exercise.Field{
			{Param: "L", Key: textKey, Label: "Expression", Example: "+ * 2 3 * 4 - 10 5", Type: expressionField{}},
		},
		Show:        showPrefix,
		WalkThrough: walkThroughPrefix,
	},
}

func solvePrefix(ctx context.Context, args *exercise.Args) (literal.Value, error) {
	value, err := recursion.EvalPrefix(ctx, args.List("L"))
	if unknown, ok := errors.AsType[recursion.UnknownOperatorError](err); ok {
		return nil, exercise.Exception{Message: unknown.Error()}
	}
	if err != nil {
		return nil, err
	}
	return literal.Integer(value), nil
}

// prefixCase judges a call by the first whole expression in its list. A recursive call is usually given the rest
// of the list too.
func prefixCase(ctx context.Context, e exercise.Exercise, call exercise.Call) (exercise.Case, bool) {
	tokens, _ := call.Args[0].(literal.List)
	wanted := 1 // operands
	for i, token := range tokens {
		wanted--
		if _, isOperator := token.(literal.Str); isOperator {
			wanted += 2
		}
		if wanted > 0 {
			continue
		}
		c, err := e.CaseFor(ctx, []literal.Value{tokens[:i+1]})
		if call.IsHelper || i+1 < len(tokens) {
			return judgedOnlyIf[literal.Int](c), err == nil && c.Raises == nil
		}
		return c, err == nil
	}
	return exercise.Case{}, false
}

func randomExpression(rng *rand.Rand, operators int) literal.List {
	if operators == 0 {
		return literal.List{literal.Int(rng.IntN(16) - 3)}
	}
	left := rng.IntN(operators)
	operator := literal.List{pick(rng, exercise.CharList("+-*"))}
	return slices.Concat(operator, randomExpression(rng, left), randomExpression(rng, operators-1-left))
}

// shorterExpressions drops two neighbouring tokens, or makes a number 1.
func shorterExpressions(args []literal.Value) [][]literal.Value {
	tokens := args[0].(literal.List)
	var calls [][]literal.Value
	for i := range len(tokens) - 1 {
		calls = append(calls, []literal.Value{withoutItems(tokens, i, 2)})
	}
	for i, token := range tokens {
		if number, ok := token.(literal.Int); ok && number != 1 {
			calls = append(calls, []literal.Value{withItem(tokens, i, literal.Int(1))})
		}
	}
	return calls
}

// An expressionField takes an expression as + 2 3, or as a Python list.
type expressionField struct{ exercise.Python }

// Parse implements [exercise.FieldType].
func (expressionField) Parse(text string) (literal.Value, error) {
	tokens, err := recursion.PrefixTokens(text)
	if err != nil {
		return nil, withCorrection(text, err)
	}
	return literal.List(tokens), nil
}

// Paste implements [exercise.FieldType]. It takes only an expression that has a value.
func (expressionField) Paste(ctx context.Context, clipboard string) (string, error) {
	text := exercise.WithoutPrompt(clipboard)
	value, _ := literal.Parse(text) // + 2 3 is not Python
	if list, isList := value.(literal.List); isList {
		text = literal.Repr(list)
	}
	if _, err := validTokens(ctx, text); err != nil {
		return "", withCorrection(text, err)
	}
	return strings.Join(strings.Fields(text), " "), nil
}

// validTokens returns the tokens of an expression, or an error if it has no value.
func validTokens(ctx context.Context, text string) (literal.List, error) {
	tokens, err := recursion.PrefixTokens(text)
	if err != nil {
		return nil, err
	}
	_, err = recursion.EvalPrefix(ctx, tokens)
	return tokens, err
}

var (
	withoutListMarks = strings.NewReplacer("[", " ", "]", " ", ",", " ", "'", " ", `"`, " ",
		"‘", " ", "’", " ", "“", " ", "”", " ", "×", "*", "−", "-")
	withoutBrackets = strings.NewReplacer("(", " ", ")", " ")
)

// withCorrection returns an error that says what to write in place of a mistaken expression, such as + 2 3
// for 2 + 3. If it cannot tell what was meant, it returns err.
func withCorrection(text string, err error) error {
	const longestCorrected = 120
	if len(text) > longestCorrected {
		return err
	}
	ctx := context.Background() // so short a text takes no time to evaluate
	bare := withoutListMarks.Replace(text)
	items := strings.Fields(withoutBrackets.Replace(bare))
	corrected := strings.Join(items, " ")
	if tokens, err := validTokens(ctx, corrected); err == nil {
		const format = "write %s with only spaces between the items, or the list %s with each operator in quotes"
		return fmt.Errorf(format, corrected, literal.Repr(tokens))
	}
	if len(items) == 0 || operatorSigns[items[0]] != "" {
		return err
	}

	infix, syntaxErr := parser.ParseExpr(bare) // Go writes arithmetic as Python does
	corrected = strings.Join(prefixItems(infix), " ")
	if tokens, err := validTokens(ctx, corrected); err == nil && syntaxErr == nil {
		const format = "an operator goes before its operands: write %s, or the list %s"
		return fmt.Errorf(format, corrected, literal.Repr(tokens))
	}
	return fmt.Errorf("%w. Write each operator before its operands, as in + 2 3 or ['+', 2, 3]", err)
}

// prefixItems returns an infix expression in prefix order, with a "?" for whatever is not arithmetic.
func prefixItems(e ast.Expr) []string {
	switch e := e.(type) {
	case *ast.BasicLit:
		return []string{e.Value}
	case *ast.ParenExpr:
		return prefixItems(e.X)
	case *ast.BinaryExpr:
		return slices.Concat([]string{e.Op.String()}, prefixItems(e.X), prefixItems(e.Y))
	case *ast.UnaryExpr:
		if number, isNumber := e.X.(*ast.BasicLit); isNumber && e.Op == token.SUB {
			return []string{"-" + number.Value}
		}
	}
	return []string{"?"}
}

func showPrefix(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	out, err := r.Answer(ctx)
	if ctx.Err() != nil {
		return out, ctx.Err()
	}
	if err != nil {
		return out, withCorrection(r.Inputs[textKey], err)
	}
	if len(r.Inputs[textKey]) > longestDrawn {
		out.Remark = tooLargeToDraw
		return out, nil
	}
	tree, err := recursion.PrefixTree(r.List("L"))
	if err != nil {
		return exercise.Outcome{}, err
	}
	out.Picture = figure.NewTree(expressionNode(tree))
	out.Remark = tree.String()
	const longestEquation = 40 // characters, which fit a narrow window
	if equation := out.Remark + " = " + out.Answer; len(equation) <= longestEquation {
		out.Remark = equation
		out.AnswerIsShown = true
	}
	return out, nil
}

var operatorSigns = map[string]string{"+": "+", "-": "−", "*": "×"}

func expressionNode(e *recursion.Expression) figure.Node {
	value := literal.Brief(literal.Integer(e.Value))
	if e.Left == nil {
		return figure.Node{Label: value}
	}
	return figure.Node{
		Label:    operatorSigns[e.Operator],
		Note:     "= " + value,
		Children: []figure.Node{expressionNode(e.Left), expressionNode(e.Right)},
	}
}

const prefixModel = `def evalPrefixNotation(L):
  item = L.pop(0)
  if isinstance(item, int):
    return item
  if item not in ('+', '-', '*'):
    raise Exception('Unknown operator: '+item)
  left = evalPrefixNotation(L)
  right = evalPrefixNotation(L)
  if item == '+':
    return left + right
  if item == '-':
    return left - right
  return left * right`

// The lines of prefixModel at which the trace stops.
const (
	popLine          = 1
	isNumberLine     = 2
	returnNumberLine = 3
	leftLine         = 6
	rightLine        = 7
)

var operatorLines = map[string]int{"+": 9, "-": 11, "*": 12}

func walkThroughPrefix(_ context.Context, r exercise.Request) (trace.Trace, error) {
	if len(r.Inputs[textKey]) > longestDrawn {
		return trace.Trace{}, errTooLongToWalk
	}
	tree, err := recursion.PrefixTree(r.List("L"))
	if err != nil {
		return trace.Trace{}, withCorrection(r.Inputs[textKey], err)
	}
	recorder := prefixRecorder{rest: r.List("L")}
	recorder.recordExpression(tree, 0, "")
	return recorder.Trace(strings.Split(prefixModel, "\n")), nil
}

// A prefixRecorder records the steps that prefixModel takes on an expression that the solver has evaluated.
type prefixRecorder struct {
	trace.Recorder
	rest literal.List // what is left of the list L, which all the calls share
}

// recordExpression records the call that evaluates e, which is made at a line. It returns the value as text.
func (r *prefixRecorder) recordExpression(e *recursion.Expression, line int, role string) string {
	value := trace.Shorten(e.Value.String(), trace.LongestValue)
	row := trace.Row{Sign: operatorSigns[e.Operator]}
	if e.Left == nil {
		row.Label = value
	}
	heading := trace.Heading{Function: "evalPrefixNotation", Arguments: trace.Variables{r.list()}, Role: role}
	r.Call(line, fmt.Sprintf("The %s operand comes next in L. The call gets that same list, not a copy.", role),
		heading, row)
	r.Assign(variable("item", r.rest[0]))
	r.rest = r.rest[1:]
	r.Assign(r.list())

	if e.Left == nil {
		r.Step(trace.BaseCase, isNumberLine, "The item popped is "+value+", a number, so there are no more calls.")
		r.Return(returnNumberLine, "", value, value)
		return value
	}

	sign := row.Sign
	r.Step(trace.Work, popLine, fmt.Sprintf("It pops '%s' from L, and that needs two operands.", e.Operator))
	r.Note("? " + sign + " ?")
	left := r.recordOperand(e.Left, leftLine, "left")
	r.Step(trace.Work, leftLine, "left is "+left+". That call has popped its items from L, so the right operand is next.")
	r.Note(left + " " + sign + " ?")
	right := r.recordOperand(e.Right, rightLine, "right")

	sum := fmt.Sprintf("%s %s %s", trace.Shorten(left, trace.LongestRole), sign, trace.Shorten(right, trace.LongestRole))
	r.Return(operatorLines[e.Operator], "That is "+sum+".", value, value)
	return value
}

// recordOperand records the call that evaluates an operand, and assigns its value to the variable with a name.
func (r *prefixRecorder) recordOperand(e *recursion.Expression, line int, name string) string {
	value := r.recordExpression(e, line, name)
	r.Assign(trace.Variable{Name: name, Value: value})
	r.Assign(r.list())
	return value
}

// list returns the variable L as it is now.
func (r *prefixRecorder) list() trace.Variable {
	return trace.Variable{Name: "L", Value: shortRepr(r.rest), Object: 1}
}
