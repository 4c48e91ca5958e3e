package schemas

// #Model is a script, or an endpoint that speaks the agent's API.
#Model: Self={
	script?: [...#Step]
	url?:       string & =~#"^https?://[^\s/]\S*$"# | error("must be an http or https URL")
	name?:      _text
	apiKeyEnv?: _variable

	if (script == _|_) == (url == _|_) {
		_either: error("needs exactly one of script and url")
	}
	if url != _|_ {
		name!: _
	}
	if script != _|_ {
		_unused: {
			for field in ["name", "apiKeyEnv"] if Self[field] != _|_ if url == _|_ {
				(field): Self[field] & null | error("goes with url, not with script")
			}
		}
		if len(script) == 0 {
			_empty: "script": error("needs at least one step")
		}
	}
}

// #Step calls a tool, runs code, or says the final answer.
#Step: Self={
	call?: _text
	arguments?: {...}
	// A program for DSH's Code Mode.
	code?: _text
	// The call is repeated until its result matches, at most `attempts` times.
	until?:    #Pattern
	attempts?: _positive
	// What is said, or the steps that follow, when the attempts are spent.
	otherwise?: string & =~#"\S"# | [#Step, ...#Step]
	say?: _text

	let kinds = [for field in ["call", "code", "say"] if Self[field] != _|_ {field}]
	if len(kinds) != 1 {
		_either: error("needs exactly one of call, code and say")
	}
	if say != _|_ {
		_alone: {
			for field, value in Self if field != "say" if len(kinds) == 1 {
				(field): value & null | error("goes with call, not with say")
			}
		}
	}
	if call != _|_ {
		arguments: _
	}
	if code != _|_ {
		_code: {
			if arguments != _|_ if call == _|_ {"arguments": arguments & null | error("goes with call, not with code")}
			if code =~ #"\{\{(task|result)\}\}"# {"code": code & null | error("{{task}} and {{result}} would run as code here")}
		}
	}
	if call != _|_ || code != _|_ {
		attempts: *1 | _
		if until == _|_ {
			_unused: {
				if attempts > 1 {"attempts": attempts & null | error("has no effect without until")}
				if otherwise != _|_ {"otherwise": otherwise & null | error("has no effect without until")}
			}
		}
	}
}
