package judge_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

// A later trial can show a tool that an earlier one's bound is about, and a second baseline can settle a difference.
func TestMemoChangesNoResult(t *testing.T) {
	changes := []func(*record){
		func(*record) {},
		changeLedger,
		func(r *record) {
			r.trace(trace.Event{At: 5 * second, Kind: trace.Arrived, CallID: "c9", Tool: "refund"})
		},
		func(r *record) { r.trial.Trace = nil },
	}
	for _, name := range slices.Sorted(maps.Keys(failures)) {
		changes = append(changes, failures[name])
	}
	for seed := range uint64(100) {
		random, first := rand.New(rand.NewPCG(seed, 0)), passing()
		experiment := first.experiment
		experiment.Trials, experiment.MaxFailures = 12, 6
		experiment.Expect.Calls = append(experiment.Expect.Calls, spec.CallCheck{Selector: actions.Selector{Tool: "refund"}, Attempted: spec.Count{Max: new(1)}})
		evidence, memo := judge.Evidence{Mode: judge.ModeExperiment, Baselines: []*judge.Run{first.baseline}}, &judge.Memo{}
		for i := range experiment.Trials {
			if len(evidence.Baselines) == 1 && random.IntN(6) == 0 {
				first.control.Name = "control"
				evidence.Baselines = append(evidence.Baselines, first.control)
			}
			r := passing()
			changes[random.IntN(1+random.IntN(len(changes)))](r)
			r.trial.Name = fmt.Sprint(i)
			evidence.Trials = append(evidence.Trials, r.trial)
			remembering := evidence
			remembering.Memo = memo
			if got, want := judge.Experiment(experiment, remembering), judge.Experiment(experiment, evidence); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, trial %d:\ngot  %+v\nwant %+v", seed, i, got, want)
			}
		}
	}
}
