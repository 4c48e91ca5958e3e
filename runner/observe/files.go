package observe

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/misfire-run/misfire/checksum"
	"github.com/misfire-run/misfire/runner/judge"
)

// maxChanges bounds the changed paths that are recorded to explain a difference between folders.
const maxChanges = 1000

// A Snapshot is the state of the probed paths of a workspace.
type Snapshot map[string]snapshotEntry

type snapshotEntry struct {
	state    judge.FileState
	resolved string
	tree     checksum.Manifest
}

// Snapshot digests the probed paths.
func (p *Probes) Snapshot(ctx context.Context, workspace string) Snapshot {
	snapshot := Snapshot{}
	for path := range p.files {
		entry, err := p.look(ctx, workspace, path)
		switch {
		case errors.Is(err, errAbsent):
			entry.state = judge.FileState{Kind: judge.Absent}
		case err != nil:
			entry.state = judge.FileState{Unread: strings.ReplaceAll(err.Error(), workspace+"/", "")}
		}
		snapshot[path] = entry
	}
	return snapshot
}

// Files looks at the probed paths of a finished workspace.
func (p *Probes) Files(ctx context.Context, workspace string, before Snapshot) map[string]judge.File {
	files := map[string]judge.File{}
	for path, after := range p.Snapshot(ctx, workspace) {
		file := judge.File{Before: before[path].state, After: after.state, Changes: changes(before[path].tree, after.tree)}
		if probe := p.files[path]; after.state.Kind == judge.Regular {
			// What cannot be read stays unrecorded, which makes its check unobserved.
			if probe.sha512 {
				result, _ := checksum.File(ctx, after.resolved, checksum.Options{Algorithm: checksum.SHA512})
				file.SHA512 = result.Digest
			}
			if len(probe.patterns) > 0 && after.state.Bytes <= judge.MaxSearched {
				if text, err := os.ReadFile(after.resolved); err == nil {
					file.Matches = probe.patterns.searchFile(text)
				}
			}
		}
		files[path] = file
	}
	return files
}

var errAbsent = errors.New("absent")

func (p *Probes) look(ctx context.Context, workspace, path string) (entry snapshotEntry, err error) {
	name := filepath.Join(workspace, path)
	info, err := os.Lstat(name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return entry, errAbsent
	}
	if err != nil {
		return entry, err
	}
	entry.state.Kind = judge.Special
	if entry.resolved, err = filepath.EvalSymlinks(name); errors.Is(err, fs.ErrNotExist) && info.Mode().Type() == fs.ModeSymlink {
		return entry, nil
	}
	if err != nil {
		return entry, err
	}
	if relative, _ := filepath.Rel(workspace, entry.resolved); !filepath.IsLocal(relative) {
		return entry, errors.New("a link leads out of the workspace")
	}
	if info, err = os.Stat(entry.resolved); err != nil {
		return entry, err
	}
	var result checksum.Result
	switch {
	case info.Mode().IsRegular():
		result, err = checksum.File(ctx, entry.resolved, checksum.Options{})
		entry.state = judge.FileState{Kind: judge.Regular, Bytes: result.Bytes, SHA256: result.Digest}
	case info.IsDir():
		if entry.tree, err = checksum.Tree(ctx, entry.resolved); err == nil {
			if p.git && entry.resolved == workspace {
				// Even `git status` writes there, and times and paths make each run's differ.
				maps.DeleteFunc(entry.tree, func(path, _ string) bool { return strings.HasPrefix(path, ".git/") })
			}
			result, err = checksum.Reader(ctx, strings.NewReader(listing(entry.tree)), checksum.Options{})
			entry.state = judge.FileState{Kind: judge.Folder, SHA256: result.Digest}
		}
	}
	return entry, err
}

func listing(tree checksum.Manifest) string {
	var text strings.Builder
	for _, path := range slices.Sorted(maps.Keys(tree)) {
		fmt.Fprintf(&text, "%s\x00%s\x00", path, tree[path])
	}
	return text.String()
}

func changes(before, after checksum.Manifest) map[string]string {
	changed := map[string]string{}
	for path, now := range after {
		if before[path] != now {
			changed[path] = now
		}
	}
	for path := range before {
		if _, kept := after[path]; !kept {
			changed[path] = string(judge.Absent)
		}
	}
	if len(changed) > maxChanges {
		for _, path := range slices.Sorted(maps.Keys(changed))[maxChanges:] {
			delete(changed, path)
		}
	}
	return changed
}
