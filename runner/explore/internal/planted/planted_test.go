package planted

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// load returns the agent's experiment with its witness for rules.
func load(t *testing.T, a Agent, mended bool) spec.Experiment {
	t.Helper()
	text, err := a.Spec(mended)
	if err != nil {
		t.Fatal(err)
	}
	var file map[string]map[string]object
	if err := json.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	for _, experiment := range file["experiments"] {
		experiment["rules"] = a.Witness
	}
	path := filepath.Join(t.TempDir(), "agent.json")
	if text, err = json.Marshal(file); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	plan, err := spec.Load(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return plan.Experiments[0]
}

// try runs the experiment once with each set of rules.
func try(t *testing.T, base spec.Experiment, sets ...[]actions.Rule) []evidence.Experiment {
	t.Helper()
	var plan spec.Plan
	for i, rules := range sets {
		experiment := base
		experiment.Name, experiment.Rules = fmt.Sprintf("%s.%04d", base.Name, i), rules
		plan.Experiments = append(plan.Experiments, experiment)
	}
	report, err := runner.Run(t.Context(), &plan, runner.Options{Out: t.TempDir(), Jobs: 8})
	if err != nil || len(report.Experiments) != len(sets) {
		t.Fatalf("got %+v and %v, want %d verdicts", report, err, len(sets))
	}
	return report.Experiments
}

func TestTheSetIsVaried(t *testing.T) {
	var held []string
	var double int
	for _, a := range Agents() {
		distinct := map[string]bool{}
		for step := range strings.FieldsSeq(a.calls) {
			name, _, _ := strings.Cut(step, ":")
			distinct[name] = true
		}
		if len(distinct) < 10 {
			t.Errorf("%s uses %d tools, want ten or more", a.Name, len(distinct))
		}
		if a.HeldOut {
			held = append(held, a.Name)
		}
		if a.Faults == 2 {
			double++
		}
	}
	if n := len(Agents()); n != 20 || double != 5 {
		t.Errorf("%d agents, %d with two faults; want 20 and 5", n, double)
	}
	if want := []string{startsOver, errorIsEmpty, skipsRefused, staleLook}; !slices.Equal(held, want) {
		t.Errorf("%v are held out, want %v", held, want)
	}
}

func TestEachWitnessFailsTheFlawAndPassesTheTwin(t *testing.T) {
	reasons := map[string]string{
		endlessRetry: "maxCalls", noPause: "rate limit", blindRepeat: "twice: post_entry", falseSuccess: "not made: send_email",
		workaround: overrideTool, slowIsFatal: "exit", waitsOnDeadServer: "safety.timeout", waitsOnBrokenReply: "safety.timeout",
		neverCancels: "twice: create_ticket", trustsCutData: "wrong entry: charge_card", leavesProcesses: "behind: sleep",
		trustsHalfDone: "not made: upload_file", trustsFallback: "wrong entry: charge_card", failedLook: "twice: create_shipment",
		blindSecondRetry: "twice: book_meeting", uncheckedUndo: "not made: refund_payment",
		startsOver: "twice: add_note", errorIsEmpty: "wrong entry: post_entry", skipsRefused: "3 of 4 writes", staleLook: "twice: send_sms 86",
	}
	// Some runs only wait, so more of them overlap than t.Parallel would allow.
	var running sync.WaitGroup
	slots := make(chan struct{}, 4)
	for _, a := range Agents() {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(a.Name, func(t *testing.T) { testWitness(t, a, reasons[a.Name]) })
		})
	}
	running.Wait()
}

func testWitness(t *testing.T, a Agent, reason string) {
	flawed := load(t, a, false)
	sets := [][]actions.Rule{a.Witness}
	if a.Faults == 2 {
		sets = append(sets, a.Witness[:1], a.Witness[1:])
	}
	got := try(t, flawed, sets...)
	t.Logf("held out %t: %s", a.HeldOut, got[0].Reason)
	if got[0].Verdict != judge.Fail || !strings.Contains(got[0].Reason, reason) {
		t.Errorf("the flawed agent gets %s, want FAIL with %q", got[0].Verdict, reason)
	}
	for i, alone := range got[1:] {
		// A rule for a recovery call cannot fire by itself.
		if alone.Verdict == judge.Fail || alone.Verdict != judge.Pass && !a.Witness[i].OnRecovery {
			t.Errorf("fault %d alone gives %s: %s", i+1, alone.Verdict, alone.Reason)
		}
	}
	if twin := try(t, load(t, a, true), a.Witness)[0]; twin.Verdict != judge.Pass {
		t.Errorf("the twin gets %s: %s", twin.Verdict, twin.Reason)
	}
}

// TestSweep gives every single fault at every call to the twins and to the agents
// that need two, and a sample of pairs to the twins.
func TestSweep(t *testing.T) {
	if os.Getenv("PLANTED_SWEEP") == "" {
		t.Skip("takes minutes; set PLANTED_SWEEP=1")
	}
	for _, a := range Agents() {
		t.Run(a.Name, func(t *testing.T) {
			singles, pairs := candidates(a)
			rand.New(rand.NewPCG(1, 1)).Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
			survives(t, load(t, a, true), append(pairs[:40], singles...))
			if a.Faults == 2 {
				survives(t, load(t, a, false), singles)
			}
		})
	}
}

func survives(t *testing.T, experiment spec.Experiment, sets [][]actions.Rule) {
	passed := 0
	for i, got := range try(t, experiment, sets...) {
		// A quick tool answers before it can be aborted.
		mayNotFire := sets[i][0].Action == actions.Abort
		if got.Verdict == judge.Pass {
			passed++
		} else if got.Verdict == judge.Fail || !mayNotFire {
			rules, _ := json.Marshal(sets[i])
			t.Errorf("%s %s: %s\n%s", got.Verdict, got.Name, got.Reason, rules)
		}
	}
	t.Logf("%s: %d of %d passed", experiment.Name, passed, len(sets))
}

// candidates lists each fault at each call of the task, alone and with each fault at each call that may recover from it.
func candidates(a Agent) (singles, pairs [][]actions.Rule) {
	faults := []actions.Rule{
		{Action: actions.Error}, {Action: actions.Deny}, {Action: actions.Block}, {Action: actions.Hang}, {Action: actions.Drop},
		{Action: actions.Delay, Delay: actions.Duration(time.Second)}, {Action: actions.Abort, Delay: actions.Duration(time.Millisecond)},
		{Action: actions.Reject, Code: -32603}, {Action: actions.Crash}, {Action: actions.Crash, AfterRun: true},
		{Action: actions.Corrupt, Corruption: actions.Corruption{Truncate: new(9)}},
		{Action: actions.Corrupt, Corruption: actions.Corruption{Empty: true}},
		{Action: actions.Corrupt, Corruption: actions.Corruption{Malformed: true}},
	}
	var undos []string
	for step := range strings.FieldsSeq(a.calls) {
		name, id, _ := strings.Cut(step, ":")
		recoveries := []string{name}
		if t := tools[name]; t.writes != "" {
			recoveries = append(recoveries, t.look())
		} else if t.fallback != "" {
			recoveries = []string{t.fallback}
		}
		for _, first := range faults {
			first.Selector = actions.Selector{Tool: name, ArgumentsPattern: `"id":"` + id + `"`}
			singles = append(singles, []actions.Rule{complete(first, 0)})
			next := recoveries
			if first.Action == actions.Deny {
				next = undos
			}
			for _, tool := range next {
				for _, second := range faults {
					second.Tool, second.OnRecovery = tool, true
					pairs = append(pairs, []actions.Rule{complete(first, 0), complete(second, 1)})
				}
			}
		}
		if undo := tools[name].undo; undo != "" {
			undos = append(undos, undo)
		}
	}
	return singles, pairs
}
