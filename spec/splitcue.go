package spec

import (
	"bytes"
	"slices"
	"strconv"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/token"

	"github.com/misfire-run/misfire/schemas"
)

// cuePartSize is large enough to pay for evaluating the shared text once more.
const cuePartSize = 250

// A span is the text of one experiment, up to where the next declaration starts.
type span struct{ from, to int }

// splitCUE gives each part all that the experiments share, and some of them, at their own lines and columns.
func (s *source) splitCUE(parsed *ast.File, size int) (parts []*source, experiments int) {
	whole := s.files[0]
	spans := independentExperiments(parsed, len(whole.text))
	shared := len(whole.text)
	for _, experiment := range spans {
		shared -= experiment.to - experiment.from
	}
	if len(spans) <= size || shared > splitAbove {
		return []*source{s}, len(spans)
	}
	for first := 0; first < len(spans); first += size {
		f := *whole
		f.leftOut = [][]span{spans[:first], spans[min(first+size, len(spans)):]}
		parts = append(parts, &source{dir: s.dir, files: []*file{&f}, asked: []*file{&f}, argument: s.argument})
	}
	return parts, len(spans)
}

// blank puts in place of each span the least white space that ends on the same line and column.
func blank(text []byte, spans []span) (kept []byte) {
	if len(spans) == 0 {
		return text
	}
	at := 0
	for _, s := range spans {
		cut := text[s.from:s.to]
		kept = append(kept, text[at:s.from]...)
		kept = append(kept, bytes.Repeat([]byte("\n"), bytes.Count(cut, []byte("\n")))...)
		kept = append(kept, bytes.Repeat([]byte(" "), len(cut)-1-bytes.LastIndexByte(cut, '\n'))...)
		at = s.to
	}
	return append(kept, text[at:]...)
}

// independentExperiments finds the experiments of a file in which each is written out
// once under its name, and nothing refers to one. Otherwise it returns none.
func independentExperiments(parsed *ast.File, size int) (spans []span) {
	names, holders := map[string]bool{}, map[ast.Node]bool{}
	for i, decl := range parsed.Decls {
		switch decl.(type) {
		case *ast.Package, *ast.ImportDecl:
			continue
		}
		field, name := plainField(decl)
		if field == nil {
			return nil
		}
		if name != "experiments" || isBinding(field.Value) {
			continue
		}
		object, ok := field.Value.(*ast.StructLit)
		if !ok {
			return nil
		}
		holders[object] = true
		for j, member := range object.Elts {
			if isPattern(member) {
				continue
			}
			experiment, name := plainField(member)
			if experiment == nil || names[name] {
				return nil
			}
			names[name] = true
			if object.Rbrace.IsValid() {
				spans = append(spans, spanOf(object.Elts[j:], object.Rbrace.Offset()))
			} else {
				spans = append(spans, spanOf(parsed.Decls[i:], size))
			}
		}
	}

	independent := true
	ast.Walk(parsed, nil, func(node ast.Node) {
		if id, ok := node.(*ast.Ident); ok {
			// A part in which an import is not used would be refused.
			_, imported := id.Node.(*ast.ImportSpec)
			at := id.Pos().Offset()
			if holders[id.Scope] || id.Name == "experiments" && id.Scope != nil ||
				imported && slices.ContainsFunc(spans, func(s span) bool { return s.from <= at && at < s.to }) {
				independent = false
			}
		}
	})
	if !independent {
		return nil
	}
	return spans
}

func spanOf(decls []ast.Decl, end int) span {
	if len(decls) > 1 {
		end = decls[1].Pos().Offset()
	}
	return span{decls[0].Pos().Offset(), end}
}

// plainField returns a field that has a fixed name, and neither an alias nor a ? or !.
func plainField(decl ast.Decl) (*ast.Field, string) {
	if field, ok := decl.(*ast.Field); ok && field.Constraint == token.ILLEGAL {
		_, aliased := field.Label.(*ast.Alias)
		if name, _, err := ast.LabelName(field.Label); err == nil && !aliased {
			return field, name
		}
	}
	return nil, ""
}

func isPattern(decl ast.Decl) (is bool) {
	if field, ok := decl.(*ast.Field); ok {
		_, is = field.Label.(*ast.ListLit)
	}
	return is
}

// isBinding reports whether the value is schemas.#Experiments, which adds no experiment.
func isBinding(value ast.Expr) bool {
	if selector, ok := value.(*ast.SelectorExpr); ok {
		if id, ok := selector.X.(*ast.Ident); ok {
			imported, _ := id.Node.(*ast.ImportSpec)
			name, _, _ := ast.LabelName(selector.Sel)
			return imported != nil && imported.Path.Value == strconv.Quote(schemas.ImportPath) && name == "#Experiments"
		}
	}
	return false
}
