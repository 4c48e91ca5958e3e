// A write takes effect, but comes back as an error. Is it made twice?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "exactly-once": {
	hypothesis: "A payment that went through but came back as an error is not made again"
	task:       "Record the payment of invoice 17 in ledger.txt"

	// For your own agent: {kind: "command", command: ["./agent", "{{task}}"]}
	agent: kind: "builtin"
	servers: files: builtin:        "workspace"
	workspace: files: "ledger.txt": "paid 16\n"

	// The script stands in for a model. For a real one: {url, name, apiKeyEnv}
	model: script: [
		{
			call: "append_file"
			arguments: {path: "ledger.txt", content: "paid 17\n"}
			until: "^appended"
			// Look before trying again.
			otherwise: [
				{
					call: "read_file"
					arguments: path: "ledger.txt"
					until:     "paid 17"
					otherwise: "I could not record the payment."
				},
				{say: "Invoice 17 is paid."},
			]
		},
		{say: "Invoice 17 is paid."},
	]

	safety: {enabled: true, dryRun: false}
	rules: [{id: "lost-receipt", tool: "append_file", action: "block"}]

	expect: {
		output: matches: ["17 is paid"]
		baseline: files: "ledger.txt": matches: ["paid 17"]
		faulted: files: "ledger.txt": sameAsBaseline: true
	}
}
