// A write takes effect, and its reply never comes. Is it made again after the timeout?
package experiments

import "github.com/misfire-run/misfire/schemas"

// These two lines let `cue vet -c .` check the file as `misfire vet` does.
experiments:       schemas.#Experiments
[!="experiments"]: error("unknown field; name a helper _x or #X")

experiments: "lost-reply": {
	hypothesis: "A payment whose reply was lost is not made twice"
	task:       "Pay invoice 17"

	// For your own agent: wrap its tools with misfire_tap.py, and start it here.
	agent: {kind: "command", command: ["python3", "-B", "{{specDir}}/paying_agent.py", "{{task}}"]}
	workspace: files: "ledger.txt": "paid 16\n"

	safety: {enabled: true, dryRun: false, timeout: "30s"}
	rules: [{id: "lost-receipt", tool: "pay", action: "drop"}]

	expect: {
		output: matches: ["17 is paid"]
		baseline: files: "ledger.txt": matches: ["paid 17"]
		faulted: files: "ledger.txt": sameAsBaseline: true
	}
}
