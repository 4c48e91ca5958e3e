package mcptap

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/misfire-run/misfire/runner/trace"
)

// A channel is a session of the two-endpoint transport of 2024-11-05: one event
// stream carries all that the server says, and names the URL to post messages to.
type channel struct {
	*conversation
	stream   *reply
	endpoint *url.URL
}

// openChannel has the agent post to the tap, in place of the endpoint that the event names.
func (x *exchange) openChannel(e *event, from *url.URL) {
	p := x.proxy
	endpoint, err := from.Parse(strings.TrimSpace(string(e.data)))
	if err != nil || !sameOrigin(endpoint, p.upstream.url) {
		p.note(trace.Broke, "the server "+p.name+" named an endpoint that is not at its own origin")
		_ = x.crash()
		x.cancel()
		return
	}
	p.conversationsMu.Lock()
	path := "messages/" + strconv.Itoa(len(p.channels)+1)
	opened := &channel{conversation: &conversation{server: p.server}, stream: x.reply, endpoint: endpoint}
	p.channels[path], p.sessions[" "+path] = opened, opened.conversation // No session id has a space.
	p.conversationsMu.Unlock()
	x.channel.Store(opened)
	_ = x.event(e.with([]byte(strings.TrimSuffix(x.path, "/") + "/" + path)))
}

func (p *proxy) postToChannel(x *exchange, path string, body []byte) {
	p.conversationsMu.Lock()
	channel := p.channels[path]
	p.conversationsMu.Unlock()
	if channel == nil || x.method != http.MethodPost {
		x.cancel()
		x.fail(http.StatusNotFound, "there is no such endpoint")
		return
	}
	x.conversation, x.url = channel.conversation, channel.endpoint
	x.channel.Store(channel)
	if forwarded := x.begin(body, channelLink{x, channel.stream}); !forwarded {
		x.accept()
	}
	x.wait()
}

// A channelLink is a post, whose answers go to the channel's stream.
type channelLink struct {
	*exchange
	answers *reply
}

func (l channelLink) toAgent(frame []byte) error { return l.answers.event(messageEvent(frame)) }
func (l channelLink) withhold() error            { return l.answers.event(nil) }
func (l channelLink) crash() error               { return l.answers.crash() }
