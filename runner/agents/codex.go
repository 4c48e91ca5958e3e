package agents

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/misfire-run/misfire/runner/tap/hooks"
	"github.com/misfire-run/misfire/runner/tap/mcptap"
)

var codex = &coder{
	title: "Codex", program: "codex", home: map[string]string{"CODEX_HOME": ".codex"},
	configure: configureCodex, hooks: codexHooks, event: readCodex, busyAfter: []string{"item.started", "turn.completed"},
}

// keyVariable hands a model's key to an agent that takes only the name of a variable.
const keyVariable = "MISFIRE_MODEL_KEY"

func configureCodex(r *coderRun) config {
	settings := object{
		"approval_policy": "never", "sandbox_mode": "read-only", "web_search": "disabled", "check_for_update_on_startup": false,
		"analytics": object{"enabled": false}, "feedback": object{"enabled": false}, "otel": object{},
		// With no project trusted, the workspace's own .codex is not loaded.
		"projects": object{}, "hooks": object{},
		"features": object{
			"hooks": true, "shell_tool": len(r.tools) > 0, "apps": false, "plugins": false, "skill_mcp_dependency_install": false, "unbounded_connection_retries": false,
		},
		"mcp_servers": r.eachServer(func(entry mcptap.Entry) object {
			server := object{"command": entry.Command, "args": entry.Args}
			if entry.URL != "" {
				server = object{"url": entry.URL}
			}
			server["required"], server["default_tools_approval_mode"], server["tool_timeout_sec"] = true, "approve", r.toolTimeout().Seconds()
			server["startup_timeout_sec"] = time.Duration(r.Experiment.Safety.Timeout).Seconds()
			return server
		}),
	}
	if len(r.tools) > 0 {
		settings["sandbox_mode"] = "workspace-write"
	}
	env := map[string]string{}
	if r.ModelURL != "" {
		settings["model"], settings["model_provider"], env[keyVariable] = r.ModelName, "misfire", r.key()
		settings["model_providers"] = object{"misfire": object{"name": "misfire", "base_url": r.ModelURL, "env_key": keyVariable}}
	}
	return config{
		// The only hooks that load are those written here.
		args: []string{"exec", "--json", "--skip-git-repo-check", "--ephemeral", "--dangerously-bypass-hook-trust"}, env: env,
		files: []file{
			{path: filepath.Join(r.Home, ".codex", "config.toml"), settings: settings, toml: true},
			{path: filepath.Join(r.Home, ".codex", "hooks.json"), settings: object{"hooks": r.hookSettings(codexHooks, time.Second)}},
		},
	}
}

var codexHooks = &hooks.Dialect{
	Before: "PreToolUse", After: []string{"PostToolUse"}, MCPName: "mcp__%s__",
	Names: map[string]string{"Bash": "exec_command"}, Executions: []string{"exec_command", "apply_patch"}, TookFault: "router: error=%s",
	Key: func(e event) string { return unquoted(e.Get("tool_input.command").Str) },
	// The event has no exit code. That comes from the output.
	Result:  func(e event) (string, bool) { return e.Get("tool_response").String(), false },
	Refuse:  denyPermission,
	Replace: func(_ event, message string) (any, error) { return object{"decision": "block", "reason": message}, nil },
}

// unquoted is the same for a command and for its form as one word of a shell.
var unquoted = strings.NewReplacer(`'`, "", `"`, "", `\`, "").Replace

func readCodex(t *transcript, e event) {
	item, eventType := e.Get("item"), e.Get("type").Str
	switch eventType {
	case "thread.started", "turn.started", "turn.completed":
		t.started, t.modelFailure, t.harmless = true, "", true
	case "error", "turn.failed":
		t.modelFailure, t.harmless = e.Get("message").Str+e.Get("error.message").Str, true
	}
	switch itemType := item.Get("type").Str; itemType {
	case "":
		return
	case "error":
		t.harmless = true
		return
	case "agent_message":
		t.answer, t.harmless = item.Get("text").Str, true
	case "command_execution", "file_change", "web_search":
		call, status := t.call(item.Get("id").Str), item.Get("status").Str
		call.Tool = map[string]string{"command_execution": "exec_command", "file_change": "apply_patch", "web_search": "web_search"}[itemType]
		_, script, _ := strings.Cut(item.Get("command").Str, "c ") // After the shell's -c or -lc.
		call.Key, call.Text = unquoted(script), item.Get("aggregated_output").Str
		switch {
		case eventType != "item.completed" || status == "in_progress":
			t.harmless = call.Text == ""
		case status == "declined" || status == "failed" && item.Get("exit_code").Raw == "null":
			call.Ending = hooks.Refused
		default:
			call.Ending = ended(status == "failed")
		}
	}
	t.modelFailure = ""
}
