package workspace

import (
	"cmp"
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
// A Node.js package that is copied so gets copies of what it imports from the folders above it.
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
	err = h.copy(dst, src, h.home)
	// The list grows meanwhile. Going by breadth keeps the paths short.
	for i := 1; err == nil && i < len(h.copied); i++ {
		err = h.bringHoisted(h.copied[i])
	}
	return err
}

func (h *homeCopier) bringHoisted(o original) error {
	found, err := hoisted(o.path)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(found)) {
		target, targetErr := realPath(found[name])
		dst, dstErr := realPath(filepath.Join(o.copy, modulesFolder, name))
		if err := cmp.Or(targetErr, dstErr); err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(dst), 0o755); err != nil {
			return err
		}
		if exists(dst) { // another package shares this one's node_modules
			continue
		}
		if err := h.bring(target, dst); err != nil {
			return err
		}
	}
	return nil
}

func (h *homeCopier) follow(link, target, dst string) error {
	if _, holds := within(target, link); holds && h.copyOf(target) == "" {
		return fmt.Errorf("the link %s leads to %s, a folder that holds the link", link, target)
	}
	return h.bring(target, dst)
}

// copyOf returns where path has been copied to, or nothing.
func (h *homeCopier) copyOf(path string) string {
	for _, o := range h.copied {
		if name, ok := within(o.path, path); ok {
			return filepath.Join(o.copy, name)
		}
	}
	return ""
}

// bring makes dst a copy of target, or a link to the copy that there is.
func (h *homeCopier) bring(target, dst string) error {
	if copied := h.copyOf(target); copied != "" {
		text, err := filepath.Rel(filepath.Dir(dst), copied)
		if err != nil {
			return err
		}
		return symlink(dst, text)
	}
	info, err := os.Stat(target)
	if errors.Is(err, fs.ErrNotExist) || err == nil && isSpecial(info.Mode()) {
		return nil
	}
	h.copied = append(h.copied, original{target, dst})
	return h.copy(dst, target, h.home)
}
