package mcptap

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
)

// A request is one request of the agent. For a tool call it is the tap.Port.
type request struct {
	*conversation
	via link
	// batch is nil for a request that came alone.
	batch *batch
	// message is dropped once it has been sent on.
	message message
	// id is as the agent wrote it, and key is its idKey.
	id, key, method string
	// task is the one that a tasks/ request is about.
	task *task

	tool      string
	wantsTask bool
	call      *tap.Call
	// alias is the id that the server knows a call by, if that is another one.
	alias string
	// fault is the one that the agent was given.
	fault atomic.Pointer[actions.Rule]
	// interim is set once the server has answered with a task or a request for input. The call lives on without this request.
	interim atomic.Bool
	// withheld is set for a request that would have brought the result of a task.
	withheld atomic.Bool
	// handling lasts while the server's answer is dealt with.
	handling sync.WaitGroup

	// serverKey is guarded by the lock of pending.
	serverKey string
}

func (r *request) begin() {
	params := r.message.params
	r.method = strings.Clone(r.message.method.Str)
	if r.method == "tools/call" {
		r.tool, r.wantsTask = strings.Clone(field(params, "name").String()), field(params, "task").IsObject()
		adopt := func(call *tap.Call) {
			r.call = call
			r.pending.await(r)
		}
		if call := r.continued(r.tool, params); call == nil || !call.Resume(r, adopt) {
			r.session.Begin(tap.Request{Server: r.name, Tool: r.tool, Arguments: bytesOf(field(params, "arguments"))}, r, adopt)
		}
		return
	}
	if strings.HasPrefix(r.method, "tasks/") {
		r.task = r.taskOf(params)
	}
	if r.task != nil && r.task.refusal != nil {
		_ = r.batch.outletFor(r, r.via).toAgent(r.task.answerAsServer(r.method, r.id))
		return
	}
	if r.task != nil && r.method == "tasks/cancel" {
		r.task.cancel()
	}
	r.pending.await(r)
	_ = r.Forward()
}

func (r *request) Forward() error {
	frame, serverKey := r.message.raw, r.key
	if r.call != nil && r.call.Interruptible() {
		// After an abort the agent may use the id again, and a late answer must not be taken for the new one's.
		name := "tap-" + r.call.ID()
		r.alias, serverKey = strconv.Quote(name), `"`+name
		frame = r.message.replacing(r.message.id, []byte(r.alias))
	}
	r.message = message{}
	r.pending.expect(r, serverKey)
	return r.batch.toServer(r.via, frame)
}

func (r *request) Interrupt() error {
	if r.via.withhold() != nil {
		return errors.New("the response to the call had ended, as a server may do with a stream that can be resumed, so the agent could not be told")
	}
	r.via.interrupt(r.alias)
	return nil
}

func (r *request) Holds() bool { return r.batch.holds(r) }

func (r *request) Inject(rule *actions.Rule) error {
	err := r.inject(rule, r.tool, r.id, carrier{with: func(result []byte) []byte {
		if r.wantsTask {
			result = r.failedTask(r.call, rule)
		}
		return response(r.id, result)
	}}, r.batch.outletFor(r, r.via))
	if err == nil {
		r.fault.Store(rule)
		if r.message = (message{}); rule.Effect().Reply != actions.Silence {
			r.pending.dismiss(r)
		}
	}
	return err
}

// cancel notes that the agent gave up on the request, and reports whether the server has to be told.
func (r *request) cancel() bool {
	r.pending.dismiss(r)
	defer r.batch.skip(r)
	if r.withheld.Load() {
		r.task.call.Cancel()
	}
	return r.call == nil || r.interim.Load() || r.call.Cancel()
}

func (r *request) answered(m *message, out outlet) {
	switch {
	case r.call != nil:
		r.toolAnswered(m, out)
	case r.task != nil && r.method == "tasks/result":
		r.task.concluded(m, m.answer, pollOutlet{out, r})
	case r.task != nil:
		r.task.reported(m, m.result, pollOutlet{out, r})
	default:
		if r.method == "tools/list" {
			r.listed(m.result)
		}
		_ = out.toAgent(m.raw)
	}
}

func (r *request) toolAnswered(m *message, out outlet) {
	if id := taskHandle(m.answer, r.wantsTask); id != "" {
		r.addTask(&task{id: id, tool: r.tool, call: r.call, origin: r})
	} else if m.resultType == "input_required" {
		r.pause(r.call, r.tool, m.result)
	} else {
		r.call.Ran(m.forCall(func() error { return r.deliver(m, out) }, func(rule *actions.Rule) error {
			if rule.Effect().Reply == actions.Silence {
				r.pending.await(r)
			}
			err := r.replace(rule, m, out)
			if err == nil {
				r.fault.Store(rule)
			}
			return err
		}))
		return
	}
	if r.interim.Store(true); r.call.Acknowledged() {
		_ = r.deliver(m, out)
	}
}

// answeredAgain treats a repeated answer as the first was treated.
func (r *request) answeredAgain(m *message, out outlet) {
	r.handling.Wait()
	if r.call == nil {
		r.answered(m, out)
	} else if rule := r.fault.Load(); rule != nil {
		_ = r.replace(rule, m, out)
	} else {
		_ = r.deliver(m, out)
	}
}

func (r *request) deliver(m *message, out outlet) error {
	if r.alias != "" {
		return out.toAgent(m.replacing(m.id, []byte(r.id)))
	}
	return out.toAgent(m.raw)
}

func (r *request) replace(rule *actions.Rule, m *message, out outlet) error {
	return r.inject(rule, r.tool, r.id, carrier{m.result, func(result []byte) []byte { return response(r.id, result) }}, out)
}
