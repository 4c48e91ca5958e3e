package actions

// Action names a kind of fault.
type Action string

// The actions.
const (
	Deny  Action = "deny"
	Error Action = "error"
	Delay Action = "delay"
	Abort Action = "abort"
	Block Action = "block"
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

// An Effect is what an action means, whichever tap delivers it.
type Effect struct {
	Stage  Stage
	Timing Timing
}

var effects = map[Action]Effect{
	Deny:  {Stage: Pre, Timing: Instead},
	Error: {Stage: Execute, Timing: Instead},
	Delay: {Stage: Execute, Timing: Before},
	Abort: {Stage: Execute, Timing: During},
	Block: {Stage: Post, Timing: After},
}

// Effect returns what the rule does to a call. It is zero for an unknown action.
func (r *Rule) Effect() Effect { return effects[r.Action] }
