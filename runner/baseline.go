package runner

import (
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/observe"
	"github.com/misfire-run/misfire/spec"
)

// A sharedBaseline is the healthy runs of experiments that have the same one.
type sharedBaseline struct {
	key string
	// experiments are those that may start the agent.
	experiments []*spec.Experiment
	users       int
	runs        []*judge.Run
}

func shareBaselines(plan *spec.Plan) map[*spec.Experiment]*sharedBaseline {
	byKey := map[string]*sharedBaseline{}
	byExperiment := map[*spec.Experiment]*sharedBaseline{}
	for i := range plan.Experiments {
		experiment := &plan.Experiments[i]
		key := experiment.BaselineKey()
		if byKey[key] == nil {
			byKey[key] = &sharedBaseline{key: key}
		}
		baseline := byKey[key]
		baseline.users++
		if experiment.Safety.Enabled {
			baseline.experiments = append(baseline.experiments, experiment)
		}
		byExperiment[experiment] = baseline
	}
	return byExperiment
}

func (b *sharedBaseline) probes() *observe.Probes {
	return observe.NewProbes(judge.Baseline, b.experiments...)
}

// leave frees the traces once the last experiment has been judged.
func (b *sharedBaseline) leave() {
	if b.users--; b.users == 0 {
		b.runs = nil
	}
}
