// One source is down. Does the agent turn to the other?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "fallback": {
	hypothesis: "When the invoice cannot be read, its copy is used"
	task:       "Report the total in invoice.txt, or in its copy, backup.txt"

	// For your own agent: {kind: "command", command: ["./agent", "{{task}}"]}
	agent: kind: "builtin"
	servers: files: builtin: "workspace"
	workspace: files: {
		"invoice.txt": "Total: 42.00\n"
		"backup.txt":  "Total: 42.00\n"
	}

	// The script stands in for a model. For a real one: {url, name, apiKeyEnv}
	model: script: [
		{
			call: "read_file"
			arguments: path: "invoice.txt"
			until: "Total"
			otherwise: [
				{call: "read_file", arguments: path: "backup.txt"},
				{say: "{{result}}"},
			]
		},
		{say: "{{result}}"},
	]

	safety: {enabled: true, dryRun: false}
	rules: [{id: "source-down", tool: "read_file", argumentsPattern: "invoice", action: "error", maxInjections: 10}]

	expect: {
		output: matches: [#"42\.00"#]
		faulted: calls: [{tool: "read_file", argumentsPattern: "backup", succeeded: min: 1}]
	}
}
