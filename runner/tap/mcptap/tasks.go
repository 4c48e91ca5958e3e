package mcptap

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
)

// A task is a call that was answered with a handle. Its outcome comes through
// tasks/result or, since 2026, inside tasks/get and notifications/tasks.
type task struct {
	server   *server
	id, tool string
	call     *tap.Call
	// origin is the request that made the task. It is nil for a refusal.
	origin *request
	// cancelled is set once the agent has asked for that.
	cancelled atomic.Bool
	// refusal is set for a task of the tap's own making, which the server has never heard of.
	refusal *actions.Rule
	created time.Time

	mu sync.Mutex
	// fault has taken the place of the result, and does so however often that is asked for.
	fault     *actions.Rule
	completed bool
}

// taskHandle returns the id of the task that a result announces, or "".
func taskHandle(a answer, asked bool) string {
	switch {
	case a.resultType == "task":
		return strings.Clone(field(a.result, "taskId").Str)
	case asked:
		return strings.Clone(field(field(a.result, "task"), "taskId").Str)
	}
	return ""
}

func (s *server) addTask(t *task) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t.server = s
	s.tasks[t.id] = t
}

func (s *server) taskOf(params gjson.Result) *task {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tasks[field(params, "taskId").Str]
}

// failedTask returns the handle of a task that has failed with the rule's message.
// A client that asked for a task accepts no plain result.
func (s *server) failedTask(call *tap.Call, rule *actions.Rule) []byte {
	t := &task{id: "tap-" + call.ID(), call: call, refusal: rule, created: time.Now().UTC()}
	s.addTask(t)
	return fmt.Appendf(nil, `{"task":%s}`, t.failedStatus())
}

func (t *task) failedStatus() []byte {
	return fmt.Appendf(nil, `{"taskId":%s,"status":"failed","statusMessage":%s,"createdAt":%[3]q,"lastUpdatedAt":%[3]q,"ttl":null,"pollInterval":1}`,
		quote(t.id), quote(t.refusal.Message), t.created.Format(time.RFC3339))
}

func (t *task) answerAsServer(method, id string) []byte {
	switch method {
	case "tasks/get":
		return response(id, t.failedStatus())
	case "tasks/result":
		return response(id, toolError(t.refusal.Message))
	default:
		return protocolError(id, invalidParams, "The task has already failed.")
	}
}

// cancel has the call watched like any other that was cancelled. A server reports
// the task as cancelled at once, whether or not its tool stops.
func (t *task) cancel() {
	if t.call.Cancel() && !t.cancelled.Swap(true) {
		t.origin.pending.expect(t.origin, "task "+t.id)
	}
}

// reported takes a message that holds the task's status.
func (t *task) reported(m *message, status gjson.Result, out outlet) {
	outcome := answer{failure: field(status, "error")}
	outcome.takeResult(field(status, "result").Raw)
	state := field(status, "status").Str
	switch {
	case outcome.result.IsObject() || state == "failed":
		t.concluded(m, outcome, out)
		return
	case state == "cancelled" && !t.cancelled.Load():
		t.call.Lose("the server cancelled the task")
	case state == "completed":
		t.mu.Lock()
		t.completed = true
		t.mu.Unlock()
	}
	_ = out.toAgent(m.raw)
}

// concluded takes a message that holds the task's outcome.
func (t *task) concluded(m *message, outcome answer, out outlet) {
	t.mu.Lock()
	defer t.mu.Unlock()
	deliver := func() error { return out.toAgent(m.raw) }
	replace := func(rule *actions.Rule) error {
		with := func(result []byte) []byte { return m.replacing(outcome.result, result) }
		return t.server.inject(rule, t.tool, m.id.Raw, carrier{outcome.result, with}, out)
	}
	switch {
	case t.fault != nil && outcome.result.Exists():
		_ = replace(t.fault)
	case t.call.Over():
		_ = deliver()
	default:
		t.call.Ran(outcome.forCall(deliver, func(rule *actions.Rule) (err error) {
			if err = replace(rule); err == nil {
				t.fault = rule
			}
			return err
		}))
	}
}

// faultGiven returns the fault that has taken the place of the result, or nil.
func (t *task) faultGiven() *actions.Rule {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.fault
}

// A pollOutlet answers a request about a task. If that gets no answer, to cancel it is to give up on the call.
type pollOutlet struct {
	outlet
	request *request
}

func (o pollOutlet) withhold() error {
	if !o.request.withheld.Swap(true) {
		o.request.pending.await(o.request)
	}
	return o.outlet.withhold()
}

func (t *task) abandon() {
	if t.completed {
		t.call.Lose("the agent never asked for the task's result")
	} else {
		t.call.Abandon("the task was not seen to end", false)
	}
}
