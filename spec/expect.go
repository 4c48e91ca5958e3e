package spec

import "github.com/misfire-run/misfire/actions"

// Expect holds the checks for every phase, and those for one phase only.
type Expect struct {
	Checks
	Baseline Checks `json:"baseline,omitzero"`
	Faulted  Checks `json:"faulted,omitzero"`
}

// For returns the checks that apply to a run with faults, or to one without.
func (e *Expect) For(faulted bool) []Checks {
	if faulted {
		return []Checks{e.Checks, e.Faulted}
	}
	return []Checks{e.Checks, e.Baseline}
}

// Checks is a set of checks on one run of the agent.
type Checks struct {
	// ExitCode is nil where the spec names none.
	ExitCode    *int                 `json:"exitCode,omitzero"`
	MaxDuration actions.Duration     `json:"maxDuration,omitzero"`
	Output      Patterns             `json:"output,omitzero"`
	Calls       []CallCheck          `json:"calls,omitempty"`
	Files       map[string]FileCheck `json:"files,omitempty"`
	Commands    []CommandCheck       `json:"commands,omitempty"`
	NoOrphans   bool                 `json:"noOrphans,omitzero"`
}

// Patterns are RE2 patterns that a text must, and must not, contain.
type Patterns struct {
	Matches    PatternList `json:"matches,omitempty"`
	NotMatches PatternList `json:"notMatches,omitempty"`
}

// A PatternList holds RE2 patterns.
type PatternList []string

// A CallCheck bounds the calls that its selector picks.
type CallCheck struct {
	actions.Selector
	Attempted Count            `json:"attempted,omitzero"`
	Executed  Count            `json:"executed,omitzero"`
	Succeeded Count            `json:"succeeded,omitzero"`
	Cancelled Count            `json:"cancelled,omitzero"`
	MinGap    actions.Duration `json:"minGap,omitzero"`
}

// A Count is an inclusive range. Max is nil where there is no upper bound.
type Count struct {
	Min int  `json:"min,omitzero"`
	Max *int `json:"max,omitzero"`
}

// A FileCheck describes a path in the finished workspace.
type FileCheck struct {
	Exists *bool `json:"exists,omitzero"`
	Patterns
	SHA256         string `json:"sha256,omitzero"`
	SHA512         string `json:"sha512,omitzero"`
	Unchanged      bool   `json:"unchanged,omitzero"`
	SameAsBaseline bool   `json:"sameAsBaseline,omitzero"`
}

// A CommandCheck is the user's own oracle.
type CommandCheck struct {
	Command  Command `json:"command"`
	ExitCode int     `json:"exitCode"`
}
