package mcptap

import (
	"bytes"
	"strings"
	"sync/atomic"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// An outlet is a transport's way to the agent. Its methods are safe for concurrent use.
type outlet interface {
	toAgent(frame []byte) error
	// withhold keeps the agent waiting for an answer that is not coming this way.
	withhold() error
	// crash takes the server away from the agent.
	crash() error
	// refuse answers with the rule's HTTP status.
	refuse(rule *actions.Rule) error
}

// A link is the way by which a frame came from the agent, and on to the server.
type link interface {
	outlet
	toServer(frame []byte) error
	// interrupt cancels the request with this id, in the form that the transport has for it.
	interrupt(id string)
}

// A conversation follows the messages between one client and one server, whatever carries them.
type conversation struct {
	*server
	pending pending
	// ready is set once the server has answered anything.
	ready atomic.Bool
}

// fromAgent takes a frame from the agent, and keeps it. It returns the requests in it.
func (c *conversation) fromAgent(frame []byte, via link) (requests []*request) {
	messages, isBatch := parseFrame(frame)
	var batch *batch
	if isBatch {
		batch = newBatch(via, messages)
		defer batch.send(frame)
	}
	for i := range messages {
		switch m := &messages[i]; {
		case m.isRequest():
			r := &request{conversation: c, via: via, batch: batch, message: *m, id: strings.Clone(m.id.Raw), key: idKey(m.id)}
			requests = append(requests, r)
			r.begin()
		case m.method.Str == "notifications/cancelled":
			if onward := c.cancelled(m); onward != nil {
				_ = batch.toServer(via, onward)
			}
		default:
			if (!m.method.Exists() && !m.isResponse() || m.method.Str == "tools/call") && bytes.Contains(m.raw, []byte(`"tools/call"`)) {
				c.note(trace.Broke, "the agent sent "+c.name+" a tool call that is not one JSON-RPC request, so the tap cannot follow it")
			}
			_ = batch.toServer(via, m.raw) // A server that is gone is noticed by its transport.
		}
	}
	return requests
}

// cancelled returns what the server is to be told of a cancellation, if anything.
func (c *conversation) cancelled(m *message) []byte {
	r := c.pending.awaited(idKey(field(m.params, "requestId")))
	switch {
	case r == nil:
		return m.raw
	case !r.cancel():
		return nil
	case r.alias != "":
		return cancellation(r.alias)
	}
	return m.raw
}

// fromServer takes a frame from the server. The frame may be reused afterwards.
// Origin, unless nil, is the link whose requests it most likely answers.
func (c *conversation) fromServer(frame []byte, out outlet, origin link) {
	messages, isBatch := parseFrame(frame)
	if !isBatch {
		c.serverSent(&messages[0], out, origin)
		return
	}
	passed := &gatherer{outlet: out}
	var gathered []*tap.Call
	for i := range messages {
		before := len(passed.elements)
		if r := c.serverSent(&messages[i], passed, origin); r != nil && r.call != nil && len(passed.elements) > before {
			gathered = append(gathered, r.call)
		}
	}
	// A crash on one call takes the answers to the others with it.
	if frame = rejoin(frame, messages, passed.elements); frame != nil && out.toAgent(frame) != nil {
		for _, call := range gathered {
			call.Unreceived()
		}
	}
}

// serverSent returns the request that the message is the first answer to, if any.
func (c *conversation) serverSent(m *message, out outlet, origin link) *request {
	if m.isResponse() && m.whole {
		if !c.ready.Swap(true) {
			c.note(trace.Ready, "")
		}
		if r, again := c.pending.take(idKey(m.id), origin); again {
			r.answeredAgain(m, out)
			return nil
		} else if r != nil {
			r.answered(m, r.batch.outletFor(r, out))
			c.pending.handled(r)
			return r
		}
	} else if strings.HasPrefix(m.method.Str, "notifications/tasks") {
		if task := c.taskOf(m.params); task != nil {
			task.reported(m, m.params, out)
			return nil
		}
	}
	_ = out.toAgent(m.raw) // An agent that is gone is noticed by its transport.
	return nil
}
