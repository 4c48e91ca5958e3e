package tap_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

var outcomes = map[string]trace.Outcome{"pay": trace.Success, "peek": trace.Success, "fail": trace.ToolError, "unknown": trace.ProtocolError}

// A scenario is random rules and calls.
type scenario struct {
	rules []actions.Rule
	calls []tap.Request
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func newScenario(seed uint64, abortAfter time.Duration) (s scenario) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range 1 + random.IntN(5) {
		action := pick(random, actions.Deny, actions.Error, actions.Delay, actions.Abort, actions.Block,
			actions.Hang, actions.Reject, actions.Crash, actions.Drop, actions.Corrupt)
		rule := taptest.Rule(pick(random, "*", "p*", "pay", "????"), action, map[actions.Action]time.Duration{actions.Abort: abortAfter}[action])
		rule.ID, rule.ArgumentsPattern, rule.AfterRun = fmt.Sprint("r", i), pick(random, "", "", "1"), pick(random, true, false)
		rule.AfterMatches, rule.Every, rule.MaxInjections = random.IntN(3), 1+random.IntN(3), 1+random.IntN(4)
		rule.Probability, rule.OnRecovery = pick(random, 0.2, 0.6, 1), true
		s.rules = append(s.rules, rule)
	}
	for range 40 {
		s.calls = append(s.calls, tap.Request{Tool: pick(random, "pay", "peek", "fail", "unknown"), Arguments: fmt.Appendf(nil, `{"n":%d}`, random.IntN(3))})
	}
	return s
}

// A port is a tool that answers at once, and an agent that counts the faults that it gets.
type port struct {
	call    *tap.Call
	outcome trace.Outcome
	inject  func(*actions.Rule) error
}

func (p *port) Interrupt() error                { return nil }
func (p *port) Inject(rule *actions.Rule) error { return p.inject(rule) }
func (p *port) Forward() error {
	go p.call.Ran(tap.Result{Outcome: p.outcome, Text: func() string { return "" }, Deliver: func() error { return nil }, Replace: p.inject})
	return nil
}

// play makes the calls, so many at a time. One in four cannot take a fault.
func (s scenario) play(t *testing.T, seed string, atOnce int) (summary *trace.Summary, received map[string]int) {
	engine, err := actions.NewEngine(s.rules, actions.Options{Seed: seed, Trial: 1})
	if err != nil {
		t.Fatal(err)
	}
	recorder, _ := trace.NewRecorder(redact.New(nil), nil)
	session := tap.NewSession(tap.Options{Engine: engine, Recorder: recorder, MaxCalls: len(s.calls), Normalizer: strings.NewReplacer()})
	session.Note(trace.Connected, "", "")
	var mu sync.Mutex
	received = map[string]int{}
	for batch := range slices.Chunk(s.calls, atOnce) {
		var calls sync.WaitGroup
		for i, request := range batch {
			p := &port{outcome: outcomes[request.Tool], inject: func(rule *actions.Rule) error {
				if i%4 == 3 {
					return tap.ErrCannot
				}
				mu.Lock()
				defer mu.Unlock()
				received[rule.ID]++
				return nil
			}}
			calls.Go(func() {
				for call := session.Begin(request, p, func(call *tap.Call) { p.call = call }); !call.Over(); {
					tap.Drain(t.Context(), []*tap.Call{call}, nil, tap.Patience{Running: time.Minute, Stopping: time.Minute})
				}
			})
		}
		calls.Wait()
	}
	return trace.Summarize(recorder.Events()), received
}

// hits describes the decisions, less what only a delivery settles.
func hits(decisions []actions.Decision) (described []string) {
	for _, d := range decisions {
		described = append(described, fmt.Sprintln(d.RuleID, d.Stage, d.CallID, d.MatchIndex, d.TriggerIndex, d.Sample))
	}
	return described
}

func (s scenario) hitsInTurn(t *testing.T, seed string) (described []string) {
	summary, _ := s.play(t, seed, 1)
	for _, call := range summary.Calls {
		described = append(described, hits(call.Decisions)...)
	}
	return described
}

func TestCapsAreNeverExceeded(t *testing.T) {
	reached := 0
	for seed := range uint64(200) {
		s := newScenario(seed, 0)
		summary, received := s.play(t, "", len(s.calls))
		recorded := map[string]int{}
		for _, fault := range summary.Faults() {
			recorded[fault.RuleID]++
		}
		for _, rule := range s.rules {
			if n := recorded[rule.ID]; n > rule.MaxInjections || rule.Action != actions.Delay && n != received[rule.ID] {
				t.Errorf("scenario %d: the trace has %d faults, and the agent got %d, of %+v", seed, n, received[rule.ID], rule)
			} else if n == rule.MaxInjections {
				reached++
			}
		}
	}
	if reached < 50 {
		t.Errorf("only %d rules reached their cap", reached)
	}
}

func TestTheSeedSettlesTheDecisions(t *testing.T) {
	changed := 0
	for seed := range uint64(50) {
		s := newScenario(seed, time.Hour)
		first := s.hitsInTurn(t, "a")
		if again := s.hitsInTurn(t, "a"); !slices.Equal(first, again) {
			t.Errorf("scenario %d: first %q, then %q", seed, first, again)
		}
		if len(first) != len(s.hitsInTurn(t, "b")) {
			changed++
		}
	}
	if changed == 0 {
		t.Error("another seed never changed the number of decisions")
	}
}

func TestADryRunFindsTheFirstHit(t *testing.T) {
	compared := 0
	for seed := range uint64(150) {
		s := newScenario(seed, time.Hour)
		healthy, _ := scenario{calls: s.calls}.play(t, "", 1)
		result := judge.Experiment(
			&spec.Experiment{Seed: "a", Rules: s.rules, Safety: spec.Safety{Enabled: true}},
			judge.Evidence{Mode: judge.ModeDryRun, Baselines: []*judge.Run{{Ending: judge.Exited, Trace: healthy}}})
		dry, injected := hits(result.DryRun.Decisions), s.hitsInTurn(t, "a")
		if !slices.Equal(dry[:min(1, len(dry))], injected[:min(1, len(injected))]) {
			t.Errorf("scenario %d: the dry run hits %q, and the injection %q", seed, dry, injected)
		}
		compared += min(1, len(dry))
	}
	if compared < 100 {
		t.Errorf("only %d dry runs hit anything", compared)
	}
}
