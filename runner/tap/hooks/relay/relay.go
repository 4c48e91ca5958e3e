// Package relay is the program that an agent runs as its hook. It posts its standard
// input to the tap API and prints the answer. The package imports little, and so
// not net/http, because it must start before CUE's packages do.
package relay

import (
	"errors"
	"io"
	"os"
	"strconv"
	"syscall"

	"github.com/misfire-run/misfire/runner/selfexec"
)

// exitRefuse makes each of the agents refuse the call. With any other code it would run unseen.
const exitRefuse = 2

var helper = selfexec.Register("hook", run)

// Command returns the hook that posts to path at a port of 127.0.0.1, and says in errorFile when it cannot.
func Command(port, path, errorFile string) ([]string, error) {
	return helper.Command(port, path, errorFile)
}

func run(args []string) int {
	err := post(args[0], args[1])
	if err == nil {
		return 0
	}
	complaint := "a hook could not reach the tap: " + err.Error() + "\n"
	_ = os.WriteFile(args[2], []byte(complaint), 0o600)
	_, _ = os.Stderr.WriteString(complaint)
	return exitRefuse
}

func post(port, path string) error {
	event, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	connection, err := dial(port)
	if err != nil {
		return err
	}
	// An answer to HTTP/1.0 is not chunked, and ends with the connection.
	if _, err := connection.WriteString("POST " + path + " HTTP/1.0\r\nContent-Length: " + strconv.Itoa(len(event)) + "\r\n\r\n" + string(event)); err != nil {
		return err
	}
	response, err := io.ReadAll(connection)
	if err != nil {
		return err
	}
	const ok, blankLine = "HTTP/1.0 200", "\r\n\r\n"
	for end := len(ok); end <= len(response) && string(response[:len(ok)]) == ok; end++ {
		if string(response[end-len(blankLine):end]) == blankLine {
			_, err = os.Stdout.Write(response[end:])
			return err
		}
	}
	return errors.New("it did not take the event")
}

func dial(port string) (*os.File, error) {
	number, err := strconv.Atoi(port)
	if err != nil {
		return nil, err
	}
	socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(socket), "tap"), syscall.Connect(socket, &syscall.SockaddrInet4{Port: number, Addr: [4]byte{127, 0, 0, 1}})
}
