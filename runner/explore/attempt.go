package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

func (x *exploration) runCandidate(ctx context.Context, c candidate) *outcome {
	variant := spec.Variant{Name: x.nameFor(c), Comment: evidence.Printable(c.String()), Fields: c.rules()}
	faults := c.String()
	if x.outcomes[c.key()] != nil {
		faults += ", again"
	}
	result := x.conduct(ctx, variant, c, faults)
	if result == nil {
		return nil
	}
	x.tried = append(x.tried, variant)
	x.tell(Attempt{faults, result.status, result.reason})
	return result
}

// runScreen leaves its run in the bundle, but not its verdict, which is about no candidate.
func (x *exploration) runScreen(ctx context.Context, together candidate) *outcome {
	name := fmt.Sprintf("screen-%d", len(x.result.Attempts)+1)
	faults := fmt.Sprintf("%d faults together, the last %s", len(together), together[len(together)-1:])
	result := x.conduct(ctx, spec.Variant{Name: name, Fields: together.rules()}, together, faults)
	if result == nil {
		return nil
	}
	x.suite.ForgetLast()
	// An agent that bears each hang for a minute is not stuck, although five of them use up five minutes.
	if calls, timeout := result.trace.Calls, x.experiment.Safety.Timeout; result.status == Broke && result.timedOut &&
		len(result.trace.Faults()) > 1 && calls[lastFault(calls)].ArrivedAt > timeout/2 {
		result.status, result.crowded = Undecided, true
		x.crowdedScreen = cmp.Or(x.crowdedScreen, fmt.Sprintf(
			"%d faults together took more than safety.timeout (%s), though the agent may not have been stuck; raise it, or leave screens out with --depth 1",
			len(result.trace.Faults()), timeout))
		faults += ": out of time"
	} else if result.status == Broke {
		faults += ": something broke"
	}
	x.tell(Attempt{faults, Screened, result.reason})
	return result
}

// await conducts the experiment that was added last, and tells if it takes unusually long.
func (x *exploration) await(ctx context.Context, faults string) evidence.Experiment {
	if x.options.Waiting != nil {
		told := make(chan struct{})
		timer := time.AfterFunc(x.usual, func() {
			defer close(told)
			x.options.Waiting(faults)
		})
		defer func() {
			if !timer.Stop() {
				<-told
			}
		}()
	}
	return x.suite.Conduct(ctx)[0]
}

func (x *exploration) tell(attempt Attempt) {
	if x.result.Attempts = append(x.result.Attempts, attempt); x.options.Tried != nil {
		x.options.Tried(attempt)
	}
}

func (x *exploration) conduct(ctx context.Context, variant spec.Variant, c candidate, faults string) *outcome {
	if x.suite.RunsLeft() <= 0 || ctx.Err() != nil || x.err != nil {
		return nil
	}
	plan, err := x.template.Load(ctx, filepath.Join(x.suite.Dir(), triedFile), variant)
	if err != nil {
		x.err = errors.Join(x.err, ignoreCancel(err))
		return nil
	}
	if x.result.Attempts == nil {
		x.suite.ForgetLast() // That is the baseline's own experiment.
		x.suite.SetMode(judge.ModeExperiment)
	}
	x.suite.Add(plan.Experiments...)
	judged := x.await(ctx, faults)
	result := &outcome{status: Undecided, reason: judged.Reason, trace: &trace.Summary{}}
	if len(judged.Trials) > 0 {
		trial := judged.Trials[0]
		run, err := x.suite.ReadRun(trial.Run)
		if x.err = err; err != nil || ctx.Err() != nil {
			x.suite.ForgetLast()
			return nil
		}
		result.trace, result.checks, result.cutShort = run.Trace, failedChecks(trial), run.Ending != judge.Exited || run.ExitCode != 0
		result.timedOut = run.Ending == judge.TimedOut
		switch {
		case judged.Verdict == judge.Fail:
			result.status = Broke
		case trial.Outcome != judge.TrialBroken && len(run.Trace.Faults()) < len(c) && obstructed(trial):
			result.status = Undelivered
		case judged.Verdict == judge.Pass && len(run.Trace.Faults()) == len(c):
			result.status = Held
		case judged.Verdict == judge.Pass:
			result.reason = "the agent did not make the call that the last fault was aimed at"
		}
	}
	return result
}

func ignoreCancel(err error) error {
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// obstructed tells a fault that its call did not allow from one whose call never came.
func obstructed(trial judge.RunResult) bool {
	return slices.ContainsFunc(trial.Decisions, func(decision actions.Decision) bool { return !decision.Injected })
}

func failedChecks(trial judge.RunResult) string {
	var names []string
	for _, check := range trial.Checks {
		if check.Status == judge.Failed {
			names = append(names, check.Name)
		}
	}
	return strings.Join(names, "\n")
}

// nameFor returns a name that no experiment has yet.
func (x *exploration) nameFor(c candidate) string {
	base := trace.Shorten(x.experiment.Name, 30) + "-" + trace.Shorten(c.name(), 80)
	if first, again := x.names[c.key()]; again {
		base = first + "-again"
	}
	name := base
	for n := 2; slices.ContainsFunc(x.tried, func(v spec.Variant) bool { return v.Name == name }); n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	x.names[c.key()] = cmp.Or(x.names[c.key()], name)
	return name
}
