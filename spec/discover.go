package spec

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
)

// A source is what is evaluated as one: a CUE package, or a file that stands alone.
type source struct {
	dir   string
	files []*file
	// asked holds the files whose experiments are wanted; the others only lend definitions.
	asked []*file
	// argument is the path that loads the experiments again.
	argument string
	// part, until it is built, stands in for the one file.
	part *ast.File
}

// discover turns path arguments into sources, each once.
func (t *tree) discover(paths []string, w *watched, found *problems) []*source {
	var sources []*source
	byLastFile := map[*file]*source{}
	ask := func(f *file, argument string) {
		files := t.companions(f)
		s := byLastFile[files[len(files)-1]]
		if s == nil {
			s = &source{dir: filepath.Dir(f.path), files: files, argument: argument}
			byLastFile[files[len(files)-1]] = s
			sources = append(sources, s)
		}
		if !slices.Contains(s.asked, f) {
			s.asked = append(s.asked, f)
		}
		if s.argument != argument {
			s.argument = relative(s.dir)
		}
	}
	askFolder := func(dir string) {
		files, err := t.list(dir)
		if err != nil {
			found.addError(relative(dir), err)
		}
		packages := map[string]bool{}
		for _, f := range files {
			if f.pkg == "" {
				if holdsExperiments(f) {
					ask(f, relative(f.path))
				}
				continue
			}
			if _, ok := packages[f.pkg]; !ok {
				packages[f.pkg] = holdsExperiments(t.companions(f)...)
			}
			if packages[f.pkg] {
				ask(f, relative(dir))
			}
		}
	}
	askWatched := func(dir string) { w.step(relative(dir), func() { askFolder(dir) }) }

	for _, argument := range paths {
		path, recursive := argument, filepath.Base(argument) == "..."
		if recursive {
			path = filepath.Dir(filepath.Clean(argument))
		}
		path, info, err := t.locate(path)
		switch {
		case err != nil:
			found.addError(argument, err)
		case info.IsDir() && recursive:
			walkFolders(path, askWatched)
		case info.IsDir():
			askWatched(path)
		case parsers[extension(path)] == nil:
			found.add(position{file: relative(path)}, "is not a .cue, .json, .yaml or .yml file")
		default:
			ask(t.file(path), relative(path))
		}
	}
	return sources
}

// walkFolders visits dir and the folders below it that may hold experiments.
func walkFolders(dir string, visit func(dir string)) {
	if visit(dir); isBundle(dir) {
		return
	}
	entries, _ := os.ReadDir(dir) // visit has reported the error
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); entry.IsDir() && !passedOver(entry) && !isBundle(path) {
			walkFolders(path, visit)
		}
	}
}

func passedOver(entry fs.DirEntry) bool {
	name := entry.Name()
	return name[0] == '.' || name[0] == '_' || name == "cue.mod" || name == "node_modules" || strings.HasSuffix(name, "_tool.cue")
}

func isBundle(dir string) bool {
	// One whose suite was killed has no reports yet.
	return exists(filepath.Join(dir, "SHA256SUMS")) && exists(filepath.Join(dir, "report.json")) ||
		exists(filepath.Join(dir, "plan.json")) && exists(filepath.Join(dir, "runs"))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
