package actions

import "time"

// A Rule says which calls get which action, and how often. Its fields have no
// defaults here: those live in the experiment schema.
type Rule struct {
	ID string `json:"id"`
	Selector
	Action Action `json:"action"`

	// AfterMatches skips this many matches; then the first and each Every-th is due.
	AfterMatches int `json:"afterMatches"`
	Every        int `json:"every"`
	// Probability is the share of due calls that trigger, from 0 to 1.
	Probability float64 `json:"probability"`
	// MaxInjections caps the rule for the life of one Engine.
	MaxInjections int `json:"maxInjections"`

	// Delay is the wait of the delay and abort actions.
	Delay Duration `json:"delay,omitzero"`
	// Message is the text that the agent is given.
	Message string `json:"message,omitzero"`
	// Code is the JSON-RPC error of reject. With HTTPStatus, it fails the HTTP request instead.
	Code       int      `json:"code,omitzero"`
	HTTPStatus int      `json:"httpStatus,omitzero"`
	RetryAfter Duration `json:"retryAfter,omitzero"`
	// AfterRun lets the tool run before a crash.
	AfterRun bool `json:"afterRun,omitzero"`
	Corruption

	// OnRecovery marks a rule for a tool that is only called after a failure.
	OnRecovery bool `json:"onRecovery,omitzero"`
}

// Duration is a time.Duration that is written as text, such as "1.5s".
type Duration time.Duration

func (d Duration) String() string { return time.Duration(d).String() }

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = Duration(parsed)
	return err
}
