package servers

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"github.com/misfire-run/misfire/checksum"
)

var errOutside = errors.New("outside the root folder")

// A folder is what the tools of one server work in.
type folder struct {
	root     *os.Root
	info     fs.FileInfo
	maxBytes int64
	// contents keeps concurrent calls from seeing or making half-written files.
	contents sync.RWMutex
}

func openFolder(dir string, maxBytes int64) (*folder, error) {
	if err := (checksum.Options{MaxBytes: maxBytes}).Validate(); err != nil {
		return nil, err
	}
	info, err := os.Stat(dir)
	if err != nil {
		return nil, toolError("use the root folder", dir, err)
	}
	if !info.IsDir() {
		return nil, toolError("use the root folder", dir, syscall.ENOTDIR)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, toolError("use the root folder", dir, err)
	}
	return &folder{root: root, info: info, maxBytes: maxBytes}, nil
}

// relative returns the name that os.Root takes for path. The root is known by
// its identity, because links give a folder many absolute paths.
func (f *folder) relative(path string) (string, error) {
	if path == "" {
		return "", errors.New("the path is empty")
	}
	if !filepath.IsAbs(path) {
		return local(path)
	}
	prefix := ""
	for part := range strings.SplitAfterSeq(path, "/") {
		prefix += part
		info, err := os.Stat(prefix)
		if err != nil {
			break
		}
		if os.SameFile(info, f.info) {
			return local(cmp.Or(strings.TrimLeft(path[len(prefix):], "/"), "."))
		}
	}
	return "", errOutside
}

// local refuses a name early, so that no parent folder is made for it.
// The confinement itself is os.Root's.
func local(name string) (string, error) {
	if !filepath.IsLocal(name) {
		return "", errOutside
	}
	return name, nil
}

// open never waits for the other end of a named pipe.
func (f *folder) open(path string, flag int) (*os.File, error) {
	name, err := f.relative(path)
	if err != nil {
		return nil, err
	}
	if parent, _ := filepath.Split(name); parent != "" && flag&os.O_CREATE != 0 {
		if err := f.root.MkdirAll(parent, 0o777); err != nil {
			return nil, err
		}
	}
	return f.root.OpenFile(name, flag|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0o666)
}

// regularSize returns the size of a file that must be regular.
func regularSize(file *os.File) (int64, error) {
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	if !info.Mode().IsRegular() {
		return 0, checksum.ErrNotRegular
	}
	return info.Size(), nil
}

// toolError names the path as the caller gave it, and no system call.
func toolError(verb, path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot %s %q: %w", verb, path, err)
}
