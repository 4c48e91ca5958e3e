package runner_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// flakyPlan has agents that give up in some trials, which their seeds decide.
func flakyPlan(t *testing.T) *spec.Plan {
	plan, err := spec.Load(t.Context(), "../examples/retry")
	if err != nil {
		t.Fatal(err)
	}
	e := plan.Experiments[0]
	e.Model.Script[0].Attempts, e.Rules[0].Probability, e.Rules[0].MaxInjections = 2, 0.5, 2
	plan.Experiments = nil
	for i := range 6 {
		e.Name, e.Seed, e.Trials, e.MaxFailures = fmt.Sprint("flaky-", i), fmt.Sprint(i), 8, i%3
		plan.Experiments = append(plan.Experiments, e)
	}
	return plan
}

func TestResultsDependNeitherOnJobsNorOnResuming(t *testing.T) {
	plan := flakyPlan(t)
	run := func(options runner.Options) (results []string) {
		report, err := runner.Run(t.Context(), plan, options)
		if err != nil {
			t.Fatal(err)
		}
		if options.MaxRuns == 0 && (report.Count(judge.Pass) == 0 || report.Count(judge.Fail) == 0) {
			t.Errorf("the agents are not flaky: %+v", report.Experiments)
		}
		for _, e := range report.Experiments {
			results = append(results, fmt.Sprintln(e.Name, e.Verdict, e.Statistics, e.Rules))
			for _, trial := range e.Trials {
				results = append(results, fmt.Sprintln(trial.Run, trial.Outcome))
			}
		}
		return results
	}
	want := run(runner.Options{Out: t.TempDir(), Jobs: 1})
	stopped := t.TempDir()
	run(runner.Options{Out: stopped, Jobs: 3, MaxRuns: 15})
	for _, options := range []runner.Options{{Out: t.TempDir(), Jobs: 16}, {Out: stopped, Jobs: 5, Resume: true}} {
		if got := run(options); !slices.Equal(got, want) {
			t.Errorf("%d jobs give\n%s\nand one gives\n%s", options.Jobs, got, want)
		}
	}
}
