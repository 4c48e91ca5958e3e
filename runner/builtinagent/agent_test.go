package builtinagent

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/runner/selfexec"
	"github.com/misfire-run/misfire/spec"
)

const (
	key  = "dummy-key-12345"
	done = `{"choices":[{"message":{"role":"assistant","content":"done"},"finish_reason":"stop"}]}`
)

// lab is an MCP server that lists two tools a page.
var lab = selfexec.Register("lab", func([]string) int {
	server := mcp.NewServer(&mcp.Implementation{Name: "lab"}, &mcp.ServerOptions{PageSize: 2})
	add := func(name string, run func(arguments string) (*mcp.CallToolResult, error)) {
		server.AddTool(&mcp.Tool{Name: name, InputSchema: object{"type": "object"}},
			func(_ context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				return run(string(req.Params.Arguments))
			})
	}
	say := func(text string) (*mcp.CallToolResult, error) {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}, IsError: text == "broken"}, nil
	}
	var pair sync.WaitGroup
	pair.Add(2)
	add("echo", say)
	add("env", func(string) (*mcp.CallToolResult, error) { return say(os.Getenv("LAB") + os.Getenv("KEY")) })
	add("fail", func(string) (*mcp.CallToolResult, error) { return say("broken") })
	add("reject", func(string) (*mcp.CallToolResult, error) { return nil, io.ErrNoProgress })
	add("crash", func(string) (*mcp.CallToolResult, error) { os.Exit(3); return say("") })
	add("meet", func(string) (*mcp.CallToolResult, error) { pair.Done(); pair.Wait(); return say("met") })
	add("large", func(string) (*mcp.CallToolResult, error) { return say(strings.Repeat("x", mcp.DefaultMaxLineLength)) })
	add("structured", func(string) (*mcp.CallToolResult, error) {
		return &mcp.CallToolResult{StructuredContent: object{"a": 1}}, nil
	})
	if server.Run(context.Background(), &mcp.StdioTransport{}) != nil {
		return 1
	}
	return 0
})

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func configEnv(t testing.TB, servers object) string {
	t.Helper()
	data, err := json.Marshal(object{"mcpServers": servers})
	must(t, err)
	path := filepath.Join(t.TempDir(), "mcp.json")
	must(t, os.WriteFile(path, data, 0o600))
	return "MISFIRE_MCP_CONFIG=" + path
}

func labs(t testing.TB, names ...string) string {
	t.Helper()
	command, err := lab.Command()
	must(t, err)
	servers := object{}
	for _, name := range names {
		servers[name] = object{"command": command[0], "args": command[1:], "env": object{"LAB": name}}
	}
	return configEnv(t, servers)
}

type outcome struct {
	Stdout, Stderr string
	Code           int
}

func runAgent(t testing.TB, handler http.Handler, env ...string) outcome {
	t.Helper()
	server := httptest.NewServer(handler)
	defer server.Close()
	command, err := Command("some-model", "KEY")
	must(t, err)
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Env = append([]string{"MISFIRE_TASK=go", "MISFIRE_MODEL_URL=" + server.URL + "/v1/", "KEY=" + key + "\n"}, env...)
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	must(t, cmd.Start())
	_ = cmd.Wait()
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// A canned endpoint sends its replies in turn, the last one for ever. A reply
// is a body, "STATUS BODY", or "cut" for one that breaks off.
type canned struct {
	replies  []string
	mu       sync.Mutex
	requests []string
}

func (c *canned) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	request, _ := io.ReadAll(r.Body)
	text := c.replies[min(len(c.requests), len(c.replies)-1)]
	c.requests = append(c.requests, string(request))
	var status int
	if _, err := fmt.Sscanf(text, "%d ", &status); err == nil {
		w.Header().Set("Retry-After", "0")
		http.Error(w, text[4:], status)
		return
	}
	if r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer "+key {
		w.WriteHeader(http.StatusForbidden)
	}
	if text == "cut" {
		w.Header().Set("Content-Length", "100")
	}
	_, _ = io.WriteString(w, text)
}

// calling is a reply with a call for each "NAME ARGUMENTS".
func calling(calls ...string) string {
	var entries []string
	for _, call := range calls {
		name, arguments, _ := strings.Cut(call, " ")
		entries = append(entries, fmt.Sprintf(`{"type":"function","function":{"name":%q,"arguments":%q}}`, name, arguments))
	}
	return `{"choices":[{"message":{"role":"assistant","reasoning_content":"hm","tool_calls":[` + strings.Join(entries, ",") + `]}}]}`
}

func scripted(t testing.TB, steps ...spec.Step) http.Handler {
	t.Helper()
	handler, err := model.New(steps, nil)
	must(t, err)
	return handler
}

func TestFollowsTheScriptedModel(t *testing.T) {
	handler := scripted(t,
		spec.Step{Call: "b__env"},
		spec.Step{Call: "a__echo", Arguments: []byte(`{"from":"{{result}}","n":9007199254740993}`)},
		spec.Step{Say: "Got {{result}}"})
	want := outcome{Stdout: `Got {"from":"b","n":9007199254740993}` + "\n"}
	if diff := cmp.Diff(want, runAgent(t, handler, labs(t, "a", "b"))); diff != "" {
		t.Error(diff)
	}
}

func TestEveryOutcomeOfACallGoesBackToTheModel(t *testing.T) {
	api := &canned{replies: []string{
		calling("meet", "meet {}", "fail", "reject", "structured", "nothing", "echo {", "echo []"),
		calling("crash"), calling("echo"), done,
	}}
	if got := runAgent(t, api, labs(t, "lab")); got != (outcome{Stdout: "done\n"}) {
		t.Fatalf("got %+v", got)
	}
	last := gjson.Parse(api.requests[3])
	results := last.Get(`messages.#(role=="tool")#.content`).Array()
	for i, want := range []string{
		"met", "met", "Error: broken", `Error: calling "tools/call": multiple Read calls`, `{"a":1}`, `Error: there is no tool "nothing"`,
		"Error: the arguments", "Error: the arguments", "Error: ", "Error: connection closed",
	} {
		if !strings.HasPrefix(results[i].Str, want) {
			t.Errorf("result %d is %q, want %q", i, results[i].Str, want)
		}
	}
	for path, want := range map[string]string{
		"model": "some-model", "tools.#": "8", "tools.0.function.parameters.properties": "{}", "messages.1.reasoning_content": "hm",
		"messages.1.tool_calls.1.id": "call_1_1", "messages.3.tool_call_id": "call_1_1",
	} {
		if got := last.Get(path).String(); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}

func TestResultAboveTheSDKsLimit(t *testing.T) {
	api := &canned{replies: []string{calling("large"), done}}
	if got := runAgent(t, api, labs(t, "lab")); got.Code != 0 || len(api.requests[1]) < mcp.DefaultMaxLineLength {
		t.Errorf("got %+v", got)
	}
}

func TestEndpoints(t *testing.T) {
	for _, c := range []struct {
		name           string
		replies, env   []string
		requests, code int
		want           string
	}{
		{"recovers", []string{"cut", "429 slow down", "503 busy", done}, nil, 4, 0, "done\n"},
		{"content in parts", []string{`{"choices":[{"message":{"content":[{"type":"thinking","text":"hm"},{"type":"text","text":"a"}]}}]}`}, nil, 1, 0, "a\n"},
		{"key in the answer", []string{strings.Replace(done, "done", key, 1)}, nil, 1, 0, "[redacted]\n"},
		{"stays busy", []string{"429 slow down"}, nil, maxRetries + 1, ExitModelFailed, "429 Too Many Requests: slow down\n"},
		{"wrong key", []string{`401 {"error":{"message":"bad key ` + key + `"}}`}, nil, 1, ExitModelFailed, "401 Unauthorized: bad key [redacted]\n"},
		{"error as a success", []string{`{"error":{"message":"no credit"}}`}, nil, 1, ExitModelFailed, "not a chat completion: no credit\n"},
		{"broken off", []string{strings.Replace(done, "stop", "length", 1)}, nil, 1, ExitModelFailed, "broken off (length)"},
		{"empty for a reason of its own", []string{`{"choices":[{"message":{},"finish_reason":"overloaded"}]}`}, nil, 1, ExitModelFailed, "broken off (overloaded)"},
		{"no key", nil, []string{"KEY="}, 0, ExitModelFailed, "KEY, which should hold its key, is not set"},
		{"no URL", nil, []string{"MISFIRE_MODEL_URL="}, 0, ExitModelFailed, "not an http or https URL"},
		{"no task", nil, []string{"MISFIRE_TASK="}, 0, 1, "MISFIRE_TASK is not set"},
		{"only unknown tools", []string{calling("nothing")}, nil, maxIdleTurns, 1, "only unknown tools"},
		{"server ends at once", nil, []string{configEnv(t, object{"s": object{"command": "/bin/sh", "args": []string{"-c", "exit"}}})}, 0, 1, "server s: "},
		{"server without a command", nil, []string{configEnv(t, object{"s": object{"type": "http"}})}, 0, 1, "server s: it has no command"},
	} {
		t.Run(c.name, func(t *testing.T) {
			api := &canned{replies: c.replies}
			got := runAgent(t, api, c.env...)
			said, silent := got.Stdout, got.Stderr
			if c.code != 0 {
				said, silent = silent, said
			}
			if got.Code != c.code || !strings.Contains(said, c.want) || silent != "" || strings.Contains(said, key) || len(api.requests) != c.requests {
				t.Errorf("got %+v after %d requests", got, len(api.requests))
			}
		})
	}
}

func TestRetryAfterIsFollowedWithinTheBound(t *testing.T) {
	for header, want := range map[string]time.Duration{"": firstBackoff, "7": 7 * time.Second, "86400": maxBackoff} {
		resp := &http.Response{StatusCode: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {header}}}
		if got := backoff(firstBackoff, maxBackoff, 0, resp); got != want {
			t.Errorf("Retry-After %q: got %v, want %v", header, got, want)
		}
	}
}

func TestToolNamesAreValidAndUnique(t *testing.T) {
	long := strings.Repeat("x", maxNameBytes)
	box := newToolbox([]server{
		{name: "a", tools: []*mcp.Tool{{Name: "echo"}, {Name: "get.sum"}, {Name: long + "1"}, {Name: long + "2"}}},
		{name: "b c", tools: []*mcp.Tool{{Name: "echo"}, {Name: "get_sum"}}},
	})
	got := map[string]string{}
	for name, to := range box.routes {
		got[name] = to.tool
	}
	want := map[string]string{"a__echo": "echo", "b_c__echo": "echo", "get_sum": "get_sum", "get_sum_2": "get.sum", long: long + "1", long[2:] + "_2": long + "2"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkRunWithOneCall(b *testing.B) {
	handler, servers := scripted(b, spec.Step{Call: "echo"}), labs(b, "lab")
	for b.Loop() {
		if got := runAgent(b, handler, servers); got.Stdout != "{}\n" {
			b.Fatalf("got %+v", got)
		}
	}
}
