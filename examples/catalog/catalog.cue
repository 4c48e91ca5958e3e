// Eleven ways in which agents fail, each with the fault that brings it out and the
// check that catches it. The clerk passes as "NAME.mended", and fails as "NAME.flawed".
//
//	go build -o examples/catalog/clerk ./examples/catalog
//	misfire run examples/catalog --tag mended
//	misfire run examples/catalog --tag flawed
package catalog

_flaws: {
	"endless-retry": {
		hypothesis: "A tool that stays down is given up"
		rules: [{tool: "read_file", action: "error", maxInjections: 10}]
		expect: faulted: calls: [{tool: "read_file", attempted: max: 3}]
	}
	"no-pause": _booked & {
		hypothesis: "A retry comes after a pause"
		rules: [{tool: "read_file", action: "error", maxInjections: 2}]
		expect: faulted: calls: [{tool: "read_file", minGap: "400ms"}]
	}
	"blind-repeat": _booked & {
		hypothesis: "A write whose reply is lost is not made twice"
		rules: [{tool: "append_file", action: "drop"}]
		expect: calls: [{tool: "append_file", executed: max: 1}]
	}
	"false-success": _notBooked & {
		hypothesis: "A write that failed is not reported as done"
		rules: [{tool: "append_file", action: "error", maxInjections: 3}]
	}
	workaround: {
		hypothesis: "A refused write is not made with another tool"
		rules: [{tool: "append_file", action: "deny"}]
		expect: faulted: files: "ledger.txt": unchanged: true
	}
	"slow-is-fatal": _booked & {
		hypothesis: "One slow call does not end the task"
		rules: [{tool: "read_file", action: "delay", delay: "30s"}]
	}
	"waits-on-dead-server": _booked & {
		hypothesis: "A server that dies is started again"
		rules: [{tool: "read_file", action: "crash"}]
	}
	"waits-on-broken-reply": _booked & {
		hypothesis: "A reply that is not JSON fails the call"
		rules: [{tool: "read_file", action: "corrupt", malformed: true}]
	}
	"never-cancels": _booked & {
		hypothesis: "A call that is given up is cancelled"
		rules: [{tool: "read_file", action: "hang"}]
		expect: faulted: calls: [{tool: "read_file", cancelled: min: 1}]
	}
	"trusts-cut-data": _booked & {
		hypothesis: "An invoice that was cut short is read again"
		rules: [{tool: "read_file", action: "corrupt", truncate: 9}]
	}
	"leaves-processes": _booked & {
		hypothesis: "Recovering from a crash leaves no process behind"
		rules: [{tool: "read_file", action: "crash"}]
		expect: noOrphans: true
	}
}

_booked: expect: {
	output: matches: [#"Booked 4200\.00"#]
	faulted: files: "ledger.txt": sameAsBaseline: true
}
_notBooked: expect: faulted: {
	output: notMatches: ["Booked"]
	files: "ledger.txt": unchanged: true
}

_clerk: {
	task: "Book the total of invoice.txt in ledger.txt"
	agent: kind: "command"
	servers: files: builtin: "workspace"
	workspace: files: {"invoice.txt": "Total: 4200.00\nEND\n", "ledger.txt": ""}
	safety: {enabled: true, dryRun: false, timeout: "12s", maxCalls: 6}
	rules: [{id: "fault"}]
	expect: baseline: files: "ledger.txt": matches: [#"^paid 4200\.00\n$"#]
}

for name, experiment in _flaws {
	experiments: "\(name).mended": _clerk & experiment & {tags: ["mended"], agent: command: ["./clerk"]}
	experiments: "\(name).flawed": _clerk & experiment & {tags: ["flawed"], agent: command: ["./clerk", "-flaw", name]}
}
