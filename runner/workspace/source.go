package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A source is a file or folder to copy, less what is left out of it.
type source struct {
	// root is absolute and free of links.
	root    string
	exclude []pattern
	// skip holds names relative to root.
	skip []string
	// withSpecial keeps sockets, pipes and the like in.
	withSpecial bool
}

// openSource follows path if it is a link.
func openSource(path string, skip ...string) (source, fs.FileInfo, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return source{}, nil, fmt.Errorf("%s does not exist", path)
	} else if err != nil {
		return source{}, nil, err
	}
	var s source
	if s.root, err = realPath(path); err != nil {
		return source{}, nil, err
	}
	for _, skipped := range skip {
		if skipped, err = realPath(skipped); err != nil {
			return source{}, nil, err
		}
		if name, ok := within(s.root, skipped); ok {
			s.skip = append(s.skip, name)
		}
	}
	return s, info, nil
}

// walk visits the files, folders and links in dir, each folder just before what it holds.
func (s source) walk(dir string, visit func(name string, kind fs.FileMode) error) error {
	entries, err := os.ReadDir(filepath.Join(s.root, dir))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name, kind := filepath.Join(dir, entry.Name()), entry.Type()
		if s.leavesOut(name, kind) {
			continue
		}
		err := visit(name, kind)
		if err == nil && kind.IsDir() {
			err = s.walk(name, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s source) leavesOut(name string, kind fs.FileMode) bool {
	return isSpecial(kind) && !s.withSpecial || slices.Contains(s.skip, name) ||
		slices.ContainsFunc(s.exclude, func(p pattern) bool { return p.matches(name, kind.IsDir()) })
}

func isSpecial(mode fs.FileMode) bool { return mode.Type()&^(fs.ModeDir|fs.ModeSymlink) != 0 }

// link returns where the named link ends up, and the text that leads to the
// same place within a copy. The text is empty if that place is outside the source.
func (s source) link(name string) (text, target string, err error) {
	path := filepath.Join(s.root, name)
	if target, err = realPath(path); err != nil {
		return "", "", err
	}
	if _, ok := within(s.root, target); !ok {
		return "", target, nil
	}
	if text, err = os.Readlink(path); err != nil {
		return "", "", err
	}
	// Only a ".." at the start is sure to climb the same way in a copy.
	plain := !filepath.IsAbs(text) && filepath.Clean(text) == strings.TrimSuffix(strings.TrimPrefix(text, "./"), "/")
	if !plain || !filepath.IsLocal(filepath.Join(filepath.Dir(name), text)) {
		text, err = filepath.Rel(filepath.Dir(path), target)
	}
	return text, target, err
}

var errLinkLoop = errors.New("its links form a loop")

// realPath makes path absolute and follows its links. Unlike
// filepath.EvalSymlinks it goes on where nothing exists yet, since a write
// through a dangling link creates its target.
func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	const maxLinks = 255
	resolved, rest := "/", strings.Split(absolute, "/")
	for links := 0; len(rest) > 0; {
		next := filepath.Join(resolved, rest[0])
		rest = rest[1:]
		text, err := os.Readlink(next)
		if err != nil {
			resolved = next
			continue
		}
		if links++; links > maxLinks {
			return "", fmt.Errorf("%s: %w", path, errLinkLoop)
		}
		if filepath.IsAbs(text) {
			resolved = "/"
		}
		rest = append(strings.Split(text, "/"), rest...)
	}
	return resolved, nil
}

// within returns path's name relative to root, if it is root or lies below it.
func within(root, path string) (string, bool) {
	name, err := filepath.Rel(root, path)
	return name, err == nil && filepath.IsLocal(name)
}
