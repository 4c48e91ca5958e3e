// Package schemas describes Misfire's experiments and reports.
//
// A check that spans several fields lives in a hidden field. A label inside
// that field is the dotted path of the value to blame, and `value & null` makes
// the cue command point at the user's line.
package schemas

// #File is a whole JSON or YAML file. Fields named x-... can hold YAML anchors.
#File: {
	experiments!: #Experiments
	[=~"^x-"]:    _
}

// #Experiments maps names to experiments. Bind it to the field `experiments`.
#Experiments: [Name=string]: #Experiment & {
	if Name !~ #"^[^./\\[:cntrl:]][^/\\[:cntrl:]]*$"# || len(Name) > 128 {
		_name: error("the name must be 1 to 128 bytes, with no slash, control character or leading dot")
	}
}

// #Experiment is one task, the faults to inject into it, and what must hold.
#Experiment: {
	task!:       _text
	hypothesis?: _string
	tags?: [..._tag]
	seed: *"misfire" | _string

	// The folder that paths are found from, if it is not the file's own.
	specDir?: _text

	agent:  #Agent
	model?: #Model
	servers?: [Name=string]: #Server & {
		if Name !~ "^[A-Za-z0-9][A-Za-z0-9_-]*$" || len(Name) > 32 {
			_name: error("a server's name must be 1 to 32 letters, digits, - or _, and start with a letter or digit")
		}
	}
	// An .mcp.json whose servers are added.
	serversFrom?: _text
	workspace?:   #Workspace
	env?:         _env
	passEnv?: [..._variable]
	setup?: [...#Command]
	teardown?: [...#Command]

	// Set-up and a server's URL suggest state that runs would share.
	parallel: *(setup == _|_ && len([if servers != _|_ for server in servers if server.url != _|_ {}]) == 0) | _bool

	safety: #Safety
	// Without rules, the experiment is one for `misfire explore`.
	rules?: [...#Rule]
	expect!: #Expect

	_needs: {
		if _kinds[agent.kind].needsModel && model == _|_ {
			"model": error("is required by the \(agent.kind+"") agent")
		}
		if _kinds[agent.kind].needsServer && serversFrom == _|_ && len([if servers != _|_ for _ in servers {}]) == 0 {
			"servers": error("the \(agent.kind+"") agent needs at least one server")
		}
	}
}

// #Workspace is the folder that each run of the agent gets a copy of.
#Workspace: {
	from?: _text
	exclude?: [..._glob]
	files?: {
		[string]:                 _string
		[=~_outside | =~_folder]: null | error("must be the path of a file inside the workspace: relative, with no ..")
	}
	// Makes it a fresh repository whose only remote is a throwaway one.
	git?: _bool

	if git != _|_ if (git & true) != _|_ {
		files?: [=~#"(?i)^(\./+)*\.git(/|$)"#]: null | error("is in the repository that git makes; change that in setup")
	}
	if exclude != _|_ if from == _|_ {
		_unused: "exclude": exclude & null | error("has no effect without from")
	}
}
