package schemas

import (
	"encoding/json"
	"regexp"
	"strings"
)

_placeholder:    #"\{\{[A-Za-z_][A-Za-z0-9_.]*\}\}"#
_envPlaceholder: #"^\{\{env\.[A-Za-z_][A-Za-z0-9_]*\}\}$"#
_placeholders:   "task|workspace|specDir|runId|modelURL|tapURL|mcpConfig|gitRemote"

// Matched against a command's words, joined by NULs: a shell, a -c
// among its options, and the task in the script that comes after them.
_taskInShell: {
	let flags = #"([-+][A-Za-z]*[oO]\x00[^\x00]*\x00|[-+][^\x00]*\x00)*"#
	#"(^|[/\x00])(a|ba|da|k|mk|z|c|tc|fi)?sh\x00\#(flags)-[A-Za-z]*c([A-Za-z]*|[A-Za-z]*[oO]\x00[^\x00]*)\x00\#(flags)[^\x00]*\{\{task\}\}"#
}

#Experiment: {
	agent:      _
	expect!:    _
	model?:     _
	servers?:   _
	env?:       _
	setup?:     _
	teardown?:  _
	workspace?: _

	let commands = {
		if agent.command != _|_ {"agent.command": agent.command}
		if servers != _|_ for name, server in servers if server.command != _|_ {"servers.\(name).command": server.command}
		if setup != _|_ for i, command in setup {"setup.\(i)": command}
		if teardown != _|_ for i, command in teardown {"teardown.\(i)": command}
		if expect.commands != _|_ for i, check in expect.commands {"expect.commands.\(i).command": check.command}
		if expect.baseline.commands != _|_ for i, check in expect.baseline.commands {"expect.baseline.commands.\(i).command": check.command}
		if expect.faulted.commands != _|_ for i, check in expect.faulted.commands {"expect.faulted.commands.\(i).command": check.command}
	}
	let texts = {
		for at, command in commands for i, word in command if word =~ _placeholder {"\(at).\(i)": word}
		if agent.args != _|_ for i, word in agent.args {"agent.args.\(i)": word}
		if env != _|_ for name, text in env {"env.\(name)": text}
		if agent.env != _|_ for name, text in agent.env {"agent.env.\(name)": text}
		if servers != _|_ for server, s in servers if s.env != _|_ for name, text in s.env {"servers.\(server).env.\(name)": text}
		if servers != _|_ for server, s in servers if s.url != _|_ {
			"servers.\(server).url": s.url
			if s.headers != _|_ for name, text in s.headers {"servers.\(server).headers.\(name)": text}
		}
		if model.script != _|_ for i, step in model.script {"model.script.\(i)": json.Marshal(step)}
	}

	_expanded: {
		for at, text in texts if text =~ _placeholder for found in regexp.FindAll(_placeholder, text, -1) {
			let known = _placeholders + [if at =~ "^model" {"|result"}, ""][0]
			if found =~ _envPlaceholder if at !~ "^servers" {
				(at): text & null | error("\(found) is for a server's url, headers, command and env; elsewhere, use passEnv")
			}
			if found !~ _envPlaceholder if found !~ "^..(\(known))..$" {
				(at): text & null | error("unknown placeholder \(found); there are \(strings.Replace(known, "|", ", ", -1))\([if at =~ "^servers" {", env.NAME"}, ""][0])")
			}
			if found == "{{modelURL}}" if model == _|_ {
				(at): text & null | error("{{modelURL}} needs a model")
			}
			if found == "{{gitRemote}}" if (workspace.git & true) == _|_ {
				(at): text & null | error("{{gitRemote}} needs workspace.git")
			}
		}
	}
	_shells: {
		for at, command in commands if strings.Join(command, "\u0000") =~ _taskInShell {
			(at): command & null | error(#"the shell would run {{task}} as code; write "$MISFIRE_TASK" in the script"#)
		}
	}
}
