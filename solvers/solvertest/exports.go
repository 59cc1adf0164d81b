package solvertest

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

// exports is what the source of a package declares.
type exports struct {
	pkg     string   // the package's name
	names   []string // its functions and types, without interfaces and aliases
	methods []string // the names of the methods of all its types
}

func readExports(dir string) (*exports, error) {
	pkg, err := build.ImportDir(dir, 0)
	if err != nil {
		return nil, err
	}
	e := &exports{pkg: pkg.Name}
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		ast.FileExports(file)
		ast.Inspect(file, e.visit)
	}
	return e, nil
}

// visit records a declaration, and reports whether there may be more inside the node.
func (e *exports) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv == nil {
			e.names = append(e.names, node.Name.Name)
		} else {
			e.methods = append(e.methods, node.Name.Name)
		}
	case *ast.TypeSpec:
		_, isInterface := node.Type.(*ast.InterfaceType)
		isAlias := node.Assign.IsValid()
		if !isInterface && !isAlias {
			e.names = append(e.names, node.Name.Name)
		}
	case *ast.File, *ast.GenDecl:
		return true
	}
	return false
}

// declares reports whether a type is one of the package's own.
func (e *exports) declares(typ reflect.Type) bool {
	return strings.HasPrefix(typ.String(), e.pkg+".")
}
