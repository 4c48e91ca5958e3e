package schemas

import "strings"

// One entry for each kind of agent.
_kinds: {
	builtin: {needsModel: true, needsServer: true, needsCommand: false, takesCommand: false}
	command: {needsModel: false, needsServer: false, needsCommand: true, takesCommand: true}
}
_kindNames: [for name, _ in _kinds {name}]

// #Agent is the program under test.
#Agent: {
	kind:     *"builtin" | or(_kindNames) | error("must be one of \(strings.Join(_kindNames, ", "))")
	command?: #Command
	// A path in the fresh home, and the file or folder to copy there.
	home?: {
		[string]:                   _text
		[=~_outside | =~"^~(/|$)"]: null | error("must be a path inside the home: relative, with no ~ or ..")
	}
	answerPattern?: #Pattern
	env?:           _env
	passEnv?: [..._variable]

	if _kinds[kind].needsCommand {
		command!: _
	}
	if !_kinds[kind].takesCommand {
		command?: null | error(#"is not used by the \#(kind+"") agent; set kind: "command""#)
	}
}

// #Server is an MCP server on standard input and output.
#Server: {
	command?: #Command
	builtin?: "workspace" | "checksum" | error("must be one of workspace, checksum")
	env?:     _env
	passEnv?: [..._variable]

	if (command == _|_) == (builtin == _|_) {
		_either: error("needs exactly one of command and builtin")
	}
}
