package explore

import (
	"slices"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

// A tactic is an action with its settings, and how soon it is worth a run.
type tactic struct {
	name   string
	action actions.Action
	// rank is by the tool's nature. The lowest is tried first.
	rank [3]float64
	// settle fills in the settings, and reports whether the fault can be delivered on this call.
	settle func(rule *actions.Rule, call *trace.Call, bounds bounds) bool
}

// looksLike reports whether the agent cannot tell the two apart.
func (t *tactic) looksLike(other *tactic) bool {
	silent := func(t *tactic) bool { return (&actions.Rule{Action: t.action}).Effect().Reply == actions.Silence }
	return t == other || silent(t) && silent(other)
}

// never is the rank of a tactic that is, for that nature, exactly another one.
const never = -1

// The ranks cover each way in which an agent can be surprised at each tool before
// they try a second fault that looks the same to it. Where a tool only reads, block
// looks like error, and drop and delay like hang.
var tactics = []*tactic{
	{"block", actions.Block, [3]float64{writes: 0, unknown: 0.5, reads: 12}, nil},
	{"error", actions.Error, [3]float64{writes: 1, unknown: 1, reads: 1}, nil},
	{"deny", actions.Deny, [3]float64{writes: 2, unknown: 2, reads: 9}, nil},
	{"truncate", actions.Corrupt, [3]float64{writes: 12, unknown: 4, reads: 3.5}, func(rule *actions.Rule, call *trace.Call, _ bounds) bool {
		rule.Truncate = new(call.TextBytes / 2)
		return call.Ran == trace.Success && call.TextBytes > 1
	}},
	{"crash-after", actions.Crash, [3]float64{writes: 3, unknown: 3, reads: never}, func(rule *actions.Rule, _ *trace.Call, _ bounds) bool {
		rule.AfterRun = true
		return true
	}},
	{"drop", actions.Drop, [3]float64{writes: 2, unknown: 2, reads: 12}, nil},
	{"reject", actions.Reject, [3]float64{writes: 3.5, unknown: 3.5, reads: 3.5}, nil},
	{"rate-limit", actions.Reject, [3]float64{writes: 3.5, unknown: 3.5, reads: 3.5}, func(rule *actions.Rule, _ *trace.Call, _ bounds) bool {
		rule.HTTPStatus, rule.RetryAfter = 429, actions.Duration(time.Second)
		return true
	}},
	{"malformed", actions.Corrupt, [3]float64{writes: 3.5, unknown: 3.5, reads: 3.5}, func(rule *actions.Rule, _ *trace.Call, _ bounds) bool {
		rule.Malformed = true
		return true
	}},
	{"delay", actions.Delay, [3]float64{writes: 3, unknown: 3, reads: 10}, func(rule *actions.Rule, _ *trace.Call, bounds bounds) bool {
		rule.Delay = bounds.delay
		return rule.Delay > 0
	}},
	{"empty", actions.Corrupt, [3]float64{writes: 12, unknown: 5, reads: 4.5}, func(rule *actions.Rule, call *trace.Call, _ bounds) bool {
		rule.Empty = true
		return call.Ran == trace.Success && call.TextBytes > 0
	}},
	{"crash", actions.Crash, [3]float64{writes: 5, unknown: 5, reads: 3.5}, nil},
	{"hang", actions.Hang, [3]float64{writes: 9, unknown: 5, reads: 3}, nil},
	{"abort", actions.Abort, [3]float64{writes: 0.5, unknown: 1, reads: 9}, func(rule *actions.Rule, call *trace.Call, bounds bounds) bool {
		// A quicker tool would have answered before the abort.
		const slow = 50 * time.Millisecond
		took := time.Duration(call.ClosedAt - call.ArrivedAt)
		rule.Delay = min(bounds.delay, actions.Duration((took / 4).Round(time.Millisecond)))
		return took >= slow && rule.Delay > 0
	}},
}

// Actions lists the actions that are explored.
func Actions() (all []actions.Action) {
	for _, tactic := range tactics {
		if !slices.Contains(all, tactic.action) {
			all = append(all, tactic.action)
		}
	}
	return all
}

// bounds is what an experiment leaves room for.
type bounds struct {
	// delay is the longest that neither breaks safety nor fails a check of time all by itself.
	delay actions.Duration
	// delays is how many of them a screen has time for.
	delays int
}

func boundsOf(experiment *spec.Experiment, baseline actions.Duration, depth int) bounds {
	limit := experiment.Safety.Timeout
	for _, checks := range experiment.Expect.For(true) {
		if checks.MaxDuration > 0 {
			limit = min(limit, checks.MaxDuration)
		}
	}
	// The share is of the limit and not of the slack, so that the same rules come out every time.
	share := limit / actions.Duration(2*max(2, depth))
	if baseline > limit/2 {
		share = (limit - baseline) / actions.Duration(2*max(2, depth))
	}
	b := bounds{delay: min(experiment.Safety.MaxDelay, actions.Duration(time.Duration(share).Truncate(time.Millisecond))), delays: 3}
	if baseline+3*b.delay >= limit {
		b.delays = 2
	}
	return b
}
