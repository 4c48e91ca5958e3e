package spec

import (
	"fmt"
	"time"

	"cuelang.org/go/cue/ast"
	cueerrors "cuelang.org/go/cue/errors"
)

// MaxDepth is how deep the structs and lists of a file may nest.
const MaxDepth = 100

const (
	maxFileSize    = 64 << 20
	maxExperiments = 50_000
)

// The stack's share is far below Go's own 1 GB, whose overflow could not be caught.
var loadBudget = budget{heap: 2 << 30, stack: 128 << 20, step: 30 * time.Second}

var errTooMany = fmt.Errorf("there are more than %d experiments; name fewer paths at a time", maxExperiments)

// checkDepth refuses deep nesting, on which CUE spends time and memory out of all proportion.
func checkDepth(parsed *ast.File) (err error) {
	depth := 0
	levels := func(node ast.Node) int {
		switch node.(type) {
		case *ast.StructLit, *ast.ListLit:
			return 1
		}
		return 0
	}
	var field ast.Node = parsed // `a: b: 1` has a struct with no position
	ast.Walk(parsed, func(node ast.Node) bool {
		if _, ok := node.(*ast.Field); ok {
			field = node
		}
		if depth += levels(node); depth > MaxDepth && err == nil {
			err = cueerrors.Newf(field.Pos(), "is nested more than %d levels deep", MaxDepth)
		}
		return err == nil
	}, func(node ast.Node) { depth -= levels(node) })
	return err
}
