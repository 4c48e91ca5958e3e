package runner

import (
	"maps"
	"os"
	"slices"

	"github.com/misfire-run/misfire/runner/internal/rewrite"
	"github.com/misfire-run/misfire/spec"
)

// expand returns a copy of the experiment with placeholders replaced wherever
// they may stand. Oracles keep theirs, because they are known by their text,
// and so does the model's script, which is expanded as it is followed.
func expand(experiment *spec.Experiment, values map[string]string) *spec.Experiment {
	expanded := *experiment
	expanded.Agent.Command = expandAll(experiment.Agent.Command, values)
	expanded.Agent.Args = expandAll(experiment.Agent.Args, values)
	expanded.Agent.Env = expandAll(experiment.Agent.Env, values)
	expanded.Env = expandAll(experiment.Env, values)
	expanded.Servers = expandAll(experiment.Servers, withVariables(values, experiment))
	expanded.Setup = expandAll(experiment.Setup, values)
	expanded.Teardown = expandAll(experiment.Teardown, values)
	return &expanded
}

func expandAll[T any](value T, values map[string]string) T {
	return rewrite.Text(value, func(text string) string { return spec.Expand(text, values) })
}

// withVariables adds the caller's variables that the servers ask for. It makes a copy, because the agent is given values.
func withVariables(values map[string]string, experiment *spec.Experiment) map[string]string {
	values = maps.Clone(values)
	for _, server := range experiment.Servers {
		for _, name := range serverVariables(server) {
			if value := os.Getenv(name); value != "" {
				values[spec.PlaceholderEnv+name] = value
			}
		}
	}
	return values
}

func serverVariables(server spec.Server) []string {
	return spec.Variables(slices.Concat(
		[]string{server.URL}, server.Command, slices.Collect(maps.Values(server.Headers)), slices.Collect(maps.Values(server.Env)),
	)...)
}
