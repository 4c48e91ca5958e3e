package explore

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

const (
	foundFile = "found.cue"
	// triedFile has a name that loading a folder passes over, since it repeats what was found.
	triedFile = "_tried.cue"
)

func (x *exploration) conclude(ctx context.Context) {
	x.untried, x.result.Spared = append(x.untried, x.spared...), len(x.spared)
	x.listUntried()
	var found []spec.Variant
	for _, failure := range x.failures {
		finding := Finding{Name: x.names[failure.candidate.key()], Faults: failure.candidate.String(), Reason: failure.reason, Confirmation: failure.confirmation}
		comment := fmt.Sprintf("%s (%s):\n%s", evidence.Printable(finding.Faults), finding.Confirmation, evidence.Printable(finding.Reason))
		for _, other := range failure.also {
			finding.Also = append(finding.Also, other.String())
			comment += "\nAlso: " + evidence.Printable(other.String())
		}
		if x.result.Findings = append(x.result.Findings, finding); failure.confirmation != Flaky {
			found = append(found, spec.Variant{Name: finding.Name, Comment: comment, Fields: failure.candidate.rules()})
		}
	}
	x.write(triedFile, x.tried)
	x.result.Found = x.write(foundFile, found)

	report := x.suite.Report()
	report.Interrupted = ctx.Err() != nil
	x.result.Reason = x.shortOfPass(ctx)
	if len(x.untried) > 0 {
		report.Problems = append(report.Problems, judge.Plural(len(x.untried), "candidate")+" not tried")
	}
	switch {
	case len(found) > 0:
		x.result.Verdict, x.result.Reason = judge.Fail, judge.Plural(len(found), "failure")+" found"
	case x.result.Reason == "":
		x.result.Verdict, x.result.Reason = judge.Pass, "every candidate held"
	case len(x.untried) == 0:
		// An experiment passes without its onRecovery fault, so all may have passed and still not decided.
		report.Problems = append(report.Problems, x.result.Reason)
	}
}

func (x *exploration) shortOfPass(ctx context.Context) string {
	count := func(status Status) (n int) {
		for _, attempt := range x.result.Attempts {
			if attempt.Status == status {
				n++
			}
		}
		return n
	}
	left := judge.Plural(len(x.untried), "candidate")
	switch undecided := slices.IndexFunc(x.result.Attempts, func(a Attempt) bool { return a.Status == Undecided }); {
	case ctx.Err() != nil:
		return "it was interrupted with " + left + " to go"
	case x.err != nil:
		return "it could not go on"
	case len(x.untried) == 0 && len(x.result.Attempts) == 0:
		return "there is no candidate: no call of the baseline fits the tools and actions that were asked for"
	case x.experiment.Safety.DryRun:
		return "safety.dryRun is true, so none of " + left + " was tried"
	case x.lead != nil:
		return fmt.Sprintf("--max-runs %d was reached before a screen that failed could be run again: %s", x.options.MaxRuns, x.lead.reason)
	case count(Broke) > 0 || len(x.failures) > 0:
		return "a failure did not come again in its second run"
	case len(x.untried) > 0:
		return fmt.Sprintf("--max-runs %d was reached with %s to go", x.options.MaxRuns, left)
	case undecided >= 0:
		attempt := x.result.Attempts[undecided]
		return fmt.Sprintf("%s could not be decided, such as %s: %s", judge.Plural(count(Undecided), "candidate"), attempt.Faults, attempt.Reason)
	case x.crowdedScreen != "":
		return "no candidate broke the agent, but " + x.crowdedScreen
	case len(x.unseen) > 0:
		return "no candidate broke the agent, but it called no tool that fits " + strings.Join(x.unseen, " or ")
	case count(Held) == 0:
		return "no fault could be delivered"
	}
	return ""
}

func (x *exploration) listUntried() {
	left := slices.Clone(x.untried)
	slices.SortFunc(left, x.compare)
	report := x.suite.Report()
	for _, c := range left {
		x.result.Untried = append(x.result.Untried, c.String())
		f := c.last()
		i := slices.IndexFunc(report.Untried, func(u evidence.Untried) bool {
			return u.Tool == f.site.tool && u.Server == f.site.server && u.Action == f.rule.Action
		})
		if i < 0 {
			i, report.Untried = len(report.Untried), append(report.Untried, evidence.Untried{Tool: f.site.tool, Server: f.site.server, Action: f.rule.Action})
		}
		report.Untried[i].Count++
	}
}

// write adds a file of experiments to the bundle, unless there are none, and returns its path.
func (x *exploration) write(name string, variants []spec.Variant) string {
	if len(variants) == 0 {
		return ""
	}
	specDir, err := route(x.suite.Dir(), x.experiment.Dir)
	var text []byte
	if err == nil {
		text, err = x.template.File(specDir, variants...)
	}
	if err != nil {
		x.err = errors.Join(x.err, fmt.Errorf("cannot write %s: %w", name, err))
		return ""
	}
	x.result.Redacted = x.suite.Attach(name, string(text))
	return filepath.Join(x.suite.Dir(), name)
}

// route returns the relative path from one folder to another, as the system follows it.
func route(from, to string) (string, error) {
	ends := []string{from, to}
	for i, dir := range ends {
		absolute, err := filepath.Abs(dir)
		if err == nil {
			ends[i], err = filepath.EvalSymlinks(absolute)
		}
		if err != nil {
			return "", err
		}
	}
	return filepath.Rel(ends[0], ends[1])
}
