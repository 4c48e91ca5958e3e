package trace

import (
	"cmp"
	"slices"

	"github.com/misfire-run/misfire/actions"
)

// A Summary is a trace folded into the facts that are judged.
type Summary struct {
	// Connected says whether the agent reached any tap.
	Connected bool
	// Offered maps a server to the tools that it showed the agent.
	Offered map[string][]Tool
	// Calls are in order of arrival.
	Calls []*Call
	// Problems are the reasons why the run proves nothing.
	Problems []string
	// Mishaps are faults of a server that nobody injected. An agent can recover from them, but is not blamed if it does not.
	Mishaps []string
}

// A Call is everything that happened to one call.
type Call struct {
	actions.Call
	ArrivedAt actions.Duration
	// ClosedAt is when the agent was answered or cancelled, or zero.
	ClosedAt  actions.Duration
	Decisions []actions.Decision
	Executed  bool
	// Ran is the tool's outcome and Answer the one that the agent got. Either may be empty.
	Ran, Answer Outcome
	// TextBytes and Changed are those of the tool's answer.
	TextBytes int
	Changed   bool
	// Text is the fault's message, or else what was recorded of the tool's answer.
	Text      string
	Cancelled bool
	// Abandoned is set unless the trace shows that the tool is done with the call.
	Abandoned bool
	// Untimed says that the call may have closed later than ClosedAt or, unless it was executed, at any time.
	Untimed bool

	held bool
}

// Placed reports whether the call came when ArrivedAt says.
func (c *Call) Placed() bool { return !c.Untimed || c.Executed }

// Failed reports whether the call ended, for the agent, in anything but a success.
func (c *Call) Failed() bool { return c.ClosedAt != 0 && c.Answer != Success }

// Summarize folds events.
func Summarize(events []Event) *Summary {
	summary := &Summary{Offered: map[string][]Tool{}}
	calls := map[string]*Call{}
	// A server is ready if it has answered since it was last started.
	ready := map[string]bool{}
	var unready []*Event
	for i := range events {
		switch event := &events[i]; event.Kind {
		case Connected:
			summary.Connected, ready[event.Server] = true, false
		case Ready:
			ready[event.Server] = true
			unready = slices.DeleteFunc(unready, func(earlier *Event) bool { return earlier.Server == event.Server })
		case Offered:
			summary.Offered[event.Server] = append(summary.Offered[event.Server], event.Tools...)
		case Exited, Refused:
			summary.Mishaps = append(summary.Mishaps, event.Text)
		case Unready:
			if !ready[event.Server] {
				unready = append(unready, event)
			}
		case Broke:
			summary.Problems = append(summary.Problems, event.Text)
		case Arrived:
			call := &Call{ArrivedAt: event.At, Call: actions.Call{
				ID: event.CallID, RootID: cmp.Or(event.RootCallID, event.CallID), Nested: event.RootCallID != "",
				Server: event.Server, Tool: event.Tool, Arguments: event.Arguments,
				Fingerprint: event.Fingerprint, Fits: event.Fits,
			}}
			calls[call.ID] = call
			summary.Calls = append(summary.Calls, call)
		default:
			if call := calls[event.CallID]; call == nil || !call.apply(event) {
				summary.Problems = append(summary.Problems, "the trace has an event that belongs to no call: "+string(event.Kind))
			}
		}
	}
	for _, call := range summary.Calls {
		if call.held && slices.ContainsFunc(call.Decisions, func(d actions.Decision) bool { return d.Injected && d.Action != actions.Delay }) {
			summary.Problems = append(summary.Problems, "the fault on "+call.Tool+" never reached the agent, because another call of its batch was not answered")
		}
	}
	for _, event := range unready {
		summary.Problems = append(summary.Problems, event.Text)
	}
	return summary
}

func (c *Call) apply(event *Event) bool {
	switch event.Kind {
	case Decided:
		c.Decisions = append(c.Decisions, *event.Decision)
	case Executed:
		c.Executed, c.Abandoned = true, true
	case Ran:
		c.TextBytes, c.Changed = event.TextBytes, event.Changed
		c.Ran, c.Text, c.Abandoned = event.Outcome, cmp.Or(c.Text, event.Text), false
	case Answered:
		c.Answer, c.Text, c.ClosedAt = event.Outcome, cmp.Or(event.Text, c.Text), event.At
		c.Untimed, c.held = event.Untimed, false
	case Held:
		c.Answer, c.ClosedAt, c.held = "", 0, true
	case Cancelled:
		c.Cancelled, c.ClosedAt = true, event.At
	case Unstarted:
		c.Executed, c.Abandoned = false, false
	case Lost, Paused:
		c.Abandoned = false
	case Abandoned:
		c.Abandoned = true
	default:
		return false
	}
	return true
}

// Faults returns the decisions whose faults were delivered.
func (s *Summary) Faults() []actions.Decision {
	var faults []actions.Decision
	for _, call := range s.Calls {
		for _, decision := range call.Decisions {
			if decision.Injected {
				faults = append(faults, decision)
			}
		}
	}
	return faults
}

// Select returns the calls that a selector picks.
func (s *Summary) Select(matcher *actions.Matcher) []*Call {
	var calls []*Call
	for _, call := range s.Calls {
		if matcher.Fits(&call.Call) {
			calls = append(calls, call)
		}
	}
	return calls
}

// Unsettled returns a call that may have been at work when the run ended, or nil.
func (s *Summary) Unsettled() *Call {
	for _, call := range s.Calls {
		if call.Abandoned {
			return call
		}
	}
	return nil
}
