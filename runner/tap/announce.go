package tap

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// An Announcement is a call that one tap has seen on its way to another, which
// will handle it. It keeps the call from counting twice, and lends it the parent
// that only the first tap knows.
type Announcement struct {
	session   *Session
	request   Request
	arguments string
	// call is set once the call is in the trace.
	call atomic.Pointer[Call]
}

type announcements struct {
	mu   sync.Mutex
	open []*Announcement
}

// Announce says that a call is about to reach the tap of its server.
func (s *Session) Announce(request Request) *Announcement {
	announcement := &Announcement{session: s, request: request, arguments: actions.CanonicalArguments(request.Arguments)}
	s.announced.mu.Lock()
	defer s.announced.mu.Unlock()
	s.announced.open = append(s.announced.open, announcement)
	return announcement
}

// Answered records the call as attempted if it was answered before it got to the other tap.
// If the harness ran its tool, a success shows that the tool is another than the server's.
func (a *Announcement) Answered(outcome trace.Outcome, text string, ran bool) {
	if !a.withdraw() {
		return
	}
	call := a.session.arrive(a.request, nil, false)
	a.call.Store(call)
	call.Preempted(outcome, text)
	if ran && outcome == trace.Success {
		a.session.Note(trace.Broke, "", a.request.Tool+" succeeded without reaching the server "+a.request.Server+
			", so another tool goes by that server's name and was not tapped; rename one of them")
	}
}

// Call returns the call, or nil while it is not in the trace.
func (a *Announcement) Call() *Call { return a.call.Load() }

// RefusedEarlier records, once the agent is gone, a call that never got to the other tap.
func (a *Announcement) RefusedEarlier(text string) {
	if a.withdraw() {
		a.session.arrive(a.request, nil, false).record(trace.Event{Kind: trace.Answered, Outcome: trace.ToolError, Text: text, Untimed: true})
	}
}

// Cancelled records the call as cancelled if it never got to the other tap.
func (a *Announcement) Cancelled() {
	if a.withdraw() {
		a.session.arrive(a.request, nil, false).Cancel()
	}
}

func (a *Announcement) withdraw() (wasOpen bool) {
	all := &a.session.announced
	all.mu.Lock()
	defer all.mu.Unlock()
	i := slices.Index(all.open, a)
	if i >= 0 {
		all.open = slices.Delete(all.open, i, i+1)
	}
	return i >= 0
}

// claim closes the announcement of a call, and returns the call's parent. A harness
// may respell a tool's name or complete its arguments, so one of the two is enough.
func (all *announcements) claim(claimant *Call) *Call {
	call := &claimant.facts
	all.mu.Lock()
	defer all.mu.Unlock()
	best, bestScore := -1, 0
	for i, announcement := range all.open {
		score := 0
		if announcement.request.Tool == call.Tool {
			score += 2
		}
		if announcement.arguments == call.Arguments {
			score++
		}
		if announcement.request.Server == call.Server && score > bestScore {
			best, bestScore = i, score
		}
	}
	if best < 0 {
		return nil
	}
	all.open[best].call.Store(claimant)
	parent := all.open[best].request.Parent
	all.open = slices.Delete(all.open, best, best+1)
	return parent
}
