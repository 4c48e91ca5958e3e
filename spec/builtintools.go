package spec

import (
	"slices"
	"sync"

	"github.com/misfire-run/misfire/actions"
)

var builtinTools = sync.OnceValue(func() (tools map[AgentKind][]string) {
	// Were the embedded table unreadable, no experiment would load.
	_ = table("taps.cue", "#BuiltinTools").Decode(&tools)
	return tools
})

// AllowedTools returns the built-in tools of a coding agent that the experiment names:
// in agent.tools, a rule, a check or the script. A glob names none.
func (e *Experiment) AllowedTools() (allowed []string) {
	if e.Agent.Kind == KindBuiltin || e.Agent.Kind == KindCommand {
		return nil
	}
	named := slices.Clone(e.Agent.Tools)
	note := func(selector actions.Selector) {
		if selector.FitsName("", selector.Tool) {
			named = append(named, selector.Tool)
		}
	}
	for i := range e.Rules {
		note(e.Rules[i].Selector)
	}
	for _, check := range slices.Concat(e.Expect.Calls, e.Expect.Baseline.Calls, e.Expect.Faulted.Calls) {
		note(check.Selector)
	}
	if e.Model != nil {
		named = append(named, calledTools(e.Model.Script)...)
	}
	for _, tool := range builtinTools()[e.Agent.Kind] {
		if slices.Contains(named, tool) {
			allowed = append(allowed, tool)
		}
	}
	return allowed
}

func calledTools(steps []Step) (tools []string) {
	for _, step := range steps {
		tools = append(append(tools, step.Call), calledTools(step.Otherwise)...)
	}
	return tools
}
