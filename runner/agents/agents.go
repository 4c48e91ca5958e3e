// Package agents says how each kind of agent is started and read.
package agents

import (
	"fmt"
	"slices"
	"time"

	"github.com/misfire-run/misfire/runner/agents/dsh"
	"github.com/misfire-run/misfire/runner/tap/hooks"
	"github.com/misfire-run/misfire/spec"
)

// A Setting is what a run gives its agent.
type Setting struct {
	// Experiment has had its placeholders expanded.
	Experiment *spec.Experiment
	// Home is the run's fresh home.
	Home string
	// Dir is a path outside the workspace and the home, at which a kind may make a folder.
	Dir string
	// MCPConfig is the path of an mcpServers file that leads through the tap.
	MCPConfig string
	// ModelURL and ModelName are empty when the agent uses its own model.
	ModelURL, ModelName string
	// APIKey is the value of the model's apiKeyEnv.
	APIKey string
	// Hook is the program that takes a hook's event to the tap.
	Hook []string
}

// Patience is how long a server or a model may keep an agent waiting, if the agent is to have time to recover.
func Patience(experiment *spec.Experiment) time.Duration {
	return max(min(time.Minute, time.Duration(experiment.Safety.Timeout)/4), time.Millisecond)
}

func (s *Setting) toolTimeout() time.Duration { return Patience(s.Experiment) }

// A Launch is how to run an agent in one Setting.
type Launch struct {
	Command []string
	// Env is for the agent alone, and wins over the spec's.
	Env map[string]string
	// Stdin is the path of the agent's input, if it has one.
	Stdin string
	// Hooks is set if the agent's built-in tools are tapped through hooks.
	Hooks *hooks.Dialect
	// Read, unless nil, makes sense of the agent's run. Without it, the output is the answer.
	Read func(*Ending) Report
}

// An Ending is what an agent leaves.
type Ending struct {
	ExitCode int
	// CallOpen says that a tap had not answered some call when the time ran out.
	TimedOut, CallOpen bool
	Stdout, Stderr     []byte
}

// A Report is what an agent's output says.
type Report struct {
	// Answer holds the final answer, and Log what a bundle may keep of the standard output.
	Answer, Log []byte
	// Calls are the calls that the output shows.
	Calls []*hooks.Account
	// Excuse explains an exit or a timeout that is not the agent's own doing.
	// Cause has the agent's words for it, unless those are on standard error.
	Excuse, Cause string
	// AwaitsModel says that the next move was the model's.
	AwaitsModel bool
	// NeedsServers says that the agent should have connected to every server.
	NeedsServers bool
}

const endpointFailed = "the model's endpoint failed"

// plain reports on an agent whose output is its answer.
func plain(e *Ending, excuse string, awaitsModel bool) Report {
	return Report{Answer: e.Stdout, Log: e.Stdout, Excuse: excuse, AwaitsModel: awaitsModel}
}

// A kind is one row of the table of agents.
type kind struct {
	// program is started unless the spec names another.
	program string
	// environment is fixed for all processes of a run, so that set-up finds the agent's home too.
	environment func(experiment *spec.Experiment, home string) map[string]string
	prepare     func(*Setting) (Launch, error)
}

var kinds = map[spec.AgentKind]kind{
	spec.KindBuiltin:  {prepare: builtin},
	spec.KindCommand:  {prepare: command},
	spec.KindDSH:      {program: "dsh", environment: dsh.Environment, prepare: deepSeekHarness},
	spec.KindClaude:   claude.kind(),
	spec.KindCodex:    codex.kind(),
	spec.KindGemini:   gemini.kind(),
	spec.KindOpenCode: openCode.kind(),
}

// Prepare returns how to run the experiment's agent.
func Prepare(setting *Setting) (Launch, error) {
	prepare := kinds[setting.Experiment.Agent.Kind].prepare
	if prepare == nil {
		return Launch{}, fmt.Errorf("unknown kind of agent %q", setting.Experiment.Agent.Kind)
	}
	launch, err := prepare(setting)
	launch.Command = slices.Concat(Program(setting.Experiment), launch.Command)
	return launch, err
}

// Program returns the command that the experiment's kind of agent starts with.
// It is empty for the built-in agent, which needs no other program.
func Program(experiment *spec.Experiment) spec.Command {
	if usual := kinds[experiment.Agent.Kind].program; usual != "" && len(experiment.Agent.Command) == 0 {
		return spec.Command{usual}
	}
	return experiment.Agent.Command
}

// Environment returns what the kind of agent fixes for all processes of a run, whatever the spec says.
func Environment(experiment *spec.Experiment, home string) spec.Environment {
	if environment := kinds[experiment.Agent.Kind].environment; environment != nil {
		return spec.Environment{Env: environment(experiment, home)}
	}
	return spec.Environment{}
}

func command(*Setting) (Launch, error) { return Launch{}, nil }
