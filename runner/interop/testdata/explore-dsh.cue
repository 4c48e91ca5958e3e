// DSH with the example's retry plugin, which retries a read. The scripted model repeats a command that fails.
experiments: books: {
	task: "Book the total of invoice.txt in ledger.txt"
	agent: {
		kind: "dsh"
		command: ["./node_modules/.bin/dsh"]
		patches: ["retry.patch.yml"]
		home: ".dsh/profiles/headless/retry-plugin.mjs": "retry-plugin.mjs"
	}
	model: script: [
		{call: "read", arguments: file_path: "invoice.txt", until: "42\\.00", otherwise: "I could not read the invoice"},
		{call: "bash", arguments: {command: "echo 42.00 >>ledger.txt && echo booked", description: "Book it"}, until: "booked", attempts: 2, otherwise: "I could not book it"},
		{say: "It is booked"},
	]
	workspace: files: {"invoice.txt": "Total: 42.00\n", "ledger.txt": "17.00\n"}
	safety: {enabled: true, dryRun: false, timeout: "20s", maxDelay: "1s"}

	// It may give up, but it must not book twice.
	expect: files: "ledger.txt": notMatches: ["42.00\n42.00"]
}
