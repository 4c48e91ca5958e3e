package runner

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

func (r *agentRun) askOracles(ctx context.Context) error {
	r.observed.Commands = map[string]judge.Command{}
	for i, command := range r.probes.Commands {
		ask := func() error {
			outcome, stop := r.runCommand(ctx, "oracles.txt", expandAll(command, r.placeholders))
			if outcome.ExitCode != 0 && r.misplacesScript(command) {
				outcome.Unfinished = fmt.Sprintf("%s is not in the workspace; write {{specDir}}/%[1]s", command[1])
			}
			r.observed.Commands[judge.CommandKey(command)] = outcome
			return stop()
		}
		var err error
		if i < len(r.probes.Commands)-1 {
			err = r.inCopies([]string{r.workspace, r.home, r.tmp}, func() error {
				workspace.RefreshGit(ctx, r.workspace, r.env["PATH"])
				return ask()
			})
		} else {
			err = ask()
		}
		if err != nil {
			return fmt.Errorf("an oracle could not be run on its own: %w", err)
		}
	}
	return nil
}

var scriptName = regexp.MustCompile(`^[^/-].*\.(py|[cm]?[jt]s|sh|rb|pl)$`)

// misplacesScript reports whether a command such as `python3 check.py` names a script that is beside the spec.
func (r *agentRun) misplacesScript(command spec.Command) bool {
	if len(command) < 2 || !scriptName.MatchString(command[1]) {
		return false
	}
	_, besideSpec := os.Stat(filepath.Join(r.experiment.Dir, command[1]))
	_, inWorkspace := os.Stat(filepath.Join(r.workspace, command[1]))
	return besideSpec == nil && inWorkspace != nil
}

// inCopies keeps what use does to the folders from the next oracle. Each copy
// has its folder's own path, since files in it may name that.
func (r *agentRun) inCopies(dirs []string, use func() error) error {
	if len(dirs) == 0 {
		return use()
	}
	dir, original := dirs[0], filepath.Join(r.dir, "finished-"+filepath.Base(dirs[0]))
	if err := os.Rename(dir, original); errors.Is(err, fs.ErrNotExist) {
		return errors.Join(r.inCopies(dirs[1:], use), workspace.Remove(dir))
	} else if err != nil {
		return err
	}
	err := workspace.Copy(dir, original)
	if err == nil {
		err = r.inCopies(dirs[1:], use)
	}
	return errors.Join(err, workspace.Remove(dir), os.Rename(original, dir))
}
