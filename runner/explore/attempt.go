package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

func (x *exploration) runCandidate(ctx context.Context, c candidate) *outcome {
	variant := spec.Variant{Name: x.nameFor(c), Comment: evidence.Printable(c.String()), Fields: c.rules()}
	result := x.conduct(ctx, variant, c)
	if result == nil {
		return nil
	}
	x.tried = append(x.tried, variant)
	attempt := Attempt{c.String(), result.status, result.reason}
	if x.outcomes[c.key()] != nil {
		attempt.Faults += ", again"
	}
	x.tell(attempt)
	return result
}

// runScreen leaves its run in the bundle, but not its verdict, which is about no candidate.
func (x *exploration) runScreen(ctx context.Context, together candidate) *outcome {
	name := fmt.Sprintf("screen-%d", len(x.result.Attempts)+1)
	result := x.conduct(ctx, spec.Variant{Name: name, Fields: together.rules()}, together)
	if result == nil {
		return nil
	}
	x.suite.ForgetLast()
	faults := fmt.Sprintf("%d faults together, the last %s", len(together), together[len(together)-1:])
	if result.status == Broke {
		faults += ": something broke"
		x.brokenScreen = cmp.Or(x.brokenScreen, fmt.Sprintf("%d faults together did not: %s", len(together), result.reason))
	}
	x.tell(Attempt{faults, Screened, result.reason})
	return result
}

func (x *exploration) tell(attempt Attempt) {
	if x.result.Attempts = append(x.result.Attempts, attempt); x.options.Tried != nil {
		x.options.Tried(attempt)
	}
}

func (x *exploration) conduct(ctx context.Context, variant spec.Variant, c candidate) *outcome {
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
	judged := x.suite.Conduct(ctx)[0]
	result := &outcome{status: Undecided, reason: judged.Reason, trace: &trace.Summary{}}
	if len(judged.Trials) > 0 {
		trial := judged.Trials[0]
		run, err := x.suite.ReadRun(trial.Run)
		if x.err = err; err != nil || ctx.Err() != nil {
			x.suite.ForgetLast()
			return nil
		}
		result.trace, result.checks, result.cutShort = run.Trace, failedChecks(trial), run.Ending != judge.Exited || run.ExitCode != 0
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
