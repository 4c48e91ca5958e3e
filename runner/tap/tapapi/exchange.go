package tapapi

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

var errNobodyListens = errors.New("the client no longer waits for it")

// An exchange is the requests and instructions of one call. It is the call's tap.Port.
type exchange struct {
	// steps lets one request at a time act on the call, and guards the fields up to mu.
	steps sync.Mutex
	call  atomic.Pointer[tap.Call]
	// announcement is set instead of call when the MCP tap handles it.
	announcement           *tap.Announcement
	staged, cancelledEarly bool

	rebuilt chan *message

	mu        sync.Mutex
	listeners []*listener
	// running is set from the instruction to run until the result.
	running bool
	// silencedBy is the action that left the client waiting.
	silencedBy actions.Action
	// verdict is the instruction that ended the call. Later requests get it again.
	verdict *instruction
}

func (x *exchange) Forward() error {
	return x.send(instruction{Next: run, Watch: x.call.Load().Interruptible()})
}

func (x *exchange) Interrupt() error {
	_ = x.send(instruction{Next: stop}) // A client that no longer watches can still be told in answer to its result.
	return nil
}

func (x *exchange) Inject(rule *actions.Rule) error {
	switch rule.Effect().Reply {
	case actions.ToolError:
		return x.send(instruction{Next: fail, Action: rule.Action, Message: rule.Message})
	case actions.Silence:
		return x.withhold(rule.Action)
	default:
		return tap.ErrCannot
	}
}

// withhold leaves the client waiting, and fails if it is not.
func (x *exchange) withhold(action actions.Action) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	if !slices.ContainsFunc(x.listeners, (*listener).isThere) {
		return errNobodyListens
	}
	x.silencedBy = action
	return nil
}

func (x *exchange) execute(*message) error {
	if !x.staged {
		return errors.New("it is not waiting to be executed")
	}
	x.staged = false
	x.call.Load().Execute()
	return nil
}

func (x *exchange) result(m *message, l *listener) error {
	x.mu.Lock()
	running, ended := x.running, x.verdict != nil
	x.running = false
	x.mu.Unlock()
	deliver := func() error { return x.send(instruction{Next: deliver}) }
	replace := func(rule *actions.Rule) error {
		if rule.Effect().Reply == actions.WrongResult {
			return x.corrupt(rule, m, l)
		}
		return x.Inject(rule)
	}
	switch call := x.call.Load(); {
	case running && m.Unstarted:
		call.Unstarted("the agent cancelled the call before the tool started")
		_ = x.send(instruction{Next: cancelled})
	case running:
		call.Ran(tap.Result{
			Outcome: m.outcome(), Raw: []byte(m.Text), Text: func() string { return m.Text },
			Deliver: deliver, Replace: replace,
		})
	case x.staged:
		x.staged = false
		call.Preempted(m.outcome(), m.Text)
		_ = deliver()
	case !ended:
		return errors.New("it was not told to run")
	}
	return nil
}

func (x *exchange) cancel(*message) error {
	// A client's two requests may overtake each other.
	if call := x.call.Load(); call == nil {
		x.cancelledEarly = true
	} else {
		call.Cancel()
	}
	x.mu.Lock()
	action := x.silencedBy
	x.mu.Unlock()
	_ = x.send(instruction{Next: cancelled, Action: action})
	return nil
}

func (x *exchange) discarded() error {
	call := x.call.Load()
	if x.announcement != nil {
		call = x.announcement.Call()
	}
	if call == nil {
		return errors.New("no such call has ended")
	}
	call.Discarded()
	return nil
}

func (x *exchange) followElsewhere(verb string, m *message) {
	switch verb {
	case "execute":
		x.staged = false
	case "result":
		x.announcement.Answered(m.outcome(), m.Text, !x.staged)
	case "cancel":
		x.announcement.Cancelled()
	}
}

func (m *message) outcome() trace.Outcome {
	if m.Error {
		return trace.ToolError
	}
	return trace.Success
}

func (x *exchange) listen(l *listener) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.verdict != nil {
		l.give(*x.verdict)
	} else {
		x.listeners = append(x.listeners, l)
	}
}

// send gives an instruction to the call's open responses, and fails if there is none.
func (x *exchange) send(next instruction) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.listeners = slices.DeleteFunc(x.listeners, func(l *listener) bool { return !l.give(next) })
	heard := len(x.listeners) > 0
	if next.endsResponse() {
		x.listeners = nil
	}
	if next.endsCall() && x.verdict == nil {
		x.verdict = &next
	}
	if !heard {
		return errNobodyListens
	}
	x.running = x.running || next.Next == run
	return nil
}
