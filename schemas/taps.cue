package schemas

// #Taps says which tap can deliver which fault. A fault is an action, or an
// action with a setting that asks more of a tap.
#Taps: {
	stdio: {
		title:  "MCP over stdio"
		nested: false
		delivers: ["deny", "error", "delay", "abort", "block", "hang", "drop", "corrupt", "corrupt with malformed", "crash", "reject"]
	}
	http: {
		title:  "MCP over HTTP or SSE"
		nested: false
		delivers: ["deny", "error", "delay", "abort", "block", "hang", "drop", "corrupt", "corrupt with malformed", "crash", "reject", "reject with httpStatus"]
	}
	api: {
		title:  "the tap API"
		nested: true
		delivers: ["deny", "error", "delay", "abort", "block", "hang", "drop", "corrupt"]
	}
	hooks: {
		title:  "hooks"
		nested: false
		delivers: ["deny", "error", "delay", "block"]
	}
}

// #BuiltinTools has each coding agent's tools for the shell, files and the web. An experiment allows one by naming it.
#BuiltinTools: {
	claude: ["Bash", "Read", "Write", "Edit", "NotebookEdit", "WebFetch", "WebSearch"]
	codex: ["exec_command", "apply_patch"]
	gemini: ["run_shell_command", "read_file", "write_file", "replace", "list_directory", "glob", "grep_search", "web_fetch", "google_web_search"]
	opencode: ["bash", "read", "write", "edit", "apply_patch", "glob", "grep", "webfetch", "websearch"]
}
