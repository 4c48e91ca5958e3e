package runner

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

// askOracles is given what missingScripts said before the agent ran.
func (r *agentRun) askOracles(ctx context.Context, missing []string) error {
	r.observed.Commands = map[string]judge.Command{}
	for i, command := range r.probes.Commands {
		ask := func() error {
			outcome, stop := r.runCommand(ctx, "oracles.txt", expandAll(command, r.placeholders))
			if outcome.ExitCode != 0 && missing[i] != "" && r.missingScript(command) != "" {
				outcome.Unfinished = missing[i]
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

var scriptName = regexp.MustCompile(`^[^-].*\.(py|[cm]?[jt]s|sh|rb|pl)$`)

func (r *agentRun) missingScripts() (missing []string) {
	for _, command := range r.probes.Commands {
		missing = append(missing, r.missingScript(command))
	}
	return missing
}

// missingScript says which script of the spec's own an oracle would not find, or returns "".
func (r *agentRun) missingScript(command spec.Command) string {
	const specDir = "{{" + spec.PlaceholderSpecDir + "}}/"
	exists := func(dir, name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	for word := range strings.FieldsSeq(strings.Join(command[1:], " ")) {
		name, placed := strings.CutPrefix(word, specDir)
		switch {
		case !scriptName.MatchString(name) || filepath.IsAbs(name):
		case placed && !exists(r.experiment.Dir, name):
			return "there is no " + name + " beside the spec"
		case !placed && exists(r.experiment.Dir, name) && !exists(r.workspace, name):
			return name + " is not in the workspace; write " + specDir + name
		}
	}
	return ""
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
