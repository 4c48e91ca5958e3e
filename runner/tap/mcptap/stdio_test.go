package mcptap

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

func TestAllButFaultsPassesByteForByte(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("other", actions.Error, 0))
	agent, server := r.connect()
	for _, line := range []string{"", "not json", "\xff\xfe", "[]", "[1, 2]", "null", `{"id":`, `{"jsonrpc":"2.0","id":7,"result":{}}`, ping + "\r"} {
		passes(agent.side, server.side, line)
		passes(server.side, agent.side, line)
	}
	passes(agent.side, server.side, ` { "x":1.0, "params":{"arguments":{"n":NaN},"n\u0061me":"pay"}, "method":"tools\/call", "id":9007199254740993 } `)
	// A request from the server may have the id of one of the agent's.
	passes(server.side, agent.side, `{"jsonrpc":"2.0","id":9007199254740993,"method":"roots/list"}`)
	passes(agent.side, server.side, `{"jsonrpc":"2.0","id":9007199254740993,"result":{"roots":[]}}`)
	passes(server.side, agent.side, `{"result":{"structuredContent":{"isError":true}},"unknown":[],"id":9007199254740993}`)
	passes(agent.side, server.side, call(`"a"`, "pay"))
	passes(server.side, agent.side, `{"id":"\u0061","error":{"code":-32602,"message":"bad"}}`)
	passes(agent.side, server.side, call("1.0", "pay"))
	passes(server.side, agent.side, `{"id":1,"result":{"content":[],"isError":true}}`)
	r.wantCalls("pay: executed success", "pay: executed protocolError", "pay: executed error")
}

func TestLargeMessages(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	agent, server := r.connect()
	passes(agent.side, server.side, strings.Replace(call("1", "pay"), "{}", `{"x":"`+strings.Repeat("a", 2<<20)+`"}`, 1))
	passes(server.side, agent.side, strings.Replace(success("1"), "paid", strings.Repeat("b", 65<<20), 1))
	r.wantCalls("pay: executed success")
	if kept := len(trace.Summarize(r.recorder.Events()).Calls[0].Arguments); kept > trace.MaxText+10 {
		t.Errorf("the trace kept %d bytes of arguments", kept)
	}
}

func TestLineOverTheLimit(t *testing.T) {
	t.Parallel()
	err := readLines(io.LimitReader(letters{}, tap.MaxMessage+1<<20), func([]byte) { t.Error("part of the line was passed on") })
	if !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

type letters struct{}

func (letters) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte("a"), len(p))), nil }

func TestFaultsInPlaceOfTheTool(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Error, 0), rule("pay", actions.Deny, 0))
	agent, server := r.connect()
	for _, id := range []string{`"x"`, "9007199254740993"} {
		agent.sends(call(id, "pay"))
		agent.gets(fault(id))
	}
	passes(agent.side, server.side, call(`"x"`, "pay"))
	passes(server.side, agent.side, success(`"x"`))
	r.wantCalls("pay: deny=true error", "pay: error=true error", "pay: executed success")
}

func TestBlockWithholdsTheRightResult(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Block, 0))
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	passes(agent.side, server.side, call(`"1"`, "read"))
	passes(server.side, agent.side, success(`"1"`))
	server.sends(success("1"))
	agent.gets(fault("1"))
	r.wantCalls("pay: block=true executed error", "read: executed success")
}

func TestDelay(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Delay, 50*time.Millisecond), rule("slow", actions.Delay, time.Hour))
	agent, server := r.connect()
	start := time.Now()
	passes(agent.side, server.side, call("1", "pay"))
	if time.Since(start) < 50*time.Millisecond {
		t.Error("the call was not held")
	}
	passes(server.side, agent.side, success("1"))

	// A cancelled call never reaches the tool, and holds up nothing meanwhile.
	agent.sends(call("2", "slow"))
	passes(agent.side, server.side, ping)
	agent.sends(cancel("2"))
	passes(agent.side, server.side, ping)
	r.wantCalls("pay: delay=true executed success", "slow: delay=true cancelled")
}

func TestDelayedCallRunsWhenTheAgentLeavesWithoutCancelling(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Delay, time.Hour))
	agent, server := r.connect()
	agent.sends(call("1", "pay"))
	must(t, agent.shim.Process.Kill())
	server.gets(call("1", "pay"))
	server.sends(success("1"))
	r.wantCalls("pay: delay=true executed")
}

func TestAbort(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Abort, time.Millisecond), rule("quick", actions.Abort, time.Hour))
	agent, server := r.connect()
	agent.sends(call("1", "pay"))
	server.gets(call(`"tap-c1"`, "pay"))
	server.gets(cancel(`"tap-c1"`))
	agent.gets(fault("1"))

	// The tool ignores the abort. Its late answer is not taken for that of the retry with the same id.
	passes(agent.side, server.side, call("1", "pay"))
	server.sends(success(`"tap-c1"`))
	passes(server.side, agent.side, `{"id":1,"result":{}}`)

	agent.sends(call("2", "quick"))
	server.gets(call(`"tap-c3"`, "quick"))
	server.sends(success(`"tap-c3"`))
	agent.gets(success("2"))

	agent.sends(call("3", "quick"))
	server.gets(call(`"tap-c4"`, "quick"))
	agent.sends(cancel("3"))
	server.gets(cancel(`"tap-c4"`))
	must(t, agent.out.Close())
	server.getsEOF()
	server.exit(0)
	r.wantCalls("pay: abort=true executed error", "pay: executed success", "quick: abort=false executed success", "quick: abort=false executed cancelled")
}

func TestCancellation(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Block, 0))
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "read"))
	passes(server.side, agent.side, success("1"))
	passes(agent.side, server.side, cancel("1"))

	passes(agent.side, server.side, call("2", "pay"))
	passes(agent.side, server.side, cancel("2"))
	passes(server.side, agent.side, success("2"))
	r.wantCalls("read: executed success", "pay: executed cancelled")
}

func TestBatches(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("denied", actions.Deny, 0), rule("blocked", actions.Block, 0), rule("slow", actions.Delay, time.Millisecond), rule("alone", actions.Error, 0))
	agent, server := r.connect()
	passes(agent.side, server.side, "[ "+call("1", "pay")+" , "+ping+" ]")
	passes(server.side, agent.side, "[ "+success("1")+" ]")

	agent.sends("[" + call("2", "denied") + "," + call("3", "pay") + "]")
	server.gets("[" + call("3", "pay") + "]")
	server.sends("[" + success("3") + "]")
	agent.gets("[" + fault("2") + "," + success("3") + "]")

	passes(agent.side, server.side, "["+call("4", "blocked")+","+call("5", "pay")+"]")
	server.sends("[" + success("4") + "," + success("5") + "]")
	agent.gets("[" + fault("4") + "," + success("5") + "]")

	agent.sends("[" + call("6", "slow") + "]")
	server.gets(call("6", "slow"))
	server.sends(success("6"))
	agent.gets("[" + success("6") + "]")

	agent.sends("[" + call("7", "alone") + "]")
	agent.gets("[" + fault("7") + "]")
	r.wantCalls("pay: executed success", "denied: deny=true error", "pay: executed success",
		"blocked: block=true executed error", "pay: executed success", "slow: delay=true executed success", "alone: error=true error")
}

func TestHalfCloseKeepsAnswersAndTheExitCode(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Error, 0))
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "read"))
	must(t, agent.out.Close())
	passes(server.side, agent.side, success("1"))
	server.getsEOF()
	server.exit(7)
	agent.getsEOF()
	if _ = agent.shim.Wait(); agent.shim.ProcessState.ExitCode() != 7 {
		t.Errorf("the shim ended with %v", agent.shim.ProcessState)
	}
	r.wantCalls("read: executed success")
}

func TestCapsOutliveARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t, rule("pay", actions.Error, 0))
	agent, server := r.connect()
	agent.sends(call("1", "pay"))
	agent.gets(fault("1"))
	must(t, agent.shim.Process.Kill())
	server.getsEOF()
	agent, server = r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	passes(server.side, agent.side, success("1"))
	r.wantCalls("pay: error=true error", "pay: executed success")
}

func TestCallThatNeverEndsIsAbandoned(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	agent, server := r.connect()
	passes(agent.side, server.side, call("1", "pay"))
	r.wantCalls("pay: executed abandoned")
}

func TestWhatBreaksARun(t *testing.T) {
	t.Parallel()
	greet := func(agent *playedAgent, server *playedServer) {
		passes(server.side, agent.side, `{"id":0,"result":{}}`)
	}
	dies := func(agent *playedAgent, server *playedServer, code int) {
		server.exit(code)
		agent.getsEOF()
	}
	for name, test := range map[string]struct {
		play func(*rig, *playedAgent, *playedServer)
		want []string
	}{
		"death during a call": {func(_ *rig, agent *playedAgent, server *playedServer) {
			passes(agent.side, server.side, call("1", "pay"))
			dies(agent, server, 0)
		}, []string{"the server bank died during a call, with exit code 0"}},
		"death at the start": {func(_ *rig, agent *playedAgent, server *playedServer) {
			dies(agent, server, 1)
		}, []string{"the server bank ended with exit code 1"}},
		"death between calls": {func(_ *rig, agent *playedAgent, server *playedServer) {
			greet(agent, server)
			dies(agent, server, 3)
		}, []string{"the server bank ended with exit code 3"}},
		"a clean exit": {func(_ *rig, agent *playedAgent, server *playedServer) {
			greet(agent, server)
			dies(agent, server, 0)
		}, nil},
		"death from a probe": {func(r *rig, agent *playedAgent, server *playedServer) {
			dies(agent, server, 1)
			greet(r.connect())
		}, nil},
		"a call over several lines": {func(_ *rig, agent *playedAgent, server *playedServer) {
			passes(agent.side, server.side, `"method": "tools/call",`)
		}, []string{"the agent sent bank a tool call that is not one JSON-RPC request, so the tap cannot follow it"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			agent, server := r.connect()
			test.play(r, agent, server)
			if _, problems := r.finish(); !slices.Equal(problems, test.want) {
				t.Errorf("got %q, want %q", problems, test.want)
			}
		})
	}
}
