// Package runner runs a plan: it starts each experiment's agent on its task,
// with a tap between the agent and its tools, and writes the evidence.
//
// The helper processes of a run are further copies of the running binary, which
// needs nothing in its main function for that.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/observe"
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/spec"
)

// Options say how a plan is run.
type Options struct {
	// Out is the bundle's folder, which must be new or empty. The default is a new one under .misfire/runs.
	Out string
	// Mode is judge.ModeExperiment by default.
	Mode judge.Mode
	// Version names the running program in the report.
	Version string
	// Judged, unless nil, is called with each experiment as it gets its verdict.
	Judged func(*evidence.Experiment)
}

// Run runs the plan and writes its bundle. When ctx ends, the agent is stopped,
// teardown runs, and the report says that the suite was interrupted.
//
// Without a report, the error says why nothing could be started. With one, it
// says what could not be written or cleaned up.
func Run(ctx context.Context, plan *spec.Plan, options Options) (*evidence.Report, error) {
	redactor := newRedactor(plan)
	report, err := run(ctx, plan, options, redactor)
	if err != nil {
		err = errors.New(redactor.Text(err.Error()))
	}
	return report, err
}

func run(ctx context.Context, plan *spec.Plan, options Options, redactor *redact.Redactor) (*evidence.Report, error) {
	options.Mode = cmp.Or(options.Mode, judge.ModeExperiment)
	if err := preflight(plan, options); err != nil {
		return nil, err
	}
	scratch, err := newScratch()
	if err != nil {
		return nil, err
	}
	bundle, err := evidence.Create(options.Out, redact.Value(redactor, evidence.PlanOf(plan, options.Mode)))
	if err != nil {
		return nil, errors.Join(err, scratch.remove())
	}
	s := &suite{mode: options.Mode, redactor: redactor, scratch: scratch, bundle: bundle, unclean: map[string]string{}}
	s.report = &evidence.Report{Mode: options.Mode, Version: options.Version, Started: time.Now().UTC()}

	baselines := shareBaselines(plan)
	for i := range plan.Experiments {
		experiment := &plan.Experiments[i]
		s.report.Experiments = append(s.report.Experiments, s.conduct(ctx, experiment, baselines[experiment]))
		if options.Judged != nil {
			options.Judged(&s.report.Experiments[i])
		}
	}
	s.report.Interrupted = ctx.Err() != nil
	return s.report, errors.Join(s.err, bundle.Finish(context.WithoutCancel(ctx), s.report), scratch.remove())
}

// A suite is one call of Run.
type suite struct {
	mode     judge.Mode
	redactor *redact.Redactor
	scratch  *scratch
	bundle   *evidence.Bundle
	report   *evidence.Report
	// unclean maps a teardown that has failed to how it did.
	unclean map[string]string
	// err is the first failure to write evidence. No run starts after it.
	err error
}

// conduct makes the runs that the judge asks for.
func (s *suite) conduct(ctx context.Context, experiment *spec.Experiment, baseline *sharedBaseline) evidence.Experiment {
	defer baseline.leave()
	// The judge sees what the bundle holds, so that its verdict can be recomputed from there.
	public := redact.Value(s.redactor, experiment)
	gathered := judge.Evidence{Mode: s.mode}
	for {
		result := judge.Experiment(public, gathered)
		switch known := len(gathered.Baselines); {
		case result.Needs == judge.Baseline && known < len(baseline.runs):
			gathered.Baselines = baseline.runs[:known+1]
		case result.Needs == "" || ctx.Err() != nil || s.err != nil:
			return evidence.Describe(public, result)
		case result.Needs == judge.Baseline:
			name := evidence.BaselineName(baseline.key, known+1)
			baseline.runs = append(baseline.runs, s.runAgent(ctx, baseline.healthy(), name, 0, baseline.probes()))
		default:
			trial := len(gathered.Trials) + 1
			probes := observe.NewProbes(judge.Injection, experiment)
			gathered.Trials = append(gathered.Trials, s.runAgent(ctx, experiment, evidence.TrialName(public.Name, trial), trial, probes))
		}
	}
}

// runAgent makes one run, which is a baseline if trial is 0, and stores it.
func (s *suite) runAgent(ctx context.Context, experiment *spec.Experiment, name string, trial int, probes *observe.Probes) *judge.Run {
	teardown := fmt.Sprintf("%q", experiment.Teardown)
	record := s.newAgentRun(experiment, trial, probes).perform(ctx, s.unclean[teardown])
	record.Run.Name = name
	if problems := record.Run.TeardownProblems; len(problems) > 0 && len(experiment.Teardown) > 0 {
		s.unclean[teardown] = problems[0]
	}
	if err := s.bundle.WriteRun(record); err != nil {
		s.err = err
		record.Run.Problems = append(record.Run.Problems, s.redactor.Text(err.Error()))
	}
	s.report.AddRun(record.Run)
	return record.Run
}
