package mcptap

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
	"github.com/misfire-run/misfire/runner/trace"
)

// A rig is a tap whose agent and server are both played by the test, line by line.
type rig struct {
	testing.TB
	tap      *Tap
	recorder *trace.Recorder
	started  chan *playedServer
	close    func()
}

var rule = taptest.Rule

func newRig(t testing.TB, rules ...actions.Rule) *rig {
	r := &rig{TB: t, started: make(chan *playedServer, 1)}
	r.listen(Server{Start: r.playServer}, rules)
	return r
}

func (r *rig) playServer(stdin, stdout *os.File) (Process, error) {
	server := &playedServer{side: newSide(r, stdin, stdout), done: make(chan struct{})}
	r.started <- server
	return server, nil
}

func (r *rig) listen(server Server, rules []actions.Rule) {
	dir, err := os.MkdirTemp("/tmp", "tap")
	must(r, err)
	var session *tap.Session
	session, r.recorder = taptest.NewSession(r, rules...)
	ctx, cancel := context.WithCancel(context.Background())
	r.tap, err = Open(ctx, Options{Session: session, Socket: filepath.Join(dir, "s"), Servers: map[string]Server{"bank": server}, Patience: tap.Patience{Running: time.Second}})
	must(r, err)
	r.close = sync.OnceFunc(r.tap.Close)
	r.Cleanup(func() {
		cancel()
		r.close()
		_ = os.RemoveAll(dir)
	})
}

type playedAgent struct {
	*side
	shim *exec.Cmd
}

func (r *rig) connect() (*playedAgent, *playedServer) {
	entry := r.tap.Entries["bank"]
	shimIn, toShim, err := os.Pipe()
	must(r, err)
	fromShim, shimOut, err := os.Pipe()
	must(r, err)
	shim := exec.Command(entry.Command, entry.Args...)
	shim.Stdin, shim.Stdout = shimIn, shimOut
	must(r, shim.Start())
	_, _ = shimIn.Close(), shimOut.Close()
	r.Cleanup(func() {
		_, _ = shim.Process.Kill(), shim.Wait()
		_, _ = toShim.Close(), fromShim.Close()
	})
	return &playedAgent{newSide(r, fromShim, toShim), shim}, <-r.started
}

// finish ends the run, and returns each call as "tool: what happened to it".
func (r *rig) finish() (calls []string, problems []string) {
	r.close()
	summary := trace.Summarize(r.recorder.Events())
	return taptest.Describe(summary), summary.Problems
}

func (r *rig) wantCalls(want ...string) {
	r.Helper()
	calls, problems := r.finish()
	if got := strings.Join(calls, "\n"); got != strings.Join(want, "\n") || problems != nil {
		r.Errorf("the trace has\n%s\nand problems %q; want\n%s", got, problems, strings.Join(want, "\n"))
	}
}

type playedServer struct {
	*side
	once sync.Once
	code int
	done chan struct{}
}

func (s *playedServer) exit(code int) {
	s.once.Do(func() {
		s.code = code
		_, _ = s.in.Close(), s.out.Close()
		close(s.done)
	})
}

func (s *playedServer) Done() <-chan struct{} { return s.done }

func (s *playedServer) Stop(time.Duration) (int, string) {
	s.exit(143)
	return s.code, fmt.Sprint("exit code ", s.code)
}

type side struct {
	t       testing.TB
	in, out *os.File
	lines   *bufio.Reader
}

func newSide(t testing.TB, in, out *os.File) *side {
	_ = in.SetReadDeadline(time.Now().Add(2 * time.Minute))
	return &side{t, in, out, bufio.NewReader(in)}
}

func (s *side) sends(line string) {
	s.t.Helper()
	_, err := io.WriteString(s.out, line+"\n")
	must(s.t, err)
}

func (s *side) gets(want string) {
	s.t.Helper()
	if got, err := s.lines.ReadString('\n'); got != want+"\n" {
		s.t.Fatalf("got %.300q (%v), want %.300q", got, err, want)
	}
}

func (s *side) getsEOF() {
	s.t.Helper()
	if got, err := s.lines.ReadString('\n'); got != "" || err != io.EOF {
		s.t.Fatalf("got %.300q (%v), want the end", got, err)
	}
}

// passes sends a line that must arrive unchanged.
func passes(from, to *side, line string) {
	from.t.Helper()
	go func() { _, _ = io.WriteString(from.out, line+"\n") }()
	to.gets(line)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func call(id, tool string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"method":"tools/call","params":{"name":"` + tool + `","arguments":{}}}`
}

func success(id string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"result":{"content":[{"type":"text","text":"paid"}],"structuredContent":{"paid":true}}}`
}

func fault(id string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"result":{"resultType":"complete","content":[{"type":"text","text":"no"}],"isError":true}}`
}

func cancel(id string) string {
	return `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":` + id + `}}`
}

const ping = `{"jsonrpc":"2.0","method":"notifications/ping"}`
