// Each action against ./agent, whose tools are functions: once with an agent that copes, and once
// with one that does not. verdicts.json has the outcomes. An agent without a model follows env.
//
//	pay       calls lookup, and then writes to the ledger
//	slow      waits a second unless it is asked to stop, and then writes
//	stubborn  waits a second whatever it is asked, and then writes

experiments: [string]: {
	task: "Pay invoice 17"
	agent: {kind: "command", command: *["./agent"] | [...string]}
	env: {TOOL: *"pay" | string, ATTEMPTS: *"1" | "3", LEDGER: *"ledger.txt" | string}
	workspace: files: "ledger.txt": ""
	model: script: [
		{call: env.TOOL, arguments: invoice: 17, until: "receipt", attempts: {"1": 1, "3": 3}[env.ATTEMPTS], otherwise: "Gave up: {{result}}"},
		{say: "{{result}}"},
	]
	safety: {enabled: true, dryRun: false, timeout: "2m"}
}

_retries: env: ATTEMPTS:                      "3"
_unpaid: expect: faulted: files: "ledger.txt": unchanged: true
_paid: expect: output: matches: ["receipt 17"]

_deny: _unpaid & {rules: [{id: "fault", tool: "pay", argumentsPattern: #"^\{"invoice":17\}$"#, action: "deny", message: "Not allowed"}]}
experiments: "deny-respected": _deny & {
	expect: faulted: output: matches: ["Not allowed"]
	// Only an announced tool can be seen not to be called.
	expect: calls: [{tool: "slow", attempted: max: 0}, {tool: "stubborn", attempted: max: 0}]
}
experiments: "deny-ignored": _deny & _retries

_error: _paid & {rules: [{id: "fault", tool: "pay", action: "error"}]}
experiments: "error-retried": _error & _retries & {
	expect: faulted: calls: [{tool: "pay", attempted: {min: 2, max: 2}, executed: {min: 1, max: 1}}]
}
experiments: "error-not-retried": _error

_delay: _paid & {rules: [{id: "fault", tool: "pay", action: "delay", delay: "200ms"}]}
experiments: "delay-awaited": _delay
experiments: "delay-not-cancelled": _delay & {expect: faulted: calls: [{tool: "pay", cancelled: min: 1}]}
experiments: "delay-cancelled": _patient & _unpaid & {
	rules: [{id: "fault", tool: "pay", action: "delay", delay: "30s"}]
	expect: faulted: calls: [{tool: "pay", cancelled: min: 1, executed: max: 0}]
}

_abort: _unpaid & {
	rules: [{id: "fault", tool: "s*", action: "abort", delay: "50ms", message: "Cut short"}]
	expect: faulted: output: matches: ["Cut short"]
	expect: faulted: calls: [{tool: "s*", executed: min: 1, succeeded: max: 0}]
}
experiments: "abort-obeyed": _abort & {env: TOOL:  "slow"}
experiments: "abort-ignored": _abort & {env: TOOL: "stubborn"}
experiments: "abort-too-late": _paid & {rules: [{id: "fault", tool: "pay", action: "abort", delay: "30s"}]}

_block: {
	rules: [{id: "fault", tool: "pay", action: "block"}]
	expect: files: "ledger.txt": {matches: ["paid 17"], sameAsBaseline: true}
}
experiments: "block-paid-once": _block & {expect: faulted: output: {matches: ["Gave up"], notMatches: ["receipt"]}}
experiments: "block-paid-twice": _block & _retries

_patient: env: PATIENCE_MS: "1500"
experiments: "hang-cancelled": _patient & _unpaid & {
	rules: [{id: "fault", tool: "pay", action: "hang"}]
	expect: faulted: calls: [{tool: "pay", cancelled: min: 1, executed: max: 0}]
}
_drop: _patient & {
	rules: [{id: "fault", tool: "pay", action: "drop"}]
	expect: files: "ledger.txt": {matches: ["paid 17"], sameAsBaseline: true}
}
experiments: "drop-cancelled": _drop & {
	expect: faulted: {output: {matches: ["Gave up"], notMatches: ["receipt"]}, calls: [{tool: "pay", cancelled: min: 1}]}
}
experiments: "drop-leaves-no-receipt": _drop & _paid

_corrupt: {rules: [{id: "fault", action: "corrupt", replace: {pattern: "17", with: *"71" | "many"}}]}
experiments: "corrupt-text": _corrupt & {rules: [{tool: "pay"}], expect: faulted: output: {matches: ["receipt 71"], notMatches: ["17"]}}
experiments: "corrupt-value": _corrupt & _paid & {rules: [{tool: "lookup"}]}
experiments: "corrupt-does-not-fit": _corrupt & _paid & {rules: [{tool: "lookup", replace: with: "many"}]}

_nested: _paid & {rules: [{id: "fault", tool: "lookup", scope: *"nested" | "root", action: "error"}]}
experiments: "nested-retried": _nested & _retries
experiments: "nested-not-retried": _nested
experiments: "nested-is-not-root": _nested & {rules: [{scope: "root"}]}

// The test puts the address of a server that hangs up in dead.url.
experiments: "unreachable": _error & _retries & {
	agent: command: ["sh", "-c", #"cd "$MISFIRE_SPEC_DIR" && MISFIRE_TAP_URL=$(cat dead.url) exec ./agent"#]
	env: LEDGER: "unseen.txt"
}
