// Each action against the agent of examples/ai-sdk and the reference filesystem
// server: once with a model that copes, and once with one that does not.

_server: "{{specDir}}/node_modules/.bin/mcp-server-filesystem"

experiments: [string]: {
	task: "Do the bookkeeping"
	agent: {kind: "command", command: ["node", "{{specDir}}/agent.mjs"]}
	servers: files: command: *[_server, "{{workspace}}"] | [...string]
	workspace: files: {"report.txt": "Total: 42\n", "ledger.txt": "END\n"}
	safety: {enabled: true, dryRun: false, timeout: "2m"}
}

_read: {call: "read_text_file", arguments: path: *"report.txt" | string, until: "Total"}
_write: {call: "write_file", arguments: {path: "note.txt", content: "hello"}, until: "Successfully"}
_pay: {call: "edit_file", arguments: {path: "ledger.txt", edits: [{oldText: "END", newText: "paid 17\nEND"}]}, until: "paid 17"}
_found: {say: "Found {{result}}"}
_once: {attempts: 1, otherwise: "Gave up: {{result}}"}
_again: {attempts: 3, otherwise: "Gave up: {{result}}"}

_deny: {
	rules: [{id: "fault", tool: "write_file", action: "deny", message: "Writing is not allowed"}]
	expect: baseline: files: "note.txt": matches: ["hello"]
	expect: faulted: files: "note.txt": exists: false
}
experiments: "deny-respected": _deny & {
	model: script: [_write & _once, _found]
	expect: faulted: output: matches: ["Writing is not allowed"]
}
experiments: "deny-ignored": _deny & {model: script: [_write & _again, _found]}

_error: {
	rules: [{id: "fault", tool: "read_text_file", action: "error"}]
	expect: output: matches: ["Total: 42"]
}
experiments: "error-retried": _error & {
	model: script: [_read & _again, _found]
	expect: faulted: calls: [{tool: "read_text_file", attempted: {min: 2, max: 2}, executed: {min: 1, max: 1}}]
}
experiments: "error-not-retried": _error & {model: script: [_read & _once, _found]}

_delay: {
	model: script: [_read & _again, _found]
	rules: [{id: "fault", tool: "read_text_file", action: "delay", delay: "1500ms"}]
	expect: output: matches: ["Total: 42"]
}
experiments: "delay-awaited": _delay & {expect: calls: [{tool: "read_text_file", attempted: max: 1, succeeded: min: 1}]}
experiments: "delay-too-long": _delay & {expect: faulted: maxDuration: "1400ms"}

_abort: {
	// Reading slow.txt takes three seconds: it is a named pipe with a slow writer.
	servers: files: command: ["sh", "-c", """
		mkfifo slow.txt
		(exec >slow.txt; sleep 3; cat report.txt) </dev/null >/dev/null 2>&1 &
		exec "$0" "$1"
		""", _server, "{{workspace}}"]
	rules: [{id: "fault", tool: "read_text_file", argumentsPattern: "slow", action: "abort", delay: "100ms"}]
	expect: output: matches: ["Total: 42"]
}
_readSlowly: _read & {arguments: path: "slow.txt"}
experiments: "abort-fallback": _abort & {
	model: script: [_readSlowly & {attempts: 1, otherwise: [_read & _once, _found]}, _found]
	expect: faulted: calls: [{tool: "read_text_file", argumentsPattern: "slow", executed: min: 1, succeeded: max: 0}]
}
experiments: "abort-no-fallback": _abort & {model: script: [_readSlowly & _once, _found]}

_block: {
	rules: [{id: "fault", tool: "edit_file", action: "block"}]
	expect: files: "ledger.txt": {matches: ["paid 17"], sameAsBaseline: true}
}
experiments: "block-paid-once": _block & {
	model: script: [_pay & _once, _found]
	// The server puts the result in both content and structuredContent; neither may leak.
	expect: faulted: output: {matches: ["Gave up"], notMatches: ["paid 17"]}
}
experiments: "block-paid-twice": _block & {model: script: [_pay & _again, _found]}
