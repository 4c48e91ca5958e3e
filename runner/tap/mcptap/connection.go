package mcptap

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

const (
	// exitGrace is how long an idle server has to end after its input closed, and stopGrace after a signal.
	exitGrace = 500 * time.Millisecond
	stopGrace = 2 * time.Second
	// killedCode is how a shell reports SIGKILL.
	killedCode = 137
)

// A client is the agent's end of a connection.
type client interface {
	toAgent(frame []byte) error
	// release shows the agent that its server has ended. It may be called again.
	release(code int)
}

// A launcher starts the processes of a stdio server.
type launcher struct {
	*server
	start StartFunc
}

// A connection is the life of one process of a stdio server. It is the link of its messages.
type connection struct {
	conversation
	client
	process Process
	pipes   *stream

	// ctx ends when the connection is cut, which skips every wait.
	ctx context.Context
	cut func()
	// hungUp is closed when the agent sends no more, gone when it no longer listens,
	// and serverEOF when the server's output has ended.
	hungUp, gone, serverEOF chan struct{}
	crashed                 atomic.Bool
	ending                  ending
}

type ending struct {
	// unasked: the server ended before its input was closed. quiet: it needed no signal.
	unasked, quiet bool
	code           int
	account        string
}

func (l launcher) launch(ctx context.Context, agent client) (*connection, error) {
	l.note(trace.Connected, "")
	process, pipes, err := startOnPipes(l.start)
	if err != nil {
		return nil, fmt.Errorf("the server %s could not be started: %w", l.name, err)
	}
	c := &connection{
		conversation: conversation{server: l.server}, client: agent, process: process, pipes: pipes,
		hungUp: make(chan struct{}), gone: make(chan struct{}), serverEOF: make(chan struct{}),
	}
	c.ctx, c.cut = context.WithCancel(ctx)
	return c, nil
}

func (c *connection) toServer(frame []byte) error { return c.pipes.write(frame) }
func (c *connection) interrupt(id string)         { _ = c.toServer(cancellation(id)) }
func (c *connection) refuse(*actions.Rule) error  { return tap.ErrCannot }

// withhold writes nothing, which fails if the agent is gone.
func (c *connection) withhold() error { return c.toAgent(nil) }

func (c *connection) crash() error {
	if err := c.withhold(); err != nil {
		return err
	}
	c.crashed.Store(true)
	c.process.Stop(0)
	c.release(killedCode)
	return nil
}

// leave notes that the agent no longer listens.
func (c *connection) leave() {
	c.limitWrites()
	close(c.gone)
}

// limitWrites keeps a server that reads nothing from holding up the end of the run.
func (c *connection) limitWrites() {
	_ = c.pipes.out.SetWriteDeadline(time.Now().Add(c.patience.Running))
}

// run relays the server's output until a side hangs up, and then winds the server down.
func (c *connection) run() (exitCode int) {
	defer c.pipes.close()
	defer context.AfterFunc(c.ctx, c.pipes.closeOut)()
	go c.relay(c.pipes, c.serverEOF, func(line []byte) { c.fromServer(line, c, nil) })
	serving, ended := context.WithCancel(c.ctx)
	go func() {
		defer ended()
		select {
		case <-c.process.Done():
		case <-c.serverEOF:
		}
	}()

	select {
	case <-c.hungUp:
		c.drain(serving)
	case <-serving.Done():
	}
	c.ending.unasked = serving.Err() != nil && c.ctx.Err() == nil
	c.pipes.closeOut()
	c.ending.quiet = c.awaitExit(serving)
	c.ending.code, c.ending.account = c.process.Stop(stopGrace)
	c.pipes.readUntilIdle()
	<-c.serverEOF
	return c.ending.code
}

func (c *connection) relay(from *stream, eof chan struct{}, handle func([]byte)) {
	defer close(eof)
	if err := readLines(from, handle); err != nil {
		c.note(trace.Broke, fmt.Sprintf("the connection to %s was cut: %v", c.name, err))
		// Whose message it was cannot be known, so all who wait are told.
		ids := []string{}
		for _, r := range c.pending.requests() {
			ids = append(ids, r.id)
		}
		if from != c.pipes {
			ids = append(ids, "null")
		}
		for _, id := range ids {
			_ = c.toAgent(protocolError(id, internalError, err.Error()))
		}
		c.cut()
	}
}

func (c *connection) drain(serving context.Context) {
	calls := c.pending.calls()
	if len(calls) > 0 && !slices.ContainsFunc(calls, (*tap.Call).Owed) {
		// The wait is for the checks alone. An agent that waits for its server to end must not pay for it.
		c.release(0)
	}
	tap.Drain(serving, calls, c.gone, c.patience)
}

// awaitExit reports whether the server, and whatever shares its output, ended of its own accord.
func (c *connection) awaitExit(serving context.Context) bool {
	select {
	case <-serving.Done():
	case <-c.gone:
	}
	grace := exitGrace
	if len(c.pending.calls()) > 0 {
		grace += c.patience.Stopping
	}
	ctx, cancel := context.WithTimeout(c.ctx, grace)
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
func (c *connection) account() {
	defer c.cut()
	calls, end := c.pending.calls(), c.ending
	if c.crashed.Load() {
		for _, call := range calls {
			call.Lose("a crash of " + c.name + " was injected")
		}
		return
	}
	for _, call := range calls {
		call.Abandon("the server "+c.name+" ended without answering", end.quiet)
	}
	text := fmt.Sprintf("the server %s ended with %s", c.name, end.account)
	switch {
	case end.unasked && len(calls) > 0:
		c.note(trace.Broke, fmt.Sprintf("the server %s died during a call, with %s", c.name, end.account))
	case !c.ready.Load() && (end.unasked || end.quiet && end.code != 0):
		c.note(trace.Unready, text)
	case end.unasked && end.code != 0:
		c.note(trace.Broke, text)
	case end.unasked:
		c.note(trace.Exited, text)
	}
}
