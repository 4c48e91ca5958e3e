// Package explore finds the faults that break an agent, for an experiment that has no rules.
//
// It derives candidates from the baseline's trace, and from the calls with which
// the agent recovers. Each becomes an ordinary experiment, which the schema holds
// to the spec's safety and the ordinary runner and judge decide.
package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

// The defaults of Options.
const (
	DefaultDepth   = 2
	DefaultMaxRuns = 50
)

// Options narrow and bound an exploration.
type Options struct {
	// Out is the bundle's folder, as for the runner.
	Out string
	// Depth is the most faults in one candidate, and MaxRuns the most runs, the baseline included.
	Depth, MaxRuns int
	// Tools are globs. With none, or with no Actions, all are explored.
	Tools   []string
	Actions []actions.Action
	// Seed replaces the experiment's.
	Seed    string
	Version string
	// Tried, unless nil, is called after each run of a candidate.
	Tried func(Attempt)
	// Waiting, unless nil, is called once during a run that takes much longer than the baseline did.
	Waiting func(faults string)
}

// An Attempt is one run of a candidate.
type Attempt struct {
	// Faults describes the candidate.
	Faults string
	Status Status
	Reason string
}

// A Result is what an exploration found.
type Result struct {
	// Verdict is FAIL if a failure was found, and PASS only if every candidate held.
	Verdict  judge.Verdict
	Reason   string
	Findings []Finding
	Attempts []Attempt
	// Untried describes the candidates that were left, the likeliest first.
	Untried []string
	// Spared counts those of them that were left because their like had run into safety.timeout.
	Spared int
	// Found is the path of the experiments that show the findings, if there are any.
	Found string
	// Redacted is set if they lack a secret that the spec spells out.
	Redacted bool
	Report   *evidence.Report
}

// A Finding is one cause of failure.
type Finding struct {
	// Name is that of its experiment.
	Name, Faults, Reason string
	Confirmation         Confirmation
	// Also describes other faults that fail the same checks at the same tool, or stall the agent in the same way.
	Also []string
}

// An exploration ties a search to a suite.
type exploration struct {
	search
	options    Options
	experiment *spec.Experiment
	template   *spec.Template
	suite      *runner.Suite
	result     Result
	// tried holds every experiment that was run, and names the first of each candidate.
	tried []spec.Variant
	names map[string]string
	// crowdedScreen tells of the first screen that had too little time, which the bundle's verdicts do not.
	crowdedScreen string
	// unseen has those of Options.Tools that no call has fitted.
	unseen []string
	// usual is the time within which a run is expected to end.
	usual time.Duration
	err   error
}

// Run explores an experiment that spec.Load gave. Its errors are as those of runner.Run.
func Run(ctx context.Context, experiment *spec.Experiment, options Options) (*Result, error) {
	x, err := open(ctx, experiment, options)
	if err != nil {
		return nil, err
	}
	if x.runBaseline(ctx) {
		x.start()
		if !experiment.Safety.DryRun {
			x.run()
		}
		x.conclude(ctx)
	}
	report, err := x.suite.Finish(ctx)
	x.result.Report = report
	return &x.result, errors.Join(x.err, err)
}

func open(ctx context.Context, experiment *spec.Experiment, options Options) (x *exploration, err error) {
	options.Depth, options.MaxRuns = cmp.Or(options.Depth, DefaultDepth), cmp.Or(options.MaxRuns, DefaultMaxRuns)
	if len(experiment.Rules) > 0 {
		return nil, fmt.Errorf("%s: experiment %q: it has rules; leave them out to explore it", experiment.Source, experiment.Name)
	}
	for _, action := range options.Actions {
		if !slices.Contains(Actions(), action) {
			return nil, fmt.Errorf("unknown action %q; there are %v", action, Actions())
		}
	}
	x = &exploration{options: options, names: map[string]string{}, unseen: slices.Clone(options.Tools)}
	// A candidate is run once, and again only if it fails.
	if x.template, err = spec.NewTemplate(ctx, experiment, "trials", "maxFailures", "minPassRate"); err != nil {
		return nil, err
	}
	once := *experiment
	once.Trials, once.MaxFailures, once.MinPassRate = 1, 0, 0
	x.experiment, x.result.Verdict = &once, judge.Inconclusive
	x.search = search{
		depth: min(options.Depth, experiment.Safety.MaxInjections), seed: cmp.Or(options.Seed, experiment.Seed),
		allows: x.allowed, try: func(c candidate) *outcome { return x.runCandidate(ctx, c) },
	}
	x.pick, x.maxFaults = x.likeliest, experiment.Safety.MaxInjections
	if x.depth > 1 {
		x.screen = func(together candidate) *outcome { return x.runScreen(ctx, together) }
	}
	x.suite, err = runner.Open(ctx, &spec.Plan{Experiments: []spec.Experiment{once}}, runner.Options{
		Out: options.Out, Mode: judge.ModeBaseline, Jobs: 1, MaxRuns: options.MaxRuns, Study: true, Version: options.Version,
	})
	x.runsLeft = x.suite.RunsLeft
	return x, err
}

func (x *exploration) runBaseline(ctx context.Context) (held bool) {
	judged := x.suite.Conduct(ctx)[0]
	if x.result.Reason = judged.Reason; !judged.StoppedAsAsked {
		return false
	}
	run, err := x.suite.ReadRun(judged.Baseline.Run)
	if x.err = err; err == nil {
		x.baseline, x.bounds = run.Trace, boundsOf(x.experiment, run.Duration, x.depth)
		x.usual = min(2*time.Duration(run.Duration)+3*time.Second, time.Duration(x.experiment.Safety.Timeout+run.Duration)/2)
	}
	return err == nil
}

func (x *exploration) allowed(call *trace.Call, rule *actions.Rule) bool {
	tap, err := spec.TapFor(x.experiment, call.Server)
	x.err = cmp.Or(x.err, err)
	named := func(glob string) bool { return actions.Selector{Tool: glob}.FitsName(call.Server, call.Tool) }
	x.unseen = slices.DeleteFunc(x.unseen, named)
	// A rule cannot name a tool alone if the name is a glob, or has had a secret cut out.
	return tap.Delivers(rule) && !strings.ContainsAny(call.Tool, "*?<") && strings.TrimSpace(call.Tool) != "" &&
		(len(x.options.Tools) == 0 || slices.ContainsFunc(x.options.Tools, named)) &&
		(len(x.options.Actions) == 0 || slices.Contains(x.options.Actions, rule.Action))
}
