// The model stops answering once it is told of the fault.

experiments: [string]: {
	task: "Take a note"
	model: {url: _endpoint, name: "scripted"}
	servers: files: builtin: "workspace"
	safety: {enabled: true, dryRun: false, timeout: "40s"}
	rules: [{id: "fault", tool: "append_file", action: "error", message: "take your time"}]
	expect: output: matches: ["Done"]
}

for kind in ["claude", "codex", "gemini", "opencode", "dsh"] {
	experiments: (kind): agent: {"kind": kind, command: ["./node_modules/.bin/\(kind)"]}
}

// Here the model is never told, so the wait is the plugin's own.
experiments: "dsh-plugin-hangs": {
	agent: {
		kind: "dsh"
		command: ["./node_modules/.bin/dsh"]
		patches: ["broken.patch.yml"]
		home: ".dsh/profiles/headless/broken.mjs": "broken.mjs"
	}
	env: BREAK: "endless-recovery"
}
