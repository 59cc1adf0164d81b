// Command stylecheck reports statements that do more than one thing. The lint step runs it as a tool of go vet.
//
// It has two rules:
//
//   - The header of an if, switch or for statement may declare variables, but may not change one that exists.
//   - An assignment of several values must be a swap, or set things of one type from expressions of one shape,
//     as in "x, y := p.X, p.Y".
package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"
)

var analyzer = &analysis.Analyzer{
	Name: "stylecheck",
	Doc:  "report statements that do more than one thing",
	Run:  run,
}

func main() { unitchecker.Main(analyzer) }

func run(pass *analysis.Pass) (any, error) {
	for _, file := range pass.Files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.IfStmt:
				checkHeader(pass, node.Init)
			case *ast.SwitchStmt:
				checkHeader(pass, node.Init)
			case *ast.TypeSwitchStmt:
				checkHeader(pass, node.Init)
			case *ast.ForStmt:
				checkHeader(pass, node.Init)
			case *ast.AssignStmt:
				checkTuple(pass, node)
			}
		}
	}
	return nil, nil
}

// checkHeader reports the opening statement of an if, switch or for, unless it is a declaration.
func checkHeader(pass *analysis.Pass, init ast.Stmt) {
	if init == nil {
		return
	}
	assignment, ok := init.(*ast.AssignStmt)
	if !ok || assignment.Tok != token.DEFINE {
		pass.Reportf(init.Pos(), "this header hides a statement: give it a line of its own")
	}
}

// checkTuple reports an assignment of several values that have nothing to do with each other.
func checkTuple(pass *analysis.Pass, assignment *ast.AssignStmt) {
	if len(assignment.Rhs) < 2 || isSwap(assignment) {
		return
	}
	firstType := pass.TypesInfo.TypeOf(assignment.Lhs[0])
	firstShape := shapeOf(assignment.Rhs[0])
	for i, value := range assignment.Rhs {
		if !types.Identical(pass.TypesInfo.TypeOf(assignment.Lhs[i]), firstType) || shapeOf(value) != firstShape {
			pass.Reportf(assignment.Pos(), "this assigns unrelated things: give each a line of its own")
			return
		}
	}
}

// isSwap reports whether an assignment only reorders its operands.
func isSwap(assignment *ast.AssignStmt) bool {
	return slices.Equal(sortedTexts(assignment.Lhs), sortedTexts(assignment.Rhs))
}

func sortedTexts(exprs []ast.Expr) []string {
	var texts []string
	for _, expr := range exprs {
		texts = append(texts, types.ExprString(expr))
	}
	slices.Sort(texts)
	return texts
}

// shapeOf describes an expression's syntax tree without its names, literals and operators.
func shapeOf(expr ast.Expr) string {
	var shape strings.Builder
	ast.Inspect(expr, func(node ast.Node) bool {
		switch node.(type) {
		case *ast.Ident, *ast.BasicLit, *ast.SelectorExpr:
			shape.WriteString("operand ")
			return false
		case *ast.ParenExpr, *ast.UnaryExpr, nil:
			return true
		}
		fmt.Fprintf(&shape, "%T ", node)
		return true
	})
	return shape.String()
}
