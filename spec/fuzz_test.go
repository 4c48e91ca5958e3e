package spec_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/spec"
)

func FuzzMCPConfig(f *testing.F) {
	for _, seed := range []string{
		`{"mcpServers": {"a": {"command": "./s", "args": ["${HOME}", "{{task}}", 1], "env": {"K": "${K:-{{x}}}"}, "cwd": "${workspaceFolder}"}}}`,
		"\ufeff{\"servers\": {\"io.acme/b\": {\"type\": \"sse\", \"url\": \"http://localhost:${env:P}/\", \"headers\": {\"A\": true},},}}\r\n// end",
		`{"mcpServers": {"a": {"disabled": true}, "b": null, "": {"command": "${input:x}"}, "c": []}}`,
		`{"servers": {"_a": {"command": "{${A}}", "env": {"#B": "{${B:-{}task}}"}}}}`,
		`[]`, `null`, `{"servers": `, "",
	} {
		f.Add(seed)
	}
	dir := f.TempDir()
	path := filepath.Join(dir, "e.cue")
	write(f, path, schemaCase{changes: []string{`serversFrom: ".mcp.json"`}}.text())
	f.Fuzz(func(t *testing.T, text string) {
		write(t, filepath.Join(dir, ".mcp.json"), text)
		plan, err := spec.Load(t.Context(), path)
		if err != nil {
			if strings.Contains(err.Error(), "could not be evaluated") {
				t.Fatal(err)
			}
			return
		}
		servers := plan.Experiments[0].Servers
		if len(servers) == 0 {
			t.Fatal("the file was accepted, and gave no server")
		}
		for name, server := range servers {
			if (len(server.Command) == 0) == (server.URL == "") {
				t.Errorf("server %s is %+v", name, server)
			}
			// The file's own braces are text.
			for _, word := range server.Command {
				if strings.Contains(spec.Expand(word, map[string]string{spec.PlaceholderTask: "\xff"}), "\xff") {
					t.Errorf("%q holds a placeholder", word)
				}
			}
		}
	})
}

func FuzzExpand(f *testing.F) {
	for _, seed := range []string{"{{task}}", "{{{task}}}", `{{"{{"}}task}}`, "{{env.A}}{{env.}}", "{{ task }}{{.Name}}", "{{", "{", "\xff{{x}}"} {
		f.Add(seed, "{{env.A}}")
	}
	f.Fuzz(func(t *testing.T, text, value string) {
		values := map[string]string{spec.PlaceholderTask: value, spec.PlaceholderEnv + "A": "secret"}
		escaped := strings.ReplaceAll(text, "{{", `{{"{{"}}`)
		if got, want := spec.Expand(escaped+" {{task}}", values), text+" "+value; got != want {
			t.Errorf("escaped text and a value became %q, want %q", got, want)
		}
		// Variables names exactly what Expand would put in.
		listed := slices.Contains(spec.Variables(text), "A")
		if used := spec.Expand(text, map[string]string{spec.PlaceholderEnv + "A": ""}) != spec.Expand(text, nil); used != listed {
			t.Errorf("%q: A is used: %t, and listed: %t", text, used, listed)
		}
	})
}
