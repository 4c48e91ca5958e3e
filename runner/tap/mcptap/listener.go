package mcptap

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"syscall"
	"time"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/shim"
	"github.com/misfire-run/misfire/runner/trace"
)

// A Server is a running stdio server.
type Server interface {
	// Done is closed when the server has ended.
	Done() <-chan struct{}
	// Stop ends the server and all that it started, and says how it ended.
	Stop(grace time.Duration) (code int, account string)
}

// A StartFunc starts a server that reads stdin and writes stdout, and owns both.
type StartFunc func(stdin, stdout *os.File) (Server, error)

// Stdio taps the stdio servers of one run. It starts a server each time that the
// agent starts its shim.
type Stdio struct {
	session  *tap.Session
	servers  map[string]StartFunc
	patience tap.Patience
	listener *net.UnixListener
	// closing is closed once the agent has ended.
	closing chan struct{}
	active  sync.WaitGroup
}

// ListenStdio serves the shims that connect to socket. When ctx ends, servers are
// stopped without waiting for their open calls.
func ListenStdio(ctx context.Context, socket string, session *tap.Session, servers map[string]StartFunc, patience tap.Patience) (*Stdio, error) {
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket, Net: "unix"})
	if err != nil {
		return nil, err
	}
	s := &Stdio{session: session, servers: servers, patience: patience, listener: listener, closing: make(chan struct{})}
	s.active.Go(func() { s.accept(ctx) })
	return s, nil
}

// Command returns the command that the agent runs to reach a server.
func (s *Stdio) Command(server string) ([]string, error) {
	return shim.Command(s.listener.Addr().String(), server)
}

// Close drains the calls that the agent left open, and stops the servers.
func (s *Stdio) Close() {
	close(s.closing)
	_ = s.listener.Close()
	s.active.Wait()
}

func (s *Stdio) accept(ctx context.Context) {
	for {
		control, err := s.listener.AcceptUnix()
		if err != nil {
			if !errors.Is(err, net.ErrClosed) {
				s.session.Note(trace.Broke, "", "the tap stopped accepting connections: "+err.Error())
			}
			return
		}
		s.active.Go(func() {
			defer control.Close()
			// A shim that the agent killed before it spoke has done nothing.
			if err := s.serve(ctx, control); err != nil && !errors.Is(err, io.EOF) {
				s.session.Note(trace.Broke, "", err.Error())
			}
		})
	}
}

func (s *Stdio) serve(ctx context.Context, control *net.UnixConn) error {
	name, agent, err := receiveShim(control)
	if err != nil {
		return fmt.Errorf("the tap could not take over a connection: %w", err)
	}
	defer agent.close()
	s.session.Note(trace.Connected, name, "")
	start := s.servers[name]
	if start == nil {
		return fmt.Errorf("the agent asked for a server %q, which the experiment does not have", name)
	}
	server, pipes, err := startOnPipes(start)
	if err != nil {
		return fmt.Errorf("the server %s could not be started: %w", name, err)
	}
	defer pipes.close()
	connection := &connection{
		conversation: newConversation(s.session, name), patience: s.patience,
		control: control, agent: agent, process: server, pipes: pipes,
	}
	connection.run(ctx, s.closing)
	return nil
}

const handshakeTimeout = 30 * time.Second

func receiveShim(control *net.UnixConn) (server string, agent *stream, err error) {
	name, rights := make([]byte, 256), make([]byte, syscall.CmsgSpace(2*4))
	_ = control.SetReadDeadline(time.Now().Add(handshakeTimeout))
	n, rightsLen, _, _, err := control.ReadMsgUnix(name, rights)
	if err != nil {
		return "", nil, err
	}
	_ = control.SetReadDeadline(time.Time{})
	messages, err := syscall.ParseSocketControlMessage(rights[:rightsLen])
	if err != nil || len(messages) != 1 {
		return "", nil, errors.New("no descriptors came with it")
	}
	descriptors, err := syscall.ParseUnixRights(&messages[0])
	if err != nil || len(descriptors) != 2 {
		return "", nil, errors.New("its descriptors did not arrive")
	}
	return string(name[:n]), adoptStream(descriptors[0], descriptors[1]), nil
}
