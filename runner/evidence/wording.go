package evidence

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

// tally is the report in one line, without its verdict.
func (r *Report) tally() string {
	text := fmt.Sprintf("%s%s, %s of the agent, %s", judge.Plural(len(r.Experiments), "experiment"), breakdown(r.byVerdict()), judge.Plural(r.AgentRuns, "run"), r.Duration)
	if r.Interrupted {
		text += ", interrupted"
	}
	return text
}

// breakdown counts verdicts, such as " (1 FAIL, 2 PASS)".
func breakdown(experiments []*Experiment) string {
	if len(experiments) == 0 {
		return ""
	}
	counts := map[judge.Verdict]int{}
	for _, e := range experiments {
		counts[e.Verdict]++
	}
	var parts []string
	for _, verdict := range verdictOrder {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[verdict], verdict))
		}
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// A notice is a sentence about the whole suite, which may lead up to a command.
type notice struct{ Text, Command string }

// notices say what part of a suite the report covers, and how to get the rest.
func (r *Report) notices() (notices []notice) {
	say := func(format string, args ...any) {
		notices = append(notices, notice{Text: fmt.Sprintf(format, args...)})
	}
	switch shards := r.Shards; {
	case shards == nil:
	case len(shards.Held) == shards.Of:
		say("This covers the whole suite, from %s.", judge.Plural(shards.Of, "shard"))
	default:
		say("This covers only %s of the suite.", trace.Shorten(shards.String(), maxShownText))
	}
	if r.ResumedRuns > 0 {
		say("The suite was resumed, and kept %s from before.", judge.Plural(r.ResumedRuns, "run"))
	}
	if r.Stopped == "" && !r.Interrupted {
		return notices
	}
	why := cmp.Or(r.Stopped, "the suite was interrupted")
	switch {
	case len(r.Untried) > 0: // What an exploration did not get to is in no plan.
		say("Unfinished: %s.", why)
	case r.Shards != nil || r.fromFlags:
		say("Unfinished: %s. To go on, repeat the command that was stopped, with --resume in place of --out.", why)
	default:
		notices = append(notices, notice{"Unfinished: " + why + ". To make only the missing runs:", shellWords("misfire", "run", "--resume", cmp.Or(r.Dir, "DIR"))})
	}
	return notices
}

// verdictOrder puts first what needs attention.
var verdictOrder = []judge.Verdict{judge.Fail, judge.Inconclusive, judge.Pass}

func (r *Report) byVerdict() []*Experiment {
	var sorted []*Experiment
	for _, verdict := range verdictOrder {
		for i := range r.Experiments {
			if r.Experiments[i].Verdict == verdict {
				sorted = append(sorted, &r.Experiments[i])
			}
		}
	}
	return sorted
}

// faults names the experiment's rules, such as "error on read_file".
func (e *Experiment) faults() string {
	var faults []string
	for _, rule := range e.Rules {
		faults = append(faults, fmt.Sprintf("%s on %s", rule.Action, rule.Calls))
	}
	return strings.Join(faults, ", ")
}

// writeFields gives field what follows an experiment's reason, in order.
func (e *Experiment) writeFields(field func(name, text string)) {
	field("Next", e.Next)
	for _, rule := range e.Rules {
		field("Fault", describeRule(rule))
	}
	if e.Statistics != nil {
		field("Trials", e.describeTrials())
	}
}

func describeRule(rule judge.RuleResult) string {
	return fmt.Sprintf("%s on %s (rule %s, %s delivered)", rule.Action, rule.Calls, rule.ID, judge.Plural(rule.Delivered, "fault"))
}

const absentNote = "This run is not in the bundle."

const scriptedNote = "The model was scripted: this tests the agent's harness and tools, not a model's judgement."
