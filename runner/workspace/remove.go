package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

// removers is more than there are cores, since a removal may wait for the disk to free a block.
const removers = 16

// Remove deletes dir and all in it, also what is in read-only folders. It follows no link.
func Remove(dir string) error {
	// Without a name of its own, such as "", dir would stand for its parent.
	if above, name := filepath.Split(dir); name != "" && name != "." {
		if parent, err := os.OpenRoot(filepath.Clean(above)); err == nil {
			removeQuickly(parent, name)
			_ = parent.Close()
		}
	}
	err := os.RemoveAll(dir)
	if !errors.Is(err, fs.ErrPermission) {
		return err
	}
	// WalkDir visits a folder before it reads it. What stays in the way, RemoveAll reports.
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(dir)
}

// removeQuickly deletes what it can of a folder, several files at a time.
func removeQuickly(parent *os.Root, name string) {
	if parent.Remove(name) == nil {
		return
	}
	folder, err := parent.OpenRoot(name)
	if err != nil {
		return
	}
	defer folder.Close()
	entries, _ := fs.ReadDir(folder.FS(), ".")
	var files errgroup.Group
	files.SetLimit(removers)
	for _, entry := range entries {
		if entry.IsDir() {
			removeQuickly(folder, entry.Name())
		} else {
			files.Go(func() error { return folder.Remove(entry.Name()) })
		}
	}
	_ = files.Wait()
	_ = parent.Remove(name)
}
