package mcptap

import (
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// A stream is the tap's end of the two pipes to an agent or to a server.
type stream struct {
	in, out           *os.File
	closeOut, closeIn func()
	ending            atomic.Bool
}

// idleLimit is the silence after which the output of a side that has gone counts
// as ended, although some process of its own may still hold the pipe open.
const idleLimit = 250 * time.Millisecond

func (s *stream) Read(p []byte) (int, error) {
	if s.ending.Load() {
		s.readUntilIdle()
	}
	return s.in.Read(p)
}

func (s *stream) readUntilIdle() {
	s.ending.Store(true)
	_ = s.in.SetReadDeadline(time.Now().Add(idleLimit))
}

// write needs no lock, because os.File keeps concurrent writes whole.
func (s *stream) write(frame []byte) error {
	_, err := s.out.Write(frame)
	return err
}

func (s *stream) close() {
	s.closeOut()
	s.closeIn()
}

// adoptStream makes descriptors non-blocking, so that closing them ends a read or
// write. Other processes may share them, so they are left as they were found.
func adoptStream(in, out int) *stream {
	s := &stream{}
	s.in, s.closeIn = adopt(in)
	s.out, s.closeOut = adopt(out)
	return s
}

func adopt(descriptor int) (*os.File, func()) {
	flags, _ := unix.FcntlInt(uintptr(descriptor), unix.F_GETFL, 0)
	// The mode is put back through a duplicate, when no read or write can block any more.
	duplicate, err := unix.FcntlInt(uintptr(descriptor), unix.F_DUPFD_CLOEXEC, 0)
	_ = unix.SetNonblock(descriptor, true)
	file := os.NewFile(uintptr(descriptor), "the agent's pipe")
	return file, sync.OnceFunc(func() {
		_ = file.Close()
		if err == nil {
			_ = unix.SetNonblock(duplicate, flags&unix.O_NONBLOCK != 0)
			_ = unix.Close(duplicate)
		}
	})
}

func startOnPipes(start StartFunc) (Process, *stream, error) {
	serverIn, out, inErr := os.Pipe()
	in, serverOut, outErr := os.Pipe()
	s := &stream{in: in, out: out, closeIn: func() { _ = in.Close() }, closeOut: func() { _ = out.Close() }}
	if err := errors.Join(inErr, outErr); err != nil {
		s.close()
		_, _ = serverIn.Close(), serverOut.Close()
		return nil, nil, err
	}
	server, err := start(serverIn, serverOut)
	if err != nil {
		s.close()
	}
	return server, s, err
}
