package schemas

import (
	"list"
	"regexp"
	"strings"
)

_transportTaps: {stdio: "stdio", http: "http", sse: "http"}

_globPattern: {
	in:  string
	out: "^" + strings.Replace(strings.Replace(regexp.QuoteMeta(in), #"\*"#, ".*", -1), #"\?"#, ".", -1) + "$"
}

// The faults that every tap delivers need no closer look.
_everywhere: {
	for fault in #Taps.http.delivers if len([for tap in #Taps if !list.Contains(tap.delivers, fault) {}]) == 0 {(fault): true}
}

// The kinds with no tap that sees nested calls. One that does also tells the MCP taps which of their calls are nested.
_blindKinds: {
	for name, kind in _kinds if len([for tap in kind.taps if #Taps[tap].nested {}]) == 0 {
		(name): "no tap of the \(name) agent sees nested calls"
	}
}

// A rule must have a tap that can deliver it, and nested calls one that sees them.
#Experiment: {
	agent:        _
	rules?:       _
	expect!:      _
	servers?:     _
	serversFrom?: _

	_deliverable: {
		if rules != _|_ for i, rule in rules if rule.action != _|_ {
			let fault = rule.action + [if rule.httpStatus != _|_ {" with httpStatus"}, if rule.malformed != _|_ {" with malformed"}, ""][0]
			if _everywhere[fault] == _|_ || rule.server != _|_ {
				let glob = [if rule.server != _|_ {rule.server}, "*"][0]
				let pattern = (_globPattern & {in: glob}).out
				let names = [
					if servers != _|_ for name, server in servers if name =~ pattern {_transportTaps[server.transport]},

					// The cue command cannot read the file. Misfire puts its servers in place of the field.
					if serversFrom != _|_ for tap in _transportTaps {tap},
					if servers[glob] == _|_ for tap in _kinds[agent.kind].taps {tap},
				]
				let taps = [for name, tap in #Taps if list.Contains(names, name) {tap}]
				if len(taps) == 0 if rule.server != _|_ {
					"rules.\(i).server": rule.server & null | error("matches none of the experiment's servers")
				}
				if list.Contains(names, "hooks") if len(taps) > 1 if rule.server == _|_ if rule.tool != _|_ if list.Contains(#BuiltinTools[agent.kind], rule.tool) if !list.Contains(#Taps.hooks.delivers, fault) {
					"rules.\(i).tool": rule.tool & null | error("hooks cannot deliver \(fault) to the built-in tool \(rule.tool); for a server's tool, set server")
				}
				if len(taps) > 0 if len([for tap in taps if list.Contains(tap.delivers, fault) {}]) == 0 {
					let titles = strings.Join([for tap in taps {tap.title}], " or ")
					let remedy = [if list.Contains(names, "stdio") {#"set the server's transport to "http""#}, "it needs an MCP server"][0]
					"rules.\(i).action": rule.action & null | error("the rule's calls can only go through \(titles), which cannot deliver \(fault); \(remedy)")
				}
			}
		}
	}
	if _blindKinds[agent.kind] != _|_ {
		_observable: {
			let selectors = {
				if rules != _|_ {"rules": rules}
				if expect.calls != _|_ {"expect.calls": expect.calls}
				for phase in ["baseline", "faulted"] if expect[phase].calls != _|_ {"expect.\(phase).calls": expect[phase].calls}
			}
			for at, all in selectors for i, selector in all if selector.scope != _|_ if selector.scope == "nested" {
				"\(at).\(i).scope": selector.scope & null | error(_blindKinds[agent.kind])
			}

			// A check that could count a built-in tool must have a tap that sees what it counts.
			if #BuiltinTools[agent.kind] != _|_ {
				for at, all in selectors if at != "rules" for i, check in all if check.tool != _|_ if [if check.server != _|_ {check.server}, "*"][0] =~ #"^\**$"# {
					let fits = [for tool in #BuiltinTools[agent.kind] if tool =~ (_globPattern & {in: check.tool}).out {tool}]
					if len(fits) > 0 && len(_kinds[agent.kind].taps) == 0 {
						"\(at).\(i).tool": check.tool & null | error("fits the built-in tool \(fits[0]), and no tap sees those of the \(agent.kind+"") agent; for a server's tool, set server")
					}
					if len(fits) > 0 && check.cancelled != _|_ {
						"\(at).\(i).cancelled": check.cancelled & null | error("hooks do not see whether the built-in tool \(fits[0]) is cancelled; for a server's tool, set server")
					}
				}
			}
		}
	}
}
