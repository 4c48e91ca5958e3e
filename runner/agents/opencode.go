package agents

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/misfire-run/misfire/runner/tap/mcptap"
)

var openCode = &coder{
	title: "OpenCode", program: "opencode", configure: configureOpenCode,
	// A step starts once the model answers.
	event: readOpenCode, busyAfter: []string{"step_start"}, end: endOpenCode,
}

// openCodePermissions has the tools that another's permission covers.
var openCodePermissions = map[string]string{"write": "edit", "apply_patch": "edit"}

func configureOpenCode(r *coderRun) config {
	// The last pattern that fits wins, and * sorts before every name.
	permission := map[string]string{"*": "deny"}
	for _, server := range r.serverNames() {
		permission[strings.ReplaceAll(server, ".", "_")+"_*"] = "allow"
	}
	for _, tool := range r.tools {
		permission[cmp.Or(openCodePermissions[tool], tool)] = "allow"
	}
	permissions, _ := json.Marshal(permission)
	settings := object{
		"autoupdate": false, "share": "disabled",
		"mcp": r.eachServer(func(entry mcptap.Entry) object {
			server := object{"type": "local", "command": append([]string{entry.Command}, entry.Args...)}
			if entry.URL != "" {
				server = object{"type": "remote", "url": entry.URL, "oauth": false}
			}
			server["timeout"] = r.toolTimeout().Milliseconds()
			return server
		}),
	}
	path := filepath.Join(r.Dir, "opencode.json")
	env := map[string]string{
		"OPENCODE_CONFIG": path, "OPENCODE_CONFIG_DIR": "", "OPENCODE_CONFIG_CONTENT": "", "OPENCODE_PERMISSION": string(permissions),
		"OPENCODE_DISABLE_PROJECT_CONFIG": "1", "OPENCODE_DISABLE_AUTOUPDATE": "1", "OPENCODE_DISABLE_MODELS_FETCH": "1", "OPENCODE_DISABLE_LSP_DOWNLOAD": "1",
		// OpenCode merges the servers of every file that it finds, so it gets no folder that could hold one of the user's.
		"XDG_CONFIG_HOME": filepath.Join(r.Dir, "config"), "OPENCODE_TEST_HOME": r.Dir,
		"XDG_DATA_HOME": filepath.Join(r.Home, ".local", "share"), "XDG_STATE_HOME": filepath.Join(r.Home, ".local", "state"), "XDG_CACHE_HOME": filepath.Join(r.Home, ".cache"),
	}
	if r.ModelURL != "" {
		settings["model"], env[keyVariable] = "misfire/"+r.ModelName, r.key()
		settings["provider"] = object{"misfire": object{
			"npm": "@ai-sdk/openai-compatible", "options": object{"baseURL": r.ModelURL, "apiKey": "{env:" + keyVariable + "}"}, "models": object{r.ModelName: object{}},
		}}
	}
	return config{
		args: []string{"run", "--format", "json", "--pure", "--title", "task", "--print-logs", "--log-level", "ERROR"},
		env:  env, files: []file{{path: path, settings: settings}},
	}
}

func readOpenCode(t *transcript, e event) {
	t.started, t.harmless = true, true
	switch e.Get("type").Str {
	case "step_start":
		t.answer, t.modelFailure = "", ""
	case "text":
		t.answer += e.Get("part.text").Str
	case "error":
		t.modelFailure = cmp.Or(e.Get("error.data.message").Str, e.Get("error.name").Str) + " " + e.Get("error.data.statusCode").String()
	case "step_finish":
	default:
		t.harmless = false
	}
}

var openCodeRetry = regexp.MustCompile(`AI_APICallError[^"\n]*`)

// endOpenCode looks for retries of the model, which only the log shows.
func endOpenCode(t *transcript, ending *Ending) {
	if retries := openCodeRetry.FindAll(ending.Stderr, -1); ending.TimedOut && retries != nil && t.awaitsModel {
		t.modelFailure = string(retries[len(retries)-1])
	}
}
