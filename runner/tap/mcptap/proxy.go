package mcptap

import (
	"context"
	"net/http"
	"sync"

	"github.com/misfire-run/misfire/runner/tap"
)

// A proxy is the endpoint of a server that has a URL.
type proxy struct {
	*server
	upstream *upstream
	// ctx ends every request to the server, and active counts them.
	ctx    context.Context
	cancel func()
	active sync.WaitGroup
	jobs   chan func()

	conversationsMu sync.Mutex
	// sessions holds the conversations by session id. Requests with none share one.
	sessions map[string]*conversation
	// channels holds the streams of the two-endpoint transport, by the path that their messages are posted to.
	channels map[string]*channel
}

func newProxy(ctx context.Context, s *server, target Server, allowRemote bool) (*proxy, error) {
	upstream, err := newUpstream(target, allowRemote)
	if err != nil {
		return nil, err
	}
	p := &proxy{server: s, upstream: upstream, jobs: make(chan func()), sessions: map[string]*conversation{}, channels: map[string]*channel{}}
	p.ctx, p.cancel = context.WithCancel(ctx)
	return p, nil
}

func (p *proxy) serve(r *http.Request, rest string, body []byte, reply *reply) {
	x := &exchange{reply: reply, proxy: p, method: r.Method, path: r.URL.Path, url: p.upstream.url, header: p.upstream.header(r.Header)}
	x.ctx, x.cancel = context.WithCancel(p.ctx)
	if rest != "" {
		p.postToChannel(x, rest, body)
		return
	}
	x.conversation = p.conversation(r.Header.Get("Mcp-Session-Id"))
	if r.Method != http.MethodPost {
		_ = x.toServer(body)
	} else if forwarded := x.begin(body, x); !forwarded && len(x.requests) == 0 {
		reply.accept()
	}
	if !reply.wait() {
		x.disconnected()
	} else if r.Method == http.MethodGet && reply.isAborted() && x.channel.Load() == nil {
		x.cancel() // Else the server would go on using the stream, and refuse the agent a new one.
	}
}

// do runs a job in the background. It reuses goroutines, because growing a new
// one's stack for net/http costs as much as all the tap's own work on a call.
func (p *proxy) do(job func()) {
	select {
	case p.jobs <- job:
	default:
		p.active.Go(func() {
			for job(); ; job() {
				select {
				case job = <-p.jobs:
				case <-p.ctx.Done():
					return
				}
			}
		})
	}
}

func (p *proxy) conversation(session string) *conversation {
	p.conversationsMu.Lock()
	defer p.conversationsMu.Unlock()
	if p.sessions[session] == nil {
		p.sessions[session] = &conversation{server: p.server}
	}
	return p.sessions[session]
}

func (p *proxy) close() {
	var calls []*tap.Call
	p.conversationsMu.Lock()
	for _, c := range p.sessions {
		calls = append(calls, c.pending.calls()...)
	}
	p.conversationsMu.Unlock()
	gone := make(chan struct{})
	close(gone)
	tap.Drain(p.ctx, calls, gone, p.patience)
	for _, call := range calls {
		call.Abandon("the server "+p.name+" had not answered when the run ended", false)
	}
	p.cancel()
	p.active.Wait()
	p.upstream.client.CloseIdleConnections()
}
