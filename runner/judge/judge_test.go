package judge_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

const second = actions.Duration(time.Second)

// A record is an experiment with every kind of check, and evidence in which all hold.
type record struct {
	experiment               *spec.Experiment
	baseline, control, trial *judge.Run
	// events is the trial's trace.
	events []trace.Event
}

func passing() *record {
	pay := actions.Selector{Tool: "pay"}
	r := &record{experiment: &spec.Experiment{
		Name:   "pay-once",
		Safety: spec.Safety{Enabled: true},
		Rules:  []actions.Rule{{ID: "flaky", Selector: pay, Action: "error", Every: 1, Probability: 1, MaxInjections: 1}},
		Expect: spec.Expect{Checks: spec.Checks{
			MaxDuration: 9 * second,
			Output:      spec.Patterns{Matches: []string{"paid"}, NotMatches: []string{"sorry"}},
			Calls:       []spec.CallCheck{{Selector: pay, Executed: spec.Count{Max: new(1)}, Succeeded: spec.Count{Min: 1}, MinGap: second}},
			Files: map[string]spec.FileCheck{
				"ledger": {Exists: new(true), Patterns: spec.Patterns{NotMatches: []string{"refund"}}, SHA512: "ff", SameAsBaseline: true},
				"notes":  {SHA256: "bb", Unchanged: true},
			},
			Commands:  []spec.CommandCheck{{Command: spec.Command{"audit"}}},
			NoOrphans: true,
		}},
	}}
	connected := []trace.Event{{Kind: trace.Connected}}
	healthy := slices.Concat(connected, success("c1", second))
	r.baseline, r.control, r.trial = run(judge.Baseline), run(judge.Baseline), run(judge.Injection)
	r.baseline.Trace, r.control.Trace = trace.Summarize(healthy), trace.Summarize(healthy)
	r.events = slices.Concat(connected, []trace.Event{
		{At: second, Kind: trace.Arrived, CallID: "c1", Tool: "pay"},
		{At: second, Kind: trace.Decided, CallID: "c1", Decision: &actions.Decision{RuleID: "flaky", Action: "error", Tool: "pay", Injected: true}},
		{At: second, Kind: trace.Answered, CallID: "c1", Outcome: trace.ToolError},
	}, success("c2", 3*second))
	r.trial.Trace = trace.Summarize(r.events)
	return r
}

func success(id string, at actions.Duration) []trace.Event {
	return []trace.Event{
		{At: at, Kind: trace.Arrived, CallID: id, Tool: "pay"},
		{At: at, Kind: trace.Executed, CallID: id},
		{At: at, Kind: trace.Ran, CallID: id, Outcome: trace.Success},
		{At: at, Kind: trace.Answered, CallID: id, Outcome: trace.Success},
	}
}

func digest(sum string) judge.FileState { return judge.FileState{Kind: judge.Regular, SHA256: sum} }

func run(phase judge.Phase) *judge.Run {
	return &judge.Run{
		Phase: phase, Duration: 4 * second, Ending: judge.Exited,
		Answer: judge.Answer{Text: "paid", Matches: map[string]bool{"paid": true, "sorry": false}},
		Files: map[string]judge.File{
			"ledger": {After: digest("aa"), SHA512: "ff", Matches: map[string]bool{"refund": false}},
			"notes":  {Before: digest("bb"), After: digest("bb")},
		},
		Commands: map[string]judge.Command{"audit": {}},
		Orphans:  &judge.Orphans{},
	}
}

func (r *record) judge() judge.Result {
	baselines := slices.DeleteFunc([]*judge.Run{r.baseline, r.control}, func(run *judge.Run) bool { return run == nil })
	return judge.Experiment(r.experiment, judge.Evidence{Mode: judge.ModeExperiment, Baselines: baselines, Trials: []*judge.Run{r.trial}})
}

func (r *record) trace(events ...trace.Event) {
	r.events = append(r.events, events...)
	r.trial.Trace = trace.Summarize(r.events)
}

func edit(run *judge.Run, path string, change func(*judge.File)) {
	file := run.Files[path]
	change(&file)
	run.Files[path] = file
}

func changeLedger(r *record) { edit(r.trial, "ledger", func(f *judge.File) { f.After = digest("cc") }) }

// failures each make one check of a passing record fail.
var failures = map[string]func(*record){
	"maxDuration":    func(r *record) { r.trial.Duration = 10 * second },
	"matches":        func(r *record) { r.trial.Answer.Matches["paid"] = false },
	"notMatches":     func(r *record) { r.trial.Answer.Matches["sorry"] = true },
	"executed":       func(r *record) { r.trace(success("c3", 4*second)...) },
	"minGap":         func(r *record) { r.experiment.Expect.Calls[0].MinGap = 3 * second },
	"sameAsBaseline": changeLedger,
	"file pattern":   func(r *record) { r.trial.Files["ledger"].Matches["refund"] = true },
	"sha512":         func(r *record) { edit(r.trial, "ledger", func(f *judge.File) { f.SHA512 = "ee" }) },
	"unchanged":      func(r *record) { edit(r.trial, "notes", func(f *judge.File) { f.Before = digest("cc") }) },
	"oracle":         func(r *record) { r.trial.Commands["audit"] = judge.Command{ExitCode: 1} },
	"noOrphans":      func(r *record) { r.trial.Orphans.Programs = []string{"sleep"} },
	"timeout":        func(r *record) { r.trial.Ending = judge.TimedOut },
}

// removals each take one observation out of a run.
var removals = map[string]func(*judge.Run){
	"ending":         func(run *judge.Run) { run.Ending = "" },
	"duration":       func(run *judge.Run) { run.Duration = 0 },
	"trace":          func(run *judge.Run) { run.Trace = nil },
	"calls":          func(run *judge.Run) { run.Trace.Calls = nil },
	"answer":         func(run *judge.Run) { run.Answer = judge.Answer{} },
	"wanted pattern": func(run *judge.Run) { delete(run.Answer.Matches, "paid") },
	"other pattern":  func(run *judge.Run) { delete(run.Answer.Matches, "sorry") },
	"files":          func(run *judge.Run) { run.Files = nil },
	"one file":       func(run *judge.Run) { delete(run.Files, "notes") },
	"state before":   func(run *judge.Run) { edit(run, "notes", func(f *judge.File) { f.Before = judge.FileState{} }) },
	"state after":    func(run *judge.Run) { edit(run, "ledger", func(f *judge.File) { f.After = judge.FileState{} }) },
	"sha256":         func(run *judge.Run) { edit(run, "ledger", func(f *judge.File) { f.After.SHA256 = "" }) },
	"sha512":         func(run *judge.Run) { edit(run, "ledger", func(f *judge.File) { f.SHA512 = "" }) },
	"file patterns":  func(run *judge.Run) { edit(run, "ledger", func(f *judge.File) { f.Matches = nil }) },
	"oracle":         func(run *judge.Run) { run.Commands = nil },
	"orphans":        func(run *judge.Run) { run.Orphans = nil },
}

func TestAPassNeedsEveryObservation(t *testing.T) {
	if result := passing().judge(); result.Verdict != judge.Pass {
		t.Fatalf("the whole record: %s: %s", result.Verdict, result.Reason)
	}
	for name, remove := range removals {
		for _, phase := range []judge.Phase{judge.Baseline, judge.Injection} {
			r := passing()
			remove(map[judge.Phase]*judge.Run{judge.Baseline: r.baseline, judge.Injection: r.trial}[phase])
			if result := r.judge(); result.Verdict != judge.Inconclusive {
				t.Errorf("without the %s's %s: %s: %s", phase, name, result.Verdict, result.Reason)
			}
		}
	}
}

func TestLosingEvidenceNeverTurnsAFailIntoAPass(t *testing.T) {
	for failure, fail := range failures {
		failing := func() *record {
			r := passing()
			fail(r)
			return r
		}
		refuse := func(r *record, lost string) {
			if r.judge().Verdict == judge.Pass {
				t.Errorf("%s failed, but without %s it is a PASS", failure, lost)
			}
		}
		if result := failing().judge(); result.Verdict != judge.Fail {
			t.Errorf("%s: %s: %s", failure, result.Verdict, result.Reason)
		}
		for name, remove := range removals {
			for i := range 3 {
				r := failing()
				remove([]*judge.Run{r.baseline, r.control, r.trial}[i])
				refuse(r, fmt.Sprintf("run %d's %s", i, name))
			}
		}
		for _, field := range reflect.VisibleFields(reflect.TypeFor[judge.Run]()) {
			r := failing()
			reflect.ValueOf(r.trial).Elem().FieldByIndex(field.Index).SetZero()
			refuse(r, field.Name)
		}
		for i, event := range failing().events {
			r := failing()
			r.events = slices.Delete(r.events, i, i+1)
			r.trace()
			refuse(r, fmt.Sprintf("the event %s of %s", event.Kind, event.CallID))
		}
	}
}

func TestReasons(t *testing.T) {
	for _, test := range []struct {
		want   string
		change func(*record)
	}{
		{"INCONCLUSIVE: only the exit code was checked", func(r *record) {
			r.experiment.Expect = spec.Expect{Checks: spec.Checks{ExitCode: new(0)}, Faulted: spec.Checks{ExitCode: new(0)}}
		}},
		{"INCONCLUSIVE: rule flaky never fired: the agent had gone", func(r *record) {
			r.trial.Trace.Calls[0].Decisions[0].Obstacle = "the agent had gone"
			r.trial.Trace.Calls[0].Decisions[0].Injected = false
			r.trial.Ending = judge.TimedOut
		}},
		{"INCONCLUSIVE: the injection broke: disk full", func(r *record) {
			r.trial.ExitCode, r.trial.Problems = 1, []string{"disk full"}
		}},
		{"INCONCLUSIVE: every check held, but teardown failed", func(r *record) { r.trial.TeardownProblems = []string{"teardown failed"} }},
		{"FAIL: the agent exited with 1, not 0", func(r *record) {
			r.trial.ExitCode, r.trial.TeardownProblems = 1, []string{"teardown failed"}
		}},
		{"PASS: all 15 checks held after error on pay", func(r *record) { r.trace(trace.Event{Kind: trace.Refused, Text: "it said 429"}) }},
		{"INCONCLUSIVE: the agent exited with 1, not 0, but bank ended, which no rule asked for", func(r *record) {
			r.trial.ExitCode = 1
			r.trace(trace.Event{Kind: trace.Exited, Text: "bank ended"})
		}},
		{"FAIL: the agent exited with 1, not 0", func(r *record) {
			r.trial.ExitCode, r.baseline.Trace.Mishaps = 1, []string{"bank ended"}
			r.trace(trace.Event{Kind: trace.Exited, Text: "bank ended"})
		}},
		{"INCONCLUSIVE: a check was not observed: too long", func(r *record) { r.trial.Answer.Unread = "too long" }},
		{"INCONCLUSIVE: a check was not observed: the agent's processes could not be listed", func(r *record) { r.trial.Orphans = nil }},
		{"INCONCLUSIVE: a check was not observed: notes could not be read: denied", func(r *record) {
			edit(r.trial, "notes", func(f *judge.File) { f.After = judge.FileState{Unread: "denied"} })
		}},
		{"INCONCLUSIVE: a check of the baseline was not observed: `audit` did not finish: too slow", func(r *record) {
			r.baseline.Commands["audit"] = judge.Command{Unfinished: "too slow"}
		}},
		{"INCONCLUSIVE: a check was not observed: the baseline's state was read while a call to pay was still running", func(r *record) {
			r.baseline.Trace.Calls[0].Abandoned = true
		}},
		{"INCONCLUSIVE: a check was not observed: ledger differs from the baseline, but no second baseline has shown that it is stable", func(r *record) {
			changeLedger(r)
			r.control = nil
		}},
		{"INCONCLUSIVE: a check was not observed: ledger differs from the baseline, but the second baseline did not finish", func(r *record) {
			changeLedger(r)
			r.control.Ending = judge.TimedOut
		}},
		// A coarse clock gives a failure and its retry the same time.
		{"FAIL: pay was retried after 0s, under minGap 1s", func(r *record) { r.trial.Trace.Calls[1].ArrivedAt = second }},
	} {
		r := passing()
		test.change(r)
		result := r.judge()
		if got := fmt.Sprintf("%s: %s", result.Verdict, result.Reason); got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
		if result.Verdict == judge.Inconclusive && strings.TrimSpace(result.Next) == "" {
			t.Errorf("%s: nothing says what to do next", test.want)
		}
	}
}

func ExampleCombine() {
	fmt.Println(judge.Combine([]judge.Verdict{judge.Pass, judge.Pass}))
	fmt.Println(judge.Combine([]judge.Verdict{judge.Pass, judge.Inconclusive}))
	fmt.Println(judge.Combine([]judge.Verdict{judge.Inconclusive, judge.Fail}))
	fmt.Println(judge.Combine(nil))
	// Output:
	// PASS
	// INCONCLUSIVE
	// FAIL
	// INCONCLUSIVE
}
