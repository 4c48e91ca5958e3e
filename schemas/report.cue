package schemas

// #Report is the report.json of a bundle.
#Report: {
	schemaVersion!: 1
	verdict!:       #Verdict
	// How often an agent was started.
	agentRuns!:      int & >=0
	mode!:           "baseline" | "dry-run" | "experiment"
	interrupted!:    bool
	misfireVersion!: string
	started!:        string
	duration!:       string
	// Why experiments were left unfinished.
	stopped?: string
	// The runs that were taken over from before a resume. agentRuns includes them.
	resumedRuns?: int & >=1
	// The parts of a sharded suite that the report covers.
	shards?: {held!: [...int & >=1], of!: int & >=1}
	// What keeps the whole from a PASS, whatever its experiments say: a missing shard, say.
	problems?: [...string]
	// Faults that were considered and never run, by tool and action. No verdict rests on them.
	untried?: [...{tool!: string, server?: string, action!: string, count!: int & >=1}]
	experiments!: [...#ReportedExperiment]
	runs!: [...#ReportedRun]
}

#Verdict: "PASS" | "FAIL" | "INCONCLUSIVE"

#ReportedExperiment: {
	name!:    string
	verdict!: #Verdict
	// One line.
	reason!: =~"^[^\n]+$"
	// What to do about an INCONCLUSIVE.
	next?:       string
	hypothesis?: string
	tags?: [...string]
	task!:          string
	agent!:         string
	scriptedModel!: bool
	// A shell command that runs this experiment alone.
	reproduce!: string

	rules!: [...{
		id!:     string
		action!: string
		// The rule's selector, in words.
		calls!: string
		// The calls of the baseline that the selector picks.
		fitted!: int & >=0
		// The faults that the rule delivered, in all trials.
		delivered!: int & >=0
	}]
	baseline?: #JudgedRun
	dryRun?: {
		passed!: bool
		decisions?: [...#Decision]
	}
	trials?: [...#JudgedRun]
	// For an experiment with more than one trial.
	statistics?: {
		planned!: int & >=2
		// The trials that delivered a fault and then passed or failed.
		counted!: int & >=0
		passed!:  int & >=0
		failed!:  int & >=0
		// Set when the remaining trials could not have changed the verdict.
		stoppedEarly!: bool
		passRate?:     _share
		// The 95% Wilson interval of the rate.
		interval?: {low!: _share, high!: _share}
		// The chance that k trials all pass.
		passK?: [...{k!: int & >=1, rate!: _share}]
	}
	// The run that showed whether two baselines agree.
	control?: string
}

#JudgedRun: {
	// The name of an entry of runs.
	run!: string
	// For a trial: how it ended, and why in one line.
	outcome?: "passed" | "failed" | "unobserved" | "broken" | "noFault"
	reason?:  string
	checks?: [...{
		check!:  string
		status!: "held" | "failed" | "unobserved"
		detail!: string
	}]
	decisions?: [...#Decision]
}

// #Decision says that a rule triggered on a call.
#Decision: {
	ruleId!: string
	action!: string
	// The stage of the call.
	phase!:        "pre" | "execute" | "post"
	tool!:         string
	callId!:       string
	rootCallId!:   string
	nested!:       bool
	matchIndex!:   int & >=1
	triggerIndex!: int & >=1
	probability!:  >=0 & <=1
	sample!:       >=0 & <1
	fingerprint!:  string
	dryRun!:       bool
	injected!:     bool
	message!:      string
	// Why the fault was not delivered.
	obstacle?: string
}

#ReportedRun: {
	// The run's folder under runs/.
	name!:     string
	phase!:    "baseline" | "injection"
	ending!:   "exited" | "timeout" | "maxCalls" | "interrupted" | "notStarted"
	exitCode!: int
	duration!: string
	// The beginning of the final answer.
	answer!:    string
	callCount!: int & >=0
	// The calls around the first fault. The trace has all.
	calls?: [...{
		callId!:    string
		server?:    string
		tool!:      string
		nested?:    true
		arguments!: string
		at!:        string
		closedAt?:  string
		faults?: [...string]
		executed!: bool
		// What the tool answered, and what the agent got.
		ran?:       #Outcome
		answer?:    #Outcome
		text?:      string
		cancelled?: true
		// The earlier call, with the same tool and arguments, that had given the agent no sound result.
		retryOf?: string
	}]
}

_share: number & >=0 & <=1

#Outcome: "success" | "error" | "protocolError"
