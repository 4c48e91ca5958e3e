package schemas

import "strings"

_kindNames: [for name, _ in _kinds {name}]

// #Agent is the program under test.
#Agent: {
	kind:     *"builtin" | or(_kindNames) | error("must be one of \(strings.Join(_kindNames, ", "))")
	command?: #Command
	// Further options for the program that the kind starts.
	args?: [..._string]
	// Built-in tools that the agent may use, beside those that rules, checks and the script name.
	tools?: [..._]
	// The DSH profile, the patch files laid over it, and whether Code Mode is on.
	profile?: _
	patches?: [..._text]
	codeMode?: _bool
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
	if _kinds[kind] != _|_ for field, taker in {command: "command", args: "dsh", tools: "claude", profile: "dsh", patches: "dsh", codeMode: "dsh"} if _kinds[kind].takes[field] == _|_ {
		(field)?: null | error(#"is not used by the \#(kind+"") agent; set kind: "\#(taker)""#)
	}
	if #BuiltinTools[kind] != _|_ {
		tools?: [...or(#BuiltinTools[kind]) | error("must be one of \(strings.Join(#BuiltinTools[kind], ", "))")]
	}
	if kind == "dsh" {
		profile: *"headless" | string & =~#"^[^-./\\][^/\\]*$"# | error("must be the name of a profile, with no slash and no leading dot or dash")
	}
}
