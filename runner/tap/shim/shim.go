// Package shim is the program that an agent starts in place of a stdio server.
//
// It hands its standard input and output to the runner over a Unix socket, and
// then only stands in for the server's process. So a message takes one hop, and
// all state stays in the runner. The package imports little, to start quickly.
package shim

import (
	"os"
	"syscall"

	"github.com/misfire-run/misfire/runner/selfexec"
)

var helper = selfexec.Register("shim", run)

// Command returns the command that leads to the named server of the tap at socket.
func Command(socket, server string) ([]string, error) { return helper.Command(socket, server) }

// run sends the server's name with the two descriptors, and exits with the byte that comes back.
func run(args []string) int {
	socket, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err == nil {
		err = syscall.Connect(socket, &syscall.SockaddrUnix{Name: args[0]})
	}
	if err == nil {
		err = syscall.Sendmsg(socket, []byte(args[1]), syscall.UnixRights(0, 1), nil, 0)
	}
	if err != nil {
		_, _ = os.Stderr.WriteString("cannot reach the server " + args[1] + ": " + err.Error() + "\n")
		return 1
	}
	_, _ = syscall.Close(0), syscall.Close(1)
	code := []byte{1}
	_, _ = os.NewFile(uintptr(socket), "runner").Read(code)
	return int(code[0])
}
