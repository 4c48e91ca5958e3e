// Package tap holds what all taps share: matching, caps, timing and recording,
// for one run of the agent.
//
// A tap translates its protocol into Session.Begin and the methods of Call, and
// carries out what its Port is asked to do. It decides nothing itself.
package tap

import (
	"cmp"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// MaxMessage is the size of the largest message that a tap takes.
const MaxMessage = 128 << 20

// Options configure a Session.
type Options struct {
	Engine   *actions.Engine
	Recorder *trace.Recorder
	// MaxCalls is the number of calls that are let through. OverLimit is called for each further one.
	MaxCalls  int
	OverLimit func()
	// RecordResults keeps the text of successful results.
	RecordResults bool
	// MeasureText records the length of each result's text.
	MeasureText bool
	// State, unless nil, returns a number that changes with what the tools work on.
	State func() uint64
	// Normalizer replaces what differs between runs in arguments, before they are fingerprinted.
	Normalizer *strings.Replacer
}

// A Session serves every tap of one run. It is safe for concurrent use.
type Session struct {
	options Options
	calls   atomic.Int64
	halted  atomic.Bool

	announced announcements
}

// NewSession returns a session with no calls yet.
func NewSession(options Options) *Session { return &Session{options: options} }

// A Request is a call as a tap sees it arrive.
type Request struct {
	Server, Tool string
	// Arguments is JSON.
	Arguments []byte
	// Parent is the call from inside which this one was made, if any.
	Parent *Call
	// Staged stops the call after the pre stage, until Call.Execute.
	Staged bool
	// Cooperative says that the agent cannot be answered before an aborted tool has ended.
	Cooperative bool
	// Provisional keeps all but the call's arrival out of the trace until Call.Confirm,
	// for a tap that learns only later whether the tool ran, and how it ended.
	Provisional bool
}

// A Port is a tap's means of acting on one call. Its methods are called one at
// a time, from any goroutine, and must not call the Call's.
type Port interface {
	// Forward hands the call to the tool.
	Forward() error
	// Interrupt asks the running tool to stop. If the agent could not be told of that, it says why and does not ask.
	Interrupt() error
	// Inject gives the agent the rule's fault as the answer.
	Inject(rule *actions.Rule) error
}

// Begin records a call and starts it on its way, through port. It does not wait
// for a delay or for the tool. Adopt, unless nil, is given the call first, for a
// tap that must be able to find it as soon as the tool answers.
func (s *Session) Begin(request Request, port Port, adopt func(*Call)) *Call {
	call := s.arrive(request, port, true)
	call.mu.Lock()
	defer call.mu.Unlock()
	if request.Provisional {
		call.unconfirmed = []trace.Event{}
	}
	if adopt != nil {
		adopt(call)
	}
	call.pre()
	if !request.Staged {
		call.execute()
	}
	return call
}

func (s *Session) arrive(request Request, port Port, claim bool) *Call {
	at := s.options.Recorder.Now()
	number := s.calls.Add(1)
	call := &Call{session: s, port: port, cooperative: request.Cooperative, done: make(chan struct{})}
	call.facts = actions.Call{
		ID: "c" + strconv.FormatInt(number, 10), Server: request.Server, Tool: request.Tool,
		Arguments: actions.CanonicalArguments(request.Arguments),
	}
	facts := &call.facts
	facts.RootID = facts.ID
	if claim {
		request.Parent = cmp.Or(request.Parent, s.announced.claim(call))
	}
	if request.Parent != nil {
		facts.RootID, facts.Nested = request.Parent.facts.RootID, true
	}
	facts.Fingerprint = actions.Fingerprint(facts.Tool, s.options.Normalizer.Replace(facts.Arguments))
	s.options.Recorder.AddCall(at, facts)
	if number > int64(s.options.MaxCalls) {
		s.Halt()
		s.options.OverLimit()
	}
	return call
}

func (s *Session) state() uint64 {
	if s.options.State == nil {
		return 0
	}
	return s.options.State()
}

// Calls returns how many calls have arrived.
func (s *Session) Calls() int { return int(s.calls.Load()) }

// Halt keeps all further calls from the tools, and all further faults from the
// agent. It is for a run that is being stopped.
func (s *Session) Halt() { s.halted.Store(true) }

// Note records an event about a tap or a server.
func (s *Session) Note(kind trace.Kind, server, text string) {
	s.options.Recorder.Add(trace.Event{Kind: kind, Server: server, Text: text})
}

// Offer records tools that the agent was shown.
func (s *Session) Offer(server string, tools []trace.Tool) {
	s.options.Recorder.Add(trace.Event{Kind: trace.Offered, Server: server, Tools: tools})
}
