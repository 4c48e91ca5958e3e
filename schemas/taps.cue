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
}
