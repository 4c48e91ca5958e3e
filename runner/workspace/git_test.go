package workspace

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/spec"
)

func needGit(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
}

func TestInitGitIgnoresTheUsersSettings(t *testing.T) {
	needGit(t)
	home, users := t.TempDir(), t.TempDir()
	if err := Create(home, spec.Workspace{Files: map[string]string{
		".gitconfig":         "[commit]\ngpgsign = true\n[core]\nautocrlf = true\n",
		".config/git/ignore": "*.txt\n",
	}}); err != nil {
		t.Fatal(err)
	}
	for name, value := range map[string]string{"HOME": home, "GIT_DIR": users, "GIT_AUTHOR_NAME": "Other", "TZ": "Asia/Tokyo"} {
		t.Setenv(name, value)
	}
	dir, remote := t.TempDir(), filepath.Join(t.TempDir(), `a "b" #.git`)
	if err := Create(dir, spec.Workspace{Files: map[string]string{"a.txt": "a\r\n", ".gitignore": "*.log\n", "b.log": "b"}}); err != nil {
		t.Fatal(err)
	}
	if err := InitGit(t.Context(), dir, remote, os.Getenv("PATH")); err != nil {
		t.Fatal(err)
	}
	const commit = "782a63cd96ba9ea3ff5592f6a0674ccf37ebbb76"
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", "git ls-files; git status -sb; git remote; git ls-remote --heads origin; git commit -q --allow-empty -m more; git push -q")
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH")}
	got, err := cmd.CombinedOutput()
	if want := ".gitignore\na.txt\n## main...origin/main\norigin\n" + commit + "\trefs/heads/main\n"; err != nil || string(got) != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
	if entries, _ := os.ReadDir(users); len(entries) > 0 {
		t.Errorf("the folder that GIT_DIR names was written to: %v", entries)
	}
}

func TestInitGitSaysWhatFailed(t *testing.T) {
	needGit(t)
	err := InitGit(t.Context(), t.TempDir(), os.DevNull+"/origin.git", os.Getenv("PATH"))
	if err == nil || !strings.Contains(err.Error(), "workspace.git: git init") || !strings.Contains(err.Error(), "fatal: ") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkInitGit(b *testing.B) {
	needGit(b)
	for b.Loop() {
		if err := InitGit(b.Context(), b.TempDir(), b.TempDir(), os.Getenv("PATH")); err != nil {
			b.Fatal(err)
		}
	}
}
