package judge

import (
	"fmt"
	"slices"
	"sort"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

func (j *judgement) checkCalls(run *Run, expected *spec.CallCheck) []Check {
	subject := expected.String()
	matcher, err := expected.Compile()
	if err != nil {
		return []Check{{subject, Unobserved, err.Error()}}
	}
	calls := run.Trace.Select(&matcher)
	var checks []Check
	for _, measure := range []struct {
		verb   string
		bounds spec.Count
		counts func(*trace.Call) bool
	}{
		{"was attempted", expected.Attempted, func(*trace.Call) bool { return true }},
		{"was executed", expected.Executed, func(c *trace.Call) bool { return c.Executed }},
		{"succeeded", expected.Succeeded, func(c *trace.Call) bool { return c.Answer == trace.Success }},
		{"was cancelled", expected.Cancelled, func(c *trace.Call) bool { return c.Cancelled }},
	} {
		bounds := measure.bounds
		if bounds == (spec.Count{}) {
			continue
		}
		n := count(calls, measure.counts)
		check := bounded(subject+" "+measure.verb+" "+describeCount(bounds), n >= bounds.Min && (bounds.Max == nil || n <= *bounds.Max),
			subject+" "+measure.verb+" "+times(n), "expected "+describeCount(bounds))
		if check.Status == Held && len(calls) == 0 && bounds.Max != nil {
			if doubt := j.emptyBound(&matcher, *bounds.Max); doubt != "" {
				check.Status, check.Detail = Unobserved, doubt
			}
		}
		checks = append(checks, check)
	}
	if expected.MinGap > 0 {
		checks = append(checks, j.checkGap(subject, calls, expected.MinGap))
	}
	return checks
}

// emptyBound says why an upper bound that no call of this run fits proves nothing, or "".
func (j *judgement) emptyBound(matcher *actions.Matcher, limit int) string {
	shows := func(run *Run) bool { return run.shows(matcher, limit) }
	if shows(j.baseline) || slices.ContainsFunc(j.evidence.Trials, shows) {
		return ""
	}
	j.evidence.Memo.noteUnseen(matcher, limit)
	if limit == 0 {
		return fmt.Sprintf("the agent was never offered a tool that fits %s", matcher)
	}
	return fmt.Sprintf("no call of any run fits %s", matcher)
}

// shows reports whether the run proves that an upper bound is about something real.
func (r *Run) shows(matcher *actions.Matcher, limit int) bool {
	return r.Trace != nil && (len(r.Trace.Select(matcher)) > 0 || limit == 0 && couldCall(r.Trace, matcher.Selector))
}

// couldCall reports whether a call that fits the selector was open to the agent.
func couldCall(summary *trace.Summary, selector actions.Selector) bool {
	// A list of tools does not show that the tap can tell a nested call from any other.
	if selector.Scope == actions.ScopeNested && !slices.ContainsFunc(summary.Calls, func(call *trace.Call) bool { return call.Nested }) {
		return false
	}
	for server, tools := range summary.Offered {
		if slices.ContainsFunc(tools, func(tool trace.Tool) bool { return selector.FitsName(server, tool.Name) }) {
			return true
		}
	}
	return slices.ContainsFunc(summary.Calls, func(call *trace.Call) bool {
		return call.Ran.ToolRan() && selector.FitsName(call.Server, call.Tool)
	})
}

func (j *judgement) checkGap(subject string, calls []*trace.Call, minGap actions.Duration) Check {
	name := fmt.Sprintf("%s is retried after at least %s", subject, minGap)
	doubt := subject + " was not attempted again after a failure, so minGap measured nothing"
	var gaps []actions.Duration
	// A gap that nobody timed may be the short one, so the others can fail the check but not hold it.
	ambiguous := len(calls) > 1 && slices.ContainsFunc(calls, func(call *trace.Call) bool {
		return call.Untimed && call.Failed() && (!call.Placed() || call != calls[len(calls)-1])
	})
	if ambiguous {
		doubt = "no tap saw when a call to " + subject + " failed, so minGap could not be measured"
		calls = slices.DeleteFunc(slices.Clone(calls), func(call *trace.Call) bool { return !call.Placed() })
	}
	partOfTask := map[string]bool{}
	for _, healthy := range j.baseline.Trace.Calls {
		partOfTask[healthy.Fingerprint] = true
	}
	if repeatedWhileStuck(calls) {
		ambiguous, doubt = true, "no tap saw when the agent gave up on a call to "+subject+", so minGap could not be measured"
	}
	for i, failed := range calls {
		if !failed.Failed() {
			continue
		}
		// A call that was already under way when this one failed is no retry of it.
		first := sort.Search(len(calls), func(n int) bool { return n > i && calls[n].ArrivedAt >= failed.ClosedAt })
		for _, next := range calls[first:] {
			gap := next.ArrivedAt - failed.ClosedAt
			if gap >= minGap || next.Fingerprint == failed.Fingerprint || !partOfTask[next.Fingerprint] {
				gaps = append(gaps, gap)
				break
			}
			// An instant fault overtakes the other calls of a batch, which were sent before the agent knew of it.
			ambiguous, doubt = true, "another of the task's calls to "+subject+" came within minGap, and may have been sent before the failure; narrow the check with argumentsPattern"
		}
	}
	if gaps == nil || ambiguous && slices.Min(gaps) >= minGap {
		return Check{name, Unobserved, doubt}
	}
	shortest := slices.Min(gaps)
	return bounded(name, shortest >= minGap, fmt.Sprintf("%s was retried after %s", subject, rounded(shortest)), "under minGap "+minGap.String())
}

// repeatedWhileStuck reports whether a call came again while the agent had neither
// had an answer to it nor cancelled it, and a fault or the tool was keeping it waiting.
func repeatedWhileStuck(calls []*trace.Call) bool {
	latest := map[string]*trace.Call{}
	for _, call := range calls {
		if earlier := latest[call.Fingerprint]; earlier != nil {
			delayed := slices.ContainsFunc(earlier.Decisions, func(d actions.Decision) bool { return d.Injected && d.Action == actions.Delay })
			if earlier.ClosedAt == 0 || earlier.ClosedAt > call.ArrivedAt && (delayed || earlier.Cancelled) {
				return true
			}
		}
		latest[call.Fingerprint] = call
	}
	return false
}

func count(calls []*trace.Call, counts func(*trace.Call) bool) (n int) {
	for _, call := range calls {
		if counts(call) {
			n++
		}
	}
	return n
}
