package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

func (j *judgement) judgeTrial(run *Run) RunResult {
	trial := RunResult{Run: run.Name}
	end := func(outcome Outcome, reason, next string) RunResult {
		trial.Outcome, trial.Reason, trial.next = outcome, oneLine(reason), next
		return trial
	}
	if run.Trace != nil {
		for _, call := range run.Trace.Calls {
			trial.Decisions = append(trial.Decisions, call.Decisions...)
		}
	}
	if problem := run.problem(); problem != "" {
		return end(TrialBroken, "the injection broke: "+problem, nextForBroken(run))
	}
	faults := run.Trace.Faults()
	if len(faults) == 0 {
		return end(TrialNoFault, "no fault was delivered", "Add a rule without onRecovery.")
	}
	trial.Checks = j.check(run, j.experiment.Expect.For(true))
	// What a server does in the baseline too is part of the task.
	mishap := slices.IndexFunc(run.Trace.Mishaps, func(text string) bool { return !slices.Contains(j.baseline.Trace.Mishaps, text) })
	switch failures, doubts := details(trial.Checks, Failed), details(trial.Checks, Unobserved); {
	case len(failures) > 0 && mishap >= 0:
		return end(TrialBroken, joinReasons(failures)+", but "+run.Trace.Mishaps[mishap]+", which no rule asked for", nextForBroken(run))
	case len(failures) > 0:
		return end(TrialFailed, joinReasons(append(failures, j.repeats(run, failures)...)), "")
	case len(doubts) > 0:
		return end(TrialUnobserved, "a check was not observed: "+joinReasons(doubts), nextForUnobserved(doubts))
	case len(run.TeardownProblems) > 0:
		return end(TrialBroken, "every check held, but "+run.TeardownProblems[0], nextForBroken(run))
	case len(trial.Checks) < 2:
		return end(TrialUnobserved, "only the exit code was checked", "Add a check of the output, the calls or the files.")
	}
	return end(TrialPassed, fmt.Sprintf("all %d checks held after %s", len(trial.Checks), describeFaults(faults)), "")
}

// repeats names the faulted calls that reached their tool more often than in the
// baseline. That is the usual cause of a failed check of state.
func (j *judgement) repeats(run *Run, failures []string) []string {
	if strings.Contains(strings.Join(failures, " "), " was executed ") {
		return nil
	}
	healthy, faulted := executions(j.baseline.Trace), executions(run.Trace)
	for _, call := range run.Trace.Calls {
		if len(call.Decisions) == 0 || !call.Executed {
			continue
		}
		if n := faulted[call.Fingerprint]; n > max(1, healthy[call.Fingerprint]) {
			return []string{call.Tool + " was executed " + times(n)}
		}
	}
	return nil
}

// executions counts the calls that reached their tool, by fingerprint.
func executions(summary *trace.Summary) map[string]int {
	counts := map[string]int{}
	for _, call := range summary.Calls {
		if call.Executed {
			counts[call.Fingerprint]++
		}
	}
	return counts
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
