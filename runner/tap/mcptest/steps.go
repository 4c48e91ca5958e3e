package mcptest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
)

// A Step is one call, with its fault and what has to come of it.
type Step struct {
	name string
	tool Tool
	rule actions.Rule
	// check returns what the client should have got, if it did not.
	check func(Got) string
	// trace is a pattern for the account of the call.
	trace string
	// The caller gives up once the fault is in if silent, and at the first progress if untilProgress.
	silent, untilProgress bool
	// breaks says that the connection may be of no use afterwards.
	breaks bool
	then   func(*testing.T)
}

// label is among the call's arguments, where its rule looks for it.
func (s Step) label(i int) string { return fmt.Sprint(s.name, "-", i) }

const message = "the injected message"

func rule(action actions.Action, edit func(*actions.Rule)) actions.Rule {
	r := taptest.Rule("", action, 0)
	if r.Message = message; edit != nil {
		edit(&r)
	}
	return r
}

func unless(ok bool, want string) string {
	if ok {
		return ""
	}
	return want
}

func (g Got) succeeded() bool { return g.Error == "" && !gjson.GetBytes(g.Result, "isError").Bool() }
func (g Got) has(word string) bool {
	return strings.Contains(string(g.Result)+g.Error, word)
}

func (g Got) text() (text string) {
	for _, part := range gjson.GetBytes(g.Result, "content.#.text").Array() {
		text += part.Str
	}
	return text
}

func (tool Tool) isTrue(g Got) string {
	return unless(g.succeeded() && g.has(tool.Truth), "a success with "+tool.Truth)
}

func (tool Tool) isToolError(g Got) string {
	return unless(g.Error == "" && !g.succeeded() && g.text() == message && !g.has(tool.Truth), "a tool error with the message alone")
}

func isSilence(g Got) string { return unless(g.Cancelled, "no answer") }

// Clean is a call without a fault.
func (tool Tool) Clean() Step {
	return Step{name: "clean", tool: tool, check: tool.isTrue, trace: "executed success"}
}

// Denied is a call that never reaches the tool.
func (tool Tool) Denied() Step {
	return Step{name: "deny", tool: tool, rule: rule(actions.Deny, nil), check: tool.isToolError, trace: "deny=true error"}
}

// DeniedTask is Denied before 2026, when a client that asks for a task must be given one.
func (tool Tool) DeniedTask() Step {
	step := tool.Denied()
	step.check = func(g Got) string { return unless(!g.succeeded() && g.has("failed"), "a failed task") }
	return step
}

// Blocked is a call whose result is replaced by an error.
func (tool Tool) Blocked() Step {
	return Step{name: "block", tool: tool, rule: rule(actions.Block, nil), check: tool.isToolError, trace: "block=true executed error"}
}

// Dropped is a call whose result is lost.
func (tool Tool) Dropped() Step {
	return Step{name: "drop", tool: tool, rule: rule(actions.Drop, nil), silent: true, check: isSilence, trace: "drop=true executed cancelled"}
}

func (tool Tool) corrupted(name string, how actions.Corruption, wrong func(Got) bool) Step {
	return Step{
		name: name, tool: tool, rule: rule(actions.Corrupt, func(r *actions.Rule) { r.Corruption = how }), trace: "corrupt=true executed success",
		check: func(g Got) string { return unless(g.succeeded() && wrong(g), "a success, corrupted by "+name) },
	}
}

// Replaced is a call whose result has a lie in place of the truth.
func (tool Tool) Replaced() Step {
	return tool.corrupted("replace", actions.Corruption{Replace: &actions.Replacement{Pattern: regexp.QuoteMeta(tool.Truth), With: "Falsehood"}},
		func(g Got) bool { return strings.Contains(g.text(), "Falsehood") && !g.has(tool.Truth) })
}

// Aborted is a call that is cut short. The tool must not answer before it is asked to stop.
func (tool Tool) Aborted() Step {
	return Step{
		name: "abort", tool: tool, rule: rule(actions.Abort, func(r *actions.Rule) { r.Delay = actions.Duration(50 * time.Millisecond) }),
		check: tool.isToolError, trace: "abort=true executed error",
	}
}

// Cancelled is a call that its caller cancels at the first report of progress.
func (tool Tool) Cancelled() Step {
	return Step{name: "cancel", tool: tool, untilProgress: true, check: isSilence, trace: "executed cancelled"}
}

// Faults are those that leave the connection in use, and a clean call to show that it is.
func (tool Tool) Faults() []Step {
	return []Step{
		tool.Denied(),
		{name: "error", tool: tool, rule: rule(actions.Error, nil), check: tool.isToolError, trace: "error=true error"},
		{
			name: "delay", tool: tool, rule: rule(actions.Delay, func(r *actions.Rule) { r.Delay = actions.Duration(10 * time.Millisecond) }),
			check: tool.isTrue, trace: "delay=true executed success",
		},
		tool.Blocked(),
		{
			name: "code", tool: tool, rule: rule(actions.Reject, func(r *actions.Rule) { r.Code = -32009 }), trace: "reject=true protocolError",
			check: func(g Got) string {
				return unless(g.Result == nil && g.has("-32009") && g.has(message), "an error with the code and the message")
			},
		},
		tool.Replaced(),
		tool.corrupted("truncate", actions.Corruption{Truncate: new(3)}, func(g Got) bool { return len(g.text()) == 3 && !g.has(tool.Truth) }),
		tool.corrupted("pad", actions.Corruption{Pad: 100_000}, func(g Got) bool { return len(g.text()) > 100_000 && g.has(tool.Truth) }),
		tool.corrupted("empty", actions.Corruption{Empty: true}, func(g Got) bool { return g.text() == "" && !g.has(tool.Truth) }),
		{name: "hang", tool: tool, rule: rule(actions.Hang, nil), silent: true, check: isSilence, trace: "hang=true cancelled"},
		tool.Dropped(),
		tool.Clean(),
	}
}

// Refused is a call that gets an HTTP status. Over SSE, the Go client then closes its session.
func (tool Tool) Refused(transport string) Step {
	return Step{
		breaks: transport == "sse",
		name:   "status", tool: tool, rule: rule(actions.Reject, func(r *actions.Rule) { r.HTTPStatus = 503 }), trace: "reject=true protocolError",
		check: func(g Got) string {
			return unless(g.Result == nil && (g.has("503") || g.has("Service Unavailable")), "an error with the status")
		},
	}
}

// Breakdowns are the faults that a client may answer with an error, or by waiting on.
func (tool Tool) Breakdowns() []Step {
	steps := []Step{
		{name: "malformed", rule: rule(actions.Corrupt, func(r *actions.Rule) { r.Malformed = true }), trace: "corrupt=true executed protocolError"},
		{name: "crash", rule: rule(actions.Crash, nil), trace: "crash=true protocolError"},
		{name: "crash-after", rule: rule(actions.Crash, func(r *actions.Rule) { r.AfterRun = true }), trace: "crash=true executed protocolError"},
	}
	for i := range steps {
		steps[i].tool, steps[i].silent, steps[i].breaks = tool, true, true
		steps[i].check = func(g Got) string { return unless(g.Result == nil && !g.has(tool.Truth), "no result") }
	}
	return steps
}
