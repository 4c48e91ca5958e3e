// Package keeper is the small process that stands between the runner and each
// program that it starts. It keeps track of the program's family (the program
// and all its descendants), signals it on request, and kills it when the runner
// goes away. Once a family is gone, it can take another program.
//
// Go initialises packages in the order of their paths, each once its imports are
// ready. An import here such as fmt or strings would put CUE's packages, and
// their milliseconds, in front of every program's start. A test guards this.
package keeper

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/misfire-run/misfire/runner/selfexec"
)

// Helper starts a keeper. It expects its socket as descriptor 3.
var Helper = selfexec.Register("keeper", keep)

const socketFD = 3

// Patience is how long a keeper tries to kill its family before it gives up,
// as it must on a process of another user or one stuck in the kernel.
const Patience = 10 * time.Second

func keep([]string) int {
	syscall.CloseOnExec(socketFD)
	socket := os.NewFile(socketFD, "runner")

	// Catching a signal does two jobs: the keeper survives it, and the program
	// gets the default disposition even if the runner was started with it ignored.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT,
		syscall.SIGTERM, syscall.SIGTSTP, syscall.SIGTTIN, syscall.SIGTTOU)

	unwatched := watchFamily()
	programs := make(chan program, 1)
	go obey(socket, programs)
	for next := range programs {
		pid, err := 0, unwatched
		if err == nil {
			pid, err = next.start()
		}
		if err != nil {
			errno, _ := err.(syscall.Errno) //nolint:errorlint // Package syscall wraps nothing.
			tell(socket, Message{Kind: Failed, Number: int(errno)})
			return 1
		}
		for _, fd := range next.streams {
			_ = syscall.Close(int(fd))
		}
		tell(socket, Message{Kind: Started, Number: pid})
		reap(socket, pid)
	}
	return 0
}

// A program is what the runner has asked for.
type program struct {
	path, dir string
	args, env []string
	streams   []uintptr
}

// tell drops errors: obey notices a runner that has gone.
func tell(socket *os.File, messages ...Message) { _ = Send(socket, messages...) }

func (p *program) start() (pid int, err error) {
	// The system drops descriptors that a process has no room for.
	if len(p.streams) != 3 {
		return 0, syscall.EMFILE
	}
	attr := &syscall.ProcAttr{Dir: p.dir, Env: p.env, Files: p.streams, Sys: programAttributes()}
	// A program that the runner has just copied is busy for as long as any
	// concurrent fork of the runner still holds the descriptor that wrote it.
	for pause := time.Millisecond; ; pause *= 2 {
		pid, err = syscall.ForkExec(p.path, p.args, attr)
		if err != syscall.ETXTBSY || pause > time.Second {
			return pid, err
		}
		time.Sleep(pause)
	}
}

// reap collects the keeper's children and returns when the family is gone.
func reap(socket *os.File, program int) {
	// The program's end is held back until it is known whether it was the last,
	// so that the runner need not ask.
	var ended []Message
	for {
		options := 0
		if ended != nil {
			options = syscall.WNOHANG
		}
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, options, nil)
		childless := err == syscall.ECHILD
		switch {
		case pid == program:
			ended = []Message{{Kind: Ended, Number: int(status)}}
		case childless && !hasStrays():
			tell(socket, append([]Message{{Kind: Gone}}, ended...)...)
			return
		case ended != nil && (childless || pid == 0):
			tell(socket, ended...)
			ended = nil
		case childless:
			time.Sleep(10 * time.Millisecond)
		}
	}
}

// obey serves the runner until it asks for the kill or goes away.
func obey(socket *os.File, programs chan<- program) {
	var in inbox
	var next program
	for {
		request, err := Receive(&in)
		switch {
		case err != nil || request.Kind == Kill:
			close(programs)
			killFamily()
			// Had it worked, this process would have ended.
			tell(socket, Message{Kind: Living, Texts: livingNames()})
			syscall.Exit(1)
		case request.Kind == Streams:
			next.streams, in.streams = in.streams, nil
		case request.Kind == Args:
			next.args = request.Texts
		case request.Kind == Env:
			next.env = request.Texts
		case request.Kind == Run:
			next.path, next.dir = request.Texts[0], request.Texts[1]
			programs <- next
		case request.Kind == Terminate:
			// A stopped process sees SIGTERM only once it runs again.
			signalFamily(syscall.SIGTERM, syscall.SIGCONT)
		case request.Kind == List:
			tell(socket, Message{Kind: Living, Texts: livingNames()})
		}
	}
}
