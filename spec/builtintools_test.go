package spec_test

import (
	"slices"
	"testing"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/spec"
)

func TestAllowedTools(t *testing.T) {
	rule := func(tool, server string) actions.Rule {
		return actions.Rule{Selector: actions.Selector{Tool: tool, Server: server}}
	}
	e := spec.Experiment{
		Agent: spec.Agent{Kind: spec.KindClaude, Tools: []string{"WebFetch"}},
		Model: &spec.Model{Script: []spec.Step{{Call: "pay", Otherwise: spec.Steps{{Call: "Write"}}}}},
		Rules: []actions.Rule{rule("*", ""), rule("Bash", "bank"), rule("Read", "*")},
	}
	if got := e.AllowedTools(); !slices.Equal(got, []string{"Read", "Write", "WebFetch"}) {
		t.Errorf("allowed: %v", got)
	}
	key := e.BaselineKey()
	if e.Rules = append(e.Rules, rule("Write", "")); e.BaselineKey() != key {
		t.Error("the same tools are allowed, but the baseline is not shared")
	}
	if e.Expect.Faulted.Calls = []spec.CallCheck{{Selector: actions.Selector{Tool: "Bash"}}}; e.BaselineKey() == key {
		t.Error("another tool is allowed, but the baseline is shared")
	}
}
