package mcptap

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/misfire-run/misfire/actions"
)

var errAgentGone = errors.New("the agent no longer waited for the answer")

// A reply is the response to one HTTP request of the agent. Any goroutine may
// write to it, while the request's own waits.
type reply struct {
	w     http.ResponseWriter
	agent context.Context
	// done is closed when over is set.
	done chan struct{}

	mu              sync.Mutex
	streaming, over bool
	// held keeps the response open when the server's has ended. aborted cuts its connection.
	held, aborted bool
	flushHeader   *time.Timer
}

func newReply(w http.ResponseWriter, r *http.Request) *reply {
	return &reply{w: w, agent: r.Context(), done: make(chan struct{})}
}

// wait reports whether the response was completed before the agent hung up.
func (r *reply) wait() (completed bool) {
	select {
	case <-r.done:
	case <-r.agent.Done():
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	completed = r.over
	r.end()
	return completed
}

// close is for the request's own goroutine, as it returns.
func (r *reply) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.end(); r.aborted {
		panic(http.ErrAbortHandler) // This is how net/http is asked to cut a connection.
	}
}

func (r *reply) end() {
	if !r.over {
		r.over = true
		if r.flushHeader != nil {
			r.flushHeader.Stop()
		}
		close(r.done)
	}
}

// whileOpen acts on the response unless it is too late for that.
func (r *reply) whileOpen(act func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.over || r.agent.Err() != nil {
		return errAgentGone
	}
	return act()
}

func (r *reply) write(p []byte) error {
	if _, err := r.w.Write(p); err != nil && !errors.Is(err, http.ErrBodyNotAllowed) {
		return err
	}
	return http.NewResponseController(r.w).Flush()
}

func (r *reply) writeHeader(status int, header http.Header) {
	maps.Copy(r.w.Header(), header)
	r.w.WriteHeader(status)
}

// stream starts an event stream, unless one has been started.
func (r *reply) stream(status int, header http.Header) {
	_ = r.whileOpen(func() error {
		if r.streaming {
			return nil
		}
		r.streaming = true
		header.Del("Content-Length")
		r.writeHeader(status, header)
		// The header waits a moment for the first event, which often saves a write.
		r.flushHeader = time.AfterFunc(5*time.Millisecond, func() { _ = r.event(nil) })
		return nil
	})
}

func (r *reply) event(raw []byte) error { return r.whileOpen(func() error { return r.write(raw) }) }

// complete sends the whole response or, in a stream, its last event.
func (r *reply) complete(status int, header http.Header, body []byte) error {
	return r.whileOpen(func() error { return r.writeLast(status, header, body) })
}

func (r *reply) writeLast(status int, header http.Header, body []byte) error {
	defer r.end()
	if r.streaming {
		return r.write(messageEvent(body))
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	r.writeHeader(status, header)
	return r.write(body)
}

func jsonHeader() http.Header { return http.Header{"Content-Type": {"application/json"}} }

func (r *reply) toAgent(frame []byte) error { return r.complete(http.StatusOK, jsonHeader(), frame) }

func (r *reply) accept() { _ = r.complete(http.StatusAccepted, http.Header{}, nil) }

// fail answers with an error of the tap's own.
func (r *reply) fail(status int, text string) {
	code := invalidRequest
	if status >= http.StatusInternalServerError {
		code = internalError
	}
	_ = r.complete(status, jsonHeader(), protocolError("null", code, text))
}

func (r *reply) refuse(rule *actions.Rule) error {
	header := http.Header{"Content-Type": {"text/plain; charset=utf-8"}}
	if rule.RetryAfter > 0 {
		header.Set("Retry-After", fmt.Sprintf("%.0f", math.Ceil(time.Duration(rule.RetryAfter).Seconds())))
	}
	return r.whileOpen(func() error {
		if r.streaming {
			return errors.New("the response had already begun, with another status")
		}
		return r.writeLast(rule.HTTPStatus, header, []byte(rule.Message))
	})
}

func (r *reply) withhold() error {
	return r.whileOpen(func() error {
		r.held = true
		return nil
	})
}

func (r *reply) crash() error {
	return r.whileOpen(func() error {
		r.aborted = true
		r.end()
		return nil
	})
}

func (r *reply) isOver() bool { return r.whileOpen(func() error { return nil }) != nil }

func (r *reply) isAborted() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.aborted
}

func (r *reply) isHeld() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.held
}

// finish ends a stream, unless an answer is being withheld from it.
func (r *reply) finish() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.held {
		r.end()
	}
}
