package workspace_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/misfire-run/misfire/runner/workspace"
)

// A tree maps a name to a file's text, or to "-> TARGET" for a link. $ROOT stands for the tree's folder.
type tree map[string]string

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

// scratch is a temporary folder that may hold read-only ones.
func scratch(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	t.Cleanup(func() { check(t, workspace.Remove(dir)) })
	return dir
}

func (tr tree) write(t testing.TB) string {
	t.Helper()
	root := scratch(t)
	for name, text := range tr {
		path := filepath.Join(root, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if target, ok := strings.CutPrefix(text, "-> "); ok {
			check(t, os.Symlink(strings.ReplaceAll(target, "$ROOT", root), path))
		} else {
			check(t, os.WriteFile(path, []byte(text), 0o644))
		}
	}
	return root
}

// isAt checks that root holds exactly these files and links.
func (tr tree) isAt(t *testing.T, root string) {
	t.Helper()
	got := tree{}
	files := os.DirFS(root)
	check(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir():
		case entry.Type() == fs.ModeSymlink:
			var target string
			target, err = fs.ReadLink(files, name)
			got[name] = "-> " + strings.ReplaceAll(target, root, "$ROOT")
		case entry.Type().IsRegular():
			var text []byte
			text, err = fs.ReadFile(files, name)
			got[name] = string(text)
		default:
			got[name] = "special"
		}
		return err
	}))
	if diff := cmp.Diff(tr, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
