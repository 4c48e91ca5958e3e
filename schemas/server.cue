package schemas

// #Server is an MCP server: a command, a built-in one, or a URL.
#Server: {
	command?: #Command
	builtin?: "workspace" | "checksum" | error("must be one of workspace, checksum")
	url?:     _serverURL
	headers?: {
		[=~_headerName]: string & !~#"[\x00-\x08\x0a-\x1f\x7f]"# | error("must be a string with no line break or control character")
		[!~_headerName]: null | error("must be a header's name: letters, digits and -, with no space or colon")
	}
	// How the agent reaches the server.
	transport: _
	env?:      _env
	passEnv?: [..._variable]

	if url == _|_ {
		transport: *"stdio" | "http" | error("must be stdio or http; sse needs a url")
		headers?:  null | error("goes with url")
		if (command == _|_) == (builtin == _|_) {
			_either: error("needs exactly one of command, builtin and url")
		}
	}
	if url != _|_ {
		transport: *[if url =~ "^[^?#]*[^/?#]/sse/?([?#]|$)" {"sse"}, "http"][0] | "http" | "sse" | error("must be http or sse for a url")
		[=~"^(env|passEnv)$"]: null | error("has no effect on a url, for which no process is started; use headers")
		if command != _|_ || builtin != _|_ {
			_either: error("needs exactly one of command, builtin and url")
		}
	}
}

_headerName: "^[A-Za-z0-9!#$%&'*+.^_`|~-]+$"
_serverURL:  string & =~#"^((?i:https?)://[^\s/?#\\]|\{\{env\.)[^\s[:cntrl:]]*$"# | error("must be an http or https URL")

// A placeholder may stand for the port, but not for the host. The tap checks again once it is replaced.
_loopbackURL: {
	let octet = #"\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"#
	#"^(?i:https?)://([^/?#\\]*@)?((?i:localhost)|127(\#(octet)){3}|\[::1\])(:([0-9]|\{\{env\.\w+\}\})*)?([/?#]|$)"#
}
