package schemas

import (
	"list"
	"strings"
)

// One entry for each action: the settings that it uses, and their defaults.
// The agent reads the messages, so they sound like any real failure.
_actions: {
	deny: {uses: ["message"], defaults: message: "Permission denied: this call is not allowed by policy."}
	error: {uses: ["message"], defaults: message: "The service is temporarily unavailable."}
	delay: {uses: ["delay"], defaults: delay: "1s"}
	abort: {uses: ["delay", "message"], defaults: {delay: "1s", message: "The call timed out and was aborted."}}
	block: {uses: ["message"], defaults: message: "The result of the call could not be delivered."}
	hang: {uses: [], defaults: {}}
	drop: {uses: [], defaults: {}}
	reject: {uses: ["message", "code", "httpStatus", "retryAfter"], defaults: message: "The server could not handle the request."}
	crash: {uses: ["afterRun"], defaults: {}}
	corrupt: {uses: _corruptions, defaults: {}}
}
_corruptions: ["replace", "truncate", "pad", "empty", "malformed"]
_setting: "^(\(strings.Join([for action in _actions for setting in action.uses {setting}], "|")))$"
_actionNames: [for name, _ in _actions {name}]
_action: or(_actionNames) | error("must be one of \(strings.Join(_actionNames, ", "))")

// #Rule says which calls get which action, and how often.
#Rule: Self={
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

	code?:       _errorCode
	httpStatus?: int & >=400 & <=599 | error("must be a whole number from 400 to 599")
	retryAfter?: #Duration
	afterRun?:   _bool

	replace?: {pattern!: #Pattern, with!: _string}
	// In bytes.
	truncate?:  _natural
	pad?:       int & >=1 & <=64Mi | error("must be a whole number of bytes from 1 to 67108864 (64 MiB)")
	empty?:     _true
	malformed?: _true

	if action != _|_ {
		_unused: {
			for setting, value in Self if setting =~ _setting if !list.Contains(_actions[action].uses, setting) {
				(setting): value & null | error("is not used by the \(action) action")
			}
		}
		for setting, default in _actions[action].defaults {(setting): *default | _}

		if action == "reject" {
			if httpStatus == _|_ {
				code: *-32603 | _
				if retryAfter != _|_ {
					_alone: "retryAfter": retryAfter & null | error("goes with httpStatus")
				}
			}
			if httpStatus != _|_ {
				code?: null | error("cannot go with httpStatus: a call fails either in JSON-RPC or in HTTP")
			}
		}
		if action == "corrupt" {
			if len([for setting in _corruptions if Self[setting] != _|_ {}]) != 1 {
				_either: error("needs exactly one of replace, truncate, pad, empty and malformed")
			}
		}
	}
}

// Clients act on the codes that MCP keeps for itself, as by choosing another revision.
_errorCode: int & >=-2147483648 & <=-32100 | int & >=-32019 & <=2147483647 |
	error("must be a whole number of 32 bits outside -32099 to -32020, which MCP keeps for itself")

_scope: "all" | "root" | "nested" | error("must be one of all, root, nested")
