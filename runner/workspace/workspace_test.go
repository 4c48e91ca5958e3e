package workspace_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

func create(t *testing.T, ws spec.Workspace, skip ...string) string {
	t.Helper()
	check(t, workspace.Check(ws, skip...))
	dir := scratch(t) + "/new/work"
	check(t, workspace.Create(dir, ws, skip...))
	return dir
}

func TestCreateLeavesOut(t *testing.T) {
	kept := tree{".gitignore": "", "sub/top": "", "sub/here": "", "sub/cache": "", "x/docs/a.md": "", "docs/a.txt": "", "out2": ""}
	all := tree{
		".git/HEAD": "", "sub/.git": "", ".misfire/runs/x": "", "a.log": "", "sub/b.log": "", "top": "", "here": "",
		"cache/x": "", "x/cache/x": "", "docs/a.md": "", "docs/deep/b.md": "", "out/link": "-> /", "venv/python": "-> /",
	}
	maps.Copy(all, kept)
	from := all.write(t)
	check(t, syscall.Mkfifo(from+"/pipe", 0o644))
	ws := spec.Workspace{From: from, Exclude: []string{"*.log", "/top", "./here", "cache/", "docs/**/*.md", "venv"}}
	kept.isAt(t, create(t, ws, from+"/out", "/elsewhere"))
}

func TestCreateInsideFrom(t *testing.T) {
	from := tree{"a": "1"}.write(t)
	check(t, workspace.Create(from+"/tmp/work", spec.Workspace{From: from}))
	tree{"a": "1"}.isAt(t, from+"/tmp/work")
}

func TestCreateManyFiles(t *testing.T) {
	many := tree{}
	for i := range 700 {
		many[fmt.Sprintf("d%d/f%d", i%3, i)] = fmt.Sprint(i)
	}
	many.isAt(t, create(t, spec.Workspace{From: many.write(t)}))
}

func TestCreateKeepsLinksInTheCopy(t *testing.T) {
	root := tree{
		"alias":           "-> from",
		"from/d/file":     "1",
		"from/d/up":       "-> ..",
		"from/plain":      "-> ./d/file",
		"from/chain":      "-> absolute",
		"from/absolute":   "-> $ROOT/from/d/file",
		"from/d/aliased":  "-> $ROOT/alias/d",
		"from/dangling":   "-> $ROOT/from/d/new",
		"from/round-trip": "-> ../from/d/file",
		"from/disguised":  "-> d/up/../from/d/file",
	}.write(t)
	tree{
		"d/file": "1", "d/up": "-> ..", "plain": "-> ./d/file", "chain": "-> absolute", "absolute": "-> d/file",
		"d/aliased": "-> .", "dangling": "-> d/new", "round-trip": "-> d/file", "disguised": "-> d/file",
	}.isAt(t, create(t, spec.Workspace{From: root + "/alias"}))
}

func TestCreateWritesFiles(t *testing.T) {
	original := tree{"old": "1", "kept": "1", "link": "-> kept", "d/x": "1", "to-d": "-> $ROOT/d"}
	from := original.write(t)
	check(t, os.Chmod(from+"/old", 0o500))
	check(t, os.Chmod(from+"/d", 0o555))
	dir := create(t, spec.Workspace{From: from, Files: map[string]string{"old": "2", "link": "2", "to-d/y": "2", "./a/b/c": "2"}})
	tree{"old": "2", "kept": "1", "link": "2", "d/x": "1", "d/y": "2", "to-d": "-> d", "a/b/c": "2"}.isAt(t, dir)
	original.isAt(t, from)
	if mode := stat(t, dir+"/old").Mode(); mode != 0o500 {
		t.Errorf("the replaced file has mode %v", mode)
	}

	outside := tree{}.write(t)
	refused(t, workspace.Create(tree{"out": "-> " + outside}.write(t), spec.Workspace{Files: map[string]string{"out/x": ""}}), `"out/x"`)
	tree{}.isAt(t, outside)
}

func stat(t *testing.T, path string) fs.FileInfo {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	return info
}

func TestCreateKeepsModesAndTimes(t *testing.T) {
	from := tree{"d/script": "1", "shared": "1"}.write(t)
	modes := map[string]fs.FileMode{"/d": 0o550, "/d/script": 0o751, "/shared": 0o666}
	then := time.Unix(1e9, 0)
	for name, mode := range modes {
		check(t, os.Chmod(from+name, mode))
		check(t, os.Chtimes(from+name, then, then))
	}
	dir := create(t, spec.Workspace{From: from})
	for name, mode := range modes {
		if info := stat(t, dir+name); info.Mode().Perm() != mode || !info.ModTime().Equal(then) {
			t.Errorf("%s has mode %v and time %v", name, info.Mode(), info.ModTime())
		}
	}
}

func TestRefusals(t *testing.T) {
	root := tree{
		"file": "", "absolute/l": "-> $ROOT/file", "relative/d/l": "-> ../../file", "dangling/l": "-> ../new",
		"disguised/l": "-> self/../file", "disguised/self": "-> .", "loop/l": "-> l", "fine/d/f": "",
	}.write(t)
	fine := root + "/fine"
	for _, tt := range []struct {
		ws   spec.Workspace
		want string
	}{
		{spec.Workspace{From: root + "/absent"}, "absent does not exist"},
		{spec.Workspace{From: root + "/file"}, "file is not a folder"},
		{spec.Workspace{From: root + "/absolute"}, "absolute/l leads out"},
		{spec.Workspace{From: root + "/relative"}, "relative/d/l leads out"},
		{spec.Workspace{From: root + "/dangling"}, "dangling/l leads out"},
		{spec.Workspace{From: root + "/disguised"}, "disguised/l leads out"},
		{spec.Workspace{From: root + "/loop"}, "loop/l: its links form a loop"},
		{spec.Workspace{From: fine, Exclude: []string{"[a"}}, `"[a" is not a valid pattern`},
		{spec.Workspace{From: fine, Exclude: []string{"!a"}}, "cannot be negated"},
		{spec.Workspace{From: fine, Files: map[string]string{"d": ""}}, "workspace.files"},
		{spec.Workspace{From: fine, Files: map[string]string{"d/f/g": ""}}, "workspace.files"},
		{spec.Workspace{Files: map[string]string{"a": "", "a/b": ""}}, `"a/b"`},
		{spec.Workspace{Files: map[string]string{"../a": ""}}, `"../a"`},
	} {
		refused(t, workspace.Check(tt.ws), tt.want)
		refused(t, workspace.Create(scratch(t), tt.ws), tt.want)
	}
}

func TestUnreadable(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can read everything")
	}
	for _, name := range []string{"/d", "/d/f"} {
		ws := spec.Workspace{From: tree{"d/f": ""}.write(t)}
		check(t, os.Chmod(ws.From+name, 0))
		refused(t, workspace.Check(ws), name+": permission denied")
		refused(t, workspace.Create(scratch(t), ws), name+": permission denied")
	}
}

func TestCopy(t *testing.T) {
	src := tree{".git/HEAD": "1", "out": "-> /etc", "up": "-> ../x", "loop": "-> loop", "absolute": "-> $ROOT/.git"}.write(t)
	check(t, syscall.Mkfifo(src+"/pipe", 0o644))
	dst := scratch(t) + "/a/b"
	check(t, workspace.Copy(dst, src))
	check(t, workspace.Copy(dst+"/new/file", src+"/.git/HEAD"))
	refused(t, workspace.Copy(dst, dst), "onto itself")
	refused(t, workspace.Copy(dst+"/new/file", dst+"/new/file"), "onto itself")
	refused(t, workspace.Copy(dst+"/pipe", src+"/pipe"), "neither a file nor a folder")
	if !os.SameFile(stat(t, src+"/pipe"), stat(t, dst+"/pipe")) {
		t.Error("the copy has another pipe")
	}
	check(t, os.Remove(dst+"/pipe"))
	tree{".git/HEAD": "1", "out": "-> /etc", "up": "-> ../x", "loop": "-> loop", "absolute": "-> .git", "new/file": "1"}.isAt(t, dst)
}

func TestCopyHome(t *testing.T) {
	original := tree{
		"login": "-> dotfiles/login", "dotfiles/login": "1", "dotfiles/theme": "2", "override": "3",
		"profile/own": "4", "profile/inner": "-> $ROOT/profile/own", "profile/dangling": "-> $ROOT/absent",
		"profile/theme": "-> ../dotfiles/theme", "profile/kept": "-> ../dotfiles/login", "profile/lib": "-> ../store/a",
		"store/a/b": "-> ../b", "store/b/a": "-> ../a", "store/b/file": "5",
	}
	user := original.write(t)
	home := scratch(t)
	check(t, workspace.CopyHome(home, map[string]string{
		".agent/login": user + "/login", ".p": user + "/profile", ".p/theme": user + "/override",
	}))
	tree{
		".agent/login": "1", ".p/own": "4", ".p/inner": "-> own", ".p/theme": "3", ".p/kept": "1",
		".p/lib/b/file": "5", ".p/lib/b/a": "-> ..",
	}.isAt(t, home)
	original.isAt(t, user)
}

func TestCopyHomeBringsHoistedPackages(t *testing.T) {
	const (
		manifest = `{"dependencies": {"own": "1", "@a/declared": "1", "../../../unused": "1"}, "peerDependencies": {"@deepseek-ai/cordis": "1"}}`
		code     = `import x from "undeclared/x.js"; import "node:fs"`
		own      = `{"dependencies": {"undeclared": "1", "stored": "1"}}`
		stored   = `{"dependencies": {"sibling": "1", "p": "1"}}`
	)
	original := tree{
		"profile/p": "-> ../repo/packages/p", "repo/packages/p/package.json": manifest, "repo/packages/p/lib/index.js": code,
		"repo/packages/p/node_modules/own/package.json": own, "repo/node_modules/own/shadowed": "",
		"repo/node_modules/@a/declared/f": "1", "node_modules/@a/declared/shadowed": "", "node_modules/undeclared/x.js": "2",
		"repo/node_modules/stored": "-> .pnpm/s/node_modules/stored", "repo/node_modules/p": "-> ../packages/p",
		"repo/node_modules/.pnpm/s/node_modules/stored/package.json": stored, "repo/node_modules/.pnpm/s/node_modules/sibling/f": "3",
		"repo/node_modules/.pnpm/s/node_modules/stored/a.cjs": `require("phantom")`, "repo/node_modules/.pnpm/node_modules/phantom/f": "4",
		"repo/node_modules/unused/f": "", "repo/node_modules/@deepseek-ai/cordis/f": "",
	}
	user, home := original.write(t), scratch(t)
	check(t, workspace.CopyHome(home, map[string]string{".": user + "/profile"}))
	tree{
		"p/package.json": manifest, "p/lib/index.js": code, "p/node_modules/own/package.json": own,
		"p/node_modules/@a/declared/f": "1", "p/node_modules/undeclared/x.js": "2", "p/node_modules/stored/package.json": stored,
		"p/node_modules/stored/node_modules/sibling/f": "3", "p/node_modules/stored/node_modules/p": "-> ../../..",
		"p/node_modules/stored/a.cjs": `require("phantom")`, "p/node_modules/stored/node_modules/phantom/f": "4",
	}.isAt(t, home)
	original.isAt(t, user)
}

func TestCopyHomeRefuses(t *testing.T) {
	user := tree{"profile/up": "-> .."}.write(t)
	refused(t, workspace.CopyHome(scratch(t), map[string]string{"a": user + "/absent"}), "absent does not exist")
	refused(t, workspace.CopyHome(scratch(t), map[string]string{"../a": user}), "not a path inside the home")
	refused(t, workspace.CopyHome(scratch(t), map[string]string{"a": user + "/profile"}), "a folder that holds the link")
}

func TestRemove(t *testing.T) {
	outside := tree{"f": "1"}.write(t)
	check(t, os.Chmod(outside, 0o555))
	dir := tree{"a/b/f": "", "a/link": "-> " + outside}.write(t)
	check(t, os.Chmod(dir+"/a/b", 0o500))
	check(t, os.Chmod(dir+"/a", 0))
	check(t, os.Chmod(dir, 0o500))
	check(t, workspace.Remove(dir))
	if _, err := os.Lstat(dir); err == nil {
		t.Error("the folder is still there")
	}
	tree{"f": "1"}.isAt(t, outside)
	if mode := stat(t, outside).Mode().Perm(); mode != 0o555 {
		t.Errorf("a link's target now has mode %v", mode)
	}
}

func TestRemovingNothingLeavesTheWorkingFolder(t *testing.T) {
	files := tree{"a/f": "1"}
	dir := files.write(t)
	t.Chdir(dir)
	check(t, workspace.Remove(""))
	refused(t, workspace.Remove("."), "invalid argument")
	files.isAt(t, dir)
}

func BenchmarkCreate(b *testing.B) {
	files := tree{}
	text := strings.Repeat("x", 2000)
	for i := range 50_000 {
		files[fmt.Sprintf("d%d/f%d", i/50, i)] = text
	}
	ws := spec.Workspace{From: files.write(b)}
	b.Run("workspace", func(b *testing.B) {
		for b.Loop() {
			check(b, workspace.Create(b.TempDir(), ws))
		}
	})
	b.Run("cp", func(b *testing.B) {
		for b.Loop() {
			check(b, exec.Command("cp", "-Rp", ws.From, b.TempDir()).Run())
		}
	})
}
