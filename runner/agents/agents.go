// Package agents says how each kind of agent is started and read.
package agents

import (
	"fmt"

	"github.com/misfire-run/misfire/runner/agents/dsh"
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
}

// A Launch is how to run an agent in one Setting.
type Launch struct {
	Command []string
	// Excuse, unless nil, explains an exit or a timeout that is not the agent's own doing, or returns "".
	Excuse func(exitCode int) string
}

var kinds = map[spec.AgentKind]func(*Setting) (Launch, error){
	spec.KindBuiltin: builtin,
	spec.KindCommand: command,
	spec.KindDSH:     deepSeekHarness,
}

// Prepare returns how to run the experiment's agent.
func Prepare(setting *Setting) (Launch, error) {
	prepare := kinds[setting.Experiment.Agent.Kind]
	if prepare == nil {
		return Launch{}, fmt.Errorf("unknown kind of agent %q", setting.Experiment.Agent.Kind)
	}
	return prepare(setting)
}

// Program returns the command that the experiment's kind of agent starts with.
// It is empty for the built-in agent, which needs no other program.
func Program(experiment *spec.Experiment) spec.Command {
	if agent := experiment.Agent; agent.Kind == spec.KindDSH && len(agent.Command) == 0 {
		return spec.Command{"dsh"}
	}
	return experiment.Agent.Command
}

// Environment returns what the kind of agent fixes for all processes of a run, whatever the spec says.
func Environment(experiment *spec.Experiment, home string) spec.Environment {
	if experiment.Agent.Kind == spec.KindDSH {
		return spec.Environment{Env: dsh.Environment(experiment, home)}
	}
	return spec.Environment{}
}

func command(setting *Setting) (Launch, error) {
	return Launch{Command: setting.Experiment.Agent.Command}, nil
}
