// Package workspace makes and removes the disposable folders that a run works in.
//
// Copies keep permissions and modification times, leave out special files such
// as sockets (but see [Copy]), and share blocks with their originals where the file system can.
// A link to a place inside what is copied leads to that place in the copy.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/misfire-run/misfire/spec"
)

// Check finds what would make Create fail, and writes nothing. It passes over
// the paths in skip, as Create does. It leaves naming the field workspace.from to the caller.
func Check(ws spec.Workspace, skip ...string) error {
	parents, err := parentsOf(ws.Files)
	if err != nil || ws.From == "" {
		return err
	}
	from, err := openFrom(ws, skip)
	if err != nil {
		return err
	}
	return from.walk(".", func(name string, kind fs.FileMode) error {
		path := filepath.Join(from.root, name)
		_, isFile := ws.Files[name]
		switch {
		case kind == fs.ModeSymlink:
			text, target, err := from.link(name)
			if err == nil && text == "" {
				return leadsOut(path, target)
			}
			return err
		case kind.IsDir() && isFile:
			return fmt.Errorf("%s is a folder, but workspace.files names it as a file", path)
		case kind.IsRegular() && parents[name]:
			return fmt.Errorf("%s is a file, but workspace.files names it as a folder", path)
		}
		return pathError("read", path, unix.Access(path, unix.R_OK))
	})
}

// Create fills dir, making it if need be. It copies ws.From without any .git or
// .misfire, what ws.Exclude matches, and the paths in skip. Then it writes ws.Files.
//
// Exclude patterns read as in a .gitignore file: one without a slash matches at
// any depth, one that ends in a slash matches only folders, and ** spans folders.
func Create(dir string, ws spec.Workspace, skip ...string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	c := copier{outside: func(link, target, _ string) error { return leadsOut(link, target) }}
	if ws.From != "" {
		from, err := openFrom(ws, append([]string{dir}, skip...))
		if err == nil {
			err = c.copyContents(dir, from)
		}
		if err != nil {
			return fmt.Errorf("workspace.from: %w", err)
		}
	}
	if err := writeFiles(dir, ws.Files); err != nil {
		return err
	}
	return c.finishFolders()
}

func openFrom(ws spec.Workspace, skip []string) (source, error) {
	exclude, err := parseExclude(append([]string{".git", ".misfire"}, ws.Exclude...))
	if err != nil {
		return source{}, err
	}
	from, info, err := openSource(ws.From, skip...)
	if err == nil && !info.IsDir() {
		err = fmt.Errorf("%s is not a folder", ws.From)
	}
	from.exclude = exclude
	return from, err
}

// ErrLeadsOut is the error for a link through which a run could change an original.
var ErrLeadsOut = errors.New("leads out of the folder")

func leadsOut(link, target string) error {
	return fmt.Errorf("the link %s %w, to %s; add it to workspace.exclude", link, ErrLeadsOut, target)
}

// parentsOf checks the names of files, and returns the folders that they imply.
func parentsOf(files map[string]string) (map[string]bool, error) {
	parents := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !filepath.IsLocal(name) || filepath.Clean(name) == "." {
			return nil, fmt.Errorf("workspace.files: %q is not a path inside the workspace", name)
		}
		for dir := filepath.Dir(filepath.Clean(name)); dir != "."; dir = filepath.Dir(dir) {
			if _, isFile := files[dir]; isFile {
				return nil, fmt.Errorf("workspace.files: %q is a file, so it cannot hold %q", dir, name)
			}
			parents[dir] = true
		}
	}
	return parents, nil
}

func writeFiles(dir string, files map[string]string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := writeFile(root, filepath.Clean(name), files[name]); err != nil {
			return fmt.Errorf("workspace.files: %q: %w", name, err)
		}
	}
	return nil
}

// writeFile replaces a copied file, even a read-only one, and keeps its permissions.
func writeFile(root *os.Root, name, text string) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	perm := fs.FileMode(0o644)
	if old, err := root.Lstat(name); err == nil && !old.IsDir() {
		if old.Mode().IsRegular() {
			perm = old.Mode().Perm()
		}
		if err := root.Remove(name); err != nil {
			return err
		}
	}
	return root.WriteFile(name, []byte(text), perm)
}
