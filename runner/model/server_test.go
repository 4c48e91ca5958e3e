package model

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/spec"
)

const (
	chatPath = "/prefix/v1/chat/completions"
	tools    = `"tools":[{"type":"function","function":{"name":"lab_echo"}}]`
	asked    = `"messages":[{"role":"user","content":"go"}]`
	answered = `"messages":[{"role":"user","content":"go"},{"role":"assistant","content":null},{"role":"tool","content":[{"type":"text","text":"hi"}]}]`
	failed   = `"messages":[{"role":"user","content":"go"},{"role":"tool","content":"Error"}]`
)

func newEchoModel(t *testing.T) *Server {
	t.Helper()
	s, err := New([]spec.Step{{Call: "echo", Arguments: []byte(`{"text":"hi"}`), Until: "hi", Attempts: 2}, {Say: "Got {{result}}"}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func send(t *testing.T, s *Server, method, path string, fields ...string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), method, path, strings.NewReader("{"+strings.Join(fields, ",")+"}")))
	return w
}

func expect(t *testing.T, document string, want map[string]string) {
	t.Helper()
	for path, value := range want {
		if got := gjson.Get(document, path).String(); got != value {
			t.Errorf("%s is %q, want %q in %s", path, got, value, document)
		}
	}
}

func TestChat(t *testing.T) {
	s := newEchoModel(t)
	// The order is backwards on purpose: the server keeps no place.
	expect(t, send(t, s, "POST", chatPath, answered, tools).Body.String(), map[string]string{
		"choices.0.message.content": "Got hi", "choices.0.finish_reason": "stop",
	})
	expect(t, send(t, s, "POST", chatPath, asked, tools).Body.String(), map[string]string{
		"choices.0.message.tool_calls.0.function": `{"arguments":"{\"text\":\"hi\"}","name":"lab_echo"}`,
		"choices.0.message.tool_calls.0.id":       "call_1",
		"choices.0.finish_reason":                 "tool_calls",
	})
	expect(t, send(t, s, "GET", "/v1/models").Body.String(), map[string]string{"data.0.id": Name})
	if s.Requests() != 2 || len(s.Problems()) != 0 {
		t.Errorf("%d requests, problems %q", s.Requests(), s.Problems())
	}
}

func TestChatStreamed(t *testing.T) {
	w := send(t, newEchoModel(t), "POST", chatPath, failed, tools, `"stream":true,"stream_options":{"include_usage":true}`)
	events := strings.Split(strings.ReplaceAll(w.Body.String(), "data: ", ""), "\n\n")
	if len(events) != 5 || events[3] != "[DONE]" || w.Header().Get("Content-Type") != "text/event-stream" {
		t.Fatalf("got %v %q", w.Header(), events)
	}
	expect(t, events[0], map[string]string{"choices.0.delta.tool_calls.0.index": "0", "choices.0.delta.tool_calls.0.id": "call_2"})
	expect(t, events[1], map[string]string{"choices.0.finish_reason": "tool_calls"})
	expect(t, events[2], map[string]string{"choices": "[]", "usage.total_tokens": "0"})
}

func TestProblems(t *testing.T) {
	const other = `"tools":[{"function":{"name":"pay"}}]`
	for _, c := range []struct {
		name     string
		requests [][]string
		want     string
	}{
		{"titles before and after", [][]string{{asked}, {asked, tools}, {asked}}, ""},
		{"a summary on the way", [][]string{{asked, tools}, {failed}, {failed, tools}}, ""},
		{"never any tools", [][]string{{asked}}, "offered no tools"},
		{"tools may not be used", [][]string{{asked, tools, `"tool_choice":"none"`}}, "offered no tools"},
		{"the tools were lost", [][]string{{asked, tools}, {failed}}, ""},
		{"the tool was never there", [][]string{{failed, other}}, "offered only pay"},
		{"the tool went before any call", [][]string{{asked, tools}, {asked, other}}, "offered only pay"},
		{"another tool, twice", [][]string{{asked, other}, {asked, other}}, `calls "echo", but the agent offered only pay`},
		{"no messages", [][]string{{tools}}, "could not read a request: it has no messages"},
		{"not JSON", [][]string{{"?"}}, "could not read a request: invalid character"},
	} {
		s := newEchoModel(t)
		for _, fields := range c.requests {
			send(t, s, "POST", chatPath, fields...)
		}
		got := s.Problems()
		if c.want == "" && len(got) != 0 || c.want != "" && (len(got) != 1 || !strings.Contains(got[0], c.want)) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestALostToolSpendsItsStep(t *testing.T) {
	steps := []spec.Step{
		{Call: "primary", Until: "ok", Attempts: 3, Otherwise: []spec.Step{{Call: "backup", Arguments: []byte(`{"why":"{{result}}"}`)}}},
		{Say: "Got {{result}}"},
	}
	call := func(tool, text string) string {
		return `{"tool_calls":[{"id":"1","function":{"name":"` + tool + `"}}]},{"role":"tool","tool_call_id":"1","content":"` + text + `"}`
	}
	crashed := call("a_primary", "closed")
	const backup, both = `{"function":{"name":"b_backup"}}`, `{"function":{"name":"a_primary"}},{"function":{"name":"b_backup"}}`
	for _, c := range []struct{ name, messages, tools, want string }{
		{"still there", crashed, both, "a_primary{}"},
		{"lost", crashed, backup, `b_backup{"why":"closed"}`},
		{"still lost", crashed + "," + call("b_backup", "42"), backup, "Got 42"},
		{"back too late", crashed + "," + call("b_backup", "42"), both, "Got 42"},
		{"a call that the agent renamed is an attempt", call("invalid", "bad arguments"), both, "a_primary{}"},
	} {
		s, err := New(steps, nil)
		if err != nil {
			t.Fatal(err)
		}
		body := send(t, s, "POST", chatPath, `"messages":[`+c.messages+`]`, `"tools":[`+c.tools+`]`).Body.String()
		message := gjson.Get(body, "choices.0.message")
		got := message.Get("content").Str + message.Get("tool_calls.0.function.name").Str + message.Get("tool_calls.0.function.arguments").Str
		if got != c.want || len(s.Problems()) > 0 {
			t.Errorf("%s: got %q and problems %q, want %q", c.name, got, s.Problems(), c.want)
		}
	}
}

func TestAnotherAPIIsAProblem(t *testing.T) {
	s := newEchoModel(t)
	if w := send(t, s, "POST", "/v1/embeddings"); w.Code != http.StatusNotFound || len(s.Problems()) != 1 {
		t.Errorf("status %d, problems %q", w.Code, s.Problems())
	}
}
