package schemas

import "strings"

// One entry for each action: the settings that it uses, and their defaults.
// The agent reads the messages, so they sound like any real failure.
_actions: {
	deny: message:  "Permission denied: this call is not allowed by policy."
	error: message: "The service is temporarily unavailable."
	delay: delay:   "1s"
	abort: {delay: "1s", message: "The call timed out and was aborted."}
	block: message: "The result of the call could not be delivered."
}
_actionNames: [for name, _ in _actions {name}]
_action: or(_actionNames) | error("must be one of \(strings.Join(_actionNames, ", "))")

// #Rule says which calls get which action, and how often.
#Rule: {
	id!:     string & =~"^[A-Za-z0-9._-]{1,64}$" | error("must be 1 to 64 letters, digits, dots, - or _")
	action!: _action

	tool!:             _text
	server?:           _text
	scope:             *"all" | _scope
	argumentsPattern?: #Pattern

	afterMatches:  *0 | _natural
	every:         *1 | _positive
	probability:   *1 | number & >=0 & <=1 | error("must be a number from 0 to 1")
	maxInjections: *1 | _positive
	// The tool is only called after a failure, so the dry run cannot see it.
	onRecovery: *false | _bool

	delay?:   #Duration
	message?: _text
	if action != _|_ for setting in ["delay", "message"] {
		let default = _actions[action][setting]
		if default != _|_ {(setting): *default | _}
		if default == _|_ {(setting)?: null | error("is not used by the \(action) action")}
	}
}

_scope: "all" | "root" | "nested" | error("must be one of all, root, nested")
