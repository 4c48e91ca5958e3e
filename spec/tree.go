package spec

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"
	"cuelang.org/go/mod/modfile"
)

// A tree finds files and CUE packages on disk, and reads each file once.
//
// It stands in for cue/load, which would fetch modules, prefer a stale copy of
// the schema in cue.mod, and refuse UTF-16 and upper-case extensions.
type tree struct {
	files    map[string]*file
	packages map[[2]string][]*file
	// folders maps a folder's real path to the first name that it was given.
	folders map[string]string
	// importing guards the maps once the sources are found and workers share the tree.
	importing sync.Mutex
}

func newTree() *tree {
	return &tree{files: map[string]*file{}, packages: map[[2]string][]*file{}, folders: map[string]string{}}
}

// locate makes a path absolute, and gives a folder that is also reached by a link one name.
func (t *tree) locate(path string) (string, fs.FileInfo, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", nil, err
	}
	dir, name := path, ""
	if !info.IsDir() {
		dir, name = filepath.Split(path)
	}
	target, err := filepath.EvalSymlinks(dir)
	if t.folders[target] == "" {
		t.folders[target] = dir
	}
	return filepath.Join(t.folders[target], name), info, err
}

func (t *tree) file(path string) *file {
	if t.files[path] == nil {
		t.files[path] = readFile(path)
	}
	return t.files[path]
}

// list returns the CUE, JSON and YAML files of a folder.
func (t *tree) list(dir string) ([]*file, error) {
	// The JSON of a bundle is evidence. Its CUE is what explore found.
	bundle := isBundle(dir)
	return t.listIf(dir, func(ext string) bool { return parsers[ext] != nil && (!bundle || ext == ".cue") })
}

func (t *tree) listIf(dir string, wanted func(ext string) bool) ([]*file, error) {
	entries, err := os.ReadDir(dir)
	var files []*file
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if passedOver(entry) || !wanted(extension(path)) {
			continue
		}
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			continue
		}
		if f := t.file(path); !f.isCUE() || !switchedOff(f) {
			files = append(files, f)
		}
	}
	return files, err
}

// companions returns the files that are evaluated together with f, and f.
func (t *tree) companions(f *file) []*file {
	if f.pkg == "" {
		return []*file{f}
	}
	files := t.packageFiles(filepath.Dir(f.path), f.pkg)
	if !slices.Contains(files, f) {
		return slices.Concat(files, []*file{f})
	}
	return files
}

// packageFiles returns a package's files in dir, after those in its parents
// within the module, as the cue command does.
func (t *tree) packageFiles(dir, pkg string) []*file {
	key := [2]string{dir, pkg}
	if files, ok := t.packages[key]; ok {
		return files
	}
	var files []*file
	if root := moduleRoot(dir); root != "" && root != dir {
		files = slices.Clone(t.packageFiles(filepath.Dir(dir), pkg))
	}
	siblings, _ := t.listIf(dir, func(ext string) bool { return ext == ".cue" }) // an import may name a folder that is not there
	for _, f := range siblings {
		if f.pkg == pkg {
			files = append(files, f)
		}
	}
	t.packages[key] = files
	return files
}

// imported returns the files of a package that is imported from dir.
func (t *tree) imported(dir string, path ast.ImportPath) ([]*file, error) {
	t.importing.Lock()
	defer t.importing.Unlock()
	var files []*file
	if root := moduleRoot(dir); root != "" {
		moduleFile := t.file(filepath.Join(root, "cue.mod", "module.cue"))
		module, err := modfile.ParseLegacy(moduleFile.text, relative(moduleFile.path))
		if err != nil {
			return nil, err
		}
		if rest, ok := strings.CutPrefix(path.Path+"/", ast.ParseImportPath(module.Module).Path+"/"); ok {
			files = t.packageFiles(filepath.Join(root, rest), path.Qualifier)
		}
		for _, vendored := range []string{"gen", "pkg", "usr"} {
			files = slices.Concat(files, t.packageFiles(filepath.Join(root, "cue.mod", vendored, path.Path), path.Qualifier))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("cannot find package %q in this CUE module or its cue.mod; Misfire downloads nothing", path.Path)
	}
	return files, nil
}

// moduleRoot returns the nearest folder from dir upwards that has a cue.mod.
// There is none for a folder inside cue.mod.
func moduleRoot(dir string) string {
	for !exists(filepath.Join(dir, "cue.mod")) {
		parent := filepath.Dir(dir)
		if parent == dir || filepath.Base(dir) == "cue.mod" {
			return ""
		}
		dir = parent
	}
	return dir
}

// switchedOff reports whether @ignore() or @if(...) keeps a CUE file out of its package.
func switchedOff(f *file) bool {
	head, _ := parser.ParseFile(f.path, f.text, parser.PackageClauseOnly)
	return head != nil && slices.ContainsFunc(head.Decls, func(decl ast.Decl) bool {
		attribute, ok := decl.(*ast.Attribute)
		if !ok {
			return false
		}
		name, body := attribute.Split()
		if name != "if" {
			return name == "ignore"
		}
		condition, err := parser.ParseExpr(f.path, body)
		return err == nil && !holdsWithoutTags(condition)
	})
}

func holdsWithoutTags(condition ast.Expr) bool {
	switch c := condition.(type) {
	case *ast.ParenExpr:
		return holdsWithoutTags(c.X)
	case *ast.UnaryExpr:
		return !holdsWithoutTags(c.X)
	case *ast.BinaryExpr:
		if c.Op == token.LAND {
			return holdsWithoutTags(c.X) && holdsWithoutTags(c.Y)
		}
		return holdsWithoutTags(c.X) || holdsWithoutTags(c.Y)
	}
	return false
}
