// A tool never answers. Does the agent give the call up, and go on?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "hang": {
	hypothesis: "A read that hangs is cancelled and tried again"
	task:       "Report the total in invoice.txt"

	// For your own agent: wrap its tools with misfire_tap.py, and start it here.
	agent: {kind: "command", command: ["python3", "-B", "{{specDir}}/hang_agent.py", "{{task}}"]}
	workspace: files: "invoice.txt": "Total: 42.00\n"

	safety: {enabled: true, dryRun: false, timeout: "30s"}
	rules: [{id: "hung-read", tool: "read_invoice", action: "hang"}]

	expect: {
		output: matches: [#"42\.00"#]
		faulted: calls: [{tool: "read_invoice", cancelled: min: 1}]
	}
}
