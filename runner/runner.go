// Package runner runs a plan: it starts each experiment's agent on its task,
// with a tap between the agent and its tools, and writes the evidence.
//
// Start with [Run], on a plan from [spec.Load]. It returns an [evidence.Report],
// which has a [judge.Verdict] for the suite and one for each experiment. A FAIL or an
// INCONCLUSIVE comes with a nil error, so compare the verdict with [judge.Pass].
//
// Most callers need no more. [Predict] and [Needs] say what a plan would take
// without running it, and a [Suite] is for adding experiments as verdicts come in.
//
// The helper processes of a run are further copies of the running binary, which
// needs nothing in its main function for that.
package runner

import (
	"context"
	"runtime"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// DefaultJobs is how many runs overlap unless Options say otherwise. It is low, since each may use a model's rate limit.
func DefaultJobs() int { return min(4, runtime.GOMAXPROCS(0)) }

// Options say how a plan is run.
type Options struct {
	// Out is the bundle's folder, which must be new or empty. The default is a new one under .misfire/runs.
	Out string
	// Resume takes Out for a bundle of the same plan, and makes only the runs that it lacks.
	Resume bool
	// Mode is judge.ModeExperiment by default.
	Mode      judge.Mode
	Overrides evidence.Overrides
	// Shard, unless zero, picks a part of the plan.
	Shard Shard

	// Jobs is how many runs of the agent may overlap. Zero means DefaultJobs().
	Jobs int
	// MaxRuns, unless zero, is the most runs that are started.
	MaxRuns int
	// FailFast starts no run after the first FAIL.
	FailFast bool

	// Study adds to the traces what faults are chosen by: the length of each result's
	// text, and which calls of a baseline changed the workspace. It slows each call.
	Study bool

	// Version names the running program in the report.
	Version string
	// Progress, unless nil, is called at the start, after each run and after each verdict, never concurrently.
	Progress func(Progress)
}

// Progress is how far a suite has come.
type Progress struct {
	// Judged is the experiment that has just got its verdict, or nil.
	Judged *evidence.Experiment
	// Passed, Failed and Inconclusive count the experiments that have each verdict so far.
	Passed, Failed, Inconclusive int
	// Of counts all experiments, judged or not.
	Of int
	// Runs counts the runs of the agent that have ended. RunsLeft estimates how many have not.
	Runs, RunsLeft int
}

// Run runs the plan and writes its bundle. When ctx ends, the agents are stopped,
// teardown runs, and the report says that the suite was interrupted.
//
// No verdict is an error. Without a report, the error says why nothing could be started.
// With one, it says what could not be written or cleaned up.
func Run(ctx context.Context, plan *spec.Plan, options Options) (*evidence.Report, error) {
	suite, err := Open(ctx, plan, options)
	if err != nil {
		return nil, err
	}
	suite.Conduct(ctx)
	return suite.Finish(ctx)
}
