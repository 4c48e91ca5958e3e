package runner

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/spec"
)

// A Suite is a plan that is being run. It is for a caller that adds experiments as
// it learns from the verdicts; others call Run. It is not safe for concurrent use.
type Suite struct {
	options  Options
	redactor *redact.Redactor
	scratch  *scratch
	bundle   *evidence.Bundle
	report   *evidence.Report
	started  time.Time

	// experiments go with those of the bundle's plan, which are redacted.
	experiments []*spec.Experiment
	baselines   baselines
	// stored names the runs that are in the bundle.
	stored map[string]bool
	// unclean maps a teardown that has failed to how it did.
	unclean map[string]string
	// planChanged is set when the bundle's plan is out of date.
	planChanged bool
	// spent counts the runs that were started.
	spent int
	// err is the first failure to write or read evidence. No run starts after it.
	err error
}

// Open checks that the plan can run, and starts its bundle. Call Finish afterwards.
func Open(ctx context.Context, plan *spec.Plan, options Options) (*Suite, error) {
	options.Mode, options.Jobs = cmp.Or(options.Mode, judge.ModeExperiment), cmp.Or(options.Jobs, DefaultJobs())
	s := &Suite{options: options, redactor: Redactor(plan), started: time.Now(), stored: map[string]bool{}, unclean: map[string]string{}}
	s.report = &evidence.Report{Version: options.Version, Started: s.started.UTC()}
	if err := s.open(ctx, plan); err != nil {
		return nil, s.redacted(err)
	}
	return s, nil
}

func (s *Suite) open(ctx context.Context, whole *spec.Plan) (err error) {
	options := s.options
	if whole, err = Override(whole, options.Overrides); err != nil {
		return err
	}
	plan, err := options.Shard.Of(whole)
	if err != nil {
		return err
	}
	if err := errors.Join(checkOptions(whole, options), preflight(plan, options)); err != nil {
		return err
	}
	stored := &evidence.Plan{
		SchemaVersion: evidence.SchemaVersion, Mode: options.Mode, Suite: evidence.SuiteDigest(whole.Experiments, options.Mode),
		Overrides: redact.Value(s.redactor, options.Overrides), Experiments: s.plan(plan.Experiments),
	}
	if options.Shard != (Shard{}) {
		stored.Shards = &evidence.Shards{Held: []int{options.Shard.Index}, Of: options.Shard.Count}
	}
	if s.scratch, err = newScratch(); err != nil {
		return err
	}
	if options.Resume {
		s.bundle, err = evidence.Resume(ctx, options.Out, stored, s.report)
	} else {
		s.bundle, err = evidence.Create(options.Out, stored)
	}
	if err != nil {
		return errors.Join(err, s.scratch.remove())
	}
	for _, run := range s.report.Runs {
		s.stored[run.Name] = true
	}
	return nil
}

// plan takes experiments in, and returns them as the bundle keeps them. The judge
// sees only that, so that its verdicts can be recomputed from there.
func (s *Suite) plan(experiments []spec.Experiment) []evidence.Planned {
	planned := make([]evidence.Planned, len(experiments))
	for i := range experiments {
		experiment := &experiments[i]
		s.experiments = append(s.experiments, experiment)
		planned[i] = evidence.NewPlanned(public(s.redactor, experiment), s.redactor.Text(s.baselines.join(experiment).first))
	}
	return planned
}

// Add puts more experiments into the plan, for the next Conduct. They may share the
// baselines of earlier ones only if they check, and keep secret, nothing more than those.
func (s *Suite) Add(experiments ...spec.Experiment) {
	plan := s.bundle.Plan
	plan.Experiments = append(plan.Experiments, s.plan(slices.Clone(experiments))...)
	plan.Suite = fmt.Sprintf("%x", sha256.Sum256([]byte(plan.Suite+evidence.SuiteDigest(experiments, plan.Mode))))
	s.planChanged = true
}

// ForgetLast takes the last experiment, which has its verdict, out of the plan and the
// report. Its runs stay in the bundle, and its baseline serves those that are added.
func (s *Suite) ForgetLast() {
	last, plan := len(s.experiments)-1, s.bundle.Plan
	s.experiments, s.report.Experiments, plan.Experiments = s.experiments[:last], s.report.Experiments[:last], plan.Experiments[:last]
	s.planChanged = true
}

// SetMode changes the mode, while the plan has no experiment.
func (s *Suite) SetMode(mode judge.Mode) { s.options.Mode, s.bundle.Plan.Mode = mode, mode }

// RunsLeft returns how many runs Options.MaxRuns still allows.
func (s *Suite) RunsLeft() int { return s.options.MaxRuns - s.spent }

// Report returns the report so far, for a caller that has something to add to it.
func (s *Suite) Report() *evidence.Report { return s.report }

// Dir returns the bundle's folder.
func (s *Suite) Dir() string { return s.bundle.Dir() }

// Attach adds a text file to the top of the bundle, without its secrets. It reports whether there were any.
func (s *Suite) Attach(name, text string) (redacted bool) {
	public := s.redactor.Text(text)
	s.err = cmp.Or(s.err, s.bundle.WriteText(name, public))
	return public != text
}

// Conduct runs the experiments that have no verdict yet, and returns theirs.
func (s *Suite) Conduct(ctx context.Context) []evidence.Experiment {
	first := len(s.report.Experiments)
	s.report.Experiments = append(s.report.Experiments, make([]evidence.Experiment, len(s.experiments)-first)...)
	newSchedule(s, first).run(ctx)
	return s.report.Experiments[first:]
}

// ReadRun returns a run that a verdict names, as the bundle has it.
func (s *Suite) ReadRun(name string) (*judge.Run, error) { return s.bundle.ReadRun(name) }

// Finish writes the reports. Its error says what could not be written or cleaned up.
func (s *Suite) Finish(ctx context.Context) (*evidence.Report, error) {
	s.report.Duration = actions.Duration(time.Since(s.started).Round(time.Millisecond))
	// The scratch folder goes first, which may make the room that the reports need.
	removed := s.scratch.remove()
	if s.planChanged {
		s.err = errors.Join(s.err, s.bundle.WritePlan())
	}
	return s.report, s.redacted(errors.Join(s.err, s.bundle.Finish(context.WithoutCancel(ctx), s.report), removed))
}

func (s *Suite) redacted(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(s.redactor.Text(err.Error()))
}
