package runner

import (
	"context"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/servers"
	"github.com/misfire-run/misfire/runner/tap/mcptap"
	"github.com/misfire-run/misfire/spec"
)

func (r *agentRun) serverStarter(name string, server spec.Server) mcptap.StartFunc {
	if server.URL != "" {
		return nil
	}
	return func(stdin, stdout *os.File) (mcptap.Process, error) {
		if server.Builtin != "" {
			return startBuiltinServer(server.Builtin, r.workspace, stdin, stdout), nil
		}
		defer stdin.Close()
		defer stdout.Close()
		stderr, err := process.NewCapture(maxLog)
		if err != nil {
			return nil, err
		}
		started, err := process.Start(process.Command{
			Args: server.Command, Dir: r.workspace, Env: r.env.with(server.Environment).list(),
			Stdin: stdin, Stdout: stdout, Stderr: stderr.File(),
		})
		if err != nil {
			stderr.Close()
			return nil, err
		}
		return &serverProcess{Process: started, log: sync.OnceValue(func() string { return r.log("server-"+name+".txt", stderr.Close()) })}, nil
	}
}

type serverProcess struct {
	*process.Process
	log func() string
}

func (s *serverProcess) Stop(grace time.Duration) (int, string) {
	err := s.Process.Stop(grace)
	exit, said := s.Exit(), lastWords(s.log())
	if err != nil {
		said = err.Error()
	}
	return exit.Code, withWords(exit.String(), said)
}

// A builtinServer runs in this process, which saves starting one for every run.
type builtinServer struct {
	done chan struct{}
	stop func()
	err  error
}

func startBuiltinServer(name, root string, stdin, stdout *os.File) *builtinServer {
	ctx, cancel := context.WithCancel(context.Background())
	s := &builtinServer{done: make(chan struct{}), stop: func() {
		cancel()
		_, _ = stdin.Close(), stdout.Close()
	}}
	go func() {
		defer close(s.done)
		defer s.stop()
		s.err = servers.Serve(ctx, name, servers.Options{Root: root}, stdin, stdout)
	}()
	return s
}

func (s *builtinServer) Done() <-chan struct{} { return s.done }

func (s *builtinServer) Stop(time.Duration) (int, string) {
	s.stop()
	if <-s.done; s.err != nil {
		return 1, fmt.Sprintf("an error (%v)", s.err)
	}
	return 0, "no error"
}
