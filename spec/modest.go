package spec

import (
	"strconv"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/token"

	"github.com/misfire-run/misfire/schemas"
)

// modestSize is too little CUE to write out a chain of references that overflows the stack.
const modestSize = 32 << 10

// modest reports whether the sources can only use up memory bit by bit, so that watch sees it in time.
// Go does not survive an allocation that the system refuses, nor a stack overflow.
func modest(sources []*source) bool {
	size := 0
	for _, s := range sources {
		for _, f := range s.files {
			if !f.isCUE() {
				continue
			}
			if size += len(f.text); size > modestSize {
				return false
			}
			if parsed, err := f.parse(); err == nil && canLeap(parsed) {
				return false
			}
		}
	}
	return true
}

// canLeap reports whether a file may ask for a value of any size at once: by a
// product, a function of the standard library, or a file that it imports or embeds.
func canLeap(parsed *ast.File) (can bool) {
	ast.Walk(parsed, nil, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			can = can || n.Op == token.MUL
		case *ast.ImportSpec:
			can = can || n.Path.Value != strconv.Quote(schemas.ImportPath)
		case *ast.Attribute:
			key, _ := n.Split()
			can = can || key == "extern"
		}
	})
	return can
}
