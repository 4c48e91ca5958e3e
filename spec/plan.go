package spec

import (
	"encoding/json"

	"github.com/misfire-run/misfire/actions"
)

// A Plan is a list of experiments. One from [Load] is valid, and has every default filled in.
// One that is built or changed by hand is not validated and gets no defaults.
//
// Most callers need only [Load], the Plan with its [Experiment] values, and [Init] to write
// a first spec. The package's other functions serve the runner and the misfire command.
type Plan struct {
	Experiments []Experiment `json:"experiments"`
}

// An Experiment is one task, the faults to inject into it, and what must hold.
type Experiment struct {
	Name string `json:"name"`
	// Source is the path argument that loads this experiment again, as the user would type it.
	Source string `json:"source"`
	// SourceFlags, for an experiment that was made from flags, are the flags that make it again.
	SourceFlags []string `json:"sourceFlags,omitempty"`
	Hypothesis  string   `json:"hypothesis,omitzero"`
	Tags        []string `json:"tags,omitempty"`

	// Dir is the absolute path of the spec's folder.
	Dir   string `json:"dir"`
	Task  string `json:"task"`
	Agent Agent  `json:"agent"`
	// Model is nil when the agent uses its own.
	Model *Model `json:"model,omitzero"`
	Environment
	Servers   map[string]Server `json:"servers,omitempty"`
	Workspace Workspace         `json:"workspace,omitzero"`
	Setup     []Command         `json:"setup,omitempty"`
	Teardown  []Command         `json:"teardown,omitempty"`

	// Parallel says whether the experiment's runs may overlap with any other.
	Parallel bool `json:"parallel"`
	// Trials is how often the agent may be run under fault. MaxFailures of them may
	// fail or, if MinPassRate is not zero, as many as that rate allows.
	Trials      int     `json:"trials"`
	MaxFailures int     `json:"maxFailures"`
	MinPassRate float64 `json:"minPassRate,omitzero"`

	Seed   string         `json:"seed"`
	Safety Safety         `json:"safety"`
	Rules  []actions.Rule `json:"rules"`
	Expect Expect         `json:"expect"`
}

// A Command is a program and its arguments. It runs with no shell, and may hold
// placeholders. A program with a relative path has been made absolute.
type Command []string

// Environment is what a process gets beside the fixed environment.
type Environment struct {
	// Env holds fixed variables, whose values may hold placeholders.
	Env map[string]string `json:"env,omitempty"`
	// PassEnv names variables that are handed through from the caller.
	PassEnv []string `json:"passEnv,omitempty"`
}

// AgentKind says how an agent is started.
type AgentKind string

// The agent kinds.
const (
	KindBuiltin  AgentKind = "builtin"
	KindCommand  AgentKind = "command"
	KindDSH      AgentKind = "dsh"
	KindClaude   AgentKind = "claude"
	KindCodex    AgentKind = "codex"
	KindGemini   AgentKind = "gemini"
	KindOpenCode AgentKind = "opencode"
)

// Agent is the program under test.
type Agent struct {
	Kind    AgentKind `json:"kind"`
	Command Command   `json:"command,omitempty"`
	// Args are further options for the program that the kind starts.
	Args []string `json:"args,omitempty"`
	// Tools are built-in tools that the agent may use, beside those that the experiment names elsewhere.
	Tools []string `json:"tools,omitempty"`
	// Profile, Patches and CodeMode are for KindDSH. Patches holds absolute paths.
	Profile  string   `json:"profile,omitzero"`
	Patches  []string `json:"patches,omitempty"`
	CodeMode bool     `json:"codeMode,omitzero"`
	// Home maps a path in the fresh home to the absolute path of what is copied there.
	Home map[string]string `json:"home,omitempty"`
	// AnswerPattern picks the final answer out of the output: its last match,
	// or the first group of that match if it has one.
	AnswerPattern string `json:"answerPattern,omitzero"`
	Environment
}

// Model is either a script or a real endpoint.
type Model struct {
	Script    []Step `json:"script,omitempty"`
	URL       string `json:"url,omitzero"`
	Name      string `json:"name,omitzero"`
	APIKeyEnv string `json:"apiKeyEnv,omitzero"`
}

// Scripted reports whether the model is a script. It is false for a nil Model.
func (m *Model) Scripted() bool { return m != nil && len(m.Script) > 0 }

// A Step of the scripted model calls a tool, runs code, or says the final answer.
type Step struct {
	Call      string          `json:"call,omitzero"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	// Code is a program for DSH's Code Mode. Running it is a call like any other.
	Code string `json:"code,omitzero"`
	// Until is a pattern. The call is repeated until its result matches, at most Attempts times.
	Until    string `json:"until,omitzero"`
	Attempts int    `json:"attempts,omitzero"`
	// Otherwise is followed when the attempts are spent. Text in a spec becomes one Say step.
	Otherwise Steps `json:"otherwise,omitempty"`

	Say string `json:"say,omitzero"`
}

// Steps are followed in order.
type Steps []Step

// Transport is how an agent reaches a server.
type Transport string

// The transports. SSE is the two-endpoint one of 2024-11-05.
const (
	Stdio Transport = "stdio"
	HTTP  Transport = "http"
	SSE   Transport = "sse"
)

// Server is an MCP server: a command, the name of a built-in one, or a URL. All its
// texts may hold placeholders. Those of serversFrom are among an experiment's servers.
type Server struct {
	Command   Command           `json:"command,omitempty"`
	Builtin   string            `json:"builtin,omitzero"`
	URL       string            `json:"url,omitzero"`
	Headers   map[string]string `json:"headers,omitempty"`
	Transport Transport         `json:"transport,omitzero"`
	Environment
}

// Workspace describes the folder that each run of the agent gets a copy of.
type Workspace struct {
	// From is the absolute path of a folder to copy.
	From string `json:"from,omitzero"`
	// Exclude holds patterns of what is left out of From.
	Exclude []string `json:"exclude,omitempty"`
	// Files maps a relative path to its text.
	Files map[string]string `json:"files,omitempty"`
	// Git makes the folder a repository with a throwaway remote.
	Git bool `json:"git,omitzero"`
}

// Safety holds the opt-ins and bounds of an experiment.
type Safety struct {
	Enabled             bool             `json:"enabled"`
	DryRun              bool             `json:"dryRun"`
	AllowGlobalWildcard bool             `json:"allowGlobalWildcard"`
	AllowRemote         bool             `json:"allowRemote"`
	MaxInjections       int              `json:"maxInjections"`
	MaxDelay            actions.Duration `json:"maxDelay"`
	Timeout             actions.Duration `json:"timeout"`
	MaxCalls            int              `json:"maxCalls"`
	RecordResults       bool             `json:"recordResults"`
}
