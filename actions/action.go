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
