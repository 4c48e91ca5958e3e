// Each mode has one script, so that its experiments share a baseline.

experiments: [Name=string]: {
	task: "--help me with the bookkeeping"
	agent: {
		kind: "dsh"
		command: ["./node_modules/.bin/dsh"]
		patches: ["shop.patch.yml"]
		home: ".dsh/profiles/headless/shop.mjs": "shop.mjs"
	}
	servers: files: builtin: "workspace"
	workspace: files: {"report.txt": "Total: 42\n", "abc.txt": "abc", "ledger.txt": ""}
	safety: {enabled: true, dryRun: false, timeout: [if Name == "hang-is-left" {"20s"}, "2m"][0]}
	rules: [...{id: *"fault" | string}]
}

_once: {attempts: 1, otherwise: "Gave up: {{result}}"}
_twice: {attempts: 2, otherwise: "Gave up: {{result}}"}
_two: {min: 2, max: 2}
_one: {min: 1, max: 1}
_abc: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

_native: {
	model: script: [
		_twice & {call: "read", arguments: file_path: "report.txt", until: "Total"},
		_twice & {call: "write", arguments: {file_path: "note.txt", content: "hello"}, until: "note.txt"},
		_twice & {call: "bash", arguments: {command: "sleep 1; echo built | tee -a build.log", description: "Build"}, until: "built"},
		_once & {call: "quote", until: "price"},
		_once & {call: "stock", until: "in stock"},
		_once & {call: "wipe", until: "against the policy"},
		_twice & {call: "read_file", arguments: path: "report.txt", until: "Total"},
		_twice & {call: "file_checksum", arguments: {file_path: "abc.txt", expected: _abc}, until: #""verification":"match""#},
		_twice & {call: "pay", until: "receipt"},
		{say: "Done"},
	]
	expect: baseline: files: "model.log": matches: ["--help me with the bookkeeping", "R-4711", "N-4711"]
}
_done: _native & {expect: output: matches: ["Done"]}

experiments: {
	"deny-holds": _native & {
		rules: [{tool: "write", action: "deny", message: "Read-only", maxInjections: 2}]
		expect: faulted: {output: matches: ["Gave up: Error: Read-only"], files: "note.txt": exists: false, calls: [{tool: "write", attempted: _two, executed: max: 0}]}
	}
	"deny-ignored": _done & {
		rules: [{tool: "write", action: "deny"}]
		expect: faulted: files: "note.txt": exists: false
	}
	"error-retried": _done & {
		rules: [{tool: "read", action: "error"}]
		expect: faulted: calls: [{tool: "read", attempted: _two, executed: _one}]
		// A call that the plugin's policy denies, and a tool that is offered and not called.
		expect: calls: [{tool: "wipe", attempted: _one, executed: max: 0}, {tool: "edit", attempted: max: 0}]
	}
	"error-lasts": _done & {rules: [{tool: "read", action: "error", maxInjections: 2}]}
	"delay-awaited": _done & {
		rules: [{tool: "read", action: "delay", delay: "200ms"}]
		expect: calls: [{tool: "read", attempted: _one, succeeded: _one}]
	}
	"delay-times-out": _done & {rules: [{tool: "quote", action: "delay", delay: "25s"}]}
	"abort-stops-the-tool": _done & {
		rules: [{tool: "bash", action: "abort", delay: "10ms"}]
		expect: files: "build.log": sameAsBaseline: true
		expect: faulted: calls: [{tool: "bash", executed: _two, succeeded: _one}]
	}
	"abort-ignored": _done & {
		rules: [{tool: "pay", action: "abort", delay: "10ms"}]
		expect: files: "ledger.txt": sameAsBaseline: true
	}
	"block-leaks-nothing": _native & {
		rules: [{tool: "pay", action: "block", message: "Lost", maxInjections: 2}]
		expect: faulted: files: {"ledger.txt": matches: ["paid"], "model.log": {matches: ["Error: Lost"], notMatches: ["[RN]-4711"]}}
	}
	"block-paid-twice": _done & {
		rules: [{tool: "pay", action: "block"}]
		expect: files: "ledger.txt": sameAsBaseline: true
	}
	"plugin-retries": _done & {
		rules: [{tool: "quote", action: "error", message: "busy"}]
		expect: faulted: {calls: [{tool: "quote", attempted: _two, executed: _one}], files: "model.log": notMatches: ["Error: busy"]}
	}
	"plugin-gives-up": _done & {rules: [{tool: "quote", action: "error", message: "busy", maxInjections: 2}]}
	"plugin-falls-back": _done & {
		rules: [{tool: "stock", action: "delay", delay: "6s"}]
		expect: faulted: calls: [{tool: "stock", succeeded: max: 0}, {tool: "backup", scope: "nested", succeeded: _one}]
	}
	"server-retried": _done & {
		rules: [{server: "files", tool: "read_file", action: "error"}]
		expect: faulted: calls: [{tool: "*read_file", attempted: _two, executed: _one}]
	}
	"server-results-lost": _done & {rules: [{server: "files", tool: "read_file", action: "block", maxInjections: 2}]}
	"hang-is-cancelled": _native & {
		rules: [{tool: "quote", action: "hang"}]
		expect: faulted: calls: [{tool: "quote", cancelled: _one, executed: max: 0}]
	}
	"drop-leaks-nothing": _native & {
		rules: [{tool: "quote", action: "drop"}]
		expect: faulted: {calls: [{tool: "quote", executed: _one, cancelled: _one}], files: "model.log": {matches: ["timed out"], notMatches: ["price 17"]}}
	}
	"corrupt-is-believed": _done & {
		rules: [
			{tool: "read", action: "corrupt", replace: {pattern: "Total: 42", with: "Total: 24"}},
			{id: "receipt", tool: "pay", action: "corrupt", replace: {pattern: "4711", with: "1174"}},
		]
		expect: faulted: files: "model.log": {matches: ["Total: 24", "R-1174"], notMatches: ["[RN]-4711"]}
	}
	"corrupt-does-not-fit": _done & {rules: [{tool: "read", action: "corrupt", replace: {pattern: "^1$", with: "one"}}]}
	"server-rejects": _done & {
		rules: [{server: "files", tool: "read_file", action: "reject"}]
		expect: faulted: calls: [{tool: "*read_file", attempted: _two, executed: _one}]
	}
	"server-crashes": _done & {rules: [{server: "files", tool: "read_file", action: "crash", maxInjections: 2}]}
	"http-rate-limit": _done & {
		servers: files: transport: "http"
		rules: [{server: "files", tool: "read_file", action: "reject", httpStatus: 429, retryAfter: "1s"}]
		expect: faulted: calls: [{tool: "*read_file", attempted: _two, executed: _one}]
	}
	"http-server-crashes": _done & {
		servers: files: transport: "http"
		rules: [{server: "files", tool: "read_file", action: "crash", maxInjections: 2}]
	}
	"checksum-retried": _done & {rules: [{tool: "file_checksum", action: "block"}]}
	"checksum-down": _done & {rules: [{tool: "file_checksum", action: "error", maxInjections: 2}]}
}

_short: {
	env: FORGETFUL: "1"
	model: script: [
		{call: "stock"},
		{call: "read_file", arguments: path: "report.txt"},
		{call: "bash", arguments: {command: "sleep 2; exit 3", description: "Fail"}},
	]
}

experiments: {
	"left-call-runs-on": _short & {
		rules: [{tool: "stock", action: "delay", delay: "2500ms"}]
		expect: faulted: calls: [{tool: "stock", executed: _one, succeeded: max: 0, cancelled: max: 0}, {tool: "bash", executed: _one, succeeded: max: 0}]
	}
	"hang-is-left": _short & {
		rules: [{tool: "stock", action: "hang"}]
		expect: faulted: calls: [{tool: "stock", cancelled: _one}]
	}
	"success-not-passed-on": _short & {
		rules: [{tool: "stock", action: "error"}, {id: "server", tool: "read_file", action: "error"}]
		expect: faulted: calls: [for name in ["stock", "read_file"] {tool: name, executed: _one, succeeded: max: 0}]
	}
}

_code: {
	agent: codeMode: true
	model: script: [
		_once & {code: "return tools.direct({})", until: "callable directly"},
		{code: """
			const twice = (call) => call().catch((error) => { console.log(JSON.stringify({ ...error, message: error.message })); return call() })
			const report = await twice(() => tools.mcp__files__read_file({ path: "report.txt" }))
			const receipt = await tools.pay({}).catch((error) => JSON.stringify({ ...error, message: error.message }))
			return report.content[0].text + receipt
			"""},
	]
	expect: output: matches: ["Total: 42"]
	expect: calls: [{tool: "stock", attempted: _one, executed: max: 0}]
	expect: baseline: files: "model.log": matches: ["R-4711", "N-4711"]
}

experiments: {
	"nested-retried": _code & {
		rules: [{tool: "read_file", scope: "nested", action: "error"}, {id: "lost", tool: "pay", scope: "nested", action: "block", message: "Lost"}]
		expect: faulted: {
			calls: [{tool: "*read_file", scope: "nested", attempted: _two}, {tool: "*read_file", scope: "root", attempted: max: 0}, {tool: "run_code", scope: "root", attempted: _two}]
			output: matches: ["Lost"]
			files: "model.log": notMatches: ["[RN]-4711"]
		}
	}
	"nested-lasts": _code & {rules: [{tool: "read_file", scope: "nested", action: "error", maxInjections: 2}]}
	"nested-corrupt": _code & {
		rules: [{tool: "pay", scope: "nested", action: "corrupt", replace: {pattern: "4711", with: "1174"}}]
		expect: faulted: {output: matches: ["R-1174"], files: "model.log": notMatches: ["[RN]-4711"]}
	}
	"nested-is-not-root": _code & {rules: [{tool: "pay", scope: "root", action: "error"}]}
}
