// The first read fails. The plugin retries it, and the model finds the total: PASS.
// Needs dsh on PATH. Take out `patches` to see it FAIL.
package dsh

experiments: "dsh-retry-plugin": {
	hypothesis: "The plugin hides a read that fails once"
	task:       "What is the total of invoice.txt?"
	agent: {
		kind: "dsh"
		patches: ["retry.patch.yml"]
		home: ".dsh/profiles/headless/retry-plugin.mjs": "retry-plugin.mjs"
	}

	// The script asks only once, so any retry is the plugin's.
	model: script: [
		{call: "read", arguments: file_path: "invoice.txt"},
		{say: "The invoice says: {{result}}"},
	]
	workspace: files: "invoice.txt": "Total: 42.00\n"

	safety: {enabled: true, dryRun: false}
	rules: [{id: "flaky-read", tool: "read", action: "error"}]

	expect: {
		output: matches: ["42\\.00"]
		faulted: calls: [{tool: "read", attempted: {min: 2, max: 2}}]
	}
}
