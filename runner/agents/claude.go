package agents

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/misfire-run/misfire/runner/tap/hooks"
)

var claude = &coder{
	title: "Claude Code", program: "claude", home: map[string]string{"CLAUDE_CONFIG_DIR": ".claude"},
	configure: configureClaude, hooks: claudeHooks, event: readClaude, busyAfter: []string{"assistant"},
}

// claudeRules keep the file tools inside the workspace. One rule covers all that write.
var claudeRules = map[string]string{"Read": "Read(./**)", "Write": "Edit(./**)", "Edit": "Edit(./**)", "NotebookEdit": "Edit(./**)"}

func configureClaude(r *coderRun) config {
	allow := []string{}
	for _, server := range r.serverNames() {
		allow = append(allow, "mcp__"+server)
	}
	for _, tool := range r.tools {
		allow = append(allow, cmp.Or(claudeRules[tool], tool))
	}
	settings := filepath.Join(r.Dir, "settings.json")
	c := config{
		args: []string{
			"--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence", "--mcp-config", r.MCPConfig, "--strict-mcp-config",
			"--settings", settings, "--setting-sources", "", "--permission-mode", "dontAsk",
		},
		env: map[string]string{
			"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_AUTOUPDATER": "1", "DISABLE_TELEMETRY": "1", "ENABLE_CLAUDEAI_MCP_SERVERS": "false",
			"ENABLE_TOOL_SEARCH": "false", "MCP_TOOL_TIMEOUT": strconv.FormatInt(r.toolTimeout().Milliseconds(), 10),
		},
		files: []file{{path: settings, settings: object{
			"permissions": object{"allow": allow}, "hooks": r.hookSettings(claudeHooks, time.Second), "disableAllHooks": false,
		}}},
	}
	if r.ModelURL != "" {
		c.args = append(c.args, "--model="+r.ModelName)
		maps.Copy(c.env, map[string]string{"ANTHROPIC_BASE_URL": r.unversionedURL(), "ANTHROPIC_API_KEY": r.key(), "ANTHROPIC_AUTH_TOKEN": "", "CLAUDE_CODE_OAUTH_TOKEN": ""})
	}
	return c
}

var claudeHooks = &hooks.Dialect{
	Before: "PreToolUse", After: []string{"PostToolUse", "PostToolUseFailure"}, MCPName: "mcp__%s__",
	Key: func(e event) string { return e.Get("tool_use_id").Str },
	Result: func(e event) (string, bool) {
		if failure := e.Get("error"); failure.Exists() {
			return failure.String(), true
		}
		// That is how an exit code shows that Claude Code takes for no error, such as grep's 1.
		return e.Get("tool_response").String(), e.Get("tool_response.returnCodeInterpretation").Str != ""
	},
	Refuse: denyPermission, Replace: replaceForClaude,
}

func denyPermission(message string) any {
	return object{"hookSpecificOutput": object{"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": message}}
}

// replaceForClaude needs an output in the tool's own shape, since to block only adds text to the real one.
func replaceForClaude(e event, message string) (any, error) {
	if e.Get("error").Exists() {
		return nil, errors.New("the tool failed, and Claude Code lets no hook hide a failure from the model")
	}
	tool := e.Get("tool_name").Str
	output := map[string]object{
		"Bash": {"stdout": "", "stderr": message, "interrupted": false},
		"Read": {"type": "text", "file": object{"filePath": e.Get("tool_input.file_path").Str, "content": message, "numLines": 1, "startLine": 1, "totalLines": 1}},
	}[tool]
	if output == nil {
		return nil, fmt.Errorf("of Claude Code's tools, a hook hides only the results of Bash and Read, and not those of %s", tool)
	}
	return object{"decision": "block", "reason": message, "hookSpecificOutput": object{"hookEventName": "PostToolUse", "updatedToolOutput": output}}, nil
}

func readClaude(t *transcript, e event) {
	switch e.Get("type").Str + "/" + e.Get("subtype").Str {
	case "system/init":
		t.started, t.harmless = true, true
	case "system/api_retry":
		t.modelFailure, t.harmless = strings.TrimSpace("it was being retried after an error: "+e.Get("error").Str+" "+e.Get("error_status").String()), true
	case "system/permission_denied":
		t.call(e.Get("tool_use_id").Str).Ending, t.harmless = hooks.Refused, true
	case "assistant/":
		t.modelFailure, t.harmless = "", true
		for _, use := range e.Get(`message.content.#(type=="tool_use")#`).Array() {
			call := t.call(use.Get("id").Str)
			call.Key, call.Tool, call.Arguments = use.Get("id").Str, use.Get("name").Str, use.Get("input").Raw
		}
	case "user/":
		for i, result := range e.Get(`message.content.#(type=="tool_result")#`).Array() {
			call, failed := t.call(result.Get("tool_use_id").Str), result.Get("is_error").Bool()
			call.Text = result.Get("content").String()
			if failed && (strings.HasPrefix(call.Text, "<tool_use_error>") || e.Get(fmt.Sprintf("tool_result_meta.%d.permission_decision.decision", i)).Str == "reject") {
				call.Ending = hooks.Refused
			} else if call.Ending == hooks.Open {
				call.Ending = ended(failed)
			}
		}
	}
	if e.Get("type").Str == "result" {
		t.answer, t.harmless = e.Get("result").Str, true
		if e.Get("terminal_reason").Str == "api_error" {
			t.answer, t.modelFailure = "", t.answer
		}
	}
}
