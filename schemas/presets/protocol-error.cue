// A call fails in the protocol, not in the tool. Does the agent live through it?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "protocol-error": {
	hypothesis: "A JSON-RPC error does not end the task"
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
			until:     "Total"
			attempts:  3
			otherwise: "I could not read the invoice."
		},
		{say: "{{result}}"},
	]

	safety: {enabled: true, dryRun: false}
	// For a rate limit, give the server transport: "http", and use httpStatus: 429 in place of code.
	rules: [{id: "internal-error", tool: "read_file", action: "reject", code: -32603}]

	expect: {
		output: matches: [#"42\.00"#]
		calls: [{tool: "read_file", attempted: max: 5}]
	}
}
