package runner

import (
	"maps"
	"slices"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// A Forecast is what a plan costs, and the worst that it allows.
type Forecast struct {
	// Baselines and Injections count the runs of the agent when every experiment gets as far as it may.
	Baselines  int `json:"baselines"`
	Injections int `json:"injections"`
	// MaxAgentRuns adds the baselines that are retried, or that a failed sameAsBaseline calls for.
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
	for _, baseline := range shareBaselines(plan).all {
		if len(baseline.experiments) == 0 {
			continue
		}
		forecast.Baselines++
		baselines := 0
		for _, experiment := range baseline.experiments {
			trials, own := injections(experiment), 1+judge.PolicyOf(experiment).Tolerance()
			forecast.Injections += trials
			allow(trials, experiment.Safety)
			for _, rule := range experiment.Rules {
				forecast.MaxFaults += trials * rule.MaxInjections
			}
			if trials > 0 && comparesWithBaseline(experiment) {
				own++
			}
			baselines = max(baselines, own)
		}
		allow(baselines, baseline.experiments[0].Safety)
	}
	return forecast
}

// injections returns the most trials that an experiment runs.
func injections(experiment *spec.Experiment) int {
	if !experiment.Safety.Enabled || experiment.Safety.DryRun {
		return 0
	}
	return judge.PolicyOf(experiment).Trials
}

func comparesWithBaseline(experiment *spec.Experiment) bool {
	return slices.ContainsFunc(experiment.Expect.For(true), func(checks spec.Checks) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(checks.Files)), func(file spec.FileCheck) bool { return file.SameAsBaseline })
	})
}
