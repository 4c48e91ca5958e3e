// Package taptest holds what the tests of the taps share.
package taptest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// Rule returns a rule that fires once, with the message "no".
func Rule(tool string, action actions.Action, delay time.Duration) actions.Rule {
	return actions.Rule{
		ID: string(action), Selector: actions.Selector{Tool: tool}, Action: action, Message: "no",
		Every: 1, Probability: 1, MaxInjections: 1, Delay: actions.Duration(delay),
	}
}

// NewSession returns a session with no bound on its calls, and its recorder.
func NewSession(t testing.TB, rules ...actions.Rule) (*tap.Session, *trace.Recorder) {
	engine, err := actions.NewEngine(rules, actions.Options{})
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := trace.NewRecorder(redact.New(nil), nil)
	if err != nil {
		t.Fatal(err)
	}
	return tap.NewSession(tap.Options{Engine: engine, Recorder: recorder, MaxCalls: 1 << 30, Normalizer: strings.NewReplacer()}), recorder
}

// Describe returns each call as "tool: what happened to it".
func Describe(summary *trace.Summary) (calls []string) {
	for _, call := range summary.Calls {
		text := call.Tool + ":"
		for _, decision := range call.Decisions {
			text += fmt.Sprintf(" %s=%t", decision.Action, decision.Injected)
		}
		for _, fact := range []struct {
			is   bool
			word string
		}{{call.Nested, "nested"}, {call.Executed, "executed"}, {call.Cancelled, "cancelled"}, {call.Answer != "", string(call.Answer)}, {call.Abandoned, "abandoned"}} {
			if fact.is {
				text += " " + fact.word
			}
		}
		calls = append(calls, text)
	}
	return calls
}
