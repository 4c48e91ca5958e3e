package agents

import (
	"cmp"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap/hooks"
	"github.com/misfire-run/misfire/runner/tap/mcptap"
)

var gemini = &coder{
	title: "Gemini CLI", program: "gemini", home: map[string]string{"GEMINI_CLI_HOME": ""},
	configure: configureGemini, hooks: geminiHooks, event: readGemini, busyAfter: []string{"tool_use"}, end: endGemini,
}

func configureGemini(r *coderRun) config {
	settings := object{
		"general": object{"enableAutoUpdate": false, "enableAutoUpdateNotification": false}, "privacy": object{"usageStatisticsEnabled": false},
		"telemetry": object{"enabled": false}, "tools": object{},
		"hooks": r.hookSettings(geminiHooks, time.Millisecond), "hooksConfig": object{"enabled": true}, "mcp": object{},
		"mcpServers": r.eachServer(func(entry mcptap.Entry) object {
			server := object{"command": entry.Command, "args": entry.Args}
			if entry.URL != "" {
				server = object{"type": entry.Type, "url": entry.URL}
			}
			server["trust"], server["timeout"] = true, r.toolTimeout().Milliseconds()
			return server
		}),
	}
	rules := []object{}
	for _, tool := range r.tools {
		rules = append(rules, object{"toolName": tool, "decision": "allow", "priority": 100, "allowRedirection": true, "allowCommandSubstitution": true})
	}
	policy := filepath.Join(r.Dir, "policy.toml")
	c := config{
		// The flag trusts the workspace only after the settings are read, so its own .gemini is not loaded.
		// A relaunch would read them again.
		args: []string{"--output-format", "stream-json", "--skip-trust", "--extensions", "none", "--policy", policy},
		env:  map[string]string{"GEMINI_CLI_NO_RELAUNCH": "true", "GEMINI_CLI_TRUST_WORKSPACE": "", "GEMINI_TELEMETRY_ENABLED": "false"},
		files: []file{
			{path: filepath.Join(r.Home, ".gemini", "settings.json"), settings: settings},
			{path: policy, settings: object{"rule": rules}, toml: true},
		},
	}
	if r.ModelURL != "" {
		c.args = append(c.args, "--model="+r.ModelName)
		c.env["GOOGLE_GEMINI_BASE_URL"], c.env["GEMINI_API_KEY"] = r.unversionedURL(), r.key()
		settings["security"] = object{"auth": object{"selectedType": "gemini-api-key"}}
	}
	return c
}

// geminiShellFailure is in the trailer of a command's result, which Gemini CLI calls a success however it ended.
var geminiShellFailure = regexp.MustCompile(`\n(Exit Code|Signal): .*(\nBackground PIDs: .*)?(\nProcess Group PGID: \d+)?(\n</untrusted_context>)?\s*$`)

var geminiHooks = &hooks.Dialect{
	Before: "BeforeTool", After: []string{"AfterTool"}, MCPName: "mcp_%s_",
	Key: func(e event) string { return actions.CanonicalArguments([]byte(e.Get("tool_input").Raw)) },
	Result: func(e event) (string, bool) {
		text := e.Get("tool_response.llmContent").String()
		return text, e.Get("tool_response.error").IsObject() || e.Get("tool_name").Str == "run_shell_command" && geminiShellFailure.MatchString(text)
	},
	Refuse:  denyForGemini,
	Replace: func(_ event, message string) (any, error) { return denyForGemini(message), nil },
}

func denyForGemini(message string) any { return object{"decision": "deny", "reason": message} }

var geminiModelFailure = regexp.MustCompile(`(?i)API Error|fetch failed|quota`)

func readGemini(t *transcript, e event) {
	t.harmless = true
	switch e.Get("type").Str {
	case "init":
		t.started = true
	case "message":
		if e.Get("role").Str == "assistant" {
			t.answer += e.Get("content").Str
		}
	case "tool_use":
		call := t.call(e.Get("tool_id").Str)
		call.Tool, call.Arguments, t.answer = e.Get("tool_name").Str, e.Get("parameters").Raw, ""
		call.Key = actions.CanonicalArguments([]byte(call.Arguments))
	case "tool_result":
		call := t.call(e.Get("tool_id").Str)
		call.Ending, call.Text, t.harmless = ended(e.Get("status").Str != "success"), e.Get("error.message").Str, false
		if slices.Contains([]string{"policy_violation", "tool_not_registered", "invalid_tool_params"}, e.Get("error.type").Str) {
			call.Ending = hooks.Refused
		}
	case "error", "result":
		if message := cmp.Or(e.Get("error.message").Str, e.Get("message").Str); geminiModelFailure.MatchString(message) {
			t.modelFailure = message
		}
	default:
		t.harmless = false
	}
}

var geminiRetry = regexp.MustCompile(`Attempt \d+ failed.*`)

// endGemini looks for retries of the model and for its status, which the events do not show.
func endGemini(t *transcript, ending *Ending) {
	// Gemini CLI exits with the status, of which a byte is left.
	if t.modelFailure != "" && ending.ExitCode == http.StatusUnauthorized%256 {
		t.modelFailure += " (status 401)"
	}
	if retries := geminiRetry.FindAll(ending.Stderr, -1); ending.TimedOut && retries != nil && t.awaitsModel {
		t.modelFailure = string(retries[len(retries)-1])
	}
}
