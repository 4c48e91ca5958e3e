package tapapi

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// calls turns the clients' requests into the calls of a session.
type calls struct {
	session    *tap.Session
	mcpServers []string
	connected  sync.Once

	mu   sync.Mutex
	byID map[string]*exchange
}

func (c *calls) handle(verb string, m *message, listener *listener) error {
	c.connected.Do(func() { c.session.Note(trace.Connected, "", "") })
	if verb == "tools" {
		c.offer(m)
		listener.give(instruction{})
		return nil
	}
	step := map[string]func(*exchange, *message) error{
		"call": c.begin, "execute": (*exchange).execute, "rebuilt": (*exchange).confirmed, "cancel": (*exchange).cancel,
		"result": func(x *exchange, m *message) error { return x.result(m, listener) },
	}[verb]
	switch {
	case step == nil && verb != "discarded":
		return errors.New("there is no such path")
	case m.ID == "":
		return errors.New("it has no id")
	}
	x := c.exchange(m.ID)
	if verb == "rebuilt" {
		x.confirm(m)
	}
	x.steps.Lock()
	defer x.steps.Unlock()
	if verb == "discarded" {
		listener.give(instruction{})
		return x.discarded()
	}
	if x.announcement != nil && verb != "call" {
		x.followElsewhere(verb, m)
	} else {
		x.listen(listener)
		if err := step(x, m); err != nil {
			return fmt.Errorf("call %q: %w", m.ID, err)
		}
	}
	if x.announcement != nil {
		listener.give(untapped(verb, m))
	}
	return nil
}

func (c *calls) exchange(id string) *exchange {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byID[id] == nil {
		c.byID[id] = &exchange{rebuilt: make(chan *message, 1)}
	}
	return c.byID[id]
}

func (c *calls) offer(m *message) {
	var tools []trace.Tool
	for _, name := range m.Tools {
		if _, _, elsewhere := c.locate(m.Server, name); !elsewhere {
			tools = append(tools, trace.Tool{Name: name})
		}
	}
	c.session.Offer(m.Server, tools)
}

// locate returns a tool's server and its own name, and whether the MCP tap handles it.
func (c *calls) locate(server, tool string) (string, string, bool) {
	if server != "" {
		return server, tool, slices.Contains(c.mcpServers, server)
	}
	name := tool
	// The names are sorted, so of two that fit the longer comes last.
	for _, candidate := range c.mcpServers {
		if rest, fits := strings.CutPrefix(tool, "mcp__"+candidate+"__"); fits {
			server, name = candidate, rest
		}
	}
	return server, name, server != ""
}

func (c *calls) begin(x *exchange, m *message) error {
	switch {
	case m.Tool == "":
		return errors.New("it names no tool")
	case x.call.Load() != nil || x.announcement != nil:
		return errors.New("its id has been used before")
	}
	request := tap.Request{Arguments: m.Arguments, Staged: m.Staged, Cooperative: m.Cooperative}
	if m.Parent != "" {
		// A parent that the MCP tap handles, or that began before the agent did, leaves the call a root.
		request.Parent = c.exchange(m.Parent).call.Load()
	}
	x.staged = m.Staged
	var elsewhere bool
	if request.Server, request.Tool, elsewhere = c.locate(m.Server, m.Tool); elsewhere {
		x.announcement = c.session.Announce(request)
		return nil
	}
	call := c.session.Begin(request, x, x.call.Store)
	if x.cancelledEarly {
		call.Cancel()
	} else if m.Staged {
		_ = x.send(instruction{Next: proceed}) // After a refusal this is too late, and is not sent.
	}
	return nil
}

// abandon is for when no request is being handled.
func (c *calls) abandon() {
	for _, x := range c.byID {
		if call := x.call.Load(); call != nil {
			call.Abandon("the agent ended before the call did", false)
		}
	}
}
