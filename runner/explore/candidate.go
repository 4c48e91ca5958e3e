package explore

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue/literal"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// A fault is one rule that strikes one call.
type fault struct {
	point
	tactic *tactic
	nature nature
	rule   actions.Rule
	// where names the call for people, and fingerprint is its own.
	where, fingerprint string
	// key is that of the candidate that ends in this fault.
	key string
}

func (f *fault) sharesTool(other *fault) bool {
	return f.site.server == other.site.server && f.site.tool == other.site.tool
}

// A candidate is faults to try together. Each was aimed by the trace that those before it gave.
type candidate []*fault

func (c candidate) last() *fault { return c[len(c)-1] }

func (c candidate) String() string {
	var faults []string
	for _, f := range c {
		faults = append(faults, f.tactic.name+" on "+f.where)
	}
	return strings.Join(faults, ", then ")
}

// key is equal for candidates with the same rules.
func (c candidate) key() string { return c.last().key }

// then returns the candidate with one more fault, which must have been aimed for it alone.
func (c candidate) then(f *fault) candidate {
	f.key = fmt.Sprintf("%s %q %d;", f.tactic.name, f.rule.Selector, f.rule.AfterMatches)
	if len(c) > 0 {
		f.key = c.key() + f.key
	}
	return append(slices.Clip(c), f)
}

// aim returns the fault of a tactic at a point of a trace, or nil if it cannot be delivered there.
func (s *search) aim(t *tactic, p point, seen *trace.Summary) *fault {
	call := seen.Calls[p.index]
	f := &fault{point: p, tactic: t, nature: natureOf(call, s.baseline, seen), where: describe(seen.Calls, p.index), fingerprint: call.Fingerprint}
	f.rule = actions.Rule{Action: t.action, Selector: actions.Selector{Tool: call.Tool}}
	if s.namesakes(call, seen) {
		f.rule.Server = call.Server
	}
	if t.rank[f.nature] == never || t.settle != nil && !t.settle(&f.rule, call, s.bounds) || !s.allows(call, &f.rule) {
		return nil
	}
	// A rule counts only the calls on which it is tried.
	picks := func(other *trace.Call) bool { return f.rule.FitsName(other.Server, other.Tool) }
	for _, earlier := range seen.Calls[:p.index] {
		if picks(earlier) && reaches(earlier, f.rule.Effect().Stage) {
			f.rule.AfterMatches++
		}
	}
	f.rule.OnRecovery = !slices.ContainsFunc(s.baseline.Calls, picks)
	return f
}

// namesakes reports whether another server has a tool of the same name.
func (s *search) namesakes(call *trace.Call, seen *trace.Summary) bool {
	return slices.ContainsFunc(slices.Concat(s.baseline.Calls, seen.Calls), func(other *trace.Call) bool {
		return other.Tool == call.Tool && other.Server != call.Server
	})
}

// reaches reports whether a rule that is added last would have been tried on the call in a stage.
func reaches(call *trace.Call, stage actions.Stage) bool {
	for _, decision := range call.Decisions {
		slows := decision.Action == actions.Delay
		if decision.Stage == stage || decision.Stage == actions.Pre || stage == actions.Post && decision.Injected && !slows {
			return false
		}
	}
	return stage != actions.Post || call.Ran.ToolRan() && !call.Cancelled
}

var notInID = regexp.MustCompile(`[^A-Za-z0-9_.-]+`)

func (f *fault) id() string {
	return fmt.Sprintf("%s-%.40s", f.tactic.name, notInID.ReplaceAllString(f.site.tool, "_"))
}

// name is short, and says what the faults are.
func (c candidate) name() string {
	var ids []string
	for _, f := range c {
		ids = append(ids, f.id())
	}
	return strings.Join(ids, "-then-")
}

// rules returns the candidate's rules in CUE, with only what differs from the defaults.
func (c candidate) rules() string {
	var rules []string
	used := map[string]int{}
	for i := 0; i < len(c); i++ {
		f, rule, times := c[i], c[i].rule, 1
		// The same fault on the very next match is one rule with a higher cap.
		for ; i+1 < len(c) && c[i+1].tactic == f.tactic && c[i+1].rule.Selector == rule.Selector && c[i+1].rule.AfterMatches == rule.AfterMatches; i++ {
			times++
		}
		id := f.id()
		if used[id]++; used[id] > 1 {
			id = fmt.Sprintf("%s-%d", id, used[id])
		}
		fields := []string{"id: " + literal.String.Quote(id), "tool: " + literal.String.Quote(rule.Tool)}
		add := func(applies bool, name string, value any) {
			if text, isText := value.(string); applies && isText {
				fields = append(fields, name+": "+literal.String.Quote(text))
			} else if applies {
				fields = append(fields, fmt.Sprint(name, ": ", value))
			}
		}
		add(rule.Server != "", "server", rule.Server)
		add(true, "action", string(rule.Action))
		add(rule.Delay > 0, "delay", rule.Delay.String())
		add(rule.HTTPStatus > 0, "httpStatus", rule.HTTPStatus)
		add(rule.RetryAfter > 0, "retryAfter", rule.RetryAfter.String())
		add(rule.AfterRun, "afterRun", true)
		if rule.Truncate != nil {
			add(true, "truncate", *rule.Truncate)
		}
		add(rule.Empty, "empty", true)
		add(rule.Malformed, "malformed", true)
		add(rule.AfterMatches > 0, "afterMatches", rule.AfterMatches)
		add(times > 1, "maxInjections", times)
		add(rule.OnRecovery, "onRecovery", true)
		rules = append(rules, "{"+strings.Join(fields, ", ")+"}")
	}
	if len(rules) == 1 {
		return "rules: [" + rules[0] + "]"
	}
	return "rules: [\n" + strings.Join(rules, ",\n") + ",\n]"
}
