package hooks

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

var errHookGone = errors.New("the hook no longer waits for an answer")

// A call is one that the Before hook has seen. It is its own tap.Port.
type call struct {
	*tap.Call
	dialect               *Dialect
	tool, id, key, parent string
	// hook and answer are those of the Before hook.
	hook   context.Context
	answer chan any
	// forwarded is set once that hook has let the tool run, which a delay does from its timer.
	forwarded atomic.Bool

	// fault is the rule whose message the model should have got, and hidden the size of the result that it replaced.
	fault  *actions.Rule
	hidden int
	// account is what the agent itself says of the call.
	account *Account
}

func (c *call) Forward() error {
	if c.hook.Err() != nil {
		return errHookGone
	}
	c.forwarded.Store(true)
	c.answer <- nil
	return nil
}

func (c *call) Interrupt() error { return tap.ErrCannot }

func (c *call) Inject(rule *actions.Rule) error {
	// A hook that kept silent would be outside the agent's own timeouts, which is no fair test of them.
	if effect := rule.Effect(); effect.Reply != actions.ToolError || effect.Timing != actions.Instead {
		return tap.ErrCannot
	}
	if c.hook.Err() != nil {
		return errHookGone
	}
	c.fault = rule
	c.answer <- c.dialect.Refuse(rule.Message)
	return nil
}

// ran takes the result in an After event through the post stage.
func (c *call) ran(hook context.Context, event gjson.Result) <-chan any {
	answer := make(chan any, 1)
	var replacement any
	text, failed := c.dialect.Result(event)
	c.Ran(tap.Result{
		Outcome: outcome(failed), Raw: []byte(text), Text: func() string { return text },
		Deliver: func() error { return nil },
		Replace: func(rule *actions.Rule) (err error) {
			if effect := rule.Effect(); effect.Reply != actions.ToolError || effect.Stage != actions.Post {
				return tap.ErrCannot
			}
			if hook.Err() != nil {
				return errHookGone
			}
			if replacement, err = c.dialect.Replace(event, rule.Message); err == nil {
				c.fault, c.hidden = rule, len(text)
			}
			return err
		},
	})
	if c.dialect.Executions == nil {
		c.Confirm()
	}
	answer <- replacement
	return answer
}

func outcome(failed bool) trace.Outcome {
	if failed {
		return trace.ToolError
	}
	return trace.Success
}
