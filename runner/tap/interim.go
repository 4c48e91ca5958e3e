package tap

import (
	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// Acknowledged notes that the tool gave an answer that is not its result yet, such
// as the handle of a task. It reports whether the agent should get that answer.
func (c *Call) Acknowledged() (pass bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != paused {
		c.callOffAbort()
	}
	return !c.answered
}

// Pause notes that the tool has stopped to ask the agent for input. It returns the
// call's canonical arguments, by which its continuation is known.
func (c *Call) Pause() (arguments string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state == running {
		// The delay of an abort starts anew with the continuation.
		if c.armedFor(actions.During) {
			c.timer.Stop()
		}
		c.state = paused
		c.record(trace.Event{Kind: trace.Paused})
	}
	return c.facts.Arguments
}

// Resume carries a paused call on through a new port. No rule is tried again,
// since it is the same call. Adopt is as for Session.Begin.
func (c *Call) Resume(port Port, adopt func(*Call)) (resumed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != paused || c.askedToStop() || c.session.halted.Load() {
		return false
	}
	c.port = port
	adopt(c)
	c.forward()
	return true
}
