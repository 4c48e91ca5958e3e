package mcptap

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"sync"

	"github.com/misfire-run/misfire/runner/trace"
)

// A gateway is the endpoint of a stdio server, for an agent that speaks only HTTP.
// Each initialize starts a process and a session. Requests with no session, as
// from 2026-07-28 on, share one process.
type gateway struct {
	launcher
	ctx context.Context
	tap *Tap

	sessionsMu sync.Mutex
	sessions   map[string]*gatewaySession
}

func newGateway(ctx context.Context, t *Tap, l launcher) *gateway {
	return &gateway{launcher: l, ctx: ctx, tap: t, sessions: map[string]*gatewaySession{}}
}

func (g *gateway) serve(r *http.Request, rest string, body []byte, reply *reply) {
	id := r.Header.Get("Mcp-Session-Id")
	// A message on stdio is one line.
	var line bytes.Buffer
	switch isPost := r.Method == http.MethodPost; {
	case rest != "":
		reply.fail(http.StatusNotFound, "there is no such endpoint")
		return
	case !isPost && (id == "" || r.Method != http.MethodGet && r.Method != http.MethodDelete):
		reply.fail(http.StatusMethodNotAllowed, "messages are posted")
		return
	case isPost && (json.Compact(&line, body) != nil || line.WriteByte('\n') != nil):
		reply.fail(http.StatusBadRequest, "the request is not JSON")
		return
	}
	messages, _ := parseFrame(line.Bytes())
	session, err := g.session(id, len(messages) == 1 && messages[0].method.Str == "initialize")
	switch {
	case err != nil:
		g.note(trace.Broke, err.Error())
		reply.fail(http.StatusBadGateway, err.Error())
	case session == nil:
		reply.fail(http.StatusNotFound, "the session has ended")
	case r.Method == http.MethodDelete:
		session.hangUp()
		_ = reply.complete(http.StatusNoContent, http.Header{}, nil)
	case r.Method == http.MethodGet:
		session.listen(reply)
	default:
		session.post(line.Bytes(), messages, reply, cancelsByDisconnect(r.Header))
	}
}

func (g *gateway) session(id string, initializes bool) (*gatewaySession, error) {
	g.sessionsMu.Lock()
	defer g.sessionsMu.Unlock()
	if initializes {
		id = rand.Text()
	} else if session := g.sessions[id]; session != nil && !session.isReleased() {
		return session, nil
	} else if id != "" {
		return nil, nil
	}
	session := &gatewaySession{id: id}
	c, err := g.launch(g.ctx, session)
	if err != nil {
		return nil, err
	}
	session.connection = c
	session.hangUp = sync.OnceFunc(func() {
		session.release(0)
		close(c.hungUp)
		c.leave()
	})
	g.sessions[id] = session
	go func() {
		select {
		case <-g.tap.closing:
			c.limitWrites()
		case <-c.ctx.Done():
		}
	}()
	g.tap.active.Go(func() {
		session.release(c.run())
		c.account()
		g.sessionsMu.Lock()
		defer g.sessionsMu.Unlock()
		if g.sessions[id] == session {
			delete(g.sessions, id)
		}
	})
	return session, nil
}

func (g *gateway) close() {
	g.sessionsMu.Lock()
	defer g.sessionsMu.Unlock()
	for _, session := range g.sessions {
		session.hangUp()
	}
}
