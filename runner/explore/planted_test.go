package explore

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/explore/internal/planted"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

const unbounded = 1 << 20

func loadPlanted(t testing.TB, agent planted.Agent, mended bool) (*spec.Experiment, error) {
	text, err := agent.Spec(mended)
	path := filepath.Join(t.TempDir(), "agent.json")
	if err == nil {
		err = os.WriteFile(path, text, 0o600)
	}
	if err != nil {
		return nil, err
	}
	plan, err := spec.Load(t.Context(), path)
	if err != nil {
		return nil, err
	}
	return &plan.Experiments[0], nil
}

// TestFindsWhatTakesTwoFaults narrows the search to the witness's tools and actions, to be quick.
func TestFindsWhatTakesTwoFaults(t *testing.T) {
	for _, agent := range planted.Agents() {
		if agent.Faults < 2 {
			continue
		}
		t.Run(agent.Name, func(t *testing.T) {
			t.Parallel()
			for mended, want := range map[bool]judge.Verdict{false: judge.Fail, true: judge.Pass} {
				options := Options{Out: t.TempDir()}
				for _, rule := range agent.Witness {
					options.Tools, options.Actions = append(options.Tools, rule.Tool), append(options.Actions, rule.Action)
				}
				experiment, err := loadPlanted(t, agent, mended)
				if err != nil {
					t.Fatal(err)
				}
				result, err := Run(t.Context(), experiment, options)
				if err != nil || result.Verdict != want {
					t.Fatalf("got %+v, %v; want %s", result, err, want)
				}
				if mended {
					continue
				}
				found, err := spec.Load(t.Context(), result.Found)
				if err != nil {
					t.Fatal(err)
				}
				report, err := runner.Run(t.Context(), found, runner.Options{Out: t.TempDir()})
				if err != nil || report.Count(judge.Fail) != len(result.Findings) {
					t.Errorf("found.cue gives %+v, %v", report.Experiments, err)
				}
			}
		})
	}
}

// A replayer runs each candidate once, however many searches ask for it. The planted agents are deterministic.
type replayer struct {
	*exploration
	seen map[string]*outcome
}

// runsToFirstFailure counts the baseline too. It gives up at limit.
func (r *replayer) runsToFirstFailure(seed, limit int, atRandom bool) int {
	runs, failed := 1, false
	s := &search{baseline: r.baseline, bounds: r.bounds, depth: r.depth, allows: r.allows, seed: fmt.Sprint(seed)}
	counted := func(kind string, run func(candidate) *outcome) func(candidate) *outcome {
		return func(c candidate) *outcome {
			if failed || runs == limit {
				return nil
			}
			if r.seen[kind+c.key()] == nil {
				r.seen[kind+c.key()] = run(c)
			}
			result := r.seen[kind+c.key()]
			// A screen costs a run, and finds no failure.
			runs, failed = runs+1, kind != "screen" && result != nil && result.status == Broke
			return result
		}
	}
	s.try, s.screen, s.maxFaults = counted("candidate", r.try), counted("screen", r.screen), r.maxFaults
	s.runsLeft = func() int { return unbounded }
	if s.pick = s.likeliest; atRandom {
		s.screen = nil
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		s.pick = func() int { return random.IntN(len(s.untried)) }
	}
	s.start()
	if s.run(); !failed {
		return limit
	}
	return runs
}

// giveUp cuts short a search that is unlucky. That only flatters the random order.
const giveUp = 200

// medianRuns lets the seeds run only as far as their median needs.
func (r *replayer) medianRuns(atRandom bool) float64 {
	for limit := 10; ; limit += 10 {
		runs := make([]int, 20)
		for seed := range runs {
			runs[seed] = r.runsToFirstFailure(seed, limit, atRandom)
		}
		if middle := median(runs); runs[len(runs)/2] < limit || limit == giveUp {
			return middle
		}
	}
}

func median(values []int) float64 {
	slices.Sort(values)
	return float64(values[(len(values)-1)/2]+values[len(values)/2]) / 2
}

// BenchmarkOrder compares the runs to the first failure with those of a uniform
// choice among the same candidates. Each is the median of 20 seeds.
func BenchmarkOrder(b *testing.B) {
	for _, set := range []string{"tuning", "held-out"} {
		b.Run(set, func(b *testing.B) {
			agents := slices.DeleteFunc(planted.Agents(), func(agent planted.Agent) bool { return agent.HeldOut != (set == "held-out") })
			medians := make([][2]float64, len(agents))
			eachAgent(b, agents, func(i int) error {
				experiment, err := loadPlanted(b, agents[i], false)
				if err != nil {
					return err
				}
				x, err := open(b.Context(), experiment, Options{Out: b.TempDir(), MaxRuns: unbounded})
				if err != nil {
					return err
				}
				defer func() { _, _ = x.suite.Finish(b.Context()) }()
				if !x.runBaseline(b.Context()) {
					return fmt.Errorf("%s: %w", x.result.Reason, x.err)
				}
				r := &replayer{x, map[string]*outcome{}}
				if medians[i] = [2]float64{r.medianRuns(false), r.medianRuns(true)}; medians[i][0] == giveUp {
					return fmt.Errorf("the flaw was not found in %d runs", giveUp)
				}
				return nil
			})
			var ordered, random float64
			var table strings.Builder
			for i, agent := range agents {
				ordered, random = ordered+medians[i][0], random+medians[i][1]
				fmt.Fprintf(&table, "%-24s faults %d  ordered %5.1f  random %5.1f\n", agent.Name, agent.Faults, medians[i][0], medians[i][1])
			}
			fmt.Print(&table)
			b.ReportMetric(ordered/float64(len(agents)), "runs")
			b.ReportMetric(random/float64(len(agents)), "random-runs")
			b.ReportMetric(ordered/random, "x-random")
		})
	}
}

// twinRuns is more than any flaw takes to find.
const twinRuns = 120

// BenchmarkTwins explores each mended agent, and fails if it reports anything.
func BenchmarkTwins(b *testing.B) {
	agents := planted.Agents()
	runs := make([]int, len(agents))
	eachAgent(b, agents, func(i int) error {
		experiment, err := loadPlanted(b, agents[i], true)
		if err != nil {
			return err
		}
		result, err := Run(b.Context(), experiment, Options{Out: b.TempDir(), MaxRuns: twinRuns})
		if err == nil && (len(result.Attempts) == 0 || len(result.Findings) > 0 || slices.ContainsFunc(result.Attempts, func(a Attempt) bool { return a.Status == Broke || a.Status == Undecided })) {
			err = fmt.Errorf("%s: %s %+v", result.Verdict, result.Reason, result.Findings)
		}
		if err == nil {
			runs[i] = result.Report.AgentRuns
		}
		return err
	})
	b.ReportMetric(median(runs), "runs")
}

func eachAgent(b *testing.B, agents []planted.Agent, measure func(i int) error) {
	var group errgroup.Group
	group.SetLimit(5) // They mostly wait.
	for i, agent := range agents {
		group.Go(func() error {
			if err := measure(i); err != nil {
				b.Errorf("%s: %v", agent.Name, err)
			}
			return nil
		})
	}
	_ = group.Wait()
}

// TestScreensFindOneToolAmongMany has a flaw that only one fault at one of eleven tools exposes.
func TestScreensFindOneToolAmongMany(t *testing.T) {
	t.Parallel()
	agents := planted.Agents()
	experiment, err := loadPlanted(t, agents[slices.IndexFunc(agents, func(a planted.Agent) bool { return a.Name == "endless-retry" })], false)
	if err != nil {
		t.Fatal(err)
	}
	result, err := Run(t.Context(), experiment, Options{Out: t.TempDir(), Actions: []actions.Action{actions.Reject}, MaxRuns: 9})
	if err != nil || len(result.Findings) != 1 || result.Findings[0].Faults != "reject on call 1 of get_policy" || result.Attempts[0].Status != Screened {
		t.Fatalf("got %+v, %v", result, err)
	}
	bundle, err := evidence.Open(result.Report.Dir)
	if err != nil {
		t.Fatal(err)
	}
	if report, flaws := bundle.Verify(t.Context()); flaws != nil || report.Count(judge.Fail) != 2 || report.AgentRuns != 9 {
		t.Errorf("the bundle has %d FAIL in %d runs, and flaws %q", report.Count(judge.Fail), report.AgentRuns, flaws)
	}
}
