package trace

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/redact"
)

func TestATraceReadsBackAsItWasWritten(t *testing.T) {
	events := []Event{
		{At: 1, Kind: Offered, Server: "bank", Tools: []Tool{{Name: "pay", Idempotent: true}}},
		{At: 2, Kind: Arrived, CallID: "c2", RootCallID: "c1", Tool: "pay", Arguments: `{"a":"<\n"}`, Fits: []string{}},
		{At: 1_234_567_891, Kind: Decided, CallID: "c2", Decision: &actions.Decision{RuleID: "r", CallID: "c2", Tool: "pay", Sample: 0.1, Injected: true}},
	}
	var file bytes.Buffer
	if err := Write(&file, events); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(file.String(), `"event":"decision","ruleId":"r"`) || !strings.Contains(file.String(), `"nested":false`) {
		t.Errorf("a decision's fields are not all at the top of its line:\n%s", &file)
	}
	cut := file.String()[:file.Len()-5]
	got, err := Read(&file)
	if diff := cmp.Diff(events, got, cmpopts.IgnoreUnexported(actions.Decision{})); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if _, err := Read(strings.NewReader(cut)); err == nil || !strings.Contains(err.Error(), "event 3") {
		t.Errorf("a cut trace gave %v", err)
	}
}

func TestCallsAreMatchedBeforeTheyAreRedactedOrCut(t *testing.T) {
	redactor := redact.New([]redact.Secret{{Name: "ENV", Value: "production"}})
	selectors := []actions.Selector{{Tool: "*_prod*"}, {Tool: "*", ArgumentsPattern: "duct"}, {Tool: "*", ArgumentsPattern: "end"}}
	recorder, err := NewRecorder(redactor, selectors)
	if err != nil {
		t.Fatal(err)
	}
	recorder.AddCall(1, &actions.Call{ID: "c1", Tool: "deploy_production"})
	recorder.AddCall(2, &actions.Call{ID: "c2", Tool: "deploy", Arguments: strings.Repeat("x", MaxText-5) + "production"})
	recorder.AddCall(3, &actions.Call{ID: "c3", Tool: "deploy", Arguments: strings.Repeat("x", MaxText) + "end"})
	summary := Summarize(recorder.Events())
	for i, selector := range selectors {
		matcher, _ := selector.Compile()
		if got := summary.Select(&matcher); !slices.Equal(got, summary.Calls[i:i+1]) {
			t.Errorf("%s picks %d calls", selector, len(got))
		}
		if call := summary.Calls[i]; strings.Contains(call.Tool+call.Arguments, "prod") {
			t.Errorf("call %s keeps part of the secret", call.ID)
		}
	}
}

func TestACallIsUnsettledUntilTheTraceShowsItsEnd(t *testing.T) {
	events := []Event{{Kind: Arrived, CallID: "c1"}, {Kind: Executed, CallID: "c1"}, {Kind: Lost, CallID: "c1"}}
	if Summarize(events[:2]).Unsettled() == nil || Summarize(events).Unsettled() != nil {
		t.Error("only the cut trace should have an unsettled call")
	}
}

func TestAnEventOfNoCallIsAProblem(t *testing.T) {
	if summary := Summarize([]Event{{Kind: Executed, CallID: "c1"}}); len(summary.Problems) != 1 {
		t.Errorf("got %q", summary.Problems)
	}
}
