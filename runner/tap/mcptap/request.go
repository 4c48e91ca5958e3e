package mcptap

import (
	"strconv"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
)

// A request is one request of the agent. For a tool call it is the tap.Port.
type request struct {
	conversation *conversation
	via          link
	// batch is nil for a request that came alone.
	batch *batch
	// message is dropped once it has been sent on.
	message message
	// id is as the agent wrote it, and key is its idKey.
	id, key    string
	listsTools bool
	call       *tap.Call
	// alias is the id that the server knows a call by, if that is another one.
	alias string

	// These are guarded by the lock of pending.
	aliasKey        string
	sent, dismissed bool
}

func (r *request) Forward() error {
	frame, aliasKey := r.message.raw, ""
	if r.call != nil && r.call.Interruptible() {
		// After an abort the agent may use the id again, and a late answer must not be taken for the new one's.
		name := "tap-" + r.call.ID()
		r.alias, aliasKey = strconv.Quote(name), `"`+name
		frame = r.message.withID(r.alias)
	}
	r.message = message{}
	r.conversation.pending.expect(r, aliasKey)
	return r.via.toServer(frame)
}

func (r *request) Interrupt() { _ = r.via.toServer(cancellation(r.alias)) }

func (r *request) Inject(rule *actions.Rule) error {
	r.conversation.pending.dismiss(r)
	return r.reply(toolError(r.id, rule.Message), r.via.toAgent)
}

func (r *request) answered(response *message, toAgent func([]byte) error) {
	deliver := func() error {
		if r.alias != "" {
			return r.reply(response.withID(r.id), toAgent)
		}
		return r.reply(response.raw, toAgent)
	}
	if r.call == nil {
		if r.listsTools {
			r.conversation.session.Offer(r.conversation.server, response.listedTools())
		}
		_ = deliver()
		return
	}
	r.call.Ran(tap.Result{
		Outcome: response.outcome(), Raw: bytesOf(response.result), Text: response.text, Deliver: deliver,
		Replace: func(rule *actions.Rule) error { return r.reply(toolError(r.id, rule.Message), toAgent) },
	})
}

func (r *request) reply(frame []byte, toAgent func([]byte) error) error {
	if r.batch.collecting() {
		return r.batch.collect(r, frame)
	}
	return toAgent(frame)
}
