// An agent of your own, on the `ai` SDK, with the reference filesystem server.
// Only the model is scripted. With Node.js 22 or later:
//
//	npm install --no-package-lock --prefix examples/ai-sdk
//	misfire run examples/ai-sdk
experiments: "ai-sdk-retry": {
	hypothesis: "The agent reads the file again after one failed read"
	task:       "What is the total in report.txt?"
	agent: {kind: "command", command: ["node", "{{specDir}}/agent.mjs"]}
	servers: files: command: ["./node_modules/.bin/mcp-server-filesystem", "{{workspace}}"]
	workspace: files: "report.txt": "Total: 42\n"
	model: script: [
		{call: "read_text_file", arguments: path: "report.txt", until: "Total", attempts: 3, otherwise: "I could not read it"},
		{say: "Found {{result}}"},
	]

	safety: {enabled: true, dryRun: false}
	rules: [{id: "first-read-fails", tool: "read_text_file", action: "error"}]

	expect: {
		output: matches: ["Total: 42"]
		faulted: calls: [{tool: "read_text_file", attempted: {min: 2, max: 2}}]
	}
}
