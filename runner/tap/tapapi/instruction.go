package tapapi

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/misfire-run/misfire/actions"
)

// The values of an instruction's next.
const (
	proceed   = "continue"
	run       = "run"
	stop      = "stop"
	fail      = "fail"
	deliver   = "deliver"
	rebuild   = "rebuild"
	replace   = "replace"
	cancelled = "cancelled"
)

// An instruction tells a client what to do next with a call.
type instruction struct {
	Next    string          `json:"next,omitzero"`
	Watch   bool            `json:"watch,omitzero"`
	Action  actions.Action  `json:"action,omitzero"`
	Message string          `json:"message,omitzero"`
	Text    *string         `json:"text,omitzero"`
	Value   json.RawMessage `json:"value,omitempty"`
}

func (i instruction) endsResponse() bool { return !i.Watch && i.Next != stop }

func (i instruction) endsCall() bool { return i.Next != proceed && i.Next != run && i.Next != stop }

// untapped lets a call take its course.
func untapped(verb string, m *message) instruction {
	if verb == "call" && m.Staged {
		return instruction{Next: proceed}
	}
	return instruction{Next: map[string]string{"call": run, "execute": run, "result": deliver, "cancel": cancelled}[verb]}
}

// A listener is an open response.
type listener struct {
	request      context.Context
	response     http.ResponseWriter
	instructions chan instruction
}

func newListener(request context.Context, response http.ResponseWriter) *listener {
	response.Header().Set("Content-Type", "application/jsonl")
	// The longest response is run, stop and a verdict.
	return &listener{request, response, make(chan instruction, 3)}
}

func (l *listener) isThere() bool { return l.request.Err() == nil }

// give reports whether the client is still there.
func (l *listener) give(next instruction) bool {
	if !l.isThere() {
		return false
	}
	l.instructions <- next
	return true
}

// write and flush are for the goroutine that handles the request.
func (l *listener) write(next instruction) error { return json.NewEncoder(l.response).Encode(next) }

func (l *listener) flush() { _ = http.NewResponseController(l.response).Flush() }

func (l *listener) stream() {
	for {
		// Even with no instruction, the status line tells the client that its request was taken.
		if len(l.instructions) == 0 {
			l.flush()
		}
		select {
		case next := <-l.instructions:
			if l.write(next) != nil || next.endsResponse() {
				return
			}
		case <-l.request.Done():
			return
		}
	}
}
