package tap

import (
	"context"
	"time"
)

// Patience bounds the wait for calls that are open when the agent hangs up.
type Patience struct {
	// Running is the wait for a tool to answer.
	Running time.Duration
	// Stopping is the wait for a tool that was asked to stop. One that obeys may
	// never answer, so this is only a chance to catch one that does not.
	Stopping time.Duration
}

// Drain waits for calls that the agent left open, so that their effects are there
// to be checked. A delayed call would reach its tool sooner or later: when gone is
// closed nobody is left to notice the wait, and it does so at once.
func Drain(ctx context.Context, calls []*Call, gone <-chan struct{}, patience Patience) {
	start := time.Now()
	for _, call := range calls {
		timeout := time.After(time.Until(start.Add(call.worthWaiting(patience))))
		for waiting := true; waiting; {
			select {
			case <-gone:
				gone = nil
				for _, delayed := range calls {
					delayed.release()
				}
			case <-call.done:
				waiting = false
			case <-timeout:
				waiting = false
			case <-ctx.Done():
				return
			}
		}
	}
}

func (c *Call) worthWaiting(patience Patience) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.askedToStop():
		return patience.Stopping
	case c.owed():
		return c.delay + patience.Running
	default:
		return 0
	}
}

// Owed reports whether the agent still has an answer coming.
func (c *Call) Owed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.owed()
}

func (c *Call) owed() bool {
	return c.state == running && !c.askedToStop() || c.state == held && c.delay > 0
}
