package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

func (j *judgement) judgeTrials() {
	if len(j.evidence.Trials) == 0 {
		j.need(Injection)
		return
	}
	// Calls in the trial may be the first sight of a tool that the baseline's checks name.
	j.result.Baseline.Checks = j.check(j.baseline, j.experiment.Expect.For(false))
	run := j.evidence.Trials[0]
	j.result.Trials = []RunResult{{Run: run.Name}}
	trial := &j.result.Trials[0]
	if run.Trace != nil {
		for _, call := range run.Trace.Calls {
			trial.Decisions = append(trial.Decisions, call.Decisions...)
		}
	}
	for i := range j.result.Rules {
		for _, decision := range trial.Decisions {
			if decision.Injected && decision.RuleID == j.result.Rules[i].ID {
				j.result.Rules[i].Delivered++
			}
		}
	}
	if problem := run.problem(); problem != "" {
		j.inconclusive("the injection broke: "+problem, nextForBroken(run))
		return
	}
	faults := run.Trace.Faults()
	if len(faults) == 0 {
		j.inconclusive(j.unfired(trial))
		return
	}
	trial.Checks = j.check(run, j.experiment.Expect.For(true))

	failures, doubts := details(trial.Checks, Failed), details(trial.Checks, Unobserved)
	unfired, next := j.unfired(trial)
	switch {
	case len(failures) > 0:
		j.result.Verdict, j.result.Reason = Fail, joinReasons(append(failures, j.repeats(run, failures)...))
	case unfired != "":
		j.inconclusive(unfired, next)
	case len(doubts) > 0:
		j.inconclusive("a check was not observed: "+joinReasons(doubts), nextForUnobserved)
	case j.baselineDoubt() != "":
		j.inconclusive(j.baselineDoubt(), nextForUnobserved)
	case len(run.TeardownProblems) > 0:
		j.inconclusive("every check held, but "+run.TeardownProblems[0], nextForBroken(run))
	case len(trial.Checks) < 2:
		j.inconclusive("only the exit code was checked", "Add a check of the output, the calls or the files.")
	default:
		j.result.Verdict = Pass
		j.result.Reason = fmt.Sprintf("all %d checks held after %s", len(trial.Checks), describeFaults(faults))
	}
}

// unfired explains the rules that had to deliver a fault and did not.
func (j *judgement) unfired(trial *RunResult) (reason, next string) {
	var reasons []string
	delivered := 0
	for i, rule := range j.experiment.Rules {
		if delivered += j.result.Rules[i].Delivered; rule.OnRecovery || j.result.Rules[i].Delivered > 0 {
			continue
		}
		triggered := slices.IndexFunc(trial.Decisions, func(d actions.Decision) bool { return d.RuleID == rule.ID })
		switch {
		case triggered >= 0:
			reasons = append(reasons, fmt.Sprintf("rule %s never fired: %s", rule.ID, trial.Decisions[triggered].Obstacle))
			next = choose(rule.Effect().Timing == actions.During,
				"Shorten the rule's delay, or aim it at a slower call.", "See the decisions in the trace of runs/"+trial.Run+".")
		default:
			reasons = append(reasons, fmt.Sprintf("rule %s never fired", rule.ID))
			next = "Check its afterMatches, every and probability, and whether an earlier rule takes its calls."
		}
	}
	if reasons == nil && delivered == 0 {
		return "no fault was delivered", "Add a rule without onRecovery."
	}
	return joinReasons(reasons), next
}

// repeats names the faulted calls that reached their tool more often than in the
// baseline. That is the usual cause of a failed check of state.
func (j *judgement) repeats(run *Run, failures []string) []string {
	executions := func(summary *trace.Summary, like *trace.Call) int {
		return count(summary.Calls, func(call *trace.Call) bool { return call.Executed && call.Fingerprint == like.Fingerprint })
	}
	for _, call := range run.Trace.Calls {
		if len(call.Decisions) == 0 || !call.Executed || strings.Contains(strings.Join(failures, " "), " was executed ") {
			continue
		}
		if n := executions(run.Trace, call); n > max(1, executions(j.baseline.Trace, call)) {
			return []string{call.Tool + " was executed " + times(n)}
		}
	}
	return nil
}

func describeFaults(faults []actions.Decision) string {
	var kinds []string
	counts := map[string]int{}
	for _, fault := range faults {
		kind := string(fault.Action) + " on " + fault.Tool
		if counts[kind]++; counts[kind] == 1 {
			kinds = append(kinds, kind)
		}
	}
	for i, kind := range kinds {
		if counts[kind] > 1 {
			kinds[i] += " (" + times(counts[kind]) + ")"
		}
	}
	return strings.Join(kinds, ", ")
}
