package spec

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/build"
	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"

	"github.com/misfire-run/misfire/schemas"
)

const (
	// schemaPrefix starts the schema's file names, and can start no user's.
	schemaPrefix = "\x00"
	// strictName is what #Experiments is called here. Under its own name it
	// accepts anything, and experiments are held to it one at a time: a large
	// suite then needs a fraction of the memory, and no schema work is done twice.
	strictName = "#Strict"
	// askedName is a copy of the asked files' `experiments`, for their names.
	askedName = "#MisfireAsked"
)

// An evaluator turns sources into experiments.
type evaluator struct {
	tree     *tree
	context  *cue.Context
	instance *build.Instance // of the schema
	schema   cue.Value
}

func newEvaluator(t *tree) (*evaluator, error) {
	instance := &build.Instance{ImportPath: schemas.ImportPath, PkgName: "schemas"}
	names, err := fs.Glob(schemas.Files, "*.cue")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if name == schemas.ReportFile {
			continue
		}
		text, err := schemas.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		lax := strings.Replace(string(text), "\n#Experiments:", "\n#Experiments: _, "+strictName+":", 1)
		parsed, err := parser.ParseFile(schemaPrefix+name, lax)
		if err != nil {
			return nil, err
		}
		instance.Files = append(instance.Files, parsed)
	}
	context := cuecontext.New()
	return &evaluator{t, context, instance, context.BuildInstance(instance)}, nil
}

// build evaluates a source. It reports false if a file or an import could not be read.
func (e *evaluator) build(s *source, found *problems) (cue.Value, bool) {
	if part := s.part; part != nil {
		s.part = nil
		return e.context.BuildFile(part), true
	}
	before := len(*found)
	b := builder{e, s.dir, found, map[string]*build.Instance{schemas.ImportPath: e.instance}}
	instance := b.instanceOf(s.files)
	if len(*found) > before {
		return cue.Value{}, false
	}
	if len(s.asked) < len(s.files) {
		for i, f := range s.files {
			if slices.Contains(s.asked, f) {
				instance.Files[i].Decls = copyExperiments(instance.Files[i].Decls)
			}
		}
	}
	return e.context.BuildInstance(instance), true
}

// copyExperiments repeats each `experiments` field under askedName.
func copyExperiments(decls []ast.Decl) []ast.Decl {
	for _, decl := range decls {
		var nested ast.Expr
		switch d := decl.(type) {
		case *ast.Field:
			if name, _, _ := ast.LabelName(d.Label); name == "experiments" {
				decls = append(decls, &ast.Field{Label: ast.NewIdent(askedName), Value: d.Value})
			}
		case *ast.Comprehension:
			nested = d.Value
		case *ast.EmbedDecl:
			nested = d.Expr
		}
		if object, ok := nested.(*ast.StructLit); ok {
			object.Elts = copyExperiments(object.Elts)
		}
	}
	return decls
}

// A builder gathers the packages that one source imports.
type builder struct {
	*evaluator
	dir   string
	found *problems
	// imports holds nil for a package that is still being gathered.
	imports map[string]*build.Instance
}

func (b *builder) instanceOf(files []*file) *build.Instance {
	last := files[len(files)-1]
	root := moduleRoot(b.dir)
	// @embed only asks whether there is a module, so its folder will do for its name.
	instance := &build.Instance{PkgName: last.pkg, Dir: filepath.Dir(last.path), Root: root, Module: root}
	for _, f := range files {
		parsed, err := f.parse()
		if err != nil {
			b.found.addError(relative(f.path), err)
			continue
		}
		instance.Files = append(instance.Files, parsed)
		for _, decl := range parsed.Decls {
			if attribute, ok := decl.(*ast.Attribute); ok { // @extern(embed) must know where its file is
				attribute.Pos().File().SetFSLoc(token.FSLoc{FS: os.DirFS(filepath.Dir(f.path)), Path: filepath.Base(f.path)})
			}
		}
		for spec := range parsed.ImportSpecs() {
			imported, err := b.resolve(strings.Trim(spec.Path.Value, `"`))
			if err != nil {
				b.found.add(positionOf(spec.Pos()), err.Error())
			} else if imported != nil && !slices.Contains(instance.Imports, imported) {
				instance.Imports = append(instance.Imports, imported)
			}
		}
	}
	return instance
}

// resolve returns nil for a package of CUE's standard library.
func (b *builder) resolve(path string) (*build.Instance, error) {
	if first, _, _ := strings.Cut(path, "/"); !strings.Contains(first, ".") {
		return nil, nil
	}
	if instance, ok := b.imports[path]; ok {
		if instance == nil {
			return nil, fmt.Errorf("package %q imports itself", path)
		}
		return instance, nil
	}
	files, err := b.tree.imported(b.dir, ast.ParseImportPath(path))
	if err != nil {
		return nil, err
	}
	b.imports[path] = nil
	instance := b.instanceOf(files)
	instance.ImportPath = path
	b.imports[path] = instance
	return instance, nil
}
