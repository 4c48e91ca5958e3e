// Package actions decides which tool calls get which fault.
//
// It does no I/O and reads no clock or random source: the same rules, options
// and calls give the same decisions on any machine.
package actions

import (
	"errors"
	"fmt"
	"sync"
)

// Options are the inputs of an Engine beside its rules.
type Options struct {
	// Seed and Trial feed the sampling.
	Seed  string
	Trial int
	// DryRun marks every decision as one that is not to be injected.
	DryRun bool
}

// An Engine applies rules to the calls of one run. It is safe for concurrent use.
type Engine struct {
	options Options
	rules   []*ruleState
	byStage map[Stage][]*ruleState
}

// Counters is the state of one rule.
type Counters struct {
	RuleID string
	// Matches counts the calls that the rule was tried on and fitted.
	Matches int
	// Triggers counts its decisions.
	Triggers int
	// Spent counts the decisions that hold a place under the cap: all but those withdrawn.
	Spent int
}

// A Decision says that a rule triggered on a call.
type Decision struct {
	RuleID     string `json:"ruleId"`
	Action     Action `json:"action"`
	Stage      Stage  `json:"phase"`
	Tool       string `json:"tool"`
	CallID     string `json:"callId"`
	RootCallID string `json:"rootCallId"`
	Nested     bool   `json:"nested"`
	// MatchIndex and TriggerIndex count the rule's matches and decisions, from 1.
	MatchIndex   int     `json:"matchIndex"`
	TriggerIndex int     `json:"triggerIndex"`
	Probability  float64 `json:"probability"`
	Sample       float64 `json:"sample"`
	Fingerprint  string  `json:"fingerprint"`
	DryRun       bool    `json:"dryRun"`
	// Injected is set by whoever delivers the fault, once it is delivered.
	Injected bool   `json:"injected"`
	Message  string `json:"message"`
	// Obstacle says why a fault was not delivered.
	Obstacle string `json:"obstacle,omitzero"`

	state *ruleState
}

// Rule returns the rule that triggered. It is only for decisions that an Engine made.
func (d *Decision) Rule() *Rule { return &d.state.rule }

// Withdraw gives the decision's place under the cap back to its rule. Call it,
// at most once, when the fault could not be delivered.
func (d *Decision) Withdraw() {
	d.state.mu.Lock()
	defer d.state.mu.Unlock()
	d.state.counters.Spent--
}

type ruleState struct {
	rule    Rule
	matcher Matcher

	mu          sync.Mutex
	counters    Counters
	occurrences map[string]int
}

// NewEngine returns an engine for the rules, or everything that is wrong with them.
func NewEngine(rules []Rule, options Options) (*Engine, error) {
	engine := &Engine{options: options, byStage: map[Stage][]*ruleState{}}
	var problems []error
	for _, rule := range rules {
		matcher, err := rule.Compile()
		if err = errors.Join(err, rule.check()); err != nil {
			problems = append(problems, fmt.Errorf("rule %q: %w", rule.ID, err))
			continue
		}
		state := &ruleState{rule: rule, matcher: matcher, counters: Counters{RuleID: rule.ID}, occurrences: map[string]int{}}
		stage := rule.Effect().Stage
		engine.rules = append(engine.rules, state)
		engine.byStage[stage] = append(engine.byStage[stage], state)
	}
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	return engine, nil
}

// check refuses what the engine cannot run. The bounds of safety are the schema's job.
func (r *Rule) check() error {
	switch {
	case r.Effect() == Effect{}:
		return fmt.Errorf("unknown action %q", r.Action)
	case r.Every < 1:
		return errors.New("every must be 1 or more")
	case r.MaxInjections < 1:
		return errors.New("maxInjections must be 1 or more")
	}
	return nil
}

// Decide tries the rules of a stage in order, and returns the decision of the
// first that triggers, or nil.
func (e *Engine) Decide(stage Stage, call *Call) *Decision {
	for _, state := range e.byStage[stage] {
		if !state.matcher.Fits(call) {
			continue
		}
		if decision := state.try(stage, call, &e.options); decision != nil {
			return decision
		}
	}
	return nil
}

// Arrive takes a new call through the pre and execute stages. Once its tool has
// run, Decide with Post tries the rules that act on a result.
func (e *Engine) Arrive(call *Call) *Decision {
	if decision := e.Decide(Pre, call); decision != nil {
		return decision
	}
	return e.Decide(Execute, call)
}

func (s *ruleState) try(stage Stage, call *Call, options *Options) *Decision {
	s.mu.Lock()
	defer s.mu.Unlock()
	rule, counters := &s.rule, &s.counters
	counters.Matches++
	if counters.Spent >= rule.MaxInjections {
		return nil
	}
	fingerprint := call.fingerprint()
	s.occurrences[fingerprint]++
	if position := counters.Matches - rule.AfterMatches - 1; position < 0 || position%rule.Every != 0 {
		return nil
	}
	drawn := sample(options.Seed, options.Trial, rule.ID, fingerprint, s.occurrences[fingerprint])
	if drawn >= rule.Probability {
		return nil
	}
	counters.Triggers++
	counters.Spent++
	return &Decision{
		RuleID: rule.ID, Action: rule.Action, Stage: stage, Message: rule.Message,
		Tool: call.Tool, CallID: call.ID, RootCallID: call.RootID, Nested: call.Nested,
		MatchIndex: counters.Matches, TriggerIndex: counters.Triggers,
		Probability: rule.Probability, Sample: drawn, Fingerprint: fingerprint,
		DryRun: options.DryRun, state: s,
	}
}

// Counters returns the state of each rule, in the order of the rules.
func (e *Engine) Counters() []Counters {
	all := make([]Counters, len(e.rules))
	for i, state := range e.rules {
		state.mu.Lock()
		all[i] = state.counters
		state.mu.Unlock()
	}
	return all
}
