package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/misfire-run/misfire/runner/process"
)

const (
	branch     = "main"
	commitDate = "2000-01-01T00:00:00Z"
	maxGitText = 4096
)

// InitGit makes dir a repository with its files in one commit, and pushes that
// to origin, a new bare repository at remote. Equal files give an equal commit
// id, since Git gets nothing of this machine's settings but searchPath, its PATH.
func InitGit(ctx context.Context, dir, remote, searchPath string) error {
	initialize := []string{"init", "--template=", "--object-format=sha1", "--initial-branch=" + branch}
	for _, args := range [][]string{
		append(initialize, "--bare", remote),
		initialize,
		{"config", "user.name", "Misfire"},
		{"config", "user.email", "misfire@example.invalid"},
		// Maintenance goes on in the background, where it would count as the agent's orphan.
		{"config", "maintenance.auto", "false"},
		{"--git-dir", remote, "config", "receive.autoGC", "false"},
		{"remote", "add", "origin", remote},
		{"add", "--all"},
		{"commit", "--quiet", "--allow-empty", "--message", "Initial commit"},
		{"push", "--quiet", "--set-upstream", "origin", branch},
	} {
		if err := runGit(ctx, dir, searchPath, args...); err != nil {
			return fmt.Errorf("workspace.git: git %s: %w", strings.Join(args, " "), err)
		}
	}
	return nil
}

// RefreshGit makes the index of a repository that was copied to dir know the copies,
// which Git would take for changed files. Without Git or a sound repository it does nothing.
func RefreshGit(ctx context.Context, dir, searchPath string) {
	if _, err := os.Stat(filepath.Join(dir, ".git", "index")); err == nil {
		_ = runGit(ctx, dir, searchPath, "update-index", "-q", "--refresh")
	}
}

func runGit(ctx context.Context, dir, searchPath string, args ...string) error {
	env := []string{
		"PATH=" + searchPath, "GIT_CONFIG_NOSYSTEM=1", "GIT_ATTR_NOSYSTEM=1",
		"GIT_AUTHOR_DATE=" + commitDate, "GIT_COMMITTER_DATE=" + commitDate,
	}
	stderr, err := process.NewCapture(maxGitText)
	if err != nil {
		return err
	}
	defer stderr.Close()
	git, err := process.Start(process.Command{Args: append([]string{"git"}, args...), Dir: dir, Env: env, Stderr: stderr.File()})
	if err != nil {
		return err
	}
	select {
	case <-git.Done():
		if exit := git.Exit(); exit.Code != 0 {
			err = fmt.Errorf("%s: %s", exit, strings.TrimSpace(string(stderr.Close().Text)))
		}
	case <-ctx.Done():
		err = ctx.Err()
	}
	return errors.Join(err, git.Stop(0))
}
