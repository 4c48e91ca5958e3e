package actions

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func rule(id, tool string, action Action, edits ...func(*Rule)) Rule {
	r := Rule{ID: id, Selector: Selector{Tool: tool}, Action: action, Every: 1, Probability: 1, MaxInjections: 1}
	for _, edit := range edits {
		edit(&r)
	}
	return r
}

func newEngine(t testing.TB, options Options, rules ...Rule) *Engine {
	t.Helper()
	engine, err := NewEngine(rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

// hits names the rule that takes each of n equal calls, or "-".
func hits(engine *Engine, n int) string {
	var ids []string
	for range n {
		id := "-"
		if decision := engine.Arrive(&Call{Tool: "pay", Arguments: "{}"}); decision != nil {
			id = decision.RuleID
		}
		ids = append(ids, id)
	}
	return strings.Join(ids, "")
}

func TestOrderAndSchedule(t *testing.T) {
	after := func(n int) func(*Rule) { return func(r *Rule) { r.AfterMatches = n } }
	tests := []struct {
		name  string
		rules []Rule
		want  string
	}{
		{"the cap", []Rule{rule("a", "pay", Error)}, "a----"},
		{"another tool", []Rule{rule("a", "payment", Error)}, "-----"},
		{"every third", []Rule{rule("a", "pay", Error, func(r *Rule) { r.Every, r.MaxInjections = 3, 9 })}, "a--a-"},
		{"a rule that is not due hides nothing", []Rule{rule("a", "pay", Error, after(2)), rule("b", "pay", Error)}, "b-a--"},
		{"counters move only when tried", []Rule{rule("a", "pay", Error), rule("b", "pay", Error, after(1))}, "a-b--"},
		{"pre comes before execute", []Rule{rule("a", "pay", Error), rule("b", "pay", Deny)}, "ba---"},
		{"post is not part of arriving", []Rule{rule("a", "pay", Block)}, "-----"},
		{"probability 0", []Rule{rule("a", "pay", Error, func(r *Rule) { r.Probability = 0 })}, "-----"},
	}
	for _, test := range tests {
		if got := hits(newEngine(t, Options{}, test.rules...), 5); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestWithdrawFreesTheCap(t *testing.T) {
	engine := newEngine(t, Options{}, rule("a", "pay", Abort))
	engine.Arrive(&Call{Tool: "pay"}).Withdraw()
	if got := hits(engine, 2); got != "a-" {
		t.Errorf("got %s", got)
	}
	if got, want := engine.Counters(), []Counters{{RuleID: "a", Matches: 3, Triggers: 2, Spent: 1}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCapIsExactUnderConcurrentCalls(t *testing.T) {
	engine := newEngine(t, Options{}, rule("a", "pay", Error, func(r *Rule) { r.MaxInjections = 7 }))
	var decisions atomic.Int32
	var group sync.WaitGroup
	for range 200 {
		group.Go(func() {
			if engine.Arrive(&Call{Tool: "pay"}) != nil {
				decisions.Add(1)
			}
		})
	}
	group.Wait()
	if decisions.Load() != 7 {
		t.Errorf("%d decisions", decisions.Load())
	}
}

func TestSampling(t *testing.T) {
	coin := rule("a", "pay", Error, func(r *Rule) { r.Probability, r.MaxInjections = 0.5, 99 })
	draw := func(options Options) string { return hits(newEngine(t, options, coin), 9) }
	const seeds = 2000
	taken, uniform := 0, 0
	for seed := range seeds {
		count := strings.Count(draw(Options{Seed: fmt.Sprint(seed)}), "a")
		taken += count
		if count == 0 || count == 9 {
			uniform++
		}
	}
	if share := float64(taken) / (9 * seeds); share < 0.48 || share > 0.52 {
		t.Errorf("%.3f of the calls were taken", share)
	}
	if uniform > 20 { // independent draws give about 8
		t.Errorf("%d seeds took all or none of nine equal calls", uniform)
	}
	if draw(Options{Trial: 1}) == draw(Options{Trial: 2}) {
		t.Error("two trials drew the same")
	}
	// Committed experiments rely on a seed choosing the same calls in every release.
	if got := draw(Options{Seed: "misfire", Trial: 1}); got != "-a-a-a---" {
		t.Errorf("the default seed drew %s", got)
	}
}

func TestSelector(t *testing.T) {
	call := Call{Server: "bank", Tool: "pay/é[1]", Arguments: CanonicalArguments([]byte(`{"to": "\u003cé>", "id": 9007199254740993}`))}
	for selector, want := range map[Selector]bool{
		{Tool: "pay/é[1]"}:              true,
		{Tool: "pay"}:                   false,
		{Tool: "ay*"}:                   false,
		{Tool: "p*?[1]"}:                true,
		{Tool: "pay/?[1]"}:              true,
		{Tool: "pay/??[1]"}:             false,
		{Tool: "*", Server: "b*k"}:      true,
		{Tool: "*", Server: "shop"}:     false,
		{Tool: "*", Scope: ScopeRoot}:   true,
		{Tool: "*", Scope: ScopeNested}: false,
		{Tool: "*", ArgumentsPattern: `^\{"id":9007199254740993,"to":"<é>"\}$`}: true,
		{Tool: "*", ArgumentsPattern: `"id":1`}:                                 false,
	} {
		matcher, err := selector.Compile()
		if err != nil {
			t.Fatal(err)
		}
		if matcher.Fits(&call) != want {
			t.Errorf("%s: want %v", selector, want)
		}
	}
}

func TestBadRulesAreAllNamed(t *testing.T) {
	_, err := NewEngine([]Rule{
		rule("a", "x", "explode"),
		rule("b", "x", Error, func(r *Rule) { r.Every = 0 }),
		rule("c", "x", Error, func(r *Rule) { r.MaxInjections = 0 }),
		rule("d", "x", Error, func(r *Rule) { r.ArgumentsPattern = "(" }),
		rule("e", "x", Error, func(r *Rule) { r.Scope = "inner" }),
	}, Options{})
	for _, want := range []string{`"a": unknown action`, `"b": every`, `"c": maxInjections`, `"d": argumentsPattern`, `"e": unknown scope`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v lacks %s", err, want)
		}
	}
}

// BenchmarkDecision takes a call through all three stages of ten rules. Five fit
// its name, two of those search its arguments, and one draws a sample.
func BenchmarkDecision(b *testing.B) {
	var rules []Rule
	for i, action := range []Action{Deny, Error, Delay, Abort, Block} {
		rules = append(rules, rule(fmt.Sprint("other", i), "write_*", action), rule(fmt.Sprint("same", i), "read_*", action, func(r *Rule) {
			switch i {
			case 0, 1:
				r.ArgumentsPattern = `"path":"secret`
			case 2:
				r.Probability = 1e-12
			default:
				r.AfterMatches = 1 << 40
			}
		}))
	}
	engine := newEngine(b, Options{Seed: "misfire"}, rules...)
	call := Call{Tool: "read_file", Arguments: `{"path":"invoices/2026/17.txt"}`}
	call.Fingerprint = call.fingerprint()
	for b.Loop() {
		if engine.Arrive(&call) != nil || engine.Decide(Post, &call) != nil {
			b.Fatal("a rule triggered")
		}
	}
}
