package judge_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

func TestWilson(t *testing.T) {
	// These are 95% score intervals, to four places.
	for _, test := range []struct {
		passed, of int
		low, high  float64
	}{{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}} {
		if got := judge.Wilson(test.passed, test.of-test.passed); math.Abs(got.Low-test.low) > 1e-4 || math.Abs(got.High-test.high) > 1e-4 {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestPolicyCheck(t *testing.T) {
	for policy, want := range map[judge.Policy]string{
		{Trials: 35, MinPassRate: 0.9}: "", {Trials: 34, MinPassRate: 0.9}: "needs at least 35", {Trials: 2, MaxFailures: 2}: "must be less than trials",
	} {
		if err := policy.Check(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", policy, err)
		}
	}
}

// TestErrorRates simulates agents of a known pass rate, and stops as the runner does.
func TestErrorRates(t *testing.T) {
	const suites = 4000
	random := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		policy judge.Policy
		rate   float64
		// Each is the most that the verdict may come.
		pass, fail float64
	}{
		// At the threshold each verdict is wrong, which a 95% interval keeps near 2.5%.
		{judge.Policy{Trials: 35, MinPassRate: 0.9}, 0.9, 0.035, 0.065},
		{judge.Policy{Trials: 100, MinPassRate: 0.8}, 0.8, 0.035, 0.045},
		{judge.Policy{Trials: 100, MinPassRate: 0.8}, 0.7, 0.001, 1},
		{judge.Policy{Trials: 100, MinPassRate: 0.8}, 0.9, 1, 0.001},
		{judge.Policy{Trials: 10, MaxFailures: 1}, 0.5, 0.02, 1},
		{judge.Policy{Trials: 10, MaxFailures: 1}, 0.99, 1, 0.01},
	} {
		verdicts, runs := map[judge.Verdict]float64{}, 0
		for range suites {
			var early judge.Verdict
			passed, failed := 0, 0
			for left := test.policy.Trials - 1; left >= 0; left-- {
				if random.Float64() < test.rate {
					passed++
				} else {
					failed++
				}
				if early == "" && test.policy.Settled(passed, failed, left) {
					early, runs = test.policy.Verdict(passed, failed), runs+passed+failed
				}
			}
			if whole := test.policy.Verdict(passed, failed); early != whole {
				t.Fatalf("%+v: stopping early gave %s, and going on %s", test.policy, early, whole)
			}
			verdicts[early] += 1.0 / suites
		}
		t.Logf("%+v at %g: PASS %.3f, FAIL %.3f, %.1f trials", test.policy, test.rate, verdicts[judge.Pass], verdicts[judge.Fail], float64(runs)/suites)
		if verdicts[judge.Pass] > test.pass+1e-9 || verdicts[judge.Fail] > test.fail+1e-9 {
			t.Errorf("%+v at %g: %v", test.policy, test.rate, verdicts)
		}
	}
}

// TestTrials plays runs to the judge for as long as it asks. They are passed, failed,
// unobserved, broken or with no fault, and those before the colon are baselines.
func TestTrials(t *testing.T) {
	for _, test := range []struct {
		policy     judge.Policy
		runs, want string
	}{
		{judge.Policy{Trials: 3}, "p:ppp", "PASS: 3 of 3 trials passed (100%; 95% interval 43.8% to 100%), within maxFailures 0"},
		{judge.Policy{Trials: 9}, "p:pf", "FAIL: 1 of 2 trials passed (50%; 95% interval 9.5% to 90.5%), past maxFailures 0: the agent exited with 1, not 0; stopped early, as the other 7 trials could not"},
		{judge.Policy{Trials: 5, MaxFailures: 2}, "p:pfpp", "PASS: 3 of 4 trials passed"},
		{judge.Policy{Trials: 3}, "p:nnp", "PASS: 1 of 1 trial passed"},
		{judge.Policy{Trials: 2}, "p:nn", "INCONCLUSIVE: no trial counted: rule flaky never fired"},
		{judge.Policy{Trials: 3, MaxFailures: 1}, "p:nfn", "INCONCLUSIVE: 0 of 1 trial passed (0%; 95% interval 0% to 79.3%): no trial passed"},
		{judge.Policy{Trials: 3, MaxFailures: 1}, "p:bp", "the injection broke"},
		{judge.Policy{Trials: 3, MaxFailures: 1}, "p:bff", "FAIL"},
		{judge.Policy{Trials: 3, MaxFailures: 1}, "p:upp", "a check was not observed"},
		{judge.Policy{Trials: 3, MaxFailures: 1}, "fp:pp", "PASS"},
		{judge.Policy{Trials: 3, MaxFailures: 1}, "ff:", "INCONCLUSIVE: the baseline failed"},
		{judge.Policy{Trials: 4, MinPassRate: 0.5}, "p:pppp", "at or above minPassRate 50%"},
		{judge.Policy{Trials: 4, MinPassRate: 0.5}, "p:pf", "INCONCLUSIVE: 1 of 2 trials passed (50%; 95% interval 9.5% to 90.5%): the interval holds minPassRate 50%; stopped early"},
		{judge.Policy{Trials: 5, MinPassRate: 0.5}, "p:ppnp", "INCONCLUSIVE: 4 of 5 trials had run"},
		{judge.Policy{Trials: 35, MinPassRate: 0.9}, "p:fffffff", "below minPassRate 90%"},
	} {
		experiment := passing().experiment
		experiment.Trials, experiment.MaxFailures, experiment.MinPassRate = test.policy.Trials, test.policy.MaxFailures, test.policy.MinPassRate
		evidence := judge.Evidence{Mode: judge.ModeExperiment}
		baselines, trials, _ := strings.Cut(test.runs, ":")
		for i, kind := range baselines + trials {
			r := passing()
			run, list, phase := r.trial, &evidence.Trials, judge.Injection
			if i < len(baselines) {
				run, list, phase = r.baseline, &evidence.Baselines, judge.Baseline
			}
			if needs := judge.Experiment(experiment, evidence).Needs; needs != phase {
				t.Errorf("%s: before run %d the judge needs %q", test.runs, i+1, needs)
			}
			switch kind {
			case 'f':
				run.ExitCode = 1
			case 'u':
				run.Orphans = nil
			case 'b':
				run.Problems = []string{"the server died"}
			case 'n':
				run.ExitCode, run.Trace = 1, trace.Summarize(slices.DeleteFunc(r.events, func(e trace.Event) bool { return e.Kind == trace.Decided }))
			}
			*list = append(*list, run)
		}
		result := judge.Experiment(experiment, evidence)
		if got := string(result.Verdict) + ": " + result.Reason; !strings.Contains(got, test.want) || (result.Needs != "") != strings.Contains(got, "had run") {
			t.Errorf("%s: got %s (needs %q)\nwant %s", test.runs, got, result.Needs, test.want)
		}
		if test.runs == "p:pfpp" && !slices.Equal(result.Statistics.PassK, []judge.PassK{{K: 1, Rate: 0.75}, {K: 2, Rate: 0.5}, {K: 3, Rate: 0.25}}) {
			t.Errorf("pass^k is %v", result.Statistics.PassK)
		}
	}
}
