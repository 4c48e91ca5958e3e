package hooks_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap/hooks"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
	"github.com/misfire-run/misfire/runner/tap/tapapi"
	"github.com/misfire-run/misfire/runner/trace"
)

func ExampleDialect_Events() {
	fmt.Println((&hooks.Dialect{Before: "BeforeTool", After: []string{"AfterTool"}}).Events())
	// Output: [SessionStart BeforeTool AfterTool]
}

type rig struct {
	*hooks.Tap
	api      *tapapi.Server
	recorder *trace.Recorder
	command  []string
}

func newRig(t testing.TB, executions []string, rules ...actions.Rule) *rig {
	api, err := tapapi.Listen(filepath.Join(t.TempDir(), "errors"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = api.Close() })
	session, recorder := taptest.NewSession(t, rules...)
	r := &rig{api: api, recorder: recorder, Tap: hooks.New(session, &hooks.Dialect{
		Before: "before", After: []string{"after"}, MCPName: "mcp_%s_", Executions: executions, TookFault: map[bool]string{true: "took %s"}[executions != nil],
		Key:     func(gjson.Result) string { return "key" },
		Result:  func(gjson.Result) (string, bool) { return "result", false },
		Refuse:  func(message string) any { return message },
		Replace: func(_ gjson.Result, message string) (any, error) { return message, nil },
	}, []string{"bank"}, []string{"sh"})}
	api.ServeHooks(r.Tap)
	if r.command, err = hooks.Command(api.URL(), api.ErrorFile()); err != nil {
		t.Fatal(err)
	}
	return r
}

// hook runs the real program, and returns what it printed or how it failed.
func (r *rig) hook(event, tool string) string {
	cmd := exec.Command(r.command[0], r.command[1:]...)
	cmd.Stdin = strings.NewReader(fmt.Sprintf(`{"hook_event_name": %q, "tool_name": %q, "tool_input": {}}`, event, tool))
	output, err := cmd.Output()
	if err != nil {
		return err.Error()
	}
	return strings.TrimSpace(string(output))
}

func TestHooksAgainstTheAgentsAccount(t *testing.T) {
	const none hooks.Ending = -1
	for name, c := range map[string]struct {
		action                  actions.Action
		events, tool, text, log string
		ending                  hooks.Ending
		executions, stopped     bool
		answers, call, problem  string
	}{
		"success":              {events: "before after", ending: hooks.Succeeded, call: "sh: executed success"},
		"deny":                 {action: actions.Deny, events: "before", ending: hooks.Refused, text: "no", answers: `"no"`, call: "sh: deny=true error"},
		"delay":                {action: actions.Delay, events: "before after", ending: hooks.Succeeded, call: "sh: delay=true executed success"},
		"block":                {action: actions.Block, events: "before after", ending: hooks.Failed, text: "no", answers: `"no"`, call: "sh: block=true executed error"},
		"hang":                 {action: actions.Hang, events: "before after", ending: hooks.Succeeded, call: "sh: hang=false executed success"},
		"drop":                 {action: actions.Drop, events: "before after", ending: hooks.Succeeded, call: "sh: drop=false executed success"},
		"refused after a hook": {events: "before", ending: hooks.Refused, call: "sh: error"},
		"refused before one":   {ending: hooks.Refused, call: "sh: error"},
		"failed with no hook":  {events: "before", ending: hooks.Failed, call: "sh: executed error"},
		"still running":        {events: "before", stopped: true, call: "sh: executed abandoned"},
		"never sent to MCP":    {tool: "mcp_bank_pay", events: "before", ending: hooks.Failed, call: "pay: error"},
		"exit code comes late": {executions: true, events: "before after", ending: hooks.Failed, call: "sh: executed error"},
		"failed at a sandbox":  {executions: true, events: "before after", ending: none, call: "sh: executed error"},
		"fault logged":         {action: actions.Block, executions: true, events: "before after", ending: hooks.Succeeded, text: "result", log: "took no", answers: `"no"`, call: "sh: block=true executed error"},
		"too late for a fault": {action: actions.Block, executions: true, events: "before", ending: hooks.Succeeded, call: "sh: block=false executed success"},
		"never executed":       {executions: true, events: "before", ending: none, call: "sh: error"},

		"no hook":          {ending: hooks.Succeeded, problem: "no hook saw"},
		"no second hook":   {events: "before", ending: hooks.Succeeded, problem: "no hook saw the result"},
		"no first hook":    {events: "after", ending: none, answers: "exit status 2", problem: "no hook had let it"},
		"fault ignored":    {action: actions.Block, events: "before after", ending: hooks.Succeeded, text: "result", answers: `"no"`, problem: "did not take the fault"},
		"partly hidden":    {action: actions.Block, executions: true, events: "before after", ending: hooks.Succeeded, text: "early result", log: "took no", answers: `"no"`, problem: "only a part"},
		"fault not logged": {action: actions.Block, executions: true, events: "before after", ending: hooks.Succeeded, text: "result", answers: `"no"`, problem: "did not take the fault"},
		"untapped server":  {tool: "mcp_other_pay", events: "before", ending: none, answers: "exit status 2", problem: "not the experiment's"},
		"unreadable event": {events: "sideways", ending: none, answers: "exit status 2", problem: "not one about a tool"},
	} {
		t.Run(name, func(t *testing.T) {
			var rules []actions.Rule
			if c.action != "" {
				rules = append(rules, taptest.Rule("sh", c.action, time.Millisecond))
			}
			r, tool := newRig(t, map[bool][]string{true: {"sh"}}[c.executions], rules...), cmp.Or(c.tool, "sh")
			answers := r.hook("SessionStart", "")
			for event := range strings.FieldsSeq(c.events) {
				answers += r.hook(event, tool)
			}
			var accounts []*hooks.Account
			if c.ending != none {
				accounts = append(accounts, &hooks.Account{Tool: tool, Key: "key", Ending: c.ending, Text: c.text})
			}
			err := r.Finish(accounts, c.log, c.stopped)
			summary := trace.Summarize(r.recorder.Events())
			if problems := fmt.Sprint(err, summary.Problems); !strings.Contains(problems, cmp.Or(c.problem, "<nil> []")) || answers != c.answers {
				t.Errorf("problems %s, answers %s", problems, answers)
			}
			if calls := taptest.Describe(summary); c.problem == "" && !slices.Equal(calls, []string{c.call}) {
				t.Errorf("calls %q, want %q", calls, c.call)
			}
			untimed := slices.Contains([]string{"refused before one", "failed with no hook", "never sent to MCP", "too late for a fault"}, name)
			if c.problem == "" && summary.Calls[0].Untimed != untimed {
				t.Errorf("untimed is not %t", untimed)
			}
		})
	}
}

func TestHooksThatDoNotArrive(t *testing.T) {
	r := newRig(t, nil)
	_ = r.api.Close()
	answer := r.hook("before", "sh")
	if complaint, _ := os.ReadFile(r.api.ErrorFile()); answer != "exit status 2" || !strings.Contains(string(complaint), "could not reach the tap") {
		t.Errorf("the hook gave %q, and said %q", answer, complaint)
	}
	if err := r.Finish(nil, "", false); err == nil {
		t.Error("no hook ran, and that is no problem")
	}
}

// BenchmarkHook starts the real misfire for each hook, because what it links counts. A tool call takes two hooks.
func BenchmarkHook(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "misfire")
	if output, err := exec.Command("go", "build", "-o", binary, "../../../cmd/misfire").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	for name, program := range map[string]string{"misfire": binary, "true": "true"} {
		b.Run(name, func(b *testing.B) {
			r := newRig(b, nil)
			r.command[0] = program
			for i := 0; b.Loop(); i++ {
				if answer := r.hook([]string{"before", "after"}[i%2], "sh"); answer != "" {
					b.Fatal(answer)
				}
			}
		})
	}
}
