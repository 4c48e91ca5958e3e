package servers

import (
	"context"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
)

// A drainingConn holds back the end of input until the calls read before it
// are answered. The SDK would cancel them and write nothing more.
type drainingConn struct {
	mcp.Connection

	mu      sync.Mutex
	changed sync.Cond
	open    map[jsonrpc.ID]*openCall
	writing int
	closed  bool
}

type openCall struct {
	params    []byte
	cancelled bool
}

func newDrainingConn(inner mcp.Connection) *drainingConn {
	c := &drainingConn{Connection: inner, open: map[jsonrpc.ID]*openCall{}}
	c.changed.L = &c.mu
	return c
}

// Connect makes the connection its own transport.
func (c *drainingConn) Connect(context.Context) (mcp.Connection, error) { return c, nil }

func (c *drainingConn) Read(ctx context.Context) (jsonrpc.Message, error) {
	msg, err := c.Connection.Read(ctx)
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		for len(c.open)+c.writing > 0 && !c.closed {
			c.changed.Wait()
		}
		return nil, err
	}
	// A subscription may stay unanswered for as long as the connection lasts.
	if req, ok := msg.(*jsonrpc.Request); ok && req.IsCall() && req.Method != "subscriptions/listen" {
		c.open[req.ID] = &openCall{params: req.Params}
	}
	return msg, nil
}

func (c *drainingConn) Write(ctx context.Context, msg jsonrpc.Message) error {
	var call *openCall
	c.update(func() {
		c.writing++
		// The id is freed first: the client may use it again as soon as it has the answer.
		if resp, ok := msg.(*jsonrpc.Response); ok {
			call = c.open[resp.ID]
			delete(c.open, resp.ID)
		}
	})
	defer c.update(func() { c.writing-- })
	if call != nil && call.cancelled && call.sessionless() {
		return nil
	}
	return c.Connection.Write(ctx, msg)
}

// DropResponse is how the SDK tells a connection that the client cancelled a
// call. Its own connection cannot act on that from behind a wrapper.
func (c *drainingConn) DropResponse(id jsonrpc.ID) {
	c.update(func() {
		if call := c.open[id]; call != nil {
			call.cancelled = true
		}
	})
}

// sessionless reports whether the call is of revision 2026-07-28 or later,
// where a cancelled call gets no answer.
func (o *openCall) sessionless() bool {
	return gjson.GetBytes(o.params, "_meta."+gjson.Escape(mcp.MetaKeyProtocolVersion)).Exists()
}

func (c *drainingConn) Close() error {
	c.update(func() { c.closed = true })
	return c.Connection.Close()
}

func (c *drainingConn) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	c.changed.Broadcast()
}
