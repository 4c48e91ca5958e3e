//go:build interop

package interop

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner/tap/mcptap"
	"github.com/misfire-run/misfire/runner/tap/mcptest"
)

// An mcpProgram makes commands with an empty home and a clean environment.
type mcpProgram func(args ...string) *exec.Cmd

func isolatedProgram(t *testing.T, command ...string) mcpProgram {
	if notIsolated != nil {
		unavailable(t, "outside programs run only in a loopback-only network namespace: %v", notIsolated)
	}
	home := t.TempDir()
	return func(args ...string) *exec.Cmd {
		cmd := exec.Command(command[0], append(command[1:len(command):len(command)], args...)...)
		cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "GORACE=atexit_sleep_ms=0"}
		return cmd
	}
}

// mcpPackage is the program of a package below @modelcontextprotocol.
func mcpPackage(t *testing.T, name string) mcpProgram {
	return nodeProgram(t, "testdata/node_modules/@modelcontextprotocol/"+name+"/dist/index.js")
}

func nodeProgram(t *testing.T, script string) mcpProgram {
	installed(t, "testdata/node_modules/@modelcontextprotocol")
	return isolatedProgram(t, installed(t, "../../.ci/tools/bin/node"), installed(t, script))
}

type mcpProcess struct {
	cmd  *exec.Cmd
	done chan struct{}
}

func startMCPProcess(cmd *exec.Cmd) (mcpProcess, error) {
	p := mcpProcess{cmd, make(chan struct{})}
	err := cmd.Start()
	go func() {
		_ = cmd.Wait()
		close(p.done)
	}()
	return p, err
}

func (p mcpProcess) Done() <-chan struct{} { return p.done }

func (p mcpProcess) Stop(time.Duration) (int, string) {
	_ = p.cmd.Process.Signal(syscall.SIGKILL)
	<-p.done
	return p.cmd.ProcessState.ExitCode(), p.cmd.ProcessState.String()
}

func runForTest(t *testing.T, cmd *exec.Cmd) {
	p, err := startMCPProcess(cmd)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.Stop(0) })
}

// overStdio starts a server for each connection. A call that is to be aborted gets to
// it only with the cancellation, so that even a quick tool is too slow.
func overStdio(command func() *exec.Cmd) mcptap.StartFunc {
	return func(stdin, stdout *os.File) (mcptap.Process, error) {
		defer stdout.Close()
		cmd := command()
		cmd.Stdout = stdout
		in, err := cmd.StdinPipe()
		if err != nil {
			return nil, err
		}
		go func() {
			defer stdin.Close()
			defer in.Close()
			for lines, held := bufio.NewScanner(stdin), ""; lines.Scan(); {
				if line := lines.Text() + "\n"; strings.Contains(line, `"step":"abort-`) {
					held = line
				} else if strings.Contains(line, "notifications/cancelled") {
					_, _ = io.WriteString(in, held+line)
					held = ""
				} else {
					_, _ = io.WriteString(in, line)
				}
			}
		}()
		return startMCPProcess(cmd)
	}
}

// overHTTP starts a server on a free port, and returns its origin.
func overHTTP(t *testing.T, command func(port string) *exec.Cmd) string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()
	_, port, _ := net.SplitHostPort(address)
	_ = free.Close()
	runForTest(t, command(port))
	for deadline := time.Now().Add(mcptest.Limit); ; time.Sleep(20 * time.Millisecond) {
		if connection, err := net.Dial("tcp", address); err == nil {
			_ = connection.Close()
			return "http://" + address
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// A scriptSession is one of the connections that a process of client.mjs holds.
type scriptSession struct {
	id      int64
	stdin   io.Writer
	replies chan mcptest.Got
	// progressed holds a value once there has been progress.
	progressed chan struct{}
}

func typeScriptClient(t *testing.T, version string) mcptest.Client {
	cmd := nodeProgram(t, "testdata/mcp/client.mjs")(version)
	cmd.Stderr = os.Stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		t.Fatal(err)
	}
	runForTest(t, cmd)
	var sessions sync.Map
	var count atomic.Int64
	go func() {
		for decoder := json.NewDecoder(stdout); ; {
			var reply struct {
				Session    int64
				Progressed bool
				mcptest.Got
			}
			if decoder.Decode(&reply) != nil {
				return
			}
			found, _ := sessions.Load(reply.Session)
			if s := found.(*scriptSession); !reply.Progressed {
				s.replies <- reply.Got
			} else if len(s.progressed) == 0 {
				s.progressed <- struct{}{}
			}
		}
	}()
	return func(entry mcptap.Entry, revision string) (mcptest.Session, string, error) {
		s := &scriptSession{count.Add(1), stdin, make(chan mcptest.Got, 4), make(chan struct{}, 1)}
		sessions.Store(s.id, s)
		got := s.do("connect", map[string]any{"entry": entry, "revision": revision})
		if got.Error != "" {
			return nil, "", errors.New(got.Error)
		}
		return s, strings.Trim(string(got.Result), `"`), nil
	}
}

func (s *scriptSession) send(verb string, command map[string]any) {
	command["do"], command["session"] = verb, s.id
	_ = json.NewEncoder(s.stdin).Encode(command) // A process that has gone does not reply.
}

func (s *scriptSession) do(verb string, command map[string]any) mcptest.Got {
	s.send(verb, command)
	select {
	case got := <-s.replies:
		return got
	case <-time.After(mcptest.Limit):
		return mcptest.Got{Error: "client.mjs did not reply to " + verb}
	}
}

func (s *scriptSession) Call(ctx context.Context, tool mcptest.Tool, progressed func()) mcptest.Got {
	s.send("call", map[string]any{"tool": tool, "progress": progressed != nil})
	for {
		select {
		case got := <-s.replies:
			return got
		case <-s.progressed:
			if progressed != nil {
				progressed()
			}
		case <-ctx.Done():
			return s.do("cancel", map[string]any{})
		}
	}
}

func (s *scriptSession) Close() { s.do("close", map[string]any{}) }
