package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

func (j *judgement) dryRunPasses() bool {
	experiment, summary := j.experiment, j.baseline.Trace
	engine, err := actions.NewEngine(experiment.Rules, actions.Options{Seed: experiment.Seed, Trial: 1, DryRun: true})
	if err != nil {
		return j.inconclusive(err.Error(), "Correct the rule.")
	}
	j.result.DryRun = &DryRun{Decisions: replay(engine, summary)}

	var misses []string
	for i, rule := range experiment.Rules {
		matcher, _ := rule.Compile() // The engine has compiled it.
		if j.result.Rules[i].Fitted = len(summary.Select(&matcher)); j.result.Rules[i].Fitted == 0 && !rule.OnRecovery {
			misses = append(misses, fmt.Sprintf("rule %s (%s) matched no call of the baseline; %s", rule.ID, rule.Selector, nearMisses(rule.Selector, summary)))
		}
	}
	if len(misses) > 0 {
		return j.inconclusive(joinReasons(misses), "Correct the rule's selectors, or set onRecovery: true if its tool is only called after a failure.")
	}
	j.result.DryRun.Passed = true

	hits := "the dry run would hit " + Plural(len(j.result.DryRun.Decisions), "call")
	switch {
	case j.evidence.Mode == ModeDryRun:
		return j.stopAsAsked("the baseline held, and " + hits)
	case experiment.Safety.DryRun:
		return j.inconclusive("safety.dryRun is true, so nothing was injected; "+hits, "Check the calls that it would hit, then set safety.dryRun: false.")
	}
	return true
}

func replay(engine *actions.Engine, summary *trace.Summary) []actions.Decision {
	var decisions []actions.Decision
	for _, call := range summary.Calls {
		if !call.Placed() { // No rule is tried on a call that passes no tap.
			continue
		}
		decision := engine.Arrive(&call.Call)
		if decision != nil {
			decisions = append(decisions, *decision)
		}
		untouched := decision == nil || decision.Rule().Effect().Timing == actions.Before
		if untouched && call.Ran.ToolRan() && !call.Cancelled {
			if decision := engine.Decide(actions.Post, &call.Call); decision != nil {
				decisions = append(decisions, *decision)
			}
		}
	}
	return decisions
}

// nearMisses says what the baseline called that comes closest to a selector.
func nearMisses(selector actions.Selector, summary *trace.Summary) string {
	byTool := actions.Selector{Tool: selector.Tool}
	distances := map[string]int{}
	for _, call := range summary.Calls {
		if byTool.FitsName(call.Server, call.Tool) {
			nearest := actions.Selector{Tool: call.Tool, Server: call.Server}
			if call.Nested {
				nearest.Scope = actions.ScopeNested
			}
			return fmt.Sprintf("it called %s with %s", nearest, trace.Shorten(call.Arguments, 120))
		}
		if _, seen := distances[call.Tool]; !seen {
			distances[call.Tool] = levenshtein.ComputeDistance(selector.Tool, trace.Shorten(call.Tool, 200))
		}
	}
	if len(distances) == 0 {
		return "it called no tool"
	}
	names := slices.SortedFunc(maps.Keys(distances), func(a, b string) int {
		return cmp.Or(distances[a]-distances[b], strings.Compare(a, b))
	})
	return "the nearest tools that it called: " + strings.Join(names[:min(3, len(names))], ", ")
}
