package schemas

import "encoding/json"

// #Expect holds the checks for every phase, and those for one phase only.
#Expect: Self={
	#Checks
	baseline?: #Checks & {
		files?: [string]: sameAsBaseline?: null | error("cannot be checked in the baseline itself")
	}
	faulted?: #Checks

	_evidence: {
		if Self._count == 0 if len([if faulted != _|_ if faulted._count > 0 {}]) == 0 {
			error("needs a check other than exitCode that applies under fault: output, files, calls, commands, maxDuration or noOrphans")
		}
	}
	_exitCodes: {
		if Self.exitCode != _|_ {
			for phase in ["baseline", "faulted"] if Self[phase].exitCode != _|_ if Self[phase].exitCode != Self.exitCode {
				"\(phase).exitCode": Self[phase].exitCode & null | error("contradicts expect.exitCode, which holds in every phase")
			}
		}
	}
}

// #Checks is a set of checks on one run of the agent.
#Checks: Self={
	exitCode?:    _exitCode
	maxDuration?: #Duration
	output?:      #OutputCheck
	calls?: [...#CallCheck]
	files?: {
		[string]: #FileCheck
		[=~_outside]: _path:                                       error("must be a path inside the workspace: relative, with no ..")
		[=~_notLiteral]: _literal:                                 error("must be one path, relative to the workspace: a glob, ~, variable or placeholder is not expanded")
		[=~#"^\.(/\.?)*$"#]: [!="unchanged" & !="sameAsBaseline"]: null | error("cannot be checked on the whole workspace; use unchanged or sameAsBaseline")
	}
	commands?: [...{command!: #Command, exitCode: *0 | _exitCode}]
	noOrphans?: _bool

	// The checks other than exitCode.
	_count: len([
		for kind, _ in Self if kind == "output" || kind == "maxDuration" {},
		for kind, check in Self if kind == "calls" || kind == "files" || kind == "commands" if len(check) > 0 {},
		for kind, check in Self if kind == "noOrphans" if check {},
	])
}

// #OutputCheck holds patterns that the final answer must, and must not, contain.
#OutputCheck: {
	matches?:    _patterns
	notMatches?: _patterns

	if matches == _|_ && notMatches == _|_ {
		_empty: error("checks nothing; add matches or notMatches")
	}
	if matches != _|_ && notMatches != _|_ {
		_both: (_disjoint & {wanted: matches, unwanted: notMatches}).check
	}
	if matches != _|_ if json.Marshal(matches) =~ _mistyped {
		_matches: "matches": matches & null | error(_mistypedHelp)
	}
	if notMatches != _|_ if json.Marshal(notMatches) =~ _mistyped {
		_notMatches: "notMatches": notMatches & null | error(_mistypedHelp)
	}
}

// #CallCheck bounds the calls that its selector picks.
#CallCheck: Self={
	tool!:             _text
	server?:           _text
	scope?:            _scope
	argumentsPattern?: #Pattern

	attempted?: #Count
	executed?:  #Count
	succeeded?: #Count
	cancelled?: #Count
	minGap?:    #Duration

	if attempted == _|_ && executed == _|_ && succeeded == _|_ && cancelled == _|_ && minGap == _|_ {
		_empty: error("checks nothing; add attempted, executed, succeeded, cancelled or minGap")
	}
	if argumentsPattern != _|_ {
		if json.Marshal(argumentsPattern) =~ _mistyped {
			_meant: "argumentsPattern": argumentsPattern & null | error(_mistypedHelp)
		}
		if argumentsPattern =~ #"\w"[:,]( |\\s)($|[^?*{])"# {
			_compact: "argumentsPattern": argumentsPattern & null | error("cannot match: arguments are compact JSON, with no space after : or ,")
		}
	}
	if attempted.max != _|_ {
		_subsets: {
			for count in ["executed", "succeeded", "cancelled"] if Self[count].min != _|_ if Self[count].min > attempted.max {
				"\(count).min": Self[count].min & null | error("is more than attempted.max")
			}
		}
	}
}

// #Count is an inclusive range.
#Count: {
	min:  *0 | _natural
	max?: _natural

	if max == _|_ if min == 0 {
		_empty: error("checks nothing; add max, or a min above 0")
	}
	if max != _|_ if min > max {
		_order: "min": min & null | error("is more than max")
	}
}

// #FileCheck describes a path in the finished workspace.
#FileCheck: Self={
	exists?:         _bool
	matches?:        _patterns
	notMatches?:     _patterns
	sha256?:         string & =~"^[0-9a-fA-F]{64}$" | error("must be 64 hexadecimal digits")
	sha512?:         string & =~"^[0-9a-fA-F]{128}$" | error("must be 128 hexadecimal digits")
	unchanged?:      _true
	sameAsBaseline?: _true

	if exists == _|_ && matches == _|_ && notMatches == _|_ && sha256 == _|_ && sha512 == _|_ && unchanged == _|_ && sameAsBaseline == _|_ {
		_empty: error("checks nothing; add exists, matches, notMatches, sha256, sha512, unchanged or sameAsBaseline")
	}
	if exists != _|_ if !exists {
		_absent: {
			for name, check in Self if name != "exists" {
				(name): check & null | error("cannot be checked together with exists: false")
			}
		}
	}
	if matches != _|_ && notMatches != _|_ {
		_both: (_disjoint & {wanted: matches, unwanted: notMatches}).check
	}
	if matches != _|_ if json.Marshal(matches) =~ _mistyped {
		_matches: "matches": matches & null | error(_mistypedHelp)
	}
	if notMatches != _|_ if json.Marshal(notMatches) =~ _mistyped {
		_notMatches: "notMatches": notMatches & null | error(_mistypedHelp)
	}
}

// Taken as they stand, these would match nothing, and a check for absence would always hold.
_runPlaceholder: #"\{\{(\#(_placeholders)|env\.\w+)\}\}"#
_notLiteral:     #"[*?]|\[.-.\]|\{.*,.*\}|^~(/|$)|^\$\{?[A-Z_]+\}?/|\#(_placeholder)"#

// This one is matched against JSON, in which a backspace is \b and a backslash is doubled.
_mistyped:     #"(^|[^\\])(\\\\)*\\(b|u0008)|\#(_runPlaceholder)"#
_mistypedHelp: #"holds a placeholder, which a pattern does not expand, or a backspace (write \\b in double quotes)"#

_exitCode: int & >=0 & <=255 | error("must be a whole number from 0 to 255")
_true:     true | error("must be true, or left out")
_patterns: #Pattern | [#Pattern, ...#Pattern] | error("must be a valid RE2 pattern or a list of them, none of it empty")

_disjoint: {
	wanted:   _
	unwanted: _
	check: {
		for a in [if (wanted & string) != _|_ {[wanted]}, wanted][0]
		for b in [if (unwanted & string) != _|_ {[unwanted]}, unwanted][0] if a == b {
			notMatches: b & null | error("forbids a pattern that matches requires")
		}
	}
}
