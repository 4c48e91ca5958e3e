// ./agent asserts what a caller sees, and these checks what the tap sees.
experiments: edges: {
	task: "Use the wrapper in odd ways"
	// A client that used this proxy would fail.
	agent: {kind: "command", command: ["sh", "-c", """
		cd "$MISFIRE_SPEC_DIR" && http_proxy=$(cat dead.url) no_proxy= NO_PROXY= NODE_USE_ENV_PROXY=1 exec ./agent
		"""]}
	safety: {enabled: true, dryRun: false, maxInjections: 60}
	rules: [
		{id: "secret", tool: "secret", action: "block", maxInjections: 2},
		{id: "crowd", tool: "crowd", action: "delay", delay: "100ms", maxInjections: 40},
		{id: "spin", tool: "spin", action: "abort", delay: "10ms", maxInjections: 2},
		{id: "typed", tool: "typed", action: "corrupt", replace: {pattern: "42", with: "17"}, maxInjections: 2},
		// These calls are watched, and end before their abort is due.
		{id: "quick", tool: "quick", action: "abort", delay: "30s", maxInjections: 6, onRecovery: true},
	]
	expect: {
		baseline: output: matches: ["SECRET"]
		faulted: output: {matches: ["block block", "spin: abort", "typed: 17 17", "opaque: 42"], notMatches: ["SECRET"]}
		calls: [
			{tool: "odd", server: "lab", argumentsPattern: #"^\{"a":1,"b":\["(nan|NaN)","<omitted>","<[a-z. ]+>"\]\}$"#, succeeded: {min: 2, max: 2}},
			{tool: "crowd", scope: "root", succeeded: {min: 40, max: 40}},
			{tool: "inner", scope: "nested", succeeded: {min: 40, max: 40}},
			{tool: "given_up", cancelled: {min: 1, max: 1}, executed: min: 1, succeeded: max: 0},
			{tool: "graph", argumentsPattern: #"^\{"value":\[\[1\],\[1\]\]\}$"#, succeeded: min: 1},
			{tool: "framed", argumentsPattern: #"^\{"args":\[1\]\}$"#, succeeded: min: 1},
		]
	}
}

experiments: "walks-away": {
	task: "Stop waiting for a tool, and tell nobody"
	agent: {kind: "command", command: ["./agent", "walks-away"]}
	safety: {enabled: true, dryRun: false, timeout: "1m"}
	rules: [{id: "hang", tool: "hung", action: "hang"}, {id: "drop", tool: "dropped", action: "drop"}]
	expect: faulted: {output: matches: ["0 answers"], calls: [{tool: "dropped", executed: min: 1, cancelled: max: 0}]}
}

experiments: large: {
	task: "Return 40 MiB of bytes, and 70 MiB of JSON"
	agent: {kind: "command", command: ["./agent", "large"]}
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault", tool: "first", action: "error"}]
	expect: output: matches: ["^whole"]
}

experiments: unfinished: {
	task: "Return before the work is done"
	agent: {kind: "command", command: ["./agent", "unfinished"]}
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault", tool: "lazy", action: "error"}]
	expect: output: matches: ["."]
}
