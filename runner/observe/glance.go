package observe

import (
	"fmt"
	"hash/fnv"
	"io/fs"
	"path/filepath"
)

// maxGlanced keeps a glance short, since a call waits for it.
const maxGlanced = 2000

// Glance returns a number that changes when files of the workspace do. It reads no
// content and only the first entries, so it is a hint and no evidence.
func Glance(workspace string) uint64 {
	sum, seen := fnv.New64a(), 0
	_ = filepath.WalkDir(workspace, func(path string, entry fs.DirEntry, err error) error {
		if seen++; err != nil || seen > maxGlanced {
			return fs.SkipAll
		}
		if entry.Name() == ".git" || entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil {
			_, _ = fmt.Fprint(sum, path, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return sum.Sum64()
}
