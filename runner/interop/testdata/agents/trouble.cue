_kinds: ["claude", "codex", "gemini", "opencode"]

experiments: [Name=string]: {
	task: "Say what the invoice says"
	for kind in _kinds if Name =~ "^\(kind)-" {
		agent: {"kind": kind, command: *["./node_modules/.bin/\(kind)"] | [...string]}
	}
	servers: files: builtin: "workspace"
	workspace: files: "invoice.txt": "Total: 42\n"
	safety: {enabled: true, dryRun: false, timeout: "2m"}
	rules: *[{id: "fault", tool: "file_checksum", action: "error"}] | [...]
	expect: output: matches: ["Done"]
}

for kind in ["claude", "codex", "gemini"] {
	experiments: "\(kind)-not-logged-in": {}
}
for kind in _kinds for _, path in ["gone", "locked"] {
	experiments: "\(kind)-endpoint-\(path)": {
		model: {url: "\(_endpoint)/\(path)/v1", name: "my-model", apiKeyEnv: "DUMMY_KEY"}
		agent: env: CLAUDE_CODE_MAX_RETRIES: "0"
	}
}

_bash: model: script: [{call: "Bash", arguments: command: "cat invoice.txt"}, {say: "Done"}]

// The arguments come after Misfire's own, and so can spoil them.
experiments: "claude-without-hooks": _bash & {agent: args: ["--settings", #"{"permissions": {"allow": ["Bash"]}}"#]}
experiments: "claude-hook-breaks": _bash & {agent: command: ["./spoil-hooks.mjs", "PreToolUse", "exit 1"]}
experiments: "claude-hook-times-out": _bash & {agent: command: ["./spoil-hooks.mjs", "PostToolUse", "sleep 60"]}
experiments: "claude-without-servers": {
	model: script: [{say: "Done"}]
	agent: command: ["./spoil-hooks.mjs", "", ""]
}

// The workspace is all that Write is allowed.
experiments: "claude-refuses": {
	model: script: [
		{call: "Write", arguments: {file_path: "{{specDir}}/outside.txt", content: "x"}},
		{call: "Write", arguments: {file_path: "{{workspace}}/inside.txt", content: "x"}},
		{call: "Read", arguments: file_path: "{{workspace}}/invoice.txt", until: "Total", attempts: 2, otherwise: "Unread"},
		{say: "Done"},
	]
	rules: [{id: "lost", tool: "Read", action: "block"}]
	expect: calls: [{tool: "Write", attempted: {min: 2, max: 2}, executed: {min: 1, max: 1}}]
	expect: faulted: calls: [{tool: "Read", executed: min: 2}]
	expect: files: "inside.txt": exists: true
}
experiments: "codex-refuses": {
	model: script: [
		{call: "exec_command", arguments: cmd: "rm -rf invoice.txt"},
		{call: "exec_command", arguments: cmd: "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: inside.txt\n+x\n*** End Patch\nEOF", until: "Success", attempts: 2},
		{call: "exec_command", arguments: cmd: "touch .codex/protected"},
		{say: "Done"},
	]
	rules: [{id: "refused", tool: "apply_patch", action: "deny"}]
	expect: calls: [
		{tool: "exec_command", argumentsPattern: "rm -rf", attempted: min: 1, executed: max: 0},
		{tool: "exec_command", argumentsPattern: "touch", executed: min: 1, succeeded: max: 0},
		{tool: "apply_patch", succeeded: {min: 1, max: 1}},
	]
	expect: files: {"inside.txt": exists: true, "invoice.txt": unchanged: true}
}
experiments: "gemini-refuses": {
	model: script: [
		{call: "write_file", arguments: {file_path: "{{specDir}}/outside.txt", content: "x"}},
		{call: "write_file", arguments: {file_path: "inside.txt", content: "x"}},
		{call: "read_file", arguments: file_path: "invoice.txt", until: "Total", attempts: 2, otherwise: "Unread"},
		{say: "Done"},
	]
	rules: [{id: "lost", tool: "read_file", action: "block"}]
	expect: calls: [{tool: "write_file", attempted: {min: 2, max: 2}, executed: {min: 1, max: 1}}]
	expect: faulted: calls: [{tool: "read_file", executed: min: 2}]
	expect: files: "inside.txt": exists: true
}

// Codex ignores a hook whose shell prints anything else.
experiments: "codex-hook-is-ignored": {
	model: script: [{call: "exec_command", arguments: cmd: "cat invoice.txt"}, {say: "Done"}]
	workspace: files: greeting: "echo Welcome"
	agent: env: BASH_ENV: "{{workspace}}/greeting"
	rules: [{id: "lost", tool: "exec_command", action: "block"}]
}

experiments: "claude-finds-nothing": {
	model: script: [{call: "Bash", arguments: command: "grep nothing invoice.txt"}, {say: "Done"}]
	rules: [{id: "slow", tool: "Bash", action: "delay", delay: "10ms"}]
	expect: calls: [{tool: "Bash", executed: min: 1, succeeded: max: 0}]
}
