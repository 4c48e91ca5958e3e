package tap

import (
	"errors"
	"fmt"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// ErrCannot is the error of a tap that is asked for a fault which it has no means to deliver.
var ErrCannot = errors.New("the call went through a tap that cannot deliver this fault")

// ErrNoSuccess is the error of a tap that is asked to corrupt a failure.
var ErrNoSuccess = errors.New("the tool failed of itself, so there was no success to corrupt")

// answers has no entry for silence, after which the call stays open for the agent.
var answers = map[actions.Reply]trace.Outcome{
	actions.ToolError: trace.ToolError, actions.Breakdown: trace.ProtocolError, actions.WrongResult: trace.Success,
}

// apply acts on a decision that was made before the tool ran.
func (c *Call) apply(decision *actions.Decision) {
	rule := decision.Rule()
	switch effect := rule.Effect(); effect.Timing {
	case actions.Instead:
		if c.inject(decision, c.port.Inject) {
			c.finish()
		} else if effect.Stage == actions.Execute {
			c.forward()
		}
	case actions.Before:
		c.recordDecision(0, decision, "")
		c.delay = time.Duration(rule.Delay)
		c.timer = time.AfterFunc(c.delay, c.release)
	case actions.During, actions.After:
		c.armed = decision
		c.forward()
	}
}

// Interruptible reports whether the tool may be asked to stop. It is for Port.Forward.
func (c *Call) Interruptible() bool { return c.armedFor(actions.During) }

func (c *Call) armedFor(timing actions.Timing) bool {
	return c.armed != nil && c.armed.Rule().Effect().Timing == timing
}

// release ends the call's delay, if it is in one, and lets the tool run.
func (c *Call) release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state == held && c.timer != nil && !c.session.halted.Load() {
		c.timer.Stop()
		c.forward()
	}
}

func (c *Call) abort() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.armed == nil || c.state != running || c.session.halted.Load() {
		return
	}
	if err := c.port.Interrupt(); err != nil {
		c.disarm(err.Error())
		return
	}
	c.interrupted = true
	if decision := c.armed; !c.cooperative {
		c.armed = nil
		c.inject(decision, c.port.Inject)
	}
}

func (c *Call) postDecision(outcome trace.Outcome) *actions.Decision {
	if c.session.halted.Load() {
		return nil
	}
	if decision := c.armed; decision != nil && (c.interrupted || outcome.ToolRan() && c.armedFor(actions.After)) {
		c.armed = nil
		return decision
	}
	c.callOffAbort()
	if c.askedToStop() || !outcome.ToolRan() {
		return nil
	}
	return c.session.options.Engine.Decide(actions.Post, &c.facts)
}

func (c *Call) callOffAbort() {
	if c.armedFor(actions.During) {
		c.disarm(fmt.Sprintf("the call ended within its delay of %s", c.armed.Rule().Delay))
	}
}

// inject reports whether the fault was delivered. It takes the time first, so that
// the agent's pause before a retry is never under-measured.
func (c *Call) inject(decision *actions.Decision, send func(*actions.Rule) error) bool {
	at := c.now()
	if err := send(decision.Rule()); err != nil {
		c.recordDecision(at, decision, err.Error())
		return false
	}
	c.recordDecision(at, decision, "")
	if outcome, answered := answers[decision.Rule().Effect().Reply]; answered {
		c.answer(trace.Event{At: at, Outcome: outcome, Text: decision.Message})
	}
	return true
}

func (c *Call) disarm(obstacle string) {
	if c.armed != nil {
		c.recordDecision(0, c.armed, obstacle)
		c.armed = nil
	}
}

func (c *Call) recordDecision(at actions.Duration, decision *actions.Decision, obstacle string) {
	if decision.Injected, decision.Obstacle = obstacle == "", obstacle; !decision.Injected {
		decision.Withdraw()
	}
	c.record(trace.Event{At: at, Kind: trace.Decided, Decision: decision})
}
