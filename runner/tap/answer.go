package tap

import "github.com/misfire-run/misfire/runner/trace"

// A Holder is a Port that may take an answer before it can pass it on. It calls Call.Released when it does.
type Holder interface {
	// Holds reports whether the answer that it has just taken is waiting.
	Holds() bool
}

type givenAnswer struct {
	outcome trace.Outcome
	text    string
}

func (c *Call) answer(event trace.Event) {
	event.Kind = trace.Answered
	c.answered, c.given, c.holding = true, givenAnswer{event.Outcome, event.Text}, false
	c.record(event)
	if holder, ok := c.port.(Holder); ok && holder.Holds() {
		c.hold()
	}
}

func (c *Call) hold() {
	c.holding = true
	c.record(trace.Event{Kind: trace.Held})
}

// Unreceived records that the call's answer, if it has one, could not be passed on.
func (c *Call) Unreceived() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.answered && !c.holding {
		c.hold()
	}
}

// Released records that an answer which was held is now on its way.
func (c *Call) Released() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.holding {
		c.answer(trace.Event{Outcome: c.given.outcome, Text: c.given.text})
	}
}

// Discarded records that the harness did not pass the call's success on. It does nothing after any other answer.
func (c *Call) Discarded() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.given.outcome == trace.Success {
		c.answer(trace.Event{Outcome: trace.ToolError, Text: "the harness did not pass the success on"})
	}
}
