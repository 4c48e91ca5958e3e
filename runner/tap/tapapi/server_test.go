package tapapi

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
	"github.com/misfire-run/misfire/runner/trace"
)

type client struct {
	*testing.T
	server   *Server
	session  *tap.Session
	recorder *trace.Recorder
}

func newClient(t *testing.T, rules ...actions.Rule) *client {
	t.Parallel()
	server, err := Listen(filepath.Join(t.TempDir(), "errors"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	c := &client{T: t, server: server}
	c.session, c.recorder = taptest.NewSession(t, rules...)
	server.Attach(c.session, []string{"bank"})
	return c
}

// open sends a request in the background, and returns the lines of its response.
func (c *client) open(ctx context.Context, path, body string) <-chan string {
	lines := make(chan string, 4)
	go func() {
		defer close(lines)
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, c.server.URL()+path, strings.NewReader(body))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return
		}
		defer response.Body.Close()
		for scanner := bufio.NewScanner(response.Body); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return lines
}

func (c *client) hears(lines <-chan string, want ...string) {
	c.Helper()
	for _, line := range want {
		if got := <-lines; got != line {
			c.Fatalf("got %q, want %q", got, line)
		}
	}
}

func (c *client) post(path, body, want string) {
	c.Helper()
	c.hears(c.open(c.Context(), path, body), want, "")
}

func (c *client) await(kind trace.Kind) {
	for !slices.ContainsFunc(c.recorder.Events(), func(e trace.Event) bool { return e.Kind == kind }) {
		time.Sleep(time.Millisecond)
	}
}

func (c *client) wantTrace(want ...string) {
	c.Helper()
	c.server.Detach()
	summary := trace.Summarize(c.recorder.Events())
	if got := append(taptest.Describe(summary), summary.Problems...); !slices.Equal(got, want) {
		c.Errorf("the trace has %q, want %q", got, want)
	}
}

func next(word string) string { return `{"next":"` + word + `"}` }

func fails(action string) string { return `{"next":"fail","action":"` + action + `","message":"no"}` }

const watched = `{"next":"run","watch":true}`

func TestInstantFaults(t *testing.T) {
	c := newClient(t, taptest.Rule("pay", actions.Deny, 0), taptest.Rule("pay", actions.Error, 0), taptest.Rule("pay", actions.Block, 0))
	c.post("/call", `{"id":"1","tool":"pay"}`, fails("deny"))
	c.post("/call", `{"id":"2","tool":"pay"}`, fails("error"))
	c.post("/call", `{"id":"3","tool":"pay"}`, next("run"))
	c.post("/call", `{"id":"4","tool":"read","parent":"3"}`, next("run"))
	c.post("/result", `{"id":"4","error":true}`, next("deliver"))
	c.post("/result", `{"id":"3","text":"paid"}`, fails("block"))
	c.post("/call", `{"id":"5","tool":"pay"}`, next("run"))
	c.wantTrace("pay: deny=true error", "pay: error=true error", "pay: block=true executed error", "read: nested executed error", "pay: executed abandoned")
}

func TestStagedCalls(t *testing.T) {
	c := newClient(t, taptest.Rule("pay", actions.Deny, 0), taptest.Rule("pay", actions.Error, 0))
	c.post("/call", `{"id":"1","tool":"pay","staged":true}`, fails("deny"))
	c.post("/call", `{"id":"2","tool":"pay","staged":true}`, next("continue"))
	c.post("/result", `{"id":"2","error":true}`, next("deliver"))
	c.post("/call", `{"id":"3","tool":"pay","staged":true}`, next("continue"))
	c.post("/execute", `{"id":"3"}`, fails("error"))
	c.wantTrace("pay: deny=true error", "pay: error", "pay: error=true error")
}

func TestCancellingEndsADelay(t *testing.T) {
	c := newClient(t, taptest.Rule("pay", actions.Delay, time.Hour))
	waiting := c.open(t.Context(), "/call", `{"id":"1","tool":"pay"}`)
	c.await(trace.Decided)
	c.post("/cancel", `{"id":"1"}`, next("cancelled"))
	c.hears(waiting, next("cancelled"), "")
	c.post("/cancel", `{"id":"2"}`, next("cancelled"))
	c.post("/call", `{"id":"2","tool":"pay"}`, next("cancelled"))
	c.wantTrace("pay: delay=true cancelled", "pay: cancelled")
}

func TestAbort(t *testing.T) {
	c := newClient(t, taptest.Rule("pay", actions.Abort, time.Millisecond), taptest.Rule("shell", actions.Abort, time.Millisecond), taptest.Rule("quick", actions.Abort, time.Hour))
	c.hears(c.open(t.Context(), "/call", `{"id":"1","tool":"pay"}`), watched, next("stop"), fails("abort"), "")
	c.post("/result", `{"id":"1"}`, fails("abort"))

	shell := c.open(t.Context(), "/call", `{"id":"2","tool":"shell","cooperative":true}`)
	c.hears(shell, watched, next("stop"))
	c.post("/result", `{"id":"2","error":true}`, fails("abort"))
	c.hears(shell, fails("abort"), "")

	quick := c.open(t.Context(), "/call", `{"id":"3","tool":"quick"}`)
	c.hears(quick, watched)
	c.post("/result", `{"id":"3"}`, next("deliver"))
	c.hears(quick, next("deliver"), "")
	c.wantTrace("pay: abort=true executed error", "shell: abort=true executed error", "quick: abort=false executed success")
}

type idlePort struct{ tap.Port }

func (idlePort) Forward() error { return nil }

func TestACallThatTwoTapsSeeIsOneCall(t *testing.T) {
	c := newClient(t)
	c.post("/call", `{"id":"1","tool":"run_code"}`, next("run"))
	c.post("/call", `{"id":"2","tool":"mcp__bank__pay_now","parent":"1","arguments":{"a":1}}`, next("run"))
	c.session.Begin(tap.Request{Server: "bank", Tool: "pay.now", Arguments: []byte(`{"a": 1}`)}, idlePort{}, nil).Lose("")
	c.post("/result", `{"id":"2"}`, next("deliver"))
	// The harness refuses this one, so the MCP tap never sees it.
	c.post("/call", `{"id":"3","tool":"mcp__bank__pay","staged":true}`, next("continue"))
	c.post("/result", `{"id":"3","error":true}`, next("deliver"))
	c.post("/result", `{"id":"1"}`, next("deliver"))
	c.wantTrace("run_code: executed success", "pay.now: nested executed", "pay: error")
}

func TestRefusalsBreakTheRun(t *testing.T) {
	c := newClient(t)
	c.post("/call", `{"id":"1","tool":"pay"}`, next("run"))
	c.post("/result", `{"id":"1"}`, next("deliver"))
	want := []string{"pay: executed success"}
	for _, bad := range [][3]string{
		{"/call", `{"id":`, "unexpected EOF"},
		{"/call", `{"tool":"pay"}`, "it has no id"},
		{"/call", `{"id":"2"}`, `call "2": it names no tool`},
		{"/call", `{"id":"1","tool":"pay"}`, `call "1": its id has been used before`},
		{"/execute", `{"id":"1"}`, `call "1": it is not waiting to be executed`},
		{"/result", `{"id":"9"}`, `call "9": it was not told to run`},
		{"/calls", `{}`, "there is no such path"},
	} {
		want = append(want, "the tap API refused a request to "+bad[0]+": "+bad[2])
		c.post(bad[0], bad[1], want[len(want)-1])
	}
	if err := os.WriteFile(c.server.ErrorFile(), []byte("connection refused\nagain\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	c.wantTrace(append(want, "the agent reported an outside failure: connection refused")...)
}

func TestOnlyTheAgentsCallsAtTheRunsAddressAreSeen(t *testing.T) {
	c := newClient(t, taptest.Rule("pay", actions.Deny, 0))
	response, err := http.Post(strings.Replace(c.server.URL(), c.server.token, "guess", 1)+"/call", "", strings.NewReader(`{"id":"1","tool":"pay"}`))
	if err != nil || response.StatusCode != http.StatusNotFound || response.Body.Close() != nil {
		t.Fatal(response, err)
	}
	c.wantTrace()
	c.post("/call", `{"id":"1","tool":"pay"}`, next("run"))
	c.post("/result", `{"id":"1"}`, next("deliver"))
	if events := c.recorder.Events(); len(events) > 0 {
		t.Errorf("the trace has %+v", events)
	}
}

func TestSilenceLastsUntilTheAgentCancels(t *testing.T) {
	c := newClient(t, taptest.Rule("read", actions.Hang, 0), taptest.Rule("pay", actions.Drop, 0))
	hung := c.open(t.Context(), "/call", `{"id":"1","tool":"read"}`)
	c.await(trace.Decided)
	c.post("/call", `{"id":"2","tool":"pay"}`, next("run"))
	dropped := c.open(t.Context(), "/result", `{"id":"2","text":"paid"}`)
	c.await(trace.Ran)
	for id, waiting := range map[string]<-chan string{"1": hung, "2": dropped} {
		want := `{"next":"cancelled","action":"` + map[string]string{"1": "hang", "2": "drop"}[id] + `"}`
		c.post("/cancel", `{"id":"`+id+`"}`, want)
		c.hears(waiting, want, "")
	}
	c.wantTrace("read: hang=true cancelled", "pay: drop=true executed cancelled")
}

func TestCorruptAndWhatCannotBeDelivered(t *testing.T) {
	corrupt := taptest.Rule("read", actions.Corrupt, 0)
	corrupt.Replace = &actions.Replacement{Pattern: "42", With: "17"}
	c := newClient(t, corrupt, taptest.Rule("read", actions.Crash, 0))
	for id, result := range []string{`"text":"41"`, `"text":"42","error":true`, `"text":"42","value":{"n":41}`} {
		c.post("/call", fmt.Sprintf(`{"id":"%d","tool":"read"}`, id), next("run"))
		c.post("/result", fmt.Sprintf(`{"id":"%d",%s}`, id, result), next("deliver"))
	}
	c.post("/call", `{"id":"4","tool":"read"}`, next("run"))
	c.post("/result", `{"id":"4","text":"42","value":{"n":42}}`, `{"next":"replace","action":"corrupt","text":"17","value":{"n":17}}`)
	const missed = "read: crash=false corrupt=false executed "
	c.wantTrace(missed+"success", missed+"error", missed+"success", "read: crash=false corrupt=true executed success")
}

func TestAWrongResultCountsOnceItIsRebuilt(t *testing.T) {
	corrupt := taptest.Rule("read", actions.Corrupt, 0)
	corrupt.Empty = true
	c := newClient(t, corrupt)
	for id, verdict := range []string{next("deliver"), `{"next":"replace","action":"corrupt"}`} {
		c.post("/call", fmt.Sprintf(`{"id":"%d","tool":"read"}`, id), next("run"))
		result := c.open(t.Context(), "/result", fmt.Sprintf(`{"id":"%d","text":"42","value":42,"rebuilds":true}`, id))
		c.hears(result, `{"next":"rebuild","action":"corrupt","text":"","value":0}`)
		c.post("/rebuilt", fmt.Sprintf(`{"id":"%d","error":%t}`, id, id == 0), verdict)
		c.hears(result, verdict, "")
	}
	c.wantTrace("read: corrupt=false executed success", "read: corrupt=true executed success")
}

func TestACancelThatCrossesRunLeavesNothingAtWork(t *testing.T) {
	c := newClient(t)
	c.post("/call", `{"id":"1","tool":"pay"}`, next("run"))
	c.post("/cancel", `{"id":"1"}`, next("cancelled"))
	c.post("/result", `{"id":"1","unstarted":true}`, next("cancelled"))
	c.server.Detach()
	if call := trace.Summarize(c.recorder.Events()).Calls[0]; call.Abandoned || call.Ran != "" || !call.Cancelled {
		t.Errorf("got %+v", call)
	}
}

func TestADiscardedSuccessIsNone(t *testing.T) {
	c := newClient(t, taptest.Rule("pay", actions.Error, 0))
	c.post("/call", `{"id":"1","tool":"pay"}`, fails("error"))
	c.post("/discarded", `{"id":"1"}`, "{}")
	c.post("/call", `{"id":"2","tool":"pay"}`, next("run"))
	c.post("/result", `{"id":"2"}`, next("deliver"))
	c.post("/discarded", `{"id":"2"}`, "{}")
	c.wantTrace("pay: error=true error", "pay: executed error")
}

func TestAToolThatOnlySharesAServersName(t *testing.T) {
	c := newClient(t)
	c.post("/call", `{"id":"1","server":"bank","tool":"cached","staged":true}`, next("continue"))
	c.post("/result", `{"id":"1"}`, next("deliver"))
	c.post("/call", `{"id":"2","server":"bank","tool":"wire"}`, next("run"))
	c.post("/result", `{"id":"2"}`, next("deliver"))
	c.wantTrace("cached: success", "wire: success",
		"wire succeeded without reaching the server bank, so another tool goes by that server's name and was not tapped; rename one of them")
}

func TestAnUnknownFieldIsRefused(t *testing.T) {
	c := newClient(t)
	const refusal = `the tap API refused a request to /call: json: unknown field "args"`
	c.post("/call", `{"id":"1","tool":"pay","args":{}}`, refusal)
	c.wantTrace(refusal)
}

func TestASecondObjectIsRefused(t *testing.T) {
	c := newClient(t)
	const refusal = "the tap API refused a request to /call: more follows its JSON object"
	c.post("/call", `{"id":"1","tool":"pay"} {"id":"2","tool":"pay"}`, refusal)
	c.post("/call", `{"id":"3","tool":"pay"}`+"\r\n", next("run"))
	c.wantTrace("pay: executed abandoned", refusal)
}
