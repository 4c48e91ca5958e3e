package spec

import (
	"slices"

	"cuelang.org/go/cue/ast"
)

const (
	// splitAbove is the size of the smallest file that is split.
	splitAbove = 32 << 10
	// partSize is below worthJoining, so a part is only built once.
	partSize = 16
)

// split cuts a large file into parts of a few experiments, and counts those. Where they do
// not refer to each other, the file need never be evaluated, or held by each worker, as a whole.
func (s *source) split() (parts []*source, experiments int) {
	f := s.files[0]
	if len(s.files) > 1 || len(f.text) < splitAbove {
		return []*source{s}, 0
	}
	parsed, err := f.parse()
	if err != nil {
		return []*source{s}, 0 // building it reports the error
	}
	if f.isCUE() {
		return s.splitCUE(parsed, cuePartSize)
	}
	addPart := func(decls ...ast.Decl) {
		part := *s
		part.part = &ast.File{Filename: parsed.Filename, Decls: decls}
		parts = append(parts, &part)
	}
	var rest []ast.Decl
	for _, decl := range parsed.Decls {
		all := experimentsIn(decl)
		if len(all) == 0 {
			rest = append(rest, decl)
		}
		experiments += len(all)
		for some := range slices.Chunk(all, partSize) {
			addPart(&ast.Field{Label: ast.NewString("experiments"), Value: &ast.StructLit{Elts: slices.Clone(some)}})
		}
	}
	addPart(rest...)
	return parts, experiments
}

func experimentsIn(decl ast.Decl) []ast.Decl {
	if field, ok := decl.(*ast.Field); ok {
		name, _, _ := ast.LabelName(field.Label)
		if object, ok := field.Value.(*ast.StructLit); ok && name == "experiments" {
			return object.Elts
		}
	}
	return nil
}
