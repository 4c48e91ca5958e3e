package judge

import (
	"slices"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// Phase says why the agent was run.
type Phase string

// The phases that run the agent.
const (
	Baseline  Phase = "baseline"
	Injection Phase = "injection"
)

// Ending says how a run of the agent ended.
type Ending string

// The endings. After any but Exited, the agent's exit code and output mean nothing.
const (
	Exited       Ending = "exited"
	TimedOut     Ending = "timeout"
	TooManyCalls Ending = "maxCalls"
	Interrupted  Ending = "interrupted"
	NotStarted   Ending = "notStarted"
)

// A Run is all that was observed of one run of the agent. It holds the outcomes
// of patterns and commands, because the text and the files are not kept.
type Run struct {
	// Name is the run's folder in the bundle.
	Name     string           `json:"name"`
	Phase    Phase            `json:"phase"`
	Started  time.Time        `json:"started"`
	Duration actions.Duration `json:"duration"`
	Ending   Ending           `json:"ending"`
	ExitCode int              `json:"exitCode"`
	// Complaint is the end of what the agent wrote to standard error.
	Complaint string `json:"complaint,omitzero"`

	// Problems are failures of anything but the agent. With one, the run proves nothing.
	Problems []string `json:"problems,omitempty"`
	// TeardownProblems leave the run's evidence standing, but not the state that the next run meets.
	TeardownProblems []string `json:"teardownProblems,omitempty"`

	Answer   Answer             `json:"answer"`
	Files    map[string]File    `json:"files,omitempty"`
	Commands map[string]Command `json:"commands,omitempty"`
	// Orphans is nil if it was not looked for.
	Orphans *Orphans `json:"orphans,omitzero"`

	Trace *trace.Summary `json:"-"`
}

// Answer is the agent's final answer.
type Answer struct {
	// Text is its beginning, for people.
	Text string `json:"text"`
	// Missing is set when the output held nothing that marks an answer.
	Missing bool `json:"missing,omitzero"`
	// Unread says why the answer could not be read, if so.
	Unread  string          `json:"unread,omitzero"`
	Matches map[string]bool `json:"matches,omitempty"`
}

// FileKind says what is at a path.
type FileKind string

// The kinds of file.
const (
	Absent  FileKind = "absent"
	Regular FileKind = "file"
	Folder  FileKind = "folder"
	Special FileKind = "special"
)

// A FileState identifies what is at a path. A folder's digest covers its whole tree.
type FileState struct {
	Kind   FileKind `json:"kind"`
	Bytes  int64    `json:"bytes,omitzero"`
	SHA256 string   `json:"sha256,omitzero"`
	// Unread says why the path could not be read, if so.
	Unread string `json:"unread,omitzero"`
}

// A File is what was observed of one path of the workspace.
type File struct {
	// Before is the state after set-up.
	Before  FileState       `json:"before"`
	After   FileState       `json:"after"`
	SHA512  string          `json:"sha512,omitzero"`
	Matches map[string]bool `json:"matches,omitempty"`
	// Changes maps the paths in a folder that the run changed to what they are now. It may be partial.
	Changes map[string]string `json:"changes,omitempty"`
}

// A Command is the outcome of an oracle.
type Command struct {
	ExitCode int `json:"exitCode"`
	// Output is the end of what it printed.
	Output string `json:"output,omitzero"`
	// Unfinished says why it has no exit code, if so.
	Unfinished string `json:"unfinished,omitzero"`
}

// Orphans names the programs that outlived the agent.
type Orphans struct {
	Programs []string `json:"programs"`
}

// Broken reports whether the run proves nothing, whatever it is checked for.
func (r *Run) Broken() bool { return r.problem() != "" }

// problem returns the first reason why the run proves nothing, or "".
func (r *Run) problem() string {
	switch {
	case r.Ending == Interrupted:
		return "the run was interrupted"
	case r.Trace == nil:
		return "the run has no trace"
	case len(r.Trace.Problems) > 0:
		return r.Trace.Problems[0]
	case len(r.Problems) > 0:
		return r.Problems[0]
	case r.Ending != Exited && !r.overran():
		return "the agent did not run"
	case slices.ContainsFunc(r.Trace.Calls, func(call *trace.Call) bool { return call.Ran != "" && !call.Executed }):
		return "the trace has a result of a call that never reached its tool"
	}
	return ""
}

func (r *Run) overran() bool { return r.Ending == TimedOut || r.Ending == TooManyCalls }
