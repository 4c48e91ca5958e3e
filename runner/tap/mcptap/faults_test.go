package mcptap

import (
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

func with(r actions.Rule, edit func(*actions.Rule)) actions.Rule {
	edit(&r)
	return r
}

func corruption(tool string, how actions.Corruption) actions.Rule {
	return with(rule(tool, actions.Corrupt, 0), func(r *actions.Rule) { r.Corruption = how })
}

func result(id, body string) string { return `{"jsonrpc":"2.0","id":` + id + `,"result":` + body + `}` }

func ask(id, method, params string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"method":"` + method + `","params":` + params + `}`
}

func TestHangAndDropAnswerNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("read", actions.Hang, 0), rule("pay", actions.Drop, 0))
	agent, server := r.connect()
	agent.sends(call("1", "read"))
	passes(agent.side, server.side, call("2", "pay"))
	server.sends(success("2"))
	server.sends(success("2"))
	passes(server.side, agent.side, ping)
	agent.sends(cancel("1"))
	agent.sends(cancel("2"))
	passes(agent.side, server.side, ping)
	r.wantCalls("read: hang=true cancelled", "pay: drop=true executed cancelled")
}

func TestReject(t *testing.T) {
	t.Parallel()
	r := newRig(t, with(rule("pay", actions.Reject, 0), func(r *actions.Rule) { r.Code = -32603 }),
		with(rule("pay", actions.Reject, 0), func(r *actions.Rule) { r.HTTPStatus = 503 }))
	agent, server := r.connect()
	agent.sends(call("1", "pay"))
	agent.gets(`{"jsonrpc":"2.0","id":1,"error":{"code":-32603,"message":"no"}}`)
	// Stdio has no status to give, so the call takes its course.
	passes(agent.side, server.side, call("2", "pay"))
	passes(server.side, agent.side, success("2"))
	r.wantCalls("pay: reject=true protocolError", "pay: reject=false executed success")
}

func TestCrash(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("read", actions.Crash, 0), with(rule("pay", actions.Crash, 0), func(r *actions.Rule) { r.AfterRun = true }))
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "slow"))
	agent.sends(call("2", "read"))
	agent.getsEOF()
	<-server.done
	if _ = agent.shim.Wait(); agent.shim.ProcessState.ExitCode() != killedCode {
		t.Errorf("the shim ended with %v", agent.shim.ProcessState)
	}

	agent, server = r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	server.sends(success("1"))
	agent.getsEOF()
	r.wantCalls("slow: executed", "read: crash=true protocolError", "pay: crash=true executed protocolError")
}

func TestCorrupt(t *testing.T) {
	t.Parallel()
	replace := actions.Corruption{Replace: &actions.Replacement{Pattern: "42", With: "x"}}
	r := newRig(t, corruption("typed", replace), corruption("plain", replace), corruption("image", actions.Corruption{Empty: true}),
		corruption("broken", actions.Corruption{Malformed: true}))
	agent, server := r.connect()
	passes(agent.side, server.side, ask("0", "tools/list", "{}"))
	passes(server.side, agent.side, result("0", `{"tools":[{"name":"typed","outputSchema":{"type":"object","properties":{"n":{"type":"number"}}}}]}`))
	const text, wrong = `{"content":[{"type":"text","text":"42"}]`, `{"content":[{"type":"text","text":"x"}]`
	for _, step := range [][3]string{
		{"typed", text + `,"structuredContent":{"n":42}}`},
		{"typed", text + `,"structuredContent":{"n":1}}`},
		{"typed", text + `,"isError":true}`},
		{"typed", text + `,"structuredContent":{"s":"42"},"_meta":{"a":1}}`, wrong + `,"structuredContent":{"s":"x"},"_meta":{"a":1}}`},
		{"plain", `{"content":[{"type":"image","data":"42"},{"type":"resource","resource":{"text":"42"}}],"structuredContent":{"n":1}}`,
			`{"content":[{"type":"image","data":"42"},{"type":"resource","resource":{"text":"x"}}]}`},
		{"image", `{"content":[{"type":"image","data":"42"}]}`, `{"content":[]}`},
	} {
		passes(agent.side, server.side, call("1", step[0]))
		server.sends(result("1", step[1]))
		if step[2] == "" {
			step[2] = step[1]
		}
		agent.gets(result("1", step[2]))
	}
	passes(agent.side, server.side, call("1", "broken"))
	server.sends(success("1"))
	agent.gets(`{"jsonrpc":"2.0","id":1,"result":{"content":[{"type":"text","text":"`)
	r.wantCalls("typed: corrupt=false executed success", "typed: corrupt=false executed success", "typed: corrupt=false executed error",
		"typed: corrupt=true executed success", "plain: corrupt=true executed success", "image: corrupt=true executed success",
		"broken: corrupt=true executed protocolError")
}

func TestAContinuationIsTheSameCall(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Block, 0), with(rule("pay", actions.Error, 0), func(r *actions.Rule) { r.AfterMatches = 1 }))
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	passes(server.side, agent.side, result("1", `{"resultType":"input_required","requestState":"s"}`))
	passes(agent.side, server.side, ask("2", "tools/call", `{"name":"pay","requestState":"s"}`))
	passes(server.side, agent.side, result("2", `{"resultType":"input_required","inputRequests":{}}`))
	passes(agent.side, server.side, ask("3", "tools/call", `{"name":"pay","inputResponses":{}}`))
	server.sends(success("3"))
	agent.gets(fault("3"))

	agent.sends(call("4", "pay"))
	agent.gets(fault("4"))
	passes(agent.side, server.side, call("5", "pay"))
	passes(server.side, agent.side, result("5", `{"resultType":"input_required","requestState":"t"}`))
	r.wantCalls("pay: block=true executed error", "pay: error=true error", "pay: executed")
}

func TestAnAbortOutlastsARequestForInput(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Abort, time.Second))
	agent, server := r.connect()
	agent.sends(call("1", "pay"))
	server.gets(call(`"tap-c1"`, "pay"))
	server.sends(result(`"tap-c1"`, `{"resultType":"input_required","requestState":"s"}`))
	agent.gets(result("1", `{"resultType":"input_required","requestState":"s"}`))
	agent.sends(ask("2", "tools/call", `{"name":"pay","requestState":"s"}`))
	server.gets(ask(`"tap-c1"`, "tools/call", `{"name":"pay","requestState":"s"}`))
	server.gets(cancel(`"tap-c1"`))
	agent.gets(fault("2"))
	server.sends(success(`"tap-c1"`))
	r.await(trace.Ran, 1)
	r.wantCalls("pay: abort=true executed error")
}

func TestTasksOf2025(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Block, 0), rule("denied", actions.Deny, 0), rule("slow", actions.Abort, time.Hour))
	agent, server := r.connect()
	start := func(id, tool string) string { return ask(id, "tools/call", `{"name":"`+tool+`","task":{}}`) }
	passes(agent.side, server.side, start("1", "pay"))
	passes(server.side, agent.side, result("1", `{"task":{"taskId":"a","status":"working"}}`))
	passes(agent.side, server.side, ask("2", "tasks/get", `{"taskId":"a"}`))
	passes(server.side, agent.side, result("2", `{"taskId":"a","status":"completed"}`))
	for _, id := range []string{"3", "4"} {
		passes(agent.side, server.side, ask(id, "tasks/result", `{"taskId":"a"}`))
		server.sends(success(id))
		agent.gets(fault(id))
	}

	agent.sends(start("5", "denied"))
	if handle, _ := agent.lines.ReadString('\n'); !strings.Contains(handle, `"result":{"task":{"taskId":"tap-c2","status":"failed","statusMessage":"no"`) {
		t.Errorf("got %s", handle)
	}
	agent.sends(ask("6", "tasks/result", `{"taskId":"tap-c2"}`))
	agent.gets(fault("6"))

	agent.sends(start("7", "slow"))
	server.gets(start(`"tap-c3"`, "slow"))
	server.sends(result(`"tap-c3"`, `{"task":{"taskId":"b"}}`))
	agent.gets(result("7", `{"task":{"taskId":"b"}}`))
	passes(agent.side, server.side, ask("8", "tasks/cancel", `{"taskId":"b"}`))
	// This server then never ends by itself, so nothing shows that the tool has stopped.
	passes(server.side, agent.side, result("8", `{"taskId":"b","status":"cancelled"}`))

	passes(agent.side, server.side, start("9", "forgotten"))
	passes(server.side, agent.side, result("9", `{"task":{"taskId":"c"}}`))
	r.wantCalls("pay: block=true executed error", "denied: deny=true error", "slow: abort=false executed cancelled abandoned", "forgotten: executed abandoned")
}

func TestTasksOf2026(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Block, 0))
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	passes(server.side, agent.side, result("1", `{"resultType":"task","taskId":"a","status":"working"}`))
	status := func(outcome string) string { return `{"taskId":"a","status":"completed","result":` + outcome + `}` }
	const paid, withheld = `{"content":[{"type":"text","text":"paid"}]}`, `{"resultType":"complete","content":[{"type":"text","text":"no"}],"isError":true}`
	server.sends(`{"method":"notifications/tasks","params":` + status(paid) + `}`)
	agent.gets(`{"method":"notifications/tasks","params":` + status(withheld) + `}`)
	passes(agent.side, server.side, ask("2", "tasks/get", `{"taskId":"a"}`))
	server.sends(result("2", status(paid)))
	agent.gets(result("2", status(withheld)))
	r.wantCalls("pay: block=true executed error")
}
