package runner

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/misfire-run/misfire/spec"
)

func TestShardsAreWholeBalancedAndInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		plan, tasks, count := &spec.Plan{}, 1+random.IntN(30), 1+random.IntN(8)
		for i := range 1 + random.IntN(120) {
			plan.Experiments = append(plan.Experiments, spec.Experiment{
				Name: fmt.Sprint("e", i), Task: fmt.Sprint(random.IntN(tasks)), Trials: 1 + random.IntN(3), Safety: spec.Safety{Enabled: true},
			})
		}
		shuffled := &spec.Plan{Experiments: slices.Clone(plan.Experiments)}
		slices.Reverse(shuffled.Experiments)
		whole := Predict(plan)
		var names []string
		baselines, heaviest := 0, 0
		for index := 1; index <= count; index++ {
			part, _ := Shard{index, count}.Of(plan)
			again, _ := Shard{index, count}.Of(shuffled)
			slices.Reverse(again.Experiments)
			if !slices.EqualFunc(part.Experiments, again.Experiments, func(a, b spec.Experiment) bool { return a.Name == b.Name }) {
				t.Fatal("the split depends on the order")
			}
			if len(part.Experiments) == 0 && count <= len(plan.Experiments) {
				t.Fatalf("shard %d/%d of %d experiments is empty", index, count, len(plan.Experiments))
			}
			for _, experiment := range part.Experiments {
				names = append(names, experiment.Name)
			}
			forecast := Predict(part)
			baselines, heaviest = baselines+forecast.Baselines, max(heaviest, forecast.Baselines+forecast.Injections)
		}
		slices.Sort(names)
		if len(names) != len(plan.Experiments) || len(slices.Compact(names)) != len(names) {
			t.Fatalf("the shards hold %v", names)
		}
		if share := (whole.Baselines + whole.Injections) / count; heaviest > share*3/2+4 || baselines > whole.Baselines+2*count {
			t.Errorf("%d shards of %+v: the heaviest has %d runs, and all have %d baselines", count, whole, heaviest, baselines)
		}
	}
}
