// Package mcptest tests the MCP tap between real clients and servers. It is
// shared by the tests that need only Go and by the interop tests.
package mcptest

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
	"github.com/misfire-run/misfire/runner/tap/mcptap"
	"github.com/misfire-run/misfire/runner/trace"
)

// Revisions are those of the protocol, oldest first.
var Revisions = []string{"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"}

// Limit is the wait for something that is bound to happen.
const Limit = 30 * time.Second

// A Client connects to a server and lists its tools. It answers a server's
// requests with the text "sampled", an accepted form and the root file:///books.
type Client func(entry mcptap.Entry, revision string) (session Session, negotiated string, err error)

// A Session is a client's connection.
type Session interface {
	// Call calls a tool, and cancels the call when ctx ends.
	Call(ctx context.Context, tool Tool, progressed func()) Got
	Close()
}

// A Tool is a call to make.
type Tool struct {
	Name      string         `json:"name"`
	Arguments map[string]any `json:"arguments"`
	AsTask    bool           `json:"asTask"`
	// Truth is a word of its real result.
	Truth string `json:"-"`
}

// Got is what a client gave its caller: a result, or else an error.
type Got struct {
	Result json.RawMessage
	Error  string
	// Cancelled says that the client was still waiting when its caller gave up.
	Cancelled bool
}

// A Run is a tap in front of one server.
type Run struct {
	Entry    mcptap.Entry
	close    func()
	t        *testing.T
	recorder *trace.Recorder
}

// Open starts a tap.
func Open(t *testing.T, server mcptap.Server, rules ...actions.Rule) *Run {
	dir, err := os.MkdirTemp("/tmp", "tap") // A socket's path has to be short.
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	session, recorder := taptest.NewSession(t, rules...)
	opened, err := mcptap.Open(context.Background(), mcptap.Options{
		Session: session, Socket: filepath.Join(dir, "s"), Servers: map[string]mcptap.Server{"real": server}, Patience: tap.Patience{Running: time.Second},
	})
	must(t, err)
	r := &Run{Entry: opened.Entries["real"], t: t, recorder: recorder}
	r.close = sync.OnceFunc(opened.Close)
	t.Cleanup(r.close)
	return r
}

// Summary returns what the tap has recorded so far.
func (r *Run) Summary() *trace.Summary { return trace.Summarize(r.recorder.Events()) }

// Play has a client take the steps in turn, through a new tap, and checks what it got and what the trace says.
func Play(t *testing.T, client Client, revision string, server mcptap.Server, steps []Step) {
	var rules []actions.Rule
	for i, step := range steps {
		if step.rule.Action != "" {
			rule := step.rule
			rule.ID, rule.Tool, rule.ArgumentsPattern = step.label(i), step.tool.Name, `"`+step.label(i)+`"`
			rules = append(rules, rule)
		}
	}
	r := Open(t, server, rules...)
	var session Session
	for i, step := range steps {
		if session == nil {
			var negotiated string
			var err error
			if session, negotiated, err = client(r.Entry, revision); err != nil || negotiated != revision {
				t.Fatalf("negotiated %q (%v), want %s", negotiated, err, revision)
			}
		}
		if r.take(session, i, step); step.breaks {
			session.Close()
			session = nil
		}
		if t.Failed() {
			break
		}
	}
	if session != nil {
		session.Close()
	}
	r.close()
	if summary := r.Summary(); len(summary.Calls) != len(steps) || summary.Problems != nil {
		t.Errorf("of %d calls, the trace has %q and problems %q", len(steps), taptest.Describe(summary), summary.Problems)
	}
}

func (r *Run) take(session Session, i int, step Step) {
	tool := step.tool
	tool.Arguments = map[string]any{"step": step.label(i)}
	maps.Copy(tool.Arguments, step.tool.Arguments)
	ctx, giveUp := context.WithTimeout(r.t.Context(), Limit)
	defer giveUp()
	var progressed func()
	if step.untilProgress {
		progressed = giveUp
	}
	answer := make(chan Got, 1)
	go func() { answer <- session.Call(ctx, tool, progressed) }()
	if step.silent {
		r.await(i, step.name, "=true")
		defer time.AfterFunc(100*time.Millisecond, giveUp).Stop()
	}
	got := <-answer
	r.t.Logf("%s: %.200s%s", step.name, got.Result, got.Error)
	if problem := step.check(got); problem != "" || ctx.Err() == context.DeadlineExceeded {
		r.t.Errorf("%s of %s: want %s in time; the client got %.500s%s", step.name, tool.Name, problem, got.Result, got.Error)
	}
	r.await(i, step.name, "^"+step.trace+"$")
	if step.then != nil {
		step.then(r.t)
	}
}

// await waits until the account of a call matches a pattern.
func (r *Run) await(i int, name, pattern string) {
	account, want := "", regexp.MustCompile(pattern)
	for deadline := time.Now().Add(Limit); time.Now().Before(deadline) && !r.t.Failed(); time.Sleep(2 * time.Millisecond) {
		if calls := taptest.Describe(r.Summary()); i < len(calls) {
			// A tool that obeys a cancellation may never answer.
			_, account, _ = strings.Cut(strings.TrimSuffix(calls[i], " abandoned"), ": ")
		}
		if want.MatchString(account) {
			return
		}
	}
	r.t.Errorf("%s: the trace says %q, want %q", name, account, pattern)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
