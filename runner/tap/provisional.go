package tap

import (
	"slices"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// Confirm puts what has happened to a provisional call into the trace, and all that follows.
func (c *Call) Confirm() {
	c.mu.Lock()
	defer c.mu.Unlock()
	events := c.unconfirmed
	c.unconfirmed = nil
	for _, event := range events {
		c.record(event)
	}
}

// Refused records that the harness did not run a provisional call that the tap had let through.
func (c *Call) Refused(text string) { c.endUnseen(trace.ToolError, text, false) }

// EndedUnseen records how a provisional call ended whose result passed no tap. It is too late for a fault.
func (c *Call) EndedUnseen(outcome trace.Outcome) { c.endUnseen(outcome, "", true) }

func (c *Call) endUnseen(outcome trace.Outcome, text string, ran bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.unconfirmed, func(event trace.Event) bool { return event.Kind == trace.Executed })
	if c.state != running || i < 0 {
		return
	}
	// Nobody saw when it ended, so the last time that is known stands in.
	at := c.unconfirmed[i].At
	if ran {
		c.record(trace.Event{At: at, Kind: trace.Ran, Outcome: outcome})
		if decision := c.session.options.Engine.Decide(actions.Post, &c.facts); decision != nil {
			c.recordDecision(at, decision, "the agent ran no hook on the result, as when a command outlasts its call")
		}
	} else {
		c.unconfirmed = slices.Delete(c.unconfirmed, i, i+1)
	}
	c.answer(trace.Event{At: at, Outcome: outcome, Text: text, Untimed: ran})
	c.finish()
}

// Failed records that what passed for the success of a provisional call was a failure.
func (c *Call) Failed() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i := range c.unconfirmed {
		if event := &c.unconfirmed[i]; event.Outcome == trace.Success {
			event.Outcome = trace.ToolError
		}
	}
}
