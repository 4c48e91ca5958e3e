package spec

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/cue/format"
	"cuelang.org/go/cue/literal"
)

// A Template is an experiment as its user wrote it, from which others are made that add to it.
type Template struct {
	dir string
	// body is its fields, in CUE.
	body string
}

// A Variant is an experiment that is made from a Template.
type Variant struct {
	Name string
	// Comment stands above it, and Fields is the CUE that it adds.
	Comment, Fields string
}

// NewTemplate reads an experiment from its source again, and leaves out the fields that are named.
func NewTemplate(ctx context.Context, experiment *Experiment, without ...string) (*Template, error) {
	template := &Template{dir: experiment.Dir}
	_, err := watch(ctx, loadBudget, func(w *watched) (*Plan, error) {
		var found problems
		tree := newTree()
		sources := tree.discover([]string{experiment.Source}, w, &found)
		evaluator, err := newEvaluator(tree)
		if err != nil {
			return nil, err
		}
		for _, source := range sources {
			for _, entry := range w.list(evaluator, source, &found) {
				if entry.name == experiment.Name {
					template.body, err = fieldsOf(entry.value, append(without, "specDir"))
					return nil, err
				}
			}
		}
		return nil, fmt.Errorf("%s no longer holds the experiment %q", experiment.Source, experiment.Name)
	})
	return template, err
}

func fieldsOf(experiment cue.Value, without []string) (string, error) {
	// The experiment goes through JSON, so that nothing in it refers to its old surroundings.
	data, err := experiment.MarshalJSON()
	if err != nil {
		return "", fmt.Errorf("the experiment is not complete without the schema's defaults: %w", err)
	}
	object, ok := cuecontext.New().CompileBytes(data).Syntax(cue.Final()).(*ast.StructLit)
	if !ok {
		return "", fmt.Errorf("the experiment is not a struct")
	}
	file := &ast.File{Decls: slices.DeleteFunc(object.Elts, func(decl ast.Decl) bool {
		field, _ := decl.(*ast.Field)
		name, _, _ := ast.LabelName(field.Label)
		return slices.Contains(without, name)
	})}
	text, err := format.Node(file, format.Simplify())
	return string(text), err
}

// File returns a CUE file that holds the variants. SpecDir leads from that file's folder to the template's.
func (t *Template) File(specDir string, variants ...Variant) ([]byte, error) {
	var text strings.Builder
	for _, variant := range variants {
		for line := range strings.Lines(variant.Comment) {
			fmt.Fprintf(&text, "// %s\n", strings.TrimSpace(line))
		}
		fmt.Fprintf(&text, "experiments: %s: _explored & {\n%s\n}\n\n", literal.String.Quote(variant.Name), variant.Fields)
	}
	text.WriteString("_explored: {\n")
	if specDir != "." {
		fmt.Fprintf(&text, "// Paths are found from here. Correct or remove this line if you move the file.\nspecDir: %s\n\n", literal.String.Quote(specDir))
	}
	text.WriteString(t.body + "}\n")
	return format.Source([]byte(text.String()))
}

// Load holds the variants to the schema. Source is the file that they will be written to.
func (t *Template) Load(ctx context.Context, source string, variants ...Variant) (*Plan, error) {
	text, err := t.File(".", variants...)
	if err != nil {
		return nil, err
	}
	return (&Generated{Text: text, Dir: t.dir, Origin: source}).Load(ctx)
}
