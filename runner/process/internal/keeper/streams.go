package keeper

import (
	"io"
	"os"
	"syscall"
)

// SendStreams hands a keeper the standard streams of its next program.
func SendStreams(socket, stdin, stdout, stderr *os.File) error {
	raw, err := socket.SyscallConn()
	if err != nil {
		return err
	}
	rights := syscall.UnixRights(int(stdin.Fd()), int(stdout.Fd()), int(stderr.Fd()))
	// The socket is empty between programs, so this does not have to wait.
	var unsent error
	if err := raw.Control(func(fd uintptr) { unsent = syscall.Sendmsg(int(fd), encode(Message{Kind: Streams}), rights, nil, 0) }); err != nil {
		return err
	}
	return unsent
}

// An inbox reads the keeper's socket, and keeps the descriptors that came last.
type inbox struct{ streams []uintptr }

func (in *inbox) Read(p []byte) (int, error) {
	var rights [64]byte
	n, rightsLen, _, _, err := syscall.Recvmsg(socketFD, p, rights[:], 0)
	switch {
	case err == syscall.EINTR:
		return 0, nil
	case err != nil || n == 0:
		return 0, io.EOF
	}
	messages, _ := syscall.ParseSocketControlMessage(rights[:rightsLen])
	for i := range messages {
		fds, _ := syscall.ParseUnixRights(&messages[i])
		in.streams = nil
		for _, fd := range fds {
			syscall.CloseOnExec(fd)
			in.streams = append(in.streams, uintptr(fd))
		}
	}
	return n, nil
}
