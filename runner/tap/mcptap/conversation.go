// Package mcptap taps the Model Context Protocol.
//
// It relays bytes, and parses only enough to see tool calls: all that is not a
// fault reaches the other side exactly as it was sent.
package mcptap

import (
	"bytes"
	"strings"
	"sync/atomic"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// A link is how a transport carries frames. Its methods are safe for concurrent use.
type link interface {
	toServer(frame []byte) error
	toAgent(frame []byte) error
}

// A conversation follows the messages between one client and one server, whatever carries them.
type conversation struct {
	session *tap.Session
	server  string
	pending pending
	// ready is set once the server has answered anything.
	ready atomic.Bool
}

func newConversation(session *tap.Session, server string) *conversation {
	return &conversation{session: session, server: server, pending: pending{byID: map[string][]*request{}}}
}

// fromAgent takes a frame from the agent, and keeps it.
func (c *conversation) fromAgent(frame []byte, via link) {
	messages, isBatch := parseFrame(frame)
	if !isBatch {
		c.agentSent(&messages[0], via, nil)
		return
	}
	batch := newBatch(via, messages)
	for i := range messages {
		c.agentSent(&messages[i], batch, batch)
	}
	batch.send(frame)
}

func (c *conversation) agentSent(m *message, via link, batch *batch) {
	switch {
	case m.isRequest():
		c.begin(&request{conversation: c, via: via, batch: batch, message: *m, id: strings.Clone(m.id.Raw), key: idKey(m.id)})
	case m.method.Str == "notifications/cancelled":
		c.cancel(m, via)
	default:
		if (!m.method.Exists() && !m.isResponse() || m.method.Str == "tools/call") && bytes.Contains(m.raw, []byte(`"tools/call"`)) {
			c.session.Note(trace.Broke, c.server, "the agent sent "+c.server+" a tool call that is not one JSON-RPC request, so the tap cannot follow it")
		}
		_ = via.toServer(m.raw) // A server that is gone is noticed by its transport.
	}
}

func (c *conversation) begin(r *request) {
	m := r.message
	if m.method.Str != "tools/call" {
		r.listsTools = m.method.Str == "tools/list"
		c.pending.add(r)
		_ = r.Forward()
		return
	}
	c.session.Begin(tap.Request{
		Server: c.server, Tool: strings.Clone(field(m.params, "name").String()), Arguments: bytesOf(field(m.params, "arguments")),
	}, r, func(call *tap.Call) {
		r.call = call
		c.pending.add(r)
	})
}

func (c *conversation) cancel(m *message, via link) {
	r := c.pending.cancel(idKey(field(m.params, "requestId")))
	frame := m.raw
	if r != nil {
		defer r.batch.skip(r)
		if r.call != nil && !r.call.Cancel() {
			c.pending.forget(r) // The server never saw it, or is done with it.
			return
		}
		if r.alias != "" {
			frame = cancellation(r.alias)
		}
	}
	_ = via.toServer(frame)
}

// fromServer takes a frame from the server. The frame may be reused afterwards.
func (c *conversation) fromServer(frame []byte, via link) {
	messages, isBatch := parseFrame(frame)
	if !isBatch {
		c.serverSent(&messages[0], via.toAgent)
		return
	}
	var passed [][]byte
	for i := range messages {
		c.serverSent(&messages[i], func(element []byte) error {
			passed = append(passed, element)
			return nil
		})
	}
	if frame = rejoin(frame, messages, passed); frame != nil {
		_ = via.toAgent(frame)
	}
}

func (c *conversation) serverSent(m *message, toAgent func([]byte) error) {
	if m.isResponse() {
		if !c.ready.Swap(true) {
			c.session.Note(trace.Ready, c.server, "")
		}
		if r := c.pending.take(idKey(m.id)); r != nil {
			r.answered(m, toAgent)
			return
		}
	}
	_ = toAgent(m.raw) // An agent that is gone is noticed by its transport.
}
