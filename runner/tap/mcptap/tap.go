// Package mcptap taps the Model Context Protocol, over stdio and over HTTP.
//
// It relays bytes, and parses only enough to see tool calls: all that is not a
// fault reaches the other side exactly as it was sent. A conversation handles the
// messages, whatever carries them; each transport only supplies its links.
package mcptap

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/shim"
)

// A Process is a running stdio server.
type Process interface {
	// Done is closed when the server has ended.
	Done() <-chan struct{}
	// Stop ends the server and all that it started, and says how it ended. It may be called again.
	Stop(grace time.Duration) (code int, account string)
}

// A StartFunc starts a server that reads stdin and writes stdout, and owns both.
type StartFunc func(stdin, stdout *os.File) (Process, error)

// A Server says where the tap finds a real server: it has a Start or a URL.
type Server struct {
	Start   StartFunc
	URL     string
	Headers map[string]string
	// Transport is how the agent reaches it: "stdio", "http" or "sse".
	Transport string
}

// An Entry tells an agent how to reach a server, as in an mcpServers file.
type Entry struct {
	Type    string   `json:"type,omitzero"`
	URL     string   `json:"url,omitzero"`
	Command string   `json:"command,omitzero"`
	Args    []string `json:"args,omitempty"`
}

// Options configure a Tap.
type Options struct {
	Session *tap.Session
	Servers map[string]Server
	// Socket is the path at which the tap listens for shims.
	Socket   string
	Patience tap.Patience
	// AllowRemote lets a URL, or a redirect, lead off this machine.
	AllowRemote bool
}

// A Tap stands between the agent and the MCP servers of one run.
type Tap struct {
	// Entries lead through the tap, by the server's name.
	Entries map[string]Entry

	servers []*server
	// closing is closed once the agent has ended.
	closing chan struct{}
	// closers stop the transports from taking more, and active counts what they have taken.
	closers []func()
	active  sync.WaitGroup
}

// Open starts a tap. When ctx ends, servers are let go without a wait for their open calls.
func Open(ctx context.Context, options Options) (*Tap, error) {
	t := &Tap{Entries: map[string]Entry{}, closing: make(chan struct{})}
	shimmed, served := map[string]launcher{}, map[string]endpoint{}
	var errs []error
	for name, real := range options.Servers {
		s := newServer(name, options)
		t.servers = append(t.servers, s)
		switch {
		case real.Start == nil:
			proxy, err := newProxy(ctx, s, real, options.AllowRemote)
			if err != nil {
				errs = append(errs, fmt.Errorf("server %s: %w", name, err))
				continue
			}
			served[name] = proxy
		case real.Transport == "http":
			served[name] = newGateway(ctx, t, launcher{s, real.Start})
		default:
			shimmed[name] = launcher{s, real.Start}
			command, err := shim.Command(options.Socket, name)
			t.Entries[name], errs = Entry{Command: command[0], Args: command[1:]}, append(errs, err)
		}
	}
	if len(shimmed) > 0 {
		errs = append(errs, t.listenForShims(ctx, options.Socket, options.Session, shimmed))
	}
	if len(served) > 0 {
		base, err := t.listenHTTP(served)
		errs = append(errs, err)
		for name := range served {
			t.Entries[name] = Entry{Type: options.Servers[name].Transport, URL: base + name}
		}
	}
	if err := errors.Join(errs...); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close drains the calls that the agent left open, and stops the servers.
func (t *Tap) Close() {
	close(t.closing)
	for _, closer := range t.closers {
		t.active.Go(closer)
	}
	t.active.Wait()
	for _, s := range t.servers {
		s.abandon()
	}
}

// An endpoint serves one server to the agent over HTTP.
type endpoint interface {
	// serve answers a request through reply. Rest is its path below the server's.
	serve(r *http.Request, rest string, body []byte, reply *reply)
	// close is called once no more requests come.
	close()
}
