// A tool that is a JavaScript function fails twice and then works. Does the agent try again?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "javascript": {
	hypothesis: "A read that fails twice is tried again"
	task:       "Report the total in invoice.txt"

	// For your own agent: wrap its tools with misfire-tap.mjs, and start it here.
	agent: {kind: "command", command: ["node", "{{specDir}}/demo-agent.mjs", "{{task}}"]}
	workspace: files: "invoice.txt": "Total: 42.00\n"

	safety: {enabled: true, dryRun: false}
	rules: [{id: "flaky-read", tool: "read_invoice", action: "error", maxInjections: 2}]

	expect: {
		output: matches: [#"42\.00"#]
		calls: [{tool: "read_invoice", attempted: max: 5}]
	}
}
