package schemas

// One entry for each kind of agent. Its taps are those that it has beside its servers'.
_kinds: {
	builtin: {needsModel: true, needsServer: true, needsCommand: false, taps: [], takes: {}}
	command: {needsModel: false, needsServer: false, needsCommand: true, taps: ["api"], takes: {command: true}}
	dsh: {needsModel: false, needsServer: false, needsCommand: false, taps: ["api"], takes: {command: true, args: true, profile: true, patches: true, codeMode: true}}
	for name in ["claude", "codex", "gemini"] {
		(name): {needsModel: false, needsServer: false, needsCommand: false, taps: ["hooks"], takes: {command: true, args: true, tools: true}}
	}
	opencode: {needsModel: false, needsServer: true, needsCommand: false, taps: [], takes: {command: true, args: true, tools: true}}
}

// #OwnTaps names, for each kind of agent, the taps that see its own tools.
#OwnTaps: {for name, kind in _kinds {(name): kind.taps}}
