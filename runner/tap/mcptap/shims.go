package mcptap

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"syscall"
	"time"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// listenForShims starts a server each time that the agent starts its shim.
func (t *Tap) listenForShims(ctx context.Context, socket string, session *tap.Session, launchers map[string]launcher) error {
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket, Net: "unix"})
	if err != nil {
		return err
	}
	t.closers = append(t.closers, func() { _ = listener.Close() })
	t.active.Go(func() {
		for {
			control, err := listener.AcceptUnix()
			if err != nil {
				if !errors.Is(err, net.ErrClosed) {
					session.Note(trace.Broke, "", "the tap stopped accepting connections: "+err.Error())
				}
				return
			}
			t.active.Go(func() {
				defer control.Close()
				// A shim that the agent killed before it spoke has done nothing.
				if err := t.serveShim(ctx, control, launchers); err != nil && !errors.Is(err, io.EOF) {
					session.Note(trace.Broke, "", err.Error())
				}
			})
		}
	})
	return nil
}

func (t *Tap) serveShim(ctx context.Context, control *net.UnixConn, launchers map[string]launcher) error {
	name, pipes, err := receiveShim(control)
	if err != nil {
		return fmt.Errorf("the tap could not take over a connection: %w", err)
	}
	defer pipes.close()
	launcher, known := launchers[name]
	if !known {
		return fmt.Errorf("the agent asked for a server %q, which the experiment does not have", name)
	}
	agent := &shimClient{control, pipes}
	c, err := launcher.launch(ctx, agent)
	if err != nil {
		return err
	}
	defer context.AfterFunc(c.ctx, pipes.close)()
	go c.relay(pipes, c.hungUp, func(line []byte) { c.fromAgent(bytes.Clone(line), c) })
	go func() {
		agent.awaitEnd(t.closing)
		c.leave()
	}()
	code := c.run()
	pipes.closeIn()
	<-c.hungUp
	c.account()
	agent.release(code)
	return nil
}

// A shimClient is an agent that has started a shim.
type shimClient struct {
	control *net.UnixConn
	pipes   *stream
}

func (s *shimClient) toAgent(frame []byte) error { return s.pipes.write(frame) }

func (s *shimClient) release(code int) {
	s.pipes.closeOut()
	_, _ = s.control.Write([]byte{byte(code)})
}

// awaitEnd waits for the shim or the agent to end. What the agent wrote before that still counts.
func (s *shimClient) awaitEnd(closing <-chan struct{}) {
	shimEnded := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, s.control)
		close(shimEnded)
	}()
	select {
	case <-shimEnded:
	case <-closing:
	}
	s.pipes.closeOut()
	s.pipes.readUntilIdle()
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
