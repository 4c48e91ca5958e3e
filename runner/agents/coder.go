package agents

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"

	"github.com/misfire-run/misfire/runner/internal/shell"
	"github.com/misfire-run/misfire/runner/tap/hooks"
	"github.com/misfire-run/misfire/runner/tap/mcptap"
	"github.com/misfire-run/misfire/spec"
)

// A coder describes a coding agent that reads its task from standard input, and prints events as JSON Lines.
type coder struct {
	title, program string
	// home maps a variable to the path in the run's home that it must name.
	home      map[string]string
	configure func(*coderRun) config
	hooks     *hooks.Dialect
	// event reads one line of the output.
	event func(*transcript, event)
	// busyAfter has the types of event that are the last while the agent does not wait for its model.
	busyAfter []string
	// end, unless nil, adds what the events do not say.
	end func(*transcript, *Ending)
}

type object = map[string]any

// A config is what a coder is started with.
type config struct {
	args  []string
	env   map[string]string
	files []file
}

// A file has settings that replace those of the same names in any file that is at its path.
type file struct {
	path     string
	settings object
	// toml is set unless the file is JSON.
	toml bool
}

// A coderRun is what a coder is configured from.
type coderRun struct {
	*Setting
	servers map[string]mcptap.Entry
	// tools are the built-in ones to allow.
	tools []string
}

func (c *coder) kind() kind {
	return kind{program: c.program, prepare: c.prepare, environment: func(_ *spec.Experiment, home string) map[string]string {
		env := map[string]string{}
		for variable, path := range c.home {
			env[variable] = filepath.Join(home, path)
		}
		return env
	}}
}

func (c *coder) prepare(setting *Setting) (Launch, error) {
	var tapped struct{ MCPServers map[string]mcptap.Entry }
	data, err := os.ReadFile(setting.MCPConfig)
	if err == nil {
		err = json.Unmarshal(data, &tapped)
	}
	experiment, task := setting.Experiment, filepath.Join(setting.Dir, "task")
	config := c.configure(&coderRun{Setting: setting, servers: tapped.MCPServers, tools: experiment.AllowedTools()})
	err = errors.Join(err, os.Mkdir(setting.Dir, 0o700), os.WriteFile(task, []byte(experiment.Task), 0o600))
	for _, file := range config.files {
		if fileErr := file.write(); fileErr != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", filepath.Base(file.path), fileErr))
		}
	}
	if err != nil {
		return Launch{}, fmt.Errorf("the run of %s could not be prepared: %w", c.title, err)
	}
	return Launch{
		Command: slices.Concat(config.args, experiment.Agent.Args), Env: config.env, Stdin: task, Hooks: c.hooks,
		Read: func(ending *Ending) Report { return c.read(ending, experiment.Safety.RecordResults) },
	}, nil
}

func (f file) write() error {
	decode, encode := decodeJSONC, json.Marshal
	if f.toml {
		decode, encode = toml.Unmarshal, toml.Marshal
	}
	settings := object{}
	data, err := os.ReadFile(f.path)
	if err == nil {
		// What set-up left there could be a link to the user's own file.
		err = errors.Join(decode(data, &settings), os.Remove(f.path))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	maps.Copy(settings, f.settings)
	if data, err = encode(settings); err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(f.path), 0o700), os.WriteFile(f.path, data, 0o600))
}

func decodeJSONC(data []byte, settings any) error {
	data, err := hujson.Standardize([]byte(strings.TrimPrefix(string(data), "\ufeff")))
	if err != nil {
		return err
	}
	return json.Unmarshal(data, settings)
}

func (r *coderRun) serverNames() []string { return slices.Sorted(maps.Keys(r.servers)) }

// eachServer returns the servers in an agent's own form.
func (r *coderRun) eachServer(convert func(mcptap.Entry) object) object {
	servers := object{}
	for name, entry := range r.servers {
		servers[name] = convert(entry)
	}
	return servers
}

// hookSettings has the form that all agents with hooks share. Only the unit of the timeout differs.
func (r *coderRun) hookSettings(dialect *hooks.Dialect, unit time.Duration) object {
	// A hook that times out lets the tool run, so the run's own time must end first.
	timeout := (time.Duration(r.Experiment.Safety.Timeout) + time.Minute) / unit
	settings := object{}
	for _, name := range dialect.Events() {
		settings[name] = []object{{"hooks": []object{{"type": "command", "command": shell.Join(r.Hook), "timeout": int64(timeout)}}}}
	}
	return settings
}

// key is never empty, because no agent asks a model without one.
func (r *coderRun) key() string { return cmp.Or(r.APIKey, "none") }

// unversionedURL is for an agent that adds the API's version to the path itself.
func (r *coderRun) unversionedURL() string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(r.ModelURL, "/"), "/v1"), "/v1beta")
}
