package mcptap

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
	"github.com/misfire-run/misfire/runner/trace"
)

func TestHalfAnAnswerIsNoSuccess(t *testing.T) {
	r := newRig(t)
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	passes(server.side, agent.side, `{"jsonrpc":"2.0","id":1,"result":{"content":[{"type":"text","text":"pa`)
	server.exit(1)
	agent.getsEOF()
	if calls, problems := r.finish(); calls[0] != "pay: executed abandoned" || len(problems) != 1 {
		t.Errorf("the trace has %q and problems %q", calls, problems)
	}
}

func TestClosingTheStreamOfAnInterimAnswerCancelsNothing(t *testing.T) {
	r := newHTTPRig(t)
	asks := sse(`{"jsonrpc":"2.0","id":1,"result":{"resultType":"input_required","requestState":"s"}}`)
	first := r.post(call("1", "pay"), "Mcp-Protocol-Version", "2026-07-28")
	visit := r.serverGets(call("1", "pay")).streams(asks)
	first.reads(asks).hangUp()
	<-visit.Context().Done()

	continuation := strings.Replace(call("2", "pay"), `"name"`, `"requestState":"s","name"`, 1)
	second := r.post(continuation, "Mcp-Protocol-Version", "2026-07-28")
	r.serverGets(continuation).answers(http.StatusOK, success("2"))
	second.gets(http.StatusOK, success("2"))
	r.wantCalls("pay: executed success")
}

func TestAStreamThatACrashCutsIsClosedAtTheServerToo(t *testing.T) {
	crash := rule("pay", actions.Crash, 0)
	crash.AfterRun = true
	r := newHTTPRig(t, crash)
	first := r.post(call("1", "pay"))
	r.serverGets(call("1", "pay")).streams("id: 1\ndata:\n\n").ends()
	first.gets(http.StatusOK, "id: 1\ndata:\n\n")
	resumed := r.post("", "Last-Event-ID", "1")
	visit := r.serverGets("").streams(": open\n")
	resumed.reads(": open\n")
	visit.streams(sse(success("1")))
	resumed.isCut()
	<-visit.Context().Done()
	r.wantCalls("pay: crash=true executed protocolError")
}

func TestAStatusIsNotInjectedIntoAStream(t *testing.T) {
	reply := newReply(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/", nil))
	defer reply.close()
	reply.stream(http.StatusOK, http.Header{})
	if reply.refuse(&actions.Rule{HTTPStatus: http.StatusServiceUnavailable}) == nil {
		t.Error("a status was counted as delivered after another had been sent")
	}
}

func TestAStatusDoesNotAnswerPartOfABatch(t *testing.T) {
	reject := rule("pay", actions.Reject, 0)
	reject.HTTPStatus = http.StatusServiceUnavailable
	r := newHTTPRig(t, reject)
	batch, answers := "["+call("1", "pay")+","+call("2", "read")+"]", "["+success("1")+","+success("2")+"]"
	q := r.post(batch)
	r.serverGets(batch).answers(http.StatusOK, answers)
	q.gets(http.StatusOK, answers)
	r.wantCalls("pay: reject=false executed success", "read: executed success")
}

func TestABatchThatWasCutHasNoAnswers(t *testing.T) {
	r := newHTTPRig(t, rule("pay", actions.Crash, 0))
	r.post("[" + call("1", "pay") + "," + call("2", "read") + "]").isCut()
	r.serverGets("["+call("2", "read")+"]").answers(http.StatusOK, "["+success("2")+"]")
	r.await(trace.Ran, 1)
	r.wantCalls("pay: crash=true protocolError", "read: executed")
}

func TestACrashTakesTheOtherAnswersOfItsBatch(t *testing.T) {
	r := newHTTPRig(t, with(rule("pay", actions.Crash, 0), func(r *actions.Rule) { r.AfterRun = true }))
	batch := "[" + call("1", "read") + "," + call("2", "pay") + "]"
	q := r.post(batch)
	r.serverGets(batch).answers(http.StatusOK, "["+success("1")+","+success("2")+"]")
	q.isCut()
	r.await(trace.Held, 1)
	r.wantCalls("read: executed", "pay: crash=true executed protocolError")
}

func TestAnAnswerInABatchCountsWhenTheBatchIsWhole(t *testing.T) {
	t.Parallel()
	r := newRig(t, with(rule("read", actions.Error, 0), func(r *actions.Rule) { r.MaxInjections = 2 }))
	agent, server := r.connect()
	agent.sends("[" + call("1", "read") + "," + call("2", "pay") + "]")
	server.gets("[" + call("2", "pay") + "]")
	before := r.recorder.Now()
	server.sends("[" + success("2") + "]")
	agent.gets("[" + fault("1") + "," + success("2") + "]")
	if first := trace.Summarize(r.recorder.Events()).Calls[0]; first.ClosedAt < before {
		t.Errorf("the fault counts from %s, but it was still held at %s", first.ClosedAt, before)
	}

	agent.sends("[" + call("3", "read") + "," + call("4", "pay") + "]")
	server.gets("[" + call("4", "pay") + "]")
	if _, problems := r.finish(); len(problems) == 0 || !strings.Contains(problems[len(problems)-1], "the fault on read never reached the agent") {
		t.Errorf("the problems are %q", problems)
	}
}

func TestNoAbortWhereTheAgentCannotBeTold(t *testing.T) {
	r := newHTTPRig(t, rule("pay", actions.Abort, time.Second))
	const primed = "id: 1\ndata:\n\n"
	q := r.post(call("1", "pay"))
	r.serverGets(call(`"tap-c1"`, "pay")).streams(primed).ends()
	q.gets(http.StatusOK, primed)
	r.await(trace.Decided, 1)
	q = r.post("", "Last-Event-ID", "1")
	r.serverGets("").streams(sse(success(`"tap-c1"`))).ends()
	q.gets(http.StatusOK, sse(success("1")))
	r.wantCalls("pay: abort=false executed success")
}

func TestClientsWithoutSessionsMayShareAnID(t *testing.T) {
	r := &rig{TB: t, started: make(chan *playedServer, 1)}
	r.listen(Server{Start: r.playServer, Transport: "http"}, nil)
	first := r.post(call("1", "pay"))
	server := <-r.started
	server.gets(call("1", "pay"))
	second := r.post(call("1", "read"))
	server.gets(call(`"tap-1"`, "read"))
	server.sends(fault(`"tap-1"`))
	second.gets(http.StatusOK, sse(fault("1")))
	server.sends(success("1"))
	first.gets(http.StatusOK, sse(success("1")))
	r.wantCalls("pay: executed success", "read: executed error")
}

// A heldLink runs during as each frame goes to the agent.
type heldLink struct {
	link
	during func(frame string)
}

func (l *heldLink) toServer([]byte) error { return nil }
func (l *heldLink) toAgent(frame []byte) error {
	l.during(string(frame))
	return nil
}

func newConversation(t *testing.T, rules ...actions.Rule) *conversation {
	session, _ := taptest.NewSession(t, rules...)
	return &conversation{server: newServer("bank", Options{Session: session})}
}

func TestAReplayCannotOvertakeTheFault(t *testing.T) {
	c := newConversation(t, rule("pay", actions.Block, 0))
	first := &heldLink{during: func(string) {
		if _, again := c.pending.take("1", nil); !again {
			t.Error("a replay would have passed as it came")
		}
	}}
	c.fromAgent([]byte(call("1", "pay")), first)
	c.fromServer([]byte(success("1")), first, first)
}

func TestPollingATaskKeepsNothing(t *testing.T) {
	c, via := newConversation(t), &heldLink{during: func(string) {}}
	c.fromAgent([]byte(call("0", "pay")), via)
	c.fromServer([]byte(`{"id":0,"result":{"resultType":"task","taskId":"t"}}`), via, via)
	for i := range 10 {
		id := strconv.Itoa(i + 1)
		c.fromAgent([]byte(`{"id":`+id+`,"method":"tasks/get","params":{"taskId":"t"}}`), via)
		c.fromServer([]byte(`{"id":`+id+`,"result":{"taskId":"t","status":"working"}}`), via, via)
	}
	if kept := len(c.pending.tampered) + len(c.pending.requests()); kept > 0 {
		t.Errorf("%d requests are kept", kept)
	}
}

func TestGivingUpOnTheDroppedResultOfATaskCancelsTheCall(t *testing.T) {
	r := newRig(t, rule("pay", actions.Drop, 0))
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	passes(server.side, agent.side, `{"id":1,"result":{"resultType":"task","taskId":"t"}}`)
	passes(agent.side, server.side, `{"id":2,"method":"tasks/get","params":{"taskId":"t"}}`)
	server.sends(`{"id":2,"result":{"taskId":"t","status":"completed","result":{"content":[]}}}`)
	passes(server.side, agent.side, ping)
	passes(agent.side, server.side, cancel("2"))
	r.wantCalls("pay: drop=true executed cancelled")
}

func TestAGatewayClosesThoughItsServerReadsNothing(t *testing.T) {
	t.Parallel()
	r := &rig{TB: t, started: make(chan *playedServer, 1)}
	r.listen(Server{Start: r.playServer, Transport: "http"}, nil)
	q := r.post(strings.Replace(call("1", "pay"), "{}", `{"text":"`+strings.Repeat("x", 1<<20)+`"}`, 1))
	r.await(trace.Arrived, 1)
	q.hangUp()
	r.wantCalls("pay:")
}
