package actions

// Action names a kind of fault.
type Action string

// The actions. Rule.Effect says when each acts, and what the agent gets.
const (
	Deny    Action = "deny"    // A policy refuses the call.
	Error   Action = "error"   // The tool fails without running.
	Delay   Action = "delay"   // The tool runs late.
	Abort   Action = "abort"   // The running tool is asked to stop, and fails.
	Block   Action = "block"   // The tool runs, and an error takes the place of its result.
	Hang    Action = "hang"    // The tool does not run, and no answer comes.
	Reject  Action = "reject"  // The protocol fails.
	Crash   Action = "crash"   // The server dies.
	Drop    Action = "drop"    // The tool runs, and no answer comes.
	Corrupt Action = "corrupt" // The tool runs, and its result is made wrong.
)

// Stage is a point in the life of a call at which rules are tried.
type Stage string

// The stages, in the order in which a call passes them.
const (
	Pre     Stage = "pre"
	Execute Stage = "execute"
	Post    Stage = "post"
)

// Timing places a fault in relation to the run of the tool.
type Timing int

const (
	// Instead means that the tool does not run.
	Instead Timing = iota + 1
	// Before means that the call waits for the rule's delay and then goes on untouched.
	Before
	// During means that the tool is asked to stop after the rule's delay.
	During
	// After means that the tool runs to its end and the fault takes the place of its result.
	After
)

// Reply is what the agent gets in place of the tool's result.
type Reply int

// The replies. A delay has none: the agent gets the real result.
const (
	ToolError Reply = iota + 1
	// Breakdown is a failure of the protocol or the connection.
	Breakdown
	WrongResult
	Silence
)

// An Effect is what an action means, whichever tap delivers it.
type Effect struct {
	Stage  Stage
	Timing Timing
	Reply  Reply
}

var effects = map[Action]Effect{
	Deny:    {Pre, Instead, ToolError},
	Error:   {Execute, Instead, ToolError},
	Delay:   {Stage: Execute, Timing: Before},
	Abort:   {Execute, During, ToolError},
	Block:   {Post, After, ToolError},
	Hang:    {Execute, Instead, Silence},
	Reject:  {Execute, Instead, Breakdown},
	Crash:   {Execute, Instead, Breakdown},
	Drop:    {Post, After, Silence},
	Corrupt: {Post, After, WrongResult},
}

// Effect returns what the rule does to a call. It is zero for an unknown action.
func (r *Rule) Effect() Effect {
	effect := effects[r.Action]
	if r.Action == Crash && r.AfterRun {
		effect.Timing = After
	}
	if r.Action == Corrupt && r.Malformed {
		effect.Reply = Breakdown
	}
	return effect
}
