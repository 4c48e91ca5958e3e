package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// CopyHome copies files and folders into home. Entries maps a path in home to
// its source; where two overlap, the longer path wins.
//
// No write in home can reach an original: a link that leads out of its source
// is replaced by a copy of its target, or left out if there is nothing to copy.
func CopyHome(home string, entries map[string]string) error {
	h := &homeCopier{home: home}
	h.outside = h.follow
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if err := h.copyEntry(name, entries[name]); err != nil {
			return fmt.Errorf("agent.home: %q: %w", name, err)
		}
	}
	return h.finishFolders()
}

type homeCopier struct {
	copier
	home string
	// copied holds the current entry's source and the targets followed from it,
	// so that links among those neither loop nor multiply the copies.
	copied []original
}

type original struct{ path, copy string }

func (h *homeCopier) copyEntry(name, src string) error {
	if !filepath.IsLocal(name) {
		return errors.New("not a path inside the home")
	}
	dst, err := realPath(filepath.Join(h.home, name))
	if err != nil {
		return err
	}
	root, err := realPath(src)
	if err != nil {
		return err
	}
	h.copied = []original{{root, dst}}
	return h.copy(dst, src, h.home)
}

func (h *homeCopier) follow(link, target, dst string) error {
	for _, o := range h.copied {
		if name, ok := within(o.path, target); ok {
			text, err := filepath.Rel(filepath.Dir(dst), filepath.Join(o.copy, name))
			if err != nil {
				return err
			}
			return symlink(dst, text)
		}
	}
	if _, ok := within(target, link); ok {
		return fmt.Errorf("the link %s leads to %s, a folder that holds the link", link, target)
	}
	info, err := os.Stat(target)
	if errors.Is(err, fs.ErrNotExist) || err == nil && isSpecial(info.Mode()) {
		return nil
	}
	h.copied = append(h.copied, original{target, dst})
	return h.copy(dst, target, h.home)
}
