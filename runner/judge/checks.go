package judge

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/spec"
)

// check judges a run by the sets of checks that apply to its phase.
func (j *judgement) check(run *Run, sets []spec.Checks) []Check {
	// An agent that had to be stopped has no result of its own to check.
	switch safety := j.experiment.Safety; run.Ending {
	case TimedOut:
		return []Check{{"safety.timeout", Failed, fmt.Sprintf("the agent ran past safety.timeout (%s)", safety.Timeout)}}
	case TooManyCalls:
		return []Check{{"safety.maxCalls", Failed, fmt.Sprintf("the agent made more calls than safety.maxCalls (%d)", safety.MaxCalls)}}
	default:
	}
	var codes []int
	for _, set := range sets {
		if set.ExitCode != nil {
			codes = append(codes, *set.ExitCode)
		}
	}
	var checks []Check
	for _, code := range choose(codes == nil, []int{0}, slices.Compact(codes)) {
		checks = append(checks, checkExitCode(run, code))
	}
	for i := range sets {
		checks = append(checks, j.checkSet(run, &sets[i])...)
	}
	return checks
}

// checkSet judges a run by all of a set but its exit code.
func (j *judgement) checkSet(run *Run, set *spec.Checks) []Check {
	var checks []Check
	if set.MaxDuration > 0 {
		checks = append(checks, checkDuration(run, set.MaxDuration))
	}
	checks = append(checks, j.checkOutput(run, set.Output)...)
	for i := range set.Calls {
		checks = append(checks, j.checkCalls(run, &set.Calls[i])...)
	}

	var state []Check
	for _, path := range slices.Sorted(maps.Keys(set.Files)) {
		state = append(state, j.checkFile(run, path, set.Files[path])...)
	}
	for _, oracle := range set.Commands {
		state = append(state, j.checkCommand(run, oracle))
	}
	if call := run.Trace.Unsettled(); call != nil {
		for i := range state {
			state[i].Status, state[i].Detail = Unobserved, "the state was read while a call to "+call.Tool+stillRunning
		}
	}
	checks = append(checks, state...)

	if set.NoOrphans {
		checks = append(checks, checkOrphans(run))
	}
	return checks
}

func checkExitCode(run *Run, want int) Check {
	check := bounded(fmt.Sprintf("exits with %d", want), run.ExitCode == want,
		fmt.Sprintf("the agent exited with %d", run.ExitCode), fmt.Sprintf("not %d", want))
	if check.Status == Failed && run.Complaint != "" {
		check.Detail += " (" + run.Complaint + ")"
	}
	return check
}

func checkDuration(run *Run, limit actions.Duration) Check {
	name := "takes at most " + limit.String()
	if run.Duration <= 0 {
		return Check{name, Unobserved, "the agent's time was not recorded"}
	}
	return bounded(name, run.Duration <= limit, "the agent took "+rounded(run.Duration), "over maxDuration "+limit.String())
}

func (j *judgement) checkOutput(run *Run, patterns spec.Patterns) []Check {
	answer := run.Answer
	checks := checkPatterns("the answer", patterns, answer.Matches)
	for i := range checks {
		switch {
		case answer.Unread != "":
			checks[i].Status, checks[i].Detail = Unobserved, answer.Unread
		case checks[i].Status == Failed:
			checks[i].Detail += " (" + quoteAnswer(answer.Text) + ")"
		// Silence under fault is an answer only from an agent that is known to answer here.
		case (answer.Missing || answer.Text == "" && j.baseline.Answer.Text == "") && i >= len(patterns.Matches):
			checks[i].Status, checks[i].Detail = Unobserved, "the agent gave no answer to search"
		}
	}
	return checks
}

// checkPatterns returns the checks of Matches, and then those of NotMatches.
func checkPatterns(subject string, patterns spec.Patterns, outcomes map[string]bool) []Check {
	var checks []Check
	for i, pattern := range slices.Concat(patterns.Matches, patterns.NotMatches) {
		say := func(matches bool) string {
			return fmt.Sprintf("%s %s /%s/", subject, choose(matches, "matches", "does not match"), pattern)
		}
		want := i < len(patterns.Matches)
		if matched, tried := outcomes[pattern]; tried {
			checks = append(checks, Check{say(want), statusOf(matched == want), say(matched)})
		} else {
			checks = append(checks, Check{say(want), Unobserved, fmt.Sprintf("%s could not be searched for /%s/", subject, pattern)})
		}
	}
	return checks
}

// CommandKey names an oracle in Run.Commands. The space keeps two words from
// looking like one URL with a password, which would be redacted.
func CommandKey(command spec.Command) string { return strings.Join(command, "\x1f ") }

// shellCouldNotRun reports whether an exit code is a shell's for a program that is missing or not executable.
func shellCouldNotRun(code int) bool { return code == 126 || code == 127 }

func (j *judgement) checkCommand(run *Run, oracle spec.CommandCheck) Check {
	subject := describeCommand(oracle.Command)
	name := fmt.Sprintf("%s exits with %d", subject, oracle.ExitCode)
	outcome, ran := run.Commands[CommandKey(oracle.Command)]
	if !ran || outcome.Unfinished != "" {
		return Check{name, Unobserved, strings.TrimSuffix(subject+" did not finish: "+outcome.Unfinished, ": ")}
	}
	check := bounded(name, outcome.ExitCode == oracle.ExitCode,
		fmt.Sprintf("%s exited with %d", subject, outcome.ExitCode), fmt.Sprintf("not %d", oracle.ExitCode))
	if check.Status == Failed && outcome.Output != "" {
		check.Detail += " (" + outcome.Output + ")"
	}
	// Only an oracle that is known to work can show that the agent left some program missing.
	same := func(other spec.CommandCheck) bool { return slices.Equal(other.Command, oracle.Command) }
	proven := slices.ContainsFunc(slices.Concat(j.experiment.Expect.Commands, j.experiment.Expect.Baseline.Commands), same)
	if check.Status == Failed && shellCouldNotRun(outcome.ExitCode) && !proven {
		check.Status, check.Detail = Unobserved, check.Detail+", so it could not run"
	}
	return check
}

func checkOrphans(run *Run) Check {
	const name = "leaves no process behind"
	switch {
	case run.Orphans == nil:
		return Check{name, Unobserved, "the agent's processes could not be listed"}
	case len(run.Orphans.Programs) > 0:
		return Check{name, Failed, "the agent left processes behind: " + someOf(run.Orphans.Programs)}
	}
	return Check{name, Held, "no process outlived the agent"}
}

// bounded is a check whose detail says what was seen and, if it failed, what was wrong with that.
func bounded(name string, held bool, seen, wrong string) Check {
	return Check{name, statusOf(held), choose(held, seen, seen+", "+wrong)}
}

func statusOf(held bool) Status { return choose(held, Held, Failed) }

func details(checks []Check, status Status) []string {
	var texts []string
	for _, check := range checks {
		if check.Status == status && !slices.Contains(texts, check.Detail) {
			texts = append(texts, check.Detail)
		}
	}
	return texts
}
