package mcptap

import (
	"bytes"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/misfire-run/misfire/actions"
)

// maxBacklog bounds the server's messages that wait for the agent to open a stream.
const maxBacklog = 100

// A gatewaySession is the client of a connection that the agent reaches over HTTP.
// It finds, for each line of the server's, the response that it belongs in.
type gatewaySession struct {
	id         string
	connection *connection
	hangUp     func()

	mu sync.Mutex
	// streams are the open responses, oldest first.
	streams  []*gatewayStream
	backlog  [][]byte
	released bool
	// aliases counts the ids that were replaced.
	aliases int
}

// A gatewayStream is the response to a GET, or to a POST of requests.
type gatewayStream struct {
	*reply
	// awaited holds the keys of the ids that are unanswered, and progress those of the progress tokens.
	awaited, progress []string
	// id is the agent's for a request that the server knows by alias.
	id, alias string
}

func (s *gatewaySession) header() http.Header {
	header := http.Header{"Content-Type": {"text/event-stream"}, "Cache-Control": {"no-cache"}}
	if s.id != "" {
		header.Set("Mcp-Session-Id", s.id)
	}
	return header
}

func (s *gatewaySession) listen(reply *reply) {
	reply.stream(http.StatusOK, s.header())
	backlog, remove := s.add(&gatewayStream{reply: reply})
	defer remove()
	for _, frame := range backlog {
		_ = reply.event(messageEvent(frame))
	}
	reply.wait()
}

func (s *gatewaySession) post(line []byte, messages []message, reply *reply, disconnectCancels bool) {
	stream := &gatewayStream{reply: reply}
	for _, m := range messages {
		if m.isRequest() {
			stream.awaited = append(stream.awaited, idKey(m.id))
			stream.progress = append(stream.progress, idKey(m.params.Get("_meta.progressToken")))
		}
	}
	via := gatewayLink{s.connection, reply}
	if stream.awaited == nil {
		s.connection.fromAgent(line, via)
		reply.accept()
		return
	}
	// A subscription's id comes back inside its notifications, so it has to stay.
	if s.id == "" && len(messages) == 1 && messages[0].method.Str != "subscriptions/listen" {
		stream.id = strings.Clone(messages[0].id.Raw)
	}
	_, remove := s.add(stream)
	defer remove()
	if stream.alias != "" {
		line = messages[0].replacing(messages[0].id, []byte(stream.alias))
	}
	requests := s.connection.fromAgent(line, via)
	if !reply.wait() && disconnectCancels {
		for _, r := range requests {
			s.connection.fromAgent(cancellation(r.id), via)
		}
	}
}

// add opens a stream. One for a GET takes the backlog.
func (s *gatewaySession) add(stream *gatewayStream) (backlog [][]byte, remove func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Clients without a session share the process, and each counts its ids from the start.
	if stream.id != "" && s.isInUse(stream.awaited[0]) {
		s.aliases++
		name := "tap-" + strconv.Itoa(s.aliases)
		stream.alias, stream.awaited[0] = strconv.Quote(name), `"`+name
	}
	if s.streams = append(s.streams, stream); s.released {
		_ = stream.crash()
	}
	if stream.awaited == nil {
		backlog, s.backlog = s.backlog, nil
	}
	return backlog, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.streams = slices.DeleteFunc(s.streams, func(other *gatewayStream) bool { return other == stream })
	}
}

func (s *gatewaySession) isInUse(key string) bool {
	return s.connection.pending.isExpected(key) ||
		slices.ContainsFunc(s.streams, func(open *gatewayStream) bool { return slices.Contains(open.awaited, key) })
}

func (s *gatewaySession) toAgent(frame []byte) error {
	if s.isReleased() {
		return errAgentGone
	}
	messages, _ := parseFrame(frame)
	if len(messages) == 0 || !messages[0].method.Exists() && !messages[0].isResponse() {
		return nil // HTTP has no place for a line that is no message.
	}
	stream, last := s.route(messages, frame)
	if stream == nil {
		return errAgentGone
	}
	stream.stream(http.StatusOK, s.header())
	if last {
		if stream.alias != "" {
			frame = messages[0].replacing(messages[0].id, []byte(stream.id))
		}
		return stream.toAgent(frame)
	}
	return stream.event(messageEvent(frame))
}

// route returns the stream for a frame, and whether it is the last that the stream waits for.
func (s *gatewaySession) route(messages []message, frame []byte) (stream *gatewayStream, last bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	find := func(fits func(*gatewayStream) bool) *gatewayStream {
		if i := slices.IndexFunc(s.streams, fits); i >= 0 {
			return s.streams[i]
		}
		return nil
	}
	first := &messages[0]
	if first.isResponse() {
		if stream = find(func(open *gatewayStream) bool { return slices.Contains(open.awaited, idKey(first.id)) }); stream == nil {
			return nil, false
		}
		stream.awaited = slices.DeleteFunc(stream.awaited, func(key string) bool {
			return slices.ContainsFunc(messages, func(m message) bool { return idKey(m.id) == key })
		})
		return stream, len(stream.awaited) == 0
	}

	token, subscription := first.params.Get("progressToken"), first.params.Get(`_meta.io\.modelcontextprotocol/subscriptionId`)
	for _, fits := range []func(*gatewayStream) bool{
		func(open *gatewayStream) bool {
			return token.Exists() && len(open.awaited) > 0 && slices.Contains(open.progress, idKey(token))
		},
		func(open *gatewayStream) bool {
			return subscription.Exists() && slices.Contains(open.awaited, idKey(subscription))
		},
		// Stdio does not say which request anything else is about. The latest is the likeliest.
		func(open *gatewayStream) bool { return open == s.streams[len(s.streams)-1] && len(open.awaited) > 0 },
		func(open *gatewayStream) bool { return open.progress == nil },
		func(open *gatewayStream) bool { return len(open.awaited) > 0 },
	} {
		if stream = find(fits); stream != nil {
			return stream, false
		}
	}
	if len(s.backlog) < maxBacklog {
		s.backlog = append(s.backlog, bytes.Clone(frame))
	}
	return nil, false
}

func (s *gatewaySession) release(int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.released = true
	for _, stream := range s.streams {
		if stream.progress == nil {
			stream.finish()
		} else {
			_ = stream.crash()
		}
	}
}

func (s *gatewaySession) isReleased() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.released
}

// A gatewayLink is a connection, with the response that an HTTP status can be given in.
type gatewayLink struct {
	*connection
	reply *reply
}

func (l gatewayLink) refuse(rule *actions.Rule) error { return l.reply.refuse(rule) }
