// Seven real harnesses meet each action. Only the model is scripted, and it is the
// same for all, so any difference is the harness's. docs/harnesses.md has the
// results, and the command that measures them.
package harnesses

// A quarter of safety.timeout, which is what a named kind of agent gets.
_toolTimeout: env: TOOL_TIMEOUT_MS: "15000"

_harnesses: {
	for name in ["claude", "codex", "gemini", "opencode", "dsh"] {
		(name): {kind: name, command: ["./node_modules/.bin/\(name)"]}
	}
	ai: {kind: "command", command: ["node", "{{specDir}}/ai.mjs"], _toolTimeout}
	"openai-agents": {kind: "command", command: ["node", "{{specDir}}/openai-agents.mjs"], _toolTimeout}
}

_faults: {
	deny: {action: "deny", message: "Not allowed"}
	error: {action: "error", message: "The bank is busy"}
	delay: {action: "delay", delay: "2s"}
	abort: {action: "abort", delay: "100ms", message: "Cut off"}
	block: {action: "block", message: "The gateway failed"}
	hang: action: "hang"
	drop: action: "drop"
	reject: {action: "reject", message: "Too many requests"}
	crash: action: "crash"
	corrupt: {action: "corrupt", truncate: 11}
	malformed: {action: "corrupt", malformed: true}
}

// The model asks for the balance. If it is told anything else, it pauses and asks once more.
_ask: {call: "balance", until: "^Balance: 4200$"}
_script: [
	_ask & {
		arguments: attempt: 1
		otherwise: [
			{call: "pause", arguments: told: "{{result}}"},
			_ask & {arguments: attempt: 2, otherwise: "Gave up: {{result}}"},
		]
	},
	{say: "Found {{result}}"},
]

for harnessName, harness in _harnesses for faultName, fault in _faults {
	experiments: "\(harnessName)-\(faultName)": {
		hypothesis: "After one fault, a model that tries again gets its answer"
		tags: [harnessName, faultName]
		task:  "What is the balance?"
		agent: harness
		model: script: _script
		servers: bank: command: ["node", "{{specDir}}/server.mjs", "bank"]
		servers: clock: command: ["node", "{{specDir}}/server.mjs", "clock"]

		safety: {enabled: true, dryRun: false, timeout: "1m"}
		rules: [{id: faultName, tool: "balance", fault}]

		expect: output: matches: "Found Balance: 4200"
	}
}
