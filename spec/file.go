package spec

import (
	"bytes"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue/ast"
	cueerrors "cuelang.org/go/cue/errors"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"
	"cuelang.org/go/encoding/json"
	"cuelang.org/go/encoding/yaml"
)

// A file is a CUE, JSON or YAML file that has been read.
type file struct {
	path string // absolute
	text []byte
	pkg  string // empty for a file that stands alone
	err  error  // from reading
	// leftOut, in a part of a split file, is the text of the parts before and after it.
	leftOut [][]span
}

var parsers = map[string]func(name string, text []byte) (*ast.File, error){
	".cue":  parseCUE,
	".json": parseJSON,
	".yaml": parseYAML,
	".yml":  parseYAML,
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func readFile(path string) *file {
	f := &file{path: path}
	f.text, f.err = ReadText(path, maxFileSize)
	if f.isCUE() {
		// A syntax error is reported when the whole file is parsed.
		if head, _ := parser.ParseFile(path, f.text, parser.PackageClauseOnly); head != nil && head.PackageName() != "_" {
			f.pkg = head.PackageName()
		}
	}
	return f
}

func (f *file) isCUE() bool { return extension(f.path) == ".cue" }

// parse returns a new syntax tree, whose positions are relative to the working directory.
func (f *file) parse() (*ast.File, error) {
	if f.err != nil {
		return nil, f.err
	}
	parsed, err := parsers[extension(f.path)](relative(f.path), blank(f.text, slices.Concat(f.leftOut...)))
	if err != nil {
		return nil, err
	}
	return parsed, checkDepth(parsed)
}

func parseCUE(name string, text []byte) (*ast.File, error) {
	return parser.ParseFile(name, text)
}

func parseJSON(name string, text []byte) (*ast.File, error) {
	expr, err := json.Extract(name, text)
	if err != nil {
		return nil, err
	}
	parsed := &ast.File{Filename: name, Decls: []ast.Decl{&ast.EmbedDecl{Expr: expr}}}
	if object, ok := expr.(*ast.StructLit); ok {
		parsed.Decls = object.Elts
	}
	return parsed, duplicateKeys(parsed)
}

// The YAML decoder gives the place of a syntax error only in its text.
var yamlError = regexp.MustCompile(`(?s)^:(\d+):(?:\d+:)? (.*)`)

// lastSeparator would start a second document, an empty one.
var lastSeparator = regexp.MustCompile(`\n---\s*\z`)

func parseYAML(name string, text []byte) (*ast.File, error) {
	text = lastSeparator.ReplaceAll(text, []byte("\n"))
	// The decoder breaks lines at more characters than it counts lines by, and then panics.
	if bytes.ContainsAny(text, "\u0085\u2028\u2029") {
		return nil, errors.New(`has a Unicode line separator; remove it, or write it as an escape such as "\u2028"`)
	}
	parsed, err := yaml.Extract(name, text)
	if err == nil {
		return parsed, duplicateKeys(parsed)
	}
	message := strings.TrimPrefix(err.Error(), name)
	match := yamlError.FindStringSubmatch(message)
	if match == nil {
		return nil, errors.New(strings.TrimPrefix(message, ": "))
	}
	line, _ := strconv.Atoi(match[1])
	lines := token.NewFile(name, -1, len(text))
	lines.SetLinesForContent(text)
	offset := 0
	for before := range bytes.Lines(text) {
		if line--; line <= 0 || offset+len(before) == len(text) {
			break
		}
		offset += len(before)
	}
	return nil, cueerrors.Newf(lines.Pos(offset, token.NoRelPos), "%s", match[2])
}

// duplicateKeys refuses a key that is given twice. CUE would merge the two
// values, where other readers of JSON and YAML keep the last.
func duplicateKeys(parsed *ast.File) error {
	var all cueerrors.Error
	check := func(decls []ast.Decl) {
		seen := map[string]token.Pos{}
		for _, decl := range decls {
			field, ok := decl.(*ast.Field)
			if !ok {
				continue
			}
			key, _, _ := ast.LabelName(field.Label)
			if first, ok := seen[key]; ok {
				all = cueerrors.Append(all, cueerrors.Newf(field.Pos(), "key %q is already given on line %d", key, first.Line()))
			}
			seen[key] = field.Pos()
		}
	}
	check(parsed.Decls)
	ast.Walk(parsed, nil, func(node ast.Node) {
		if object, ok := node.(*ast.StructLit); ok {
			check(object.Elts)
		}
	})
	if all == nil {
		return nil
	}
	return all
}
