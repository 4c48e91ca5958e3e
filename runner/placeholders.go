package runner

import (
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/spec"
)

// expand returns a copy of the experiment with placeholders replaced wherever
// they may stand. Oracles keep theirs, because they are known by their text.
func expand(experiment *spec.Experiment, values map[string]string) *spec.Experiment {
	expanded := *experiment
	expanded.Agent.Command = expandAll(experiment.Agent.Command, values)
	expanded.Agent.Env = expandAll(experiment.Agent.Env, values)
	expanded.Env = expandAll(experiment.Env, values)
	expanded.Servers = expandAll(experiment.Servers, values)
	expanded.Setup = expandAll(experiment.Setup, values)
	expanded.Teardown = expandAll(experiment.Teardown, values)
	expanded.Model = expandAll(experiment.Model, values)
	return &expanded
}

func expandAll[T any](value T, values map[string]string) T {
	return redact.Rewrite(value, func(text string) string { return spec.Expand(text, values) })
}
