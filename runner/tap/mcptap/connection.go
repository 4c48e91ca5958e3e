package mcptap

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

const (
	// exitGrace is how long an idle server has to end after its input closed, and stopGrace after a signal.
	exitGrace = 500 * time.Millisecond
	stopGrace = 2 * time.Second
)

// A connection is the life of one stdio server, and of the shim that stands in for it.
type connection struct {
	*conversation
	patience tap.Patience
	control  *net.UnixConn
	agent    *stream
	process  Server
	pipes    *stream

	// agentEOF and serverEOF are closed when a side's output has ended.
	agentEOF, serverEOF chan struct{}
	// gone is closed when the agent no longer listens.
	gone chan struct{}
}

func (c *connection) toServer(frame []byte) error { return c.pipes.write(frame) }
func (c *connection) toAgent(frame []byte) error  { return c.agent.write(frame) }

// run relays until a side hangs up, and then winds the server down.
func (c *connection) run(ctx context.Context, closing <-chan struct{}) {
	ctx, cut := context.WithCancel(ctx)
	defer cut()
	defer context.AfterFunc(ctx, func() {
		c.agent.close()
		c.pipes.closeOut()
	})()
	c.agentEOF, c.serverEOF, c.gone = make(chan struct{}), make(chan struct{}), make(chan struct{})
	go c.relay(c.agent, c.agentEOF, cut, func(line []byte) { c.fromAgent(bytes.Clone(line), c) })
	go c.relay(c.pipes, c.serverEOF, cut, func(line []byte) { c.fromServer(line, c) })
	go c.watchAgent(closing)
	serving, ended := context.WithCancel(ctx)
	go func() {
		defer ended()
		select {
		case <-c.process.Done():
		case <-c.serverEOF:
		}
	}()

	select {
	case <-c.agentEOF:
		c.drain(serving)
	case <-serving.Done():
	}
	unasked := serving.Err() != nil && ctx.Err() == nil
	c.pipes.closeOut()
	wentQuiet := c.awaitExit(ctx, serving)
	code, account := c.process.Stop(stopGrace)
	c.pipes.readUntilIdle()
	<-c.serverEOF
	c.agent.closeIn()
	<-c.agentEOF
	c.account(unasked, wentQuiet, code, account)
	c.releaseShim(code)
}

func (c *connection) relay(from *stream, eof chan struct{}, cut func(), handle func([]byte)) {
	defer close(eof)
	if err := readLines(from, handle); err != nil {
		c.session.Note(trace.Broke, c.server, fmt.Sprintf("the connection to %s was cut: %v", c.server, err))
		cut()
	}
}

// watchAgent waits for the shim or the agent to end. What the agent wrote before that still counts.
func (c *connection) watchAgent(closing <-chan struct{}) {
	shimEnded := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, c.control)
		close(shimEnded)
	}()
	select {
	case <-shimEnded:
	case <-closing:
	}
	c.agent.closeOut()
	c.agent.readUntilIdle()
	_ = c.pipes.out.SetWriteDeadline(time.Now().Add(c.patience.Running))
	close(c.gone)
}

func (c *connection) drain(serving context.Context) {
	calls := c.pending.calls()
	if len(calls) > 0 && !slices.ContainsFunc(calls, (*tap.Call).Owed) {
		// The wait is for the checks alone. An agent that waits for its server to end must not pay for it.
		c.releaseShim(0)
	}
	tap.Drain(serving, calls, c.gone, c.patience)
}

// awaitExit reports whether the server, and whatever shares its output, ended of its own accord.
func (c *connection) awaitExit(ctx, serving context.Context) bool {
	select {
	case <-serving.Done():
	case <-c.gone:
	}
	grace := exitGrace
	if len(c.pending.calls()) > 0 {
		grace += c.patience.Stopping
	}
	ctx, cancel := context.WithTimeout(ctx, grace)
	defer cancel()
	for _, sign := range []<-chan struct{}{c.process.Done(), c.serverEOF} {
		select {
		case <-sign:
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// account records how the server ended, and what became of the calls that it did not answer.
func (c *connection) account(unasked, wentQuiet bool, code int, account string) {
	calls, ready := c.pending.calls(), c.ready.Load()
	for _, call := range calls {
		call.Abandon("the server "+c.server+" ended without answering", wentQuiet)
	}
	text := fmt.Sprintf("the server %s ended with %s", c.server, account)
	switch {
	case unasked && len(calls) > 0:
		c.session.Note(trace.Broke, c.server, fmt.Sprintf("the server %s died during a call, with %s", c.server, account))
	case !ready && (unasked || wentQuiet && code != 0):
		c.session.Note(trace.Unready, c.server, text)
	case unasked && code != 0:
		c.session.Note(trace.Broke, c.server, text)
	case unasked:
		c.session.Note(trace.Exited, c.server, text)
	}
}

func (c *connection) releaseShim(code int) {
	c.agent.closeOut()
	_, _ = c.control.Write([]byte{byte(code)})
}
