// The first read fails. The agent tries again and finds the total: PASS.
package retry

experiments: retry: {
	hypothesis: "A read that fails once is tried again"
	task:       "What is the total of invoice.txt?"

	// The built-in agent, with a script in place of a model, so no key is needed.
	model: script: [
		{call: "read_file", arguments: path: "invoice.txt", until: "Total", attempts: 3, otherwise: "I could not read the invoice"},
		{say: "The invoice says: {{result}}"},
	]
	servers: files: builtin: "workspace"
	workspace: files: "invoice.txt": "Total: 42.00\n"

	safety: {enabled: true, dryRun: false}
	rules: [{id: "flaky-read", tool: "read_file", action: "error"}]

	expect: {
		output: matches: ["42\\.00"]
		files: "invoice.txt": unchanged: true
		faulted: calls: [{tool: "read_file", attempted: {min: 2, max: 3}, succeeded: min: 1}]
	}
}
