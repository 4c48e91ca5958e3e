package judge_test

import (
	"testing"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

func TestAGapThatNobodyTimedDoesNotHold(t *testing.T) {
	refused := func(id string) []trace.Event {
		return []trace.Event{
			{At: 4 * second, Kind: trace.Arrived, CallID: id, Tool: "pay"},
			{At: 4 * second, Kind: trace.Answered, CallID: id, Outcome: trace.ToolError, Untimed: true},
		}
	}
	for name, change := range map[string]func(*record){
		"entered at the end":       func(r *record) { r.trace(refused("c3")...) },
		"two, which are not a gap": func(r *record) { r.trace(append(refused("c3"), refused("c4")...)...) },
		"failed unseen": func(r *record) {
			r.experiment.Expect.Calls[0].Executed.Max = new(2)
			r.events[3].Untimed = true
			r.trace(trace.Event{Kind: trace.Executed, CallID: "c1"}, trace.Event{Kind: trace.Ran, CallID: "c1", Outcome: trace.ToolError})
		},
	} {
		// The gap that was timed, of two seconds, still fails a longer minGap.
		for minGap, want := range map[actions.Duration]judge.Verdict{second: judge.Inconclusive, 3 * second: judge.Fail} {
			r := passing()
			r.experiment.Expect.Calls[0].MinGap = minGap
			change(r)
			if result := r.judge(); result.Verdict != want {
				t.Errorf("%s, with minGap %s: %s: %s", name, minGap, result.Verdict, result.Reason)
			}
		}
	}
}
