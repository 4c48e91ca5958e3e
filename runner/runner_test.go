package runner_test

import (
	"cmp"
	"path/filepath"
	"testing"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// TestExamples runs the examples that need only Go. The interop tests run the others.
func TestExamples(t *testing.T) {
	plan, err := spec.Load(t.Context(), "../examples/...")
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]judge.Verdict{"retry": judge.Pass, "double-payment": judge.Fail}
	folders := map[string][]spec.Experiment{}
	for _, experiment := range plan.Experiments {
		if folder := filepath.Base(experiment.Dir); needsOnlyGo(&experiment) {
			folders[folder] = append(folders[folder], experiment)
		}
	}
	for folder := range want {
		if folders[folder] == nil {
			t.Errorf("examples/%s was not run", folder)
		}
	}
	for folder, experiments := range folders {
		t.Run(folder, func(t *testing.T) {
			report, err := runner.Run(t.Context(), &spec.Plan{Experiments: experiments}, runner.Options{Out: t.TempDir()})
			if err != nil {
				t.Fatal(err)
			}
			if verdict := cmp.Or(want[folder], judge.Pass); report.Verdict != verdict {
				t.Errorf("got %s, want %s: %+v", report.Verdict, verdict, report.Experiments)
			}
		})
	}
}

func needsOnlyGo(experiment *spec.Experiment) bool {
	for _, server := range experiment.Servers {
		if server.Builtin == "" {
			return false
		}
	}
	return experiment.Agent.Kind == spec.KindBuiltin && experiment.Model.Scripted()
}

func BenchmarkRun(b *testing.B) {
	plan, err := spec.Load(b.Context(), "../examples/retry")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		report, err := runner.Run(b.Context(), plan, runner.Options{Out: b.TempDir()})
		if err != nil || report.Verdict != judge.Pass {
			b.Fatal(report, err)
		}
	}
}
