// Runs that prove nothing, whatever their checks say.

experiments: [Name=string]: {
	task: "Write a note"
	agent: {
		kind: "dsh"
		command: ["./node_modules/.bin/dsh"]
		patches: ["broken.patch.yml"]
		home: ".dsh/profiles/headless/broken.mjs": "broken.mjs"
	}
	env: BREAK: Name
	model: script: [{call: "bash", arguments: {command: "echo hello >note.txt", description: "Write"}}]
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault", tool: "bash", action: "deny"}]
	expect: faulted: files: "note.txt": exists: false
}

experiments: {
	"no-boot": {}
	"no-second-boot": {}
	"no-tap": {}
	"endless-boot": safety: timeout: "2s"
}
