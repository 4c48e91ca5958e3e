package mcptest

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/misfire-run/misfire/runner/tap/mcptap"
)

// AgainstGoServer plays every step between a client and a server of the official
// Go SDK, in each of the revisions and over each transport that has it.
func AgainstGoServer(t *testing.T, client Client, revisions []string) {
	for _, revision := range revisions {
		for _, transport := range []string{"stdio", "gateway", "http", "json", "sse"} {
			if transport == "sse" && revision >= "2026" {
				continue
			}
			t.Run(revision+"/"+transport, func(t *testing.T) {
				t.Parallel()
				server := newGoServer()
				Play(t, client, revision, server.serve(t, revision, transport), server.steps(revision, transport))
			})
		}
	}
}

type goServer struct {
	*mcp.Server
	// started and stopped get a value as the slow tool does so.
	started, stopped chan struct{}
}

type (
	input struct {
		Step string `json:"step"`
	}
	output struct {
		Word string `json:"word"`
	}
)

func newGoServer() *goServer {
	s := &goServer{mcp.NewServer(&mcp.Implementation{Name: "go", Version: "1"}, nil), make(chan struct{}, 8), make(chan struct{}, 8)}
	mcp.AddTool(s.Server, &mcp.Tool{Name: "read"}, func(context.Context, *mcp.CallToolRequest, input) (*mcp.CallToolResult, output, error) {
		return nil, output{"Veracity"}, nil
	})
	mcp.AddTool(s.Server, &mcp.Tool{Name: "slow"}, func(ctx context.Context, r *mcp.CallToolRequest, _ input) (*mcp.CallToolResult, output, error) {
		s.started <- struct{}{}
		if token := r.Params.GetProgressToken(); token != nil {
			_ = r.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: token, Progress: 1})
		}
		select {
		case <-ctx.Done():
			s.stopped <- struct{}{}
		case <-time.After(2 * Limit):
		}
		return nil, output{"Veracity"}, nil
	})
	// The client has to resume the stream for this result.
	mcp.AddTool(s.Server, &mcp.Tool{Name: "resumed"}, func(_ context.Context, r *mcp.CallToolRequest, _ input) (*mcp.CallToolResult, output, error) {
		r.Extra.CloseSSEStream(mcp.CloseSSEStreamArgs{RetryAfter: 10 * time.Millisecond})
		return nil, output{"Veracity"}, nil
	})
	mcp.AddTool(s.Server, &mcp.Tool{Name: "ask"}, ask)
	return s
}

// ask returns the client's answers. The SDK asks with input_required or, before 2026, with requests of its own.
//
//nolint:staticcheck // Sampling and roots are deprecated, and still in use.
func ask(_ context.Context, r *mcp.CallToolRequest, _ input) (*mcp.CallToolResult, any, error) {
	if r.Params.InputResponses != nil {
		answers, err := json.Marshal(r.Params.InputResponses)
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(answers)}}}, nil, err
	}
	return &mcp.CallToolResult{RequestState: "asked", InputRequests: mcp.InputRequestMap{
		"sampling": &mcp.CreateMessageParams{MaxTokens: 1, Messages: []*mcp.SamplingMessage{{Role: "user", Content: &mcp.TextContent{Text: "Well?"}}}},
		"form":     &mcp.ElicitParams{Message: "Name?", RequestedSchema: json.RawMessage(`{"type":"object","properties":{"name":{"type":"string"}}}`)},
		"roots":    &mcp.ListRootsParams{},
	}}, nil, nil
}

func (s *goServer) steps(revision, transport string) []Step {
	read, slow, resumed := Tool{Name: "read", Truth: "Veracity"}, Tool{Name: "slow", Truth: "Veracity"}, Tool{Name: "resumed", Truth: "Veracity"}
	steps := read.Faults()
	for _, answer := range []string{"sampled", "elicited", "file:///books"} {
		steps = append(steps, Tool{Name: "ask", Truth: answer}.Clean())
	}
	steps = append(steps, Tool{Name: "ask", Truth: "sampled"}.Blocked())
	// A JSON response has no place for progress.
	if transport != "json" {
		cancelled := slow.Cancelled()
		cancelled.then = s.wantStopped
		steps = append(steps, cancelled)
	}
	aborted := slow.Aborted()
	// Over HTTP the cancellation is a request of its own, which must not overtake the call.
	aborted.rule.Delay, aborted.then = 4*aborted.rule.Delay, s.wantStopped
	steps = append(steps, aborted)
	if transport == "http" && revision == "2025-11-25" {
		steps = append(steps, resumed.Clean(), resumed.Blocked(), resumed.Replaced(), resumed.Dropped())
		steps = append(steps, resumed.Breakdowns()...)
	}
	if transport != "stdio" {
		steps = append(steps, read.Refused(transport))
	}
	return slices.Concat(steps, read.Breakdowns(), []Step{read.Clean()})
}

// wantStopped checks that the slow tool was told to stop, unless it never got to start.
func (s *goServer) wantStopped(t *testing.T) {
	select {
	case <-s.started:
	case <-time.After(time.Second):
		return
	}
	select {
	case <-s.stopped:
	case <-time.After(Limit):
		t.Error("the tool was not told to stop")
	}
}

func (s *goServer) serve(t *testing.T, revision, transport string) mcptap.Server {
	get := func(*http.Request) *mcp.Server { return s.Server }
	var handler http.Handler
	switch transport {
	case "stdio":
		return mcptap.Server{Start: s.start}
	case "gateway":
		return mcptap.Server{Start: s.start, Transport: "http"}
	case "sse":
		handler = mcp.NewSSEHandler(get, nil)
	default:
		options := &mcp.StreamableHTTPOptions{JSONResponse: transport == "json"}
		if revision >= "2026" {
			options.Stateless, options.PropagateRequestCancellation = true, true
		} else {
			options.EventStore = mcp.NewMemoryEventStore(nil)
		}
		handler, transport = mcp.NewStreamableHTTPHandler(get, options), "http"
	}
	listening := httptest.NewServer(handler)
	t.Cleanup(listening.Close)
	return mcptap.Server{URL: listening.URL, Transport: transport}
}

// A goProcess stands in for a process with a session in this one.
type goProcess struct {
	done chan struct{}
	stop func()
}

func (s *goServer) start(stdin, stdout *os.File) (mcptap.Process, error) {
	p := goProcess{make(chan struct{}), sync.OnceFunc(func() { _, _ = stdin.Close(), stdout.Close() })}
	go func() {
		_ = s.Run(context.Background(), &mcp.IOTransport{Reader: stdin, Writer: stdout})
		close(p.done)
	}()
	return p, nil
}

func (p goProcess) Done() <-chan struct{} { return p.done }

func (p goProcess) Stop(time.Duration) (int, string) {
	p.stop()
	return 0, "exit code 0"
}
