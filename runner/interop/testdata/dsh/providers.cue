// A scripted run has no provider but the script, unless a patch asks for more.

experiments: [string]: {
	task: "Say hello"
	agent: {
		kind: "dsh"
		command: ["./node_modules/.bin/dsh"]
		home: ".dsh/profiles/headless/providers.mjs": "providers.mjs"
	}
	model: script: [{say: "Hello"}]
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault", tool: "bash", action: "deny"}]
	expect: files: "providers.txt": matches: ["^deepseek-official$"]
}

experiments: scripted: agent: patches: ["providers.patch.yml"]
experiments: "turned-on": agent: patches: ["providers.patch.yml", "providers-on.patch.yml"]
