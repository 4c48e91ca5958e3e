package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
)

// Copy copies a file or a folder to dst, following src itself if it is a link.
// Links inside stay links, also those that lead out. A socket or pipe gets a second name, so it still works.
func Copy(dst, src string) error {
	c := copier{keepsAll: true, outside: func(link, _, dst string) error { return copyLink(dst, link) }}
	if err := c.copy(dst, src, dst); err != nil {
		return err
	}
	return c.finishFolders()
}

// A copier copies trees, replacing files that are in the way and merging folders.
type copier struct {
	// outside deals with a link whose target is outside the tree. dst is the link's place in the copy.
	outside func(link, target, dst string) error
	// keepsAll takes special files along, and hands a link that loops to outside, with no target, in place of failing.
	keepsAll bool
	// folders stay writable until finishFolders.
	folders []folder
}

type folder struct {
	path string
	info fs.FileInfo
}

// copy copies a file or a folder, without skip.
func (c *copier) copy(dst, src, skip string) error {
	from, info, err := openSource(src, skip)
	if err != nil {
		return err
	}
	from.withSpecial = c.keepsAll
	if isSpecial(info.Mode()) {
		return fmt.Errorf("%s is neither a file nor a folder", src)
	}
	if err := os.MkdirAll(filepath.Dir(dst), 0o755); err != nil {
		return err
	}
	if info.IsDir() {
		if err := c.makeFolder(dst, from.root); err != nil {
			return err
		}
		return c.copyContents(dst, from)
	}
	if err := refuseSame(dst, from); err != nil {
		return err
	}
	return copyFile(dst, from.root)
}

// refuseSame guards the originals, which replacing would destroy.
func refuseSame(dst string, from source) error {
	if path, _ := realPath(dst); path == from.root {
		return fmt.Errorf("cannot copy %s onto itself", from.root)
	}
	return nil
}

func (c *copier) copyContents(dst string, from source) error {
	if err := refuseSame(dst, from); err != nil {
		return err
	}
	// Files go to the workers in batches, so that two seldom wait for one folder's lock.
	const batchSize = 128
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	var batch []string
	flush := func() {
		names := batch
		batch = nil
		workers.Go(func() error {
			for _, name := range names {
				if err := copyFile(filepath.Join(dst, name), filepath.Join(from.root, name)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := from.walk(".", func(name string, kind fs.FileMode) error {
		switch kind {
		case fs.ModeDir:
			return c.makeFolder(filepath.Join(dst, name), filepath.Join(from.root, name))
		case fs.ModeSymlink:
			return c.makeLink(filepath.Join(dst, name), from, name)
		}
		if isSpecial(kind) {
			return os.Link(filepath.Join(from.root, name), filepath.Join(dst, name))
		}
		if batch = append(batch, name); len(batch) == batchSize {
			flush()
		}
		return nil
	})
	flush()
	return cmp.Or(err, workers.Wait())
}

func (c *copier) makeLink(dst string, from source, name string) error {
	text, target, err := from.link(name)
	switch {
	case err != nil && (!c.keepsAll || !errors.Is(err, errLinkLoop)):
		return err
	case text == "":
		return c.outside(filepath.Join(from.root, name), target, dst)
	default:
		return symlink(dst, text)
	}
}

func (c *copier) makeFolder(dst, src string) error {
	info, err := os.Stat(src)
	if err != nil {
		return err
	}
	c.folders = append(c.folders, folder{dst, info})
	if old, err := os.Lstat(dst); err == nil && old.IsDir() {
		return nil
	}
	return replacing(dst, func() error { return os.Mkdir(dst, 0o700) })
}

// finishFolders gives the folders their permissions and times, innermost first.
func (c *copier) finishFolders() error {
	for _, f := range slices.Backward(c.folders) {
		if err := copyAttributes(f.path, f.info); err != nil {
			return err
		}
	}
	return nil
}

func copyAttributes(path string, info fs.FileInfo) error {
	return cmp.Or(os.Chtimes(path, time.Time{}, info.ModTime()), os.Chmod(path, info.Mode().Perm()))
}

func copyLink(dst, src string) error {
	text, err := os.Readlink(src)
	if err != nil {
		return err
	}
	return symlink(dst, text)
}

func symlink(dst, text string) error {
	return replacing(dst, func() error { return os.Symlink(text, dst) })
}

// replacing runs create, if need be after removing the file or link at path.
func replacing(path string, create func() error) error {
	err := create()
	if errors.Is(err, fs.ErrExist) && syscall.Unlink(path) == nil {
		return create()
	}
	return err
}
