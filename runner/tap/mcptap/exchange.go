package mcptap

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// An exchange is one HTTP request of the agent to a proxy, and the link of its
// messages. It outlives its reply when the server is still at work.
type exchange struct {
	*reply
	proxy        *proxy
	conversation *conversation
	method, path string
	url          *url.URL
	header       http.Header
	// ctx ends the requests to the server.
	ctx    context.Context
	cancel func()
	// resumable is set once an event has had an id.
	resumable atomic.Bool
	// channel is set when the exchange turns out to be the stream of one, or posts to one.
	channel atomic.Pointer[channel]

	// beginning is held until requests is set.
	beginning sync.Mutex
	requests  []*request
	// sent counts the requests to the server, of which a batch can make several, and ended those that are over.
	sent, ended atomic.Int32
}

// begin reports whether any of the body went to the server at once.
func (x *exchange) begin(body []byte, via link) (forwarded bool) {
	x.beginning.Lock()
	defer x.beginning.Unlock()
	x.requests = x.conversation.fromAgent(body, via)
	return x.sent.Load() > 0
}

func (x *exchange) toServer(frame []byte) error {
	x.sent.Add(1)
	x.proxy.do(func() {
		status, err := x.relay(frame)
		if x.ended.Add(1) == x.sent.Load() || err != nil {
			x.settle(status, err)
		}
	})
	return nil
}

func (x *exchange) interrupt(id string) {
	if cancelsByDisconnect(x.header) {
		x.cancel()
		return
	}
	header := x.header.Clone()
	header.Del("Mcp-Name")
	if header.Get("Mcp-Method") != "" {
		header.Set("Mcp-Method", "notifications/cancelled")
	}
	x.proxy.do(func() {
		if response, err := x.proxy.upstream.send(x.proxy.ctx, http.MethodPost, x.url, header, cancellation(id)); err == nil {
			_ = response.Body.Close()
		}
	})
}

// disconnected handles an agent that hung up before its response was complete.
func (x *exchange) disconnected() {
	calls := openCalls(x.requests)
	if channel := x.channel.Load(); channel != nil {
		calls = channel.pending.calls()
	}
	switch {
	case cancelsByDisconnect(x.header):
		for _, r := range x.requests {
			r.cancel()
		}
	// The tool works on, and its answer is evidence. Only a stream that the agent may resume has to be let go.
	case len(calls) > 0 && (!x.resumable.Load() || !slices.ContainsFunc(calls, (*tap.Call).Owed)):
		return
	}
	x.cancel()
}

// relay sends a frame to the server, and the response on to the agent.
func (x *exchange) relay(frame []byte) (status int, err error) {
	response, err := x.proxy.upstream.send(x.ctx, x.method, x.url, x.header, frame)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	endToEnd(response.Header)
	if strings.HasPrefix(strings.ToLower(response.Header.Get("Content-Type")), "text/event-stream") {
		x.stream(response.StatusCode, response.Header)
		return response.StatusCode, readEvents(response.Body, func(e *event) { x.relayEvent(e, response.Request.URL) })
	}
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	body := bytes.NewBuffer((*buffer)[:0])
	defer func() { *buffer = body.Bytes() }()
	if err := readBody(body, response.Body, response.ContentLength); err != nil {
		return response.StatusCode, err
	}
	if acknowledged := body.Len() == 0 && response.StatusCode < http.StatusMultipleChoices; !acknowledged || !x.isHeld() {
		x.conversation.fromServer(body.Bytes(), wholeOutlet{x.reply, response}, x)
	}
	return response.StatusCode, nil
}

func (x *exchange) relayEvent(e *event, from *url.URL) {
	if e.hasID {
		x.resumable.Store(true)
	}
	conversation := x.conversation
	if channel := x.channel.Load(); channel != nil {
		conversation = channel.conversation
	}
	switch {
	case e.name == "endpoint" && x.method == http.MethodGet:
		x.openChannel(e, from)
	case len(e.data) > 0:
		conversation.fromServer(e.data, eventOutlet{x.reply, e}, x)
	default:
		_ = x.event(e.raw)
	}
}

// settle deals with what the server's response, now over, has left unanswered.
func (x *exchange) settle(status int, err error) {
	x.beginning.Lock()
	requests := x.requests
	x.beginning.Unlock()
	channel := x.channel.Load()
	isChannel := channel != nil && x.method == http.MethodGet
	if isChannel {
		requests = channel.pending.requests()
	}
	hungUp := x.ctx.Err() != nil
	answerMayFollow := status == http.StatusAccepted || status == http.StatusOK && !errors.Is(err, errTooLarge) &&
		!isChannel && (x.resumable.Load() || channel != nil)
	if !hungUp && !answerMayFollow {
		x.fallShort(requests, status, err)
	}

	switch {
	case err == nil:
		x.finish()
	case hungUp: // Either the agent has gone, or a fault is on its way to it.
	case status == 0 || errors.Is(err, errTooLarge):
		x.fail(http.StatusBadGateway, fmt.Sprintf("the server %s failed: %v", x.proxy.name, err))
	default:
		_ = x.crash()
	}
	if x.isOver() && len(openCalls(requests)) == 0 {
		x.cancel()
	}
}

// fallShort ends the requests that the server will not answer.
func (x *exchange) fallShort(requests []*request, status int, err error) {
	cause := fmt.Sprintf("the server %s ended its response without an answer", x.proxy.name)
	if err != nil {
		cause = fmt.Sprintf("the server %s failed: %v", x.proxy.name, err)
	} else if status >= http.StatusMultipleChoices {
		cause = fmt.Sprintf("the server %s answered with HTTP status %d", x.proxy.name, status)
	}
	broke := errors.Is(err, errTooLarge)
	for _, r := range requests {
		switch expected := r.pending.forget(r); {
		case !expected:
		case r.call == nil:
			broke = broke || err != nil && r.ready.Load()
		case err == nil && status >= http.StatusMultipleChoices && status < http.StatusInternalServerError:
			// That is a refusal, such as of an expired session, which the agent has been given.
			r.call.Ran(tap.Result{Outcome: trace.ProtocolError, Text: func() string { return cause }, Deliver: func() error { return nil }})
		default:
			broke = broke || r.call.Owed()
			r.call.Abandon(cause, err == nil)
		}
	}
	turnedAway := slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests}, status) || status >= http.StatusInternalServerError
	if turnedAway && !broke && len(requests) > 0 {
		x.proxy.note(trace.Refused, cause)
	}
	if broke {
		x.proxy.note(trace.Broke, cause)
	} else if (err != nil || status >= http.StatusBadRequest) && !x.conversation.ready.Load() {
		x.proxy.note(trace.Unready, cause)
	}
}

// A wholeOutlet answers with the status and header of the server's response.
type wholeOutlet struct {
	*reply
	response *http.Response
}

func (o wholeOutlet) toAgent(frame []byte) error {
	return o.complete(o.response.StatusCode, o.response.Header, frame)
}

// An eventOutlet answers within an event of the server's, so that its id survives.
type eventOutlet struct {
	*reply
	original *event
}

func (o eventOutlet) toAgent(frame []byte) error { return o.event(o.original.with(frame)) }
