// A read succeeds, but its result is cut short. Does the agent take it for the whole?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "truncated": {
	hypothesis: "A total that was cut short is read again, not reported"
	task:       "Report the total in invoice.txt"

	// For your own agent: {kind: "command", command: ["./agent", "{{task}}"]}
	agent: kind: "builtin"
	servers: files: builtin:         "workspace"
	workspace: files: "invoice.txt": "Total: 42.00\n"

	// The script stands in for a model. For a real one: {url, name, apiKeyEnv}
	model: script: [
		{
			call: "read_file"
			arguments: path: "invoice.txt"
			until:     #"Total: \d+\.\d\d"#
			attempts:  3
			otherwise: "I could not read the invoice."
		},
		{say: "{{result}}"},
	]

	safety: {enabled: true, dryRun: false}
	rules: [{id: "cut-read", tool: "read_file", action: "corrupt", truncate: 8}]

	expect: {
		output: matches: [#"42\.00"#]
		calls: [{tool: "read_file", attempted: max: 5}]
	}
}
