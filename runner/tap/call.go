package tap

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"sync"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

type toolState int

const (
	// staged: the call has not come to the execute stage.
	staged toolState = iota
	// held: it has, and the tool has not been given it.
	held
	running
	// paused: the tool waits for input from the agent.
	paused
	// over: the tool has answered, or never will.
	over
)

// A Call is one tool call on its way. Its methods are safe for concurrent use.
type Call struct {
	session     *Session
	facts       actions.Call
	cooperative bool
	// done is closed when the state becomes over.
	done chan struct{}

	mu    sync.Mutex
	port  Port
	state toolState
	// answered and cancelled say how the call has ended for the agent.
	answered, cancelled bool
	// given is that answer, and holding says that it has yet to reach the agent.
	given       givenAnswer
	holding     bool
	interrupted bool
	// armed is a decision whose fault is not due yet.
	armed       *actions.Decision
	timer       *time.Timer
	delay       time.Duration
	stateBefore uint64
	// unconfirmed holds the events of a provisional call. It is nil for any other.
	unconfirmed []trace.Event
}

// A Result is a tool's answer, with the tap's means of passing it on.
type Result struct {
	Outcome trace.Outcome
	// Raw is the result as it came. It is digested, and not kept.
	Raw []byte
	// Text returns what a person would read of the result.
	Text func() string
	// Deliver gives the agent the result, and Replace the rule's fault in its place.
	Deliver func() error
	Replace func(rule *actions.Rule) error
}

// ID returns the call's name in the trace.
func (c *Call) ID() string { return c.facts.ID }

// Over reports whether the tool is done with the call, or will never get it.
func (c *Call) Over() bool {
	select {
	case <-c.done:
		return true
	default:
		return false
	}
}

func (c *Call) pre() {
	if c.session.halted.Load() {
		return
	}
	if decision := c.session.options.Engine.Decide(actions.Pre, &c.facts); decision != nil {
		c.apply(decision)
	}
}

// Execute takes a staged call on, unless it has ended.
func (c *Call) Execute() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.execute()
}

func (c *Call) execute() {
	if c.state != staged || c.session.halted.Load() {
		return
	}
	c.state = held
	if decision := c.session.options.Engine.Decide(actions.Execute, &c.facts); decision != nil {
		c.apply(decision)
	} else {
		c.forward()
	}
}

func (c *Call) forward() {
	c.stateBefore = c.session.state()
	at := c.now()
	if err := c.port.Forward(); err != nil {
		c.end(trace.Lost, "the call could not be handed to the tool: "+err.Error())
		return
	}
	c.state = running
	c.record(trace.Event{At: at, Kind: trace.Executed})
	if c.armedFor(actions.During) {
		c.timer = time.AfterFunc(time.Duration(c.armed.Rule().Delay), c.abort)
	}
}

// Ran takes the tool's answer through the post stage, and on to the agent unless a fault keeps it back.
func (c *Call) Ran(result Result) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != running {
		return
	}
	ran := trace.Event{At: c.now(), Kind: trace.Ran, Outcome: result.Outcome, Bytes: len(result.Raw)}
	ran.Changed = c.session.state() != c.stateBefore
	digest := startDigest(result.Raw)
	decision := c.postDecision(result.Outcome)
	replaced := decision != nil && c.inject(decision, result.Replace)
	// A late result still passes to an agent that cancelled, but it is no answer.
	delivered := !replaced && !c.answered && result.Deliver() == nil && !c.cancelled

	// The rest is done once the agent has its answer, so that it does not wait for it.
	ran.SHA256 = digest()
	if result.Outcome != trace.Success || c.session.options.RecordResults {
		ran.Text = result.Text()
	}
	if c.session.options.MeasureText {
		ran.TextBytes = len(result.Text())
	}
	c.record(ran)
	if delivered {
		c.answer(trace.Event{At: ran.At, Outcome: result.Outcome})
	}
	c.finish()
}

// startDigest lets a large result be digested while it is being delivered.
func startDigest(raw []byte) func() string {
	digest := func() string {
		sum := sha256.Sum256(raw)
		return hex.EncodeToString(sum[:])
	}
	if len(raw) > 128<<10 {
		digest = sync.OnceValue(digest)
		go digest()
	}
	return digest
}

// Preempted records that the agent's own harness answered a staged call, without the tool.
func (c *Call) Preempted(outcome trace.Outcome, text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != staged {
		return
	}
	if outcome == trace.Success && !c.session.options.RecordResults {
		text = ""
	}
	c.answer(trace.Event{Outcome: outcome, Text: text})
	c.finish()
}

// Cancel records that the agent gave up on the call. It reports whether the tool
// is running it, and so has to be told.
func (c *Call) Cancel() (atWork bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// An agent that is being stopped cancels nothing of its own accord.
	if !c.answered && !c.cancelled && !c.session.halted.Load() {
		c.cancelled = true
		c.record(trace.Event{Kind: trace.Cancelled})
		c.disarm("the agent cancelled the call first")
	}
	if c.state != running {
		c.finish()
	}
	return c.state == running
}

// Lose ends a call that the tool is known not to be running any more.
func (c *Call) Lose(cause string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.end(trace.Lost, cause)
}

// Unstarted ends a call that was handed on, but that its tool never began.
func (c *Call) Unstarted(cause string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.end(trace.Unstarted, cause)
}

// Abandon ends a call whose tool did not answer in time. What the tool was doing
// may be half done, unless it had been asked to stop and wentQuiet: its server
// then ended of its own accord.
func (c *Call) Abandon(cause string, wentQuiet bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state == running && (!wentQuiet || !c.askedToStop()) {
		c.end(trace.Abandoned, cause)
	} else {
		c.end(trace.Lost, cause)
	}
}

func (c *Call) askedToStop() bool { return c.cancelled || c.interrupted }

func (c *Call) end(kind trace.Kind, cause string) {
	if c.state != over {
		c.record(trace.Event{Kind: kind, Text: cause})
		c.finish()
	}
}

func (c *Call) finish() {
	if c.state == over {
		return
	}
	if c.timer != nil {
		c.timer.Stop()
	}
	c.disarm("the tool gave no result")
	c.state = over
	c.facts.Arguments = ""
	close(c.done)
}

func (c *Call) now() actions.Duration { return c.session.options.Recorder.Now() }

func (c *Call) record(event trace.Event) {
	event.CallID = c.facts.ID
	if c.unconfirmed != nil {
		event.At = cmp.Or(event.At, c.now())
		c.unconfirmed = append(c.unconfirmed, event)
		return
	}
	c.session.options.Recorder.Add(event)
}
