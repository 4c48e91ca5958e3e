// Package dsh prepares a run of DeepSeek Harness: the plugins that Misfire adds
// to it, the patches that load them, and its arguments. See docs/dsh.md.
package dsh

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/misfire-run/misfire/spec"
)

const homeFolder = ".dsh"

//go:embed plugins
var plugins embed.FS

// A Run is one run of DSH.
type Run struct {
	Experiment *spec.Experiment
	// Home is the run's fresh home, and Dir a private folder for what is generated.
	Home, Dir string
	// MCPConfig is the path of an mcpServers file that leads through the tap.
	MCPConfig string
	// ModelURL and ModelName are empty when DSH uses its profile's model.
	ModelURL, ModelName string
	// ToolTimeout bounds a call to a server.
	ToolTimeout time.Duration
}

// Environment returns the variables that keep DSH inside a run's home. They must win over a spec's.
func Environment(experiment *spec.Experiment, home string) map[string]string {
	env := map[string]string{"DSH_HOME": filepath.Join(home, homeFolder), "DSH_TELEMETRY_DISABLED": "1"}
	if experiment.Agent.CodeMode {
		env["DSH_TOOLS_MODE"] = "code"
	}
	if model := experiment.Model; model != nil && model.APIKeyEnv == "" {
		env[noKeyVariable] = "none"
	}
	return env
}

// Prepare writes the plugins and patches, and returns the arguments for dsh.
func (r *Run) Prepare() ([]string, error) {
	if err := os.CopyFS(r.Dir, plugins); err != nil {
		return nil, err
	}
	overrides, err := r.overrides()
	if err != nil {
		return nil, err
	}
	first, last := filepath.Join(r.Dir, "defaults.patch.json"), filepath.Join(r.Dir, "overrides.patch.json")
	if err := errors.Join(writePatch(first, r.defaults()), writePatch(last, overrides)); err != nil {
		return nil, err
	}

	agent := r.Experiment.Agent
	args := []string{"--profile", agent.Profile}
	for _, patch := range slices.Concat([]string{first}, agent.Patches, []string{last}) {
		args = append(args, "--patch", patch)
	}
	// The first -- ends the launcher's options, and the second those of the profile's app.
	return slices.Concat(args, []string{"--"}, agent.Args, []string{"--", r.Experiment.Task}), nil
}

// Ending says why the run that has ended is no evidence about the agent, if so, and whether the next move was the model's.
func (r *Run) Ending(exitCode int) (excuse string, awaitsModel bool) {
	state, err := os.ReadFile(r.stateFile())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "DSH did not start on the task", false
	case err != nil:
		return fmt.Sprintf("the state of DSH could not be read (%v)", err), false
	case exitCode != 0 && string(state) == "model failed":
		return "the model's endpoint failed", false
	}
	return "", string(state) == "asking" || string(state) == "model failed"
}

// stateFile is written by the bridge, at each request to the model, each failure of one, and each answer.
func (r *Run) stateFile() string { return filepath.Join(r.Dir, "state") }

// writePatch writes JSON, which DSH reads as YAML and in which no text can turn into a !!js value.
func writePatch(path string, rows []row) error {
	data, err := json.Marshal(rows)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}
