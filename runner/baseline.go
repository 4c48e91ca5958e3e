package runner

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/observe"
	"github.com/misfire-run/misfire/spec"
)

// A sharedBaseline is the healthy runs of experiments that have the same one.
type sharedBaseline struct {
	key string
	// dir is the spec's folder that its oracles are told of, if it has any.
	dir string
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
		hasOracles := len(experiment.Expect.Commands)+len(experiment.Expect.Baseline.Commands) > 0
		if taken := byKey[key]; hasOracles && taken != nil && taken.dir != "" && taken.dir != experiment.Dir {
			key = fmt.Sprintf("%x", sha256.Sum256([]byte(key+experiment.Dir)))
		}
		if byKey[key] == nil {
			byKey[key] = &sharedBaseline{key: key}
		}
		baseline := byKey[key]
		baseline.users++
		if hasOracles {
			baseline.dir = experiment.Dir
		}
		if experiment.Safety.Enabled {
			baseline.experiments = append(baseline.experiments, experiment)
		}
		byExperiment[experiment] = baseline
	}
	return byExperiment
}

// healthy returns the experiment that the baseline runs as.
func (b *sharedBaseline) healthy() *spec.Experiment {
	experiment := *b.experiments[0]
	experiment.Dir = cmp.Or(b.dir, experiment.Dir)
	return &experiment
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
