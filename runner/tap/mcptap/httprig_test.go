package mcptap

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// An httpRig is a rig whose server has a URL. The test answers each of its requests by hand.
type httpRig struct {
	*rig
	visits chan *visit
}

// A visit is a request as the server sees it.
type visit struct {
	*http.Request
	body string
	w    http.ResponseWriter
	done chan struct{}
}

func newHTTPRig(t *testing.T, rules ...actions.Rule) *httpRig {
	t.Parallel()
	r := &httpRig{rig: &rig{TB: t}, visits: make(chan *visit, 8)}
	r.listen(Server{URL: r.playHTTPServer().URL + "/mcp?key=k", Transport: "http", Headers: map[string]string{"x-api-key": "secret"}}, rules)
	return r
}

func (r *httpRig) playHTTPServer() *httptest.Server {
	ended := r.Context()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		v := &visit{request, strings.TrimSuffix(string(body), "\n"), w, make(chan struct{})}
		r.visits <- v
		select {
		case <-v.done:
		case <-ended.Done():
		}
	}))
	r.Cleanup(server.Close)
	return server
}

func (r *httpRig) serverGets(body string) *visit {
	r.Helper()
	v := <-r.visits
	if v.body != body {
		r.Fatalf("the server got %q, want %q", v.body, body)
	}
	return v
}

func (v *visit) answers(status int, body string) {
	v.w.Header().Set("Content-Type", "application/json")
	v.w.WriteHeader(status)
	_, _ = io.WriteString(v.w, body)
	close(v.done)
}

func (v *visit) streams(events string) *visit {
	v.w.Header().Set("Content-Type", "text/event-stream")
	_, _ = io.WriteString(v.w, events)
	_ = http.NewResponseController(v.w).Flush()
	return v
}

func (v *visit) ends() { close(v.done) }

// A query is a request as the agent sees it.
type query struct {
	testing.TB
	hangUp   func()
	begun    chan struct{}
	response *http.Response
	body     *bufio.Reader
	err      error
}

// send posts body, or gets if there is none. Header is names and values in turn.
func (r *rig) send(url, body string, header ...string) *query {
	ctx, hangUp := context.WithTimeout(r.Context(), 2*time.Minute)
	request, err := http.NewRequestWithContext(ctx, map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""], url, strings.NewReader(body))
	must(r, err)
	for pair := range slices.Chunk(header, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	q := &query{TB: r, hangUp: hangUp, begun: make(chan struct{})}
	go func() {
		defer close(q.begun)
		if q.response, q.err = http.DefaultClient.Do(request); q.err == nil { //nolint:bodyclose // Its context closes it.
			q.body = bufio.NewReader(q.response.Body)
		}
	}()
	return q
}

func (r *rig) post(body string, header ...string) *query {
	return r.send(r.tap.Entries["bank"].URL, body, header...)
}

func (r *rig) await(kind trace.Kind, n int) {
	for len(slices.DeleteFunc(r.recorder.Events(), func(e trace.Event) bool { return e.Kind != kind })) < n {
		time.Sleep(time.Millisecond)
	}
}

func (q *query) reads(want string) *query {
	q.Helper()
	<-q.begun
	must(q, q.err)
	got := make([]byte, len(want))
	if n, err := io.ReadFull(q.body, got); string(got[:n]) != want {
		q.Fatalf("the agent got %q (%v), want %q", got[:n], err, want)
	}
	return q
}

// gets checks the status, and the rest of the response.
func (q *query) gets(status int, rest string) http.Header {
	q.Helper()
	q.reads("")
	if got, err := io.ReadAll(q.body); string(got) != rest || err != nil || q.response.StatusCode != status {
		q.Fatalf("the agent got %d %q (%v), want %d %q", q.response.StatusCode, got, err, status, rest)
	}
	return q.response.Header
}

func (q *query) isCut() {
	q.Helper()
	if <-q.begun; q.err == nil {
		if got, err := io.ReadAll(q.body); err == nil || len(got) > 0 {
			q.Fatalf("the agent got %q (%v), want a cut connection", got, err)
		}
	}
}

func sse(frame string) string { return "event: message\ndata: " + frame + "\n\n" }
