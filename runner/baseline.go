package runner

import (
	"cmp"
	"slices"

	"github.com/misfire-run/misfire/spec"
)

// A sharedBaseline is the healthy runs of experiments that have the same one.
type sharedBaseline struct {
	// first names the experiment that the runs are named after.
	first string
	// dir is the spec's folder that its oracles are told of, if it has any.
	dir string
	// experiments are those that may start the agent.
	experiments []*spec.Experiment
	serial      bool

	// users counts the experiments that wait for a verdict, for which the runs named in kept stay in memory.
	users int
	kept  []string
}

// baselines finds the experiments that can share. The zero value has none.
type baselines struct {
	// all are in the order of their first experiments.
	all   []*sharedBaseline
	byKey map[string]*sharedBaseline
	of    map[*spec.Experiment]*sharedBaseline
}

func shareBaselines(plan *spec.Plan) *baselines {
	b := &baselines{}
	for i := range plan.Experiments {
		b.join(&plan.Experiments[i])
	}
	return b
}

func (b *baselines) join(experiment *spec.Experiment) *sharedBaseline {
	if b.byKey == nil {
		b.byKey, b.of = map[string]*sharedBaseline{}, map[*spec.Experiment]*sharedBaseline{}
	}
	key := experiment.BaselineKey()
	hasOracles := len(slices.Concat(experiment.Expect.Commands, experiment.Expect.Baseline.Commands)) > 0
	if taken := b.byKey[key]; hasOracles && taken != nil && taken.dir != "" && taken.dir != experiment.Dir {
		key += experiment.Dir
	}
	baseline := b.byKey[key]
	if baseline == nil {
		baseline = &sharedBaseline{first: experiment.Name}
		b.byKey[key], b.all = baseline, append(b.all, baseline)
	}
	if hasOracles {
		baseline.dir = experiment.Dir
	}
	if experiment.Safety.Enabled {
		baseline.experiments = append(baseline.experiments, experiment)
		baseline.serial = baseline.serial || !experiment.Parallel
	}
	b.of[experiment] = baseline
	return baseline
}

// healthy returns the experiment that the baseline runs as.
func (b *sharedBaseline) healthy() *spec.Experiment {
	experiment := *b.experiments[0]
	experiment.Dir, experiment.Parallel = cmp.Or(b.dir, experiment.Dir), !b.serial
	return &experiment
}
