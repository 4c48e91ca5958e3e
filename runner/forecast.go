package runner

import (
	"maps"
	"slices"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/spec"
)

// A Forecast is what a plan costs, and the worst that it allows.
type Forecast struct {
	// Baselines and Injections count the runs of the agent when every experiment gets as far as it may.
	Baselines  int `json:"baselines"`
	Injections int `json:"injections"`
	// MaxAgentRuns adds the second baselines that a failed sameAsBaseline calls for.
	MaxAgentRuns int              `json:"maxAgentRuns"`
	MaxFaults    int              `json:"maxFaults"`
	MaxCalls     int              `json:"maxCalls"`
	MaxAgentTime actions.Duration `json:"maxAgentTime"`
}

// Predict returns the forecast of a plan. It starts nothing.
func Predict(plan *spec.Plan) Forecast {
	var forecast Forecast
	allow := func(runs int, safety spec.Safety) {
		forecast.MaxAgentRuns += runs
		forecast.MaxCalls += runs * safety.MaxCalls
		forecast.MaxAgentTime += actions.Duration(time.Duration(runs) * time.Duration(safety.Timeout))
	}
	counted := map[*sharedBaseline]bool{}
	for _, baseline := range shareBaselines(plan) {
		if counted[baseline] || len(baseline.experiments) == 0 {
			continue
		}
		counted[baseline] = true
		forecast.Baselines++
		baselines := 1
		for _, experiment := range baseline.experiments {
			if experiment.Safety.DryRun {
				continue
			}
			forecast.Injections++
			allow(1, experiment.Safety)
			for _, rule := range experiment.Rules {
				forecast.MaxFaults += rule.MaxInjections
			}
			if comparesWithBaseline(experiment) {
				baselines = 2
			}
		}
		allow(baselines, baseline.experiments[0].Safety)
	}
	return forecast
}

func comparesWithBaseline(experiment *spec.Experiment) bool {
	return slices.ContainsFunc(experiment.Expect.For(true), func(checks spec.Checks) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(checks.Files)), func(file spec.FileCheck) bool { return file.SameAsBaseline })
	})
}
