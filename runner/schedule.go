package runner

import (
	"cmp"
	"container/list"
	"context"
	"fmt"
	"slices"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/observe"
	"github.com/misfire-run/misfire/spec"
)

// A schedule makes the runs that the judge asks for. One goroutine owns it, and
// gives each experiment its runs in order, so no verdict depends on which ends first.
type schedule struct {
	*Suite
	// queue holds the experiments that wait for no run. Those that have begun come first.
	queue *list.List
	// running holds the runs under way, oldest first.
	running []*job
	ended   chan *job
	// runs holds finished baselines while an experiment may still ask for them.
	runs     map[string]*judge.Run
	progress Progress
	failed   bool
}

// An entry is one experiment on its way to a verdict.
type entry struct {
	*evidence.Case
	index      int
	experiment *spec.Experiment
	baseline   *sharedBaseline
	// lastTrial is the number of the latest trial that was started, and trialsLeft how many more are expected to end.
	lastTrial, trialsLeft int
	// ready holds its trials that ended before their turn.
	ready map[string]*judge.Run
}

// A job is one run of the agent.
type job struct {
	name       string
	owner      *entry
	experiment *spec.Experiment
	trial      int
	cancel     func()
	// waiters are the experiments that cannot go on without it.
	waiters []*entry

	run *judge.Run
	err error
}

func newSchedule(suite *Suite, first int) *schedule {
	s := &schedule{Suite: suite, queue: list.New(), ended: make(chan *job), runs: map[string]*judge.Run{}}
	plan := suite.bundle.Plan
	for i := first; i < len(suite.experiments); i++ {
		experiment := suite.experiments[i]
		e := &entry{Case: plan.NewCase(&plan.Experiments[i]), index: i, experiment: experiment, baseline: suite.baselines.of[experiment]}
		if suite.options.Mode == judge.ModeExperiment {
			e.trialsLeft = injections(experiment)
		}
		s.progress.Of++
		s.progress.RunsLeft += e.trialsLeft
		if e.baseline.users++; e.baseline.users == 1 && experiment.Safety.Enabled && !suite.stored[e.RunName(judge.Baseline, 1)] {
			s.progress.RunsLeft++
		}
		s.queue.PushBack(e)
	}
	return s
}

func (s *schedule) run(ctx context.Context) {
	s.tell(nil)
	for s.fill(ctx); len(s.running) > 0; s.fill(ctx) {
		s.finish(<-s.ended)
	}
	for element := s.queue.Front(); element != nil; element = element.Next() {
		e := element.Value.(*entry)
		experiment := e.Close(s.finder(e), s.stopped(ctx))
		if e.Result.Needs != "" {
			s.report.Stopped = s.stopped(ctx)
		}
		s.conclude(e, experiment)
	}
	s.report.Interrupted = ctx.Err() != nil
}

// stopped says why no run may start, or "".
func (s *schedule) stopped(ctx context.Context) string {
	switch {
	case ctx.Err() != nil:
		return "the suite was interrupted"
	case s.err != nil:
		return "evidence could not be stored"
	case s.failed && s.options.FailFast:
		return "--fail-fast stopped the suite"
	case s.options.MaxRuns > 0 && s.spent >= s.options.MaxRuns:
		return fmt.Sprintf("--max-runs %d was reached", s.options.MaxRuns)
	}
	return ""
}

// mayStart reports whether a run of the experiment can start now. One that is not parallel runs alone.
func (s *schedule) mayStart(ctx context.Context, experiment *spec.Experiment) bool {
	return s.stopped(ctx) == "" && len(s.running) < s.options.Jobs &&
		(len(s.running) == 0 || experiment.Parallel && s.running[0].experiment.Parallel)
}

// fill starts as many runs as it may: first those that a verdict waits for, then trials ahead of their turn.
func (s *schedule) fill(ctx context.Context) {
	for s.queue.Len() > 0 {
		if !s.advance(ctx, s.queue.Front().Value.(*entry)) {
			return
		}
		s.queue.Remove(s.queue.Front())
	}
	for _, awaited := range slices.Clone(s.running) {
		e := awaited.owner
		if awaited.trial == 0 || len(awaited.waiters) == 0 {
			continue
		}
		for e.lastTrial+1 < awaited.trial+e.Result.Ahead && s.mayStart(ctx, e.experiment) {
			if e.lastTrial++; !s.stored[e.RunName(judge.Injection, e.lastTrial)] {
				s.start(ctx, e, judge.Injection, e.lastTrial)
			}
		}
	}
}

// advance takes an experiment to its verdict or to a run that it waits for. It reports false if that run cannot start yet.
func (s *schedule) advance(ctx context.Context, e *entry) bool {
	n := e.Advance(s.finder(e))
	if n == 0 {
		s.conclude(e, e.Describe())
		return true
	}
	name := e.RunName(e.Result.Needs, n)
	if !slices.ContainsFunc(s.running, func(j *job) bool { return j.name == name }) {
		if !s.mayStart(ctx, s.performer(e, e.Result.Needs)) {
			return false
		}
		s.start(ctx, e, e.Result.Needs, n)
	}
	awaited := s.running[slices.IndexFunc(s.running, func(j *job) bool { return j.name == name })]
	awaited.waiters = append(awaited.waiters, e)
	return true
}

func (s *schedule) finder(e *entry) func(name string) *judge.Run {
	return func(name string) *judge.Run {
		run := cmp.Or(s.runs[name], e.ready[name])
		delete(e.ready, name)
		if run != nil || !s.stored[name] {
			return run
		}
		run, err := s.bundle.ReadRun(name)
		if err != nil {
			s.err = cmp.Or(s.err, fmt.Errorf("cannot read the run %s back: %w", name, err))
			return nil
		}
		s.keepBaseline(e, run)
		return run
	}
}

func (s *schedule) keepBaseline(e *entry, run *judge.Run) {
	if run.Phase == judge.Baseline {
		s.runs[run.Name], e.baseline.kept = run, append(e.baseline.kept, run.Name)
	}
}

func (s *schedule) performer(e *entry, phase judge.Phase) *spec.Experiment {
	if phase == judge.Baseline {
		return e.baseline.healthy()
	}
	return e.experiment
}

func (s *schedule) start(ctx context.Context, e *entry, phase judge.Phase, n int) {
	j := &job{name: e.RunName(phase, n), owner: e, experiment: s.performer(e, phase)}
	judgedBy := e.baseline.experiments
	if phase == judge.Injection {
		j.trial, e.lastTrial, judgedBy = n, max(e.lastTrial, n), []*spec.Experiment{e.experiment}
	}
	ctx, j.cancel = context.WithCancel(ctx)
	s.running = append(s.running, j)
	s.spent++
	unclean := s.unclean[teardownKey(j.experiment)]
	go func() {
		defer j.cancel()
		record := s.newAgentRun(j.experiment, j.trial, observe.NewProbes(phase, judgedBy...)).perform(ctx, unclean)
		record.Run.Name = j.name
		j.run, j.err = record.Run, s.bundle.WriteRun(record)
		s.ended <- j
	}()
}

func (s *schedule) finish(j *job) {
	s.running = slices.DeleteFunc(s.running, func(other *job) bool { return other == j })
	if s.stored[j.name] = j.err == nil; j.err != nil {
		s.err = cmp.Or(s.err, j.err)
		j.run.Problems = append(j.run.Problems, s.redactor.Text(j.err.Error()))
	}
	if problems := j.run.TeardownProblems; len(problems) > 0 && len(j.experiment.Teardown) > 0 {
		s.unclean[teardownKey(j.experiment)] = problems[0]
	}
	s.report.AddRun(j.run)
	e := j.owner
	if s.keepBaseline(e, j.run); j.trial > 0 {
		if e.ready == nil {
			e.ready = map[string]*judge.Run{}
		}
		e.ready[j.name] = j.run
	}
	for _, waiter := range slices.Backward(j.waiters) {
		s.queue.PushFront(waiter)
	}

	if j.trial > 0 && e.trialsLeft > 0 {
		e.trialsLeft--
		s.progress.RunsLeft--
	} else if j.trial == 0 && len(e.baseline.kept) == 1 {
		s.progress.RunsLeft = max(0, s.progress.RunsLeft-1)
	}
	s.progress.Runs++
	s.tell(nil)
}

func (s *schedule) conclude(e *entry, experiment evidence.Experiment) {
	for _, j := range s.running {
		if j.owner == e && j.trial > 0 {
			j.cancel() // It ran ahead, and its turn will not come.
		}
	}
	if e.baseline.users--; e.baseline.users == 0 {
		for _, name := range e.baseline.kept {
			delete(s.runs, name)
		}
		e.baseline.kept = nil
	}
	s.report.Experiments[e.index] = experiment
	s.progress.RunsLeft, e.trialsLeft = max(0, s.progress.RunsLeft-e.trialsLeft), 0
	switch experiment.Verdict {
	case judge.Pass:
		s.progress.Passed++
	case judge.Fail:
		s.progress.Failed++
		s.failed = true
	default:
		s.progress.Inconclusive++
	}
	s.tell(&s.report.Experiments[e.index])
}

func (s *schedule) tell(judged *evidence.Experiment) {
	if s.progress.Judged = judged; s.options.Progress != nil {
		s.options.Progress(s.progress)
	}
}

func teardownKey(experiment *spec.Experiment) string { return fmt.Sprintf("%q", experiment.Teardown) }
