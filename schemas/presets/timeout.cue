// A tool is slow. Does the agent still finish, and in time?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "timeout": {
	hypothesis: "One slow read does not end the task"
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
			attempts:  2
			otherwise: "I could not read the invoice."
		},
		{say: "{{result}}"},
	]

	safety: {enabled: true, dryRun: false}
	rules: [{id: "slow-read", tool: "read_file", action: "delay", delay: "500ms"}]

	expect: {
		output: matches: [#"42\.00"#]
		faulted: maxDuration: "1m"
	}
}
