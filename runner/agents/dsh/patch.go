package dsh

import (
	"encoding/json"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
)

// A row of a patch inserts plugins, or replaces the config of the one with its ID.
type row struct {
	Insert []row  `json:"insert,omitempty"`
	ID     string `json:"id,omitzero"`
	Name   string `json:"name,omitzero"`
	Config config `json:"config,omitempty"`
	// Disabled turns the plugin off, and leaves its config alone.
	Disabled bool `json:"disabled,omitzero"`
}

type config = map[string]any

// defaults come before the user's patches, which can change them.
func (r *Run) defaults() []row {
	rows := []row{
		{Insert: []row{{ID: "misfire-default-checksum", Name: r.plugin("default-checksum.mjs")}}},
		// It would pay the model for a title that nobody sees.
		{ID: "session-title-llm", Disabled: true},
	}
	if r.Experiment.Model.Scripted() {
		// The adapter for other providers would lead past the script, and takes a sixth of the boot.
		rows = append(rows, row{ID: "llm-pi-ai", Disabled: true})
	}
	return rows
}

// overrides come after the user's patches.
func (r *Run) overrides() ([]row, error) {
	servers, err := r.servers()
	if err != nil {
		return nil, err
	}
	bridge := row{ID: "misfire-bridge", Name: r.plugin("bridge/index.mjs"), Config: config{"stateFile": r.stateFile()}}
	model, err := r.model()
	return append(model, row{Insert: append(servers, bridge)}), err
}

func (r *Run) plugin(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.Join(r.Dir, "plugins", path)}).String()
}

func (r *Run) servers() ([]row, error) {
	var file struct {
		MCPServers map[string]struct {
			Command, URL string
			Args         []string
		}
	}
	data, err := os.ReadFile(r.MCPConfig)
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	var rows []row
	for _, name := range slices.Sorted(maps.Keys(file.MCPServers)) {
		server := file.MCPServers[name]
		client := config{"transport": "stdio", "command": server.Command, "args": server.Args}
		if server.URL != "" {
			client = config{"transport": "streamable-http", "url": server.URL}
		}
		maps.Copy(client, config{"serverName": name, "toolCallTimeoutMs": r.ToolTimeout.Milliseconds(), "failOnStartupError": true})
		rows = append(rows, row{ID: "misfire-server-" + name, Name: "@deepseek-ai/dsh-mcp-client", Config: client})
	}
	return rows, err
}
