package mcptap

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

const revision, modern = "Mcp-Protocol-Version", "2026-07-28"

func TestHTTPPassesAllButFaults(t *testing.T) {
	r := newHTTPRig(t)
	q := r.post(" "+call("1", "pay"), "Mcp-Session-Id", "s1", "Mcp-Param-Region", "eu")
	v := r.serverGets(" " + call("1", "pay"))
	if got := []string{v.URL.String(), v.Header.Get("X-Api-Key"), v.Header.Get("Mcp-Session-Id"), v.Header.Get("Mcp-Param-Region")}; !slices.Equal(got, []string{"/mcp?key=k", "secret", "s1", "eu"}) {
		t.Errorf("the server got %q", got)
	}
	v.w.Header().Set("Mcp-Session-Id", "s2")
	v.answers(200, success("1")+" ")
	if q.gets(200, success("1")+" ").Get("Mcp-Session-Id") != "s2" {
		t.Error("the session's id was lost")
	}

	q = r.post(call("2", "pay"))
	v = r.serverGets(call("2", "pay"))
	for _, piece := range []string{": alive\r\n", "id: 1\nretry: 5\ndata:\n\n", "\n", "data: not json\n\n", sse(ask("2", "elicitation/create", "{}"))} {
		v.streams(piece)
		q.reads(piece)
	}
	answer := r.post(result("2", "{}"))
	r.serverGets(result("2", "{}")).answers(202, "")
	answer.gets(202, "")
	const last = "id:2\r\ndata:{\"id\":2,\r\ndata:\"result\":{}}\r\n\r\n"
	v.streams(last).ends()
	q.gets(200, last)

	q = r.post("{broken")
	r.serverGets("{broken").answers(400, "<html>")
	q.gets(400, "<html>")
	q = r.post(call("3", "pay"))
	r.serverGets(call("3", "pay")).answers(404, "")
	q.gets(404, "")
	r.wantCalls("pay: executed success", "pay: executed success", "pay: executed protocolError")
}

func TestAServersOwnRateLimitIsAMishap(t *testing.T) {
	r := newHTTPRig(t)
	q := r.post(call("1", "pay"))
	r.serverGets(call("1", "pay")).answers(200, success("1"))
	q.gets(200, success("1"))
	for _, status := range []int{404, 429} {
		q = r.post(call("2", "pay"))
		r.serverGets(call("2", "pay")).answers(status, "")
		q.gets(status, "")
	}
	q = r.post(ask("3", "tools/list", "{}"))
	r.serverGets(ask("3", "tools/list", "{}")).answers(503, "")
	q.gets(503, "")
	r.wantCalls("pay: executed success", "pay: executed protocolError", "pay: executed protocolError")
	if got := trace.Summarize(r.recorder.Events()).Mishaps; !slices.Equal(got, []string{"the server bank answered with HTTP status 429", "the server bank answered with HTTP status 503"}) {
		t.Errorf("the mishaps are %q", got)
	}
}

func TestHTTPFaults(t *testing.T) {
	r := newHTTPRig(t, rule("a", actions.Error, 0), rule("b", actions.Block, 0), rule("c", actions.Crash, 0), rule("e", actions.Deny, 0),
		with(rule("d", actions.Reject, 0), func(r *actions.Rule) { r.HTTPStatus, r.RetryAfter = 429, actions.Duration(1500*time.Millisecond) }))
	r.post(call("1", "a")).gets(200, fault("1")+"\n")
	q := r.post(call("2", "b"))
	r.serverGets(call("2", "b")).answers(200, success("2"))
	q.gets(200, fault("2")+"\n")
	r.post(call("3", "c")).isCut()
	if after := r.post(call("4", "d")).gets(429, "no").Get("Retry-After"); after != "2" {
		t.Errorf("Retry-After is %q", after)
	}
	q = r.post("[" + call("5", "e") + "," + call("6", "f") + "]")
	r.serverGets("[" + call("6", "f") + "]").streams(sse(success("6"))).ends()
	q.gets(200, sse("["+fault("5")+","+success("6")+"]"))
	r.wantCalls("a: error=true error", "b: block=true executed error", "c: crash=true protocolError", "d: reject=true protocolError",
		"e: deny=true error", "f: executed success")
}

func TestEventsWhoseLinesEndInCR(t *testing.T) {
	r := newHTTPRig(t, rule("blocked", actions.Block, 0))
	q := r.post(call("1", "pay"))
	v := r.serverGets(call("1", "pay"))
	// Each piece must reach the agent before the server sends more.
	for _, piece := range []string{": alive\r", "data: " + ping + "\r\n\r", "\n", "id: 1\rdata: {\"id\":1,\rdata: \"result\":{}}\r\r"} {
		v.streams(piece)
		q.reads(piece)
	}
	v.ends()
	q.gets(200, "")

	q = r.post(call("2", "blocked"))
	r.serverGets(call("2", "blocked")).streams("id: 2\rdata: " + success("2") + "\r\r: bye\r").ends()
	q.gets(200, "id: 2\rdata: "+fault("2")+"\r\r: bye\r")
	r.wantCalls("pay: executed success", "blocked: block=true executed error")
}

func TestAWithheldResultStaysWithheldOnAResumedStream(t *testing.T) {
	r := newHTTPRig(t, rule("dropped", actions.Drop, 0), rule("blocked", actions.Block, 0))
	const primed = "id: 1\ndata:\n\n"
	q := r.post(call("1", "dropped"))
	r.serverGets(call("1", "dropped")).streams(primed + "id: 2\n" + sse(success("1"))).ends()
	r.await(trace.Ran, 1)
	q.reads(primed).hangUp()
	q = r.post("", "Last-Event-ID", "1")
	r.serverGets("").streams("id: 2\n" + sse(success("1")) + sse(ping))
	q.reads(sse(ping))

	// Here the server ends the stream early, and the first answer comes on the resumed one.
	q = r.post(call("2", "blocked"))
	r.serverGets(call("2", "blocked")).streams(primed).ends()
	q.gets(200, primed)
	for range 2 {
		q = r.post("", "Last-Event-ID", "1")
		r.serverGets("").streams("id: 2\n" + sse(success("2"))).ends()
		q.gets(200, "id: 2\n"+sse(fault("2")))
	}
	r.wantCalls("dropped: drop=true executed", "blocked: block=true executed error")
}

func TestADisconnectCancelsOnlySince2026(t *testing.T) {
	r := newHTTPRig(t, rule("hung", actions.Hang, 0), rule("late", actions.Delay, time.Hour))
	q := r.post(call("1", "old"))
	v := r.serverGets(call("1", "old"))
	q.hangUp()
	q.isCut()
	time.Sleep(50 * time.Millisecond)
	if v.Context().Err() != nil {
		t.Error("the tap stopped listening to a tool that is still at work")
	}
	v.answers(200, `{"id":1,"error":{}}`)

	q = r.post(call("2", "new"), revision, modern)
	v = r.serverGets(call("2", "new"))
	q.hangUp()
	<-v.Context().Done()
	q = r.post(call("3", "hung"), revision, modern)
	r.await(trace.Decided, 1)
	q.hangUp()

	r.post(call("4", "late"))
	r.await(trace.Decided, 2)
	r.post(cancel("4")).gets(202, "")
	if calls, _ := r.finish(); strings.Contains(calls[0], "cancelled") ||
		!slices.Equal(calls[1:], []string{"new: executed cancelled abandoned", "hung: hang=true cancelled", "late: delay=true cancelled"}) {
		t.Errorf("the trace has %q", calls)
	}
}

func TestAbortInEachRevisionsForm(t *testing.T) {
	r := newHTTPRig(t, with(rule("pay", actions.Abort, 300*time.Millisecond), func(r *actions.Rule) { r.MaxInjections = 2 }))
	q := r.post(call("1", "pay"), "Mcp-Session-Id", "s1")
	v := r.serverGets(call(`"tap-c1"`, "pay")).streams(sse(ping))
	notice := r.serverGets(cancel(`"tap-c1"`))
	if notice.answers(202, ""); notice.Header.Get("Mcp-Session-Id") != "s1" {
		t.Error("the cancellation left the session")
	}
	q.gets(200, sse(ping)+sse(fault("1")))
	v.streams(sse(success(`"tap-c1"`))).ends()

	q = r.post(call("2", "pay"), revision, modern)
	<-r.serverGets(call(`"tap-c2"`, "pay")).Context().Done()
	q.gets(200, fault("2")+"\n")
	r.wantCalls("pay: abort=true executed error", "pay: abort=true executed error abandoned")
}

func TestTwoEndpointTransport(t *testing.T) {
	r := newHTTPRig(t, rule("a", actions.Error, 0), rule("b", actions.Block, 0), rule("c", actions.Crash, 0))
	stream := r.post("")
	server := r.serverGets("").streams("event: endpoint\ndata: /messages?session=7\n\n")
	endpoint := r.tap.Entries["bank"].URL + "/messages/1"
	stream.reads("event: endpoint\ndata: " + strings.TrimPrefix(endpoint, "http://"+stream.reads("").response.Request.URL.Host) + "\n\n")

	r.send(endpoint, call("1", "a")).gets(202, "")
	stream.reads(sse(fault("1")))
	q := r.send(endpoint, call("2", "b"))
	v := r.serverGets(call("2", "b"))
	if v.answers(202, "Accepted"); v.URL.String() != "/messages?session=7" || v.Header.Get("X-Api-Key") != "secret" {
		t.Errorf("the server got %s with %v", v.URL, v.Header)
	}
	q.gets(202, "Accepted")
	server.streams(sse(success("2")))
	stream.reads(sse(fault("2")))
	r.send(endpoint, call("3", "c")).gets(202, "")
	stream.isCut()
	r.wantCalls("a: error=true error", "b: block=true executed error", "c: crash=true protocolError")
}

func TestOnlyTheRunsAgentGetsTheCredentials(t *testing.T) {
	r := newHTTPRig(t)
	url := r.tap.Entries["bank"].URL
	for status, queries := range map[int][]*query{
		403: {r.post(ping, "Origin", "https://page.example"), r.post(ping, "Origin", "null"), r.post(ping, "Host", "page.example")},
		404: {r.send(url[:strings.Index(url[7:], "/")+7]+"/guess/bank", ping), r.send(url+"2", ping), r.send(url+"/admin", ping)},
	} {
		for _, q := range queries {
			if got := q.reads("").response.StatusCode; got != status {
				t.Errorf("%s with %v got %d, want %d", q.response.Request.URL, q.response.Request.Header, got, status)
			}
		}
	}

	elsewhere := r.playHTTPServer()
	q := r.post(ping, "Origin", "http://localhost:3000")
	for _, hop := range []struct{ location, key string }{{"/moved", "secret"}, {elsewhere.URL, "secret"}, {"", ""}} {
		v := r.serverGets(ping)
		if v.Header.Get("X-Api-Key") != hop.key || v.Referer() != "" {
			t.Errorf("%s%s got %v", v.Host, v.URL, v.Header)
		}
		v.w.Header().Set("Location", hop.location)
		v.answers(map[bool]int{true: 202, false: 307}[hop.location == ""], "")
	}
	q.gets(202, "")
	r.wantCalls()
}

// These addresses are only compared, and never dialled.
func TestAllowRemote(t *testing.T) {
	t.Parallel()
	for address, loopback := range map[string]bool{"http://localhost:1": true, "http://[::1]": true, "http://127.0.0.2": true, "https://bank.example": false, "http://localhost.example": false} {
		u, err := newUpstream(Server{URL: address}, false)
		_, allowedErr := newUpstream(Server{URL: address}, true)
		redirect, _ := http.NewRequest(http.MethodGet, address, nil)
		if (err == nil) != loopback || (u.checkRedirect(redirect, nil) == nil) != loopback || allowedErr != nil {
			t.Errorf("%s: %v, %v", address, err, allowedErr)
		}
	}
}

func TestWhatBreaksARunOverHTTP(t *testing.T) {
	for want, play := range map[string]func(*visit, *query){
		"answered with HTTP status 500":        func(v *visit, q *query) { v.answers(500, "oops"); q.gets(500, "oops") },
		"ended its response without an answer": func(v *visit, q *query) { v.streams(sse(ping)).ends(); q.gets(200, sse(ping)) },
		"failed: unexpected EOF": func(v *visit, q *query) {
			v.w.Header().Set("Content-Length", "99")
			v.answers(200, "{")
			q.isCut()
		},
		"failed: " + errTooLarge.Error(): func(v *visit, q *query) {
			v.w.Header().Set("Content-Length", "999999999")
			v.answers(200, "{")
			q.gets(502, string(protocolError("null", internalError, "the server bank failed: "+errTooLarge.Error())))
		},
	} {
		t.Run(want, func(t *testing.T) {
			r := newHTTPRig(t)
			q := r.post(call("1", "pay"))
			play(r.serverGets(call("1", "pay")), q)
			if _, problems := r.finish(); !slices.Equal(problems, []string{"the server bank " + want}) {
				t.Errorf("got %q", problems)
			}
		})
	}
}

func TestRequestsThatTheTapCannotRead(t *testing.T) {
	r := newHTTPRig(t)
	r.post(ping, "Content-Encoding", "gzip").gets(415, string(protocolError("null", invalidRequest, "the tap cannot read a compressed request")))
	<-r.post(strings.Repeat(" ", tap.MaxMessage+1)).begun
	if _, problems := r.finish(); len(problems) != 2 || !strings.Contains(problems[1], "limit of 128 MiB") {
		t.Errorf("got %q", problems)
	}
}

func TestAStdioServerOverHTTP(t *testing.T) {
	t.Parallel()
	r := &rig{TB: t, started: make(chan *playedServer, 1)}
	r.listen(Server{Start: r.playServer, Transport: "http"}, []actions.Rule{
		rule("b", actions.Block, 0), rule("c", actions.Crash, 0), with(rule("d", actions.Reject, 0), func(r *actions.Rule) { r.HTTPStatus = 503 }),
	})
	q := r.post("{\n \"id\": 0,\n \"method\": \"initialize\"\n}")
	server := <-r.started
	server.gets(`{"id":0,"method":"initialize"}`)
	server.sends(result("0", "{}"))
	session := []string{"Mcp-Session-Id", q.gets(200, sse(result("0", "{}"))).Get("Mcp-Session-Id")}
	server.sends(ask("1", "roots/list", "{}"))
	r.post("", session...).reads(sse(ask("1", "roots/list", "{}")))

	tracked := ask("1", "tools/call", `{"name":"a","_meta":{"progressToken":"p"}}`)
	first := r.post(tracked, session...)
	server.gets(tracked)
	second := r.post(call("2", "b"), session...)
	server.gets(call("2", "b"))
	const progress = `{"method":"notifications/progress","params":{"progressToken":"p"}}`
	for _, line := range []string{"a log line", progress, success("2"), success("1")} {
		server.sends(line)
	}
	first.gets(200, sse(progress)+sse(success("1")))
	second.gets(200, sse(fault("2")))
	r.post(call("3", "d"), session...).gets(503, "no")
	r.post(call("4", "c"), session...).isCut()
	if status := r.post(ping, session...).reads("").response.StatusCode; status != http.StatusNotFound {
		t.Errorf("the session of a dead server gave %d", status)
	}

	q = r.post(call("5", "e"), revision, modern)
	server = <-r.started
	server.gets(call("5", "e"))
	q.hangUp()
	server.gets(cancel("5"))
	server.sends(success("5"))
	r.wantCalls("a: executed success", "b: block=true executed error", "d: reject=true protocolError", "c: crash=true protocolError", "e: executed cancelled")
}
