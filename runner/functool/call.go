package functool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
)

// maxValue is the size above which a result is not sent twice, so that it fits in a request.
const maxValue = 32 << 20

type parentKey struct{}

// A call is one use of a wrapped function.
type call struct {
	tap client
	id  string
	// cancel tells the tap, once, that the agent gave up, and returns when it knows.
	cancel func()
	// reported is called when the tap has the tool's result.
	reported func()
	// wrong is the corrupted result that the agent gets in place of the real one, if any.
	wrong any
}

type invoker = func(context.Context) (any, error)

// perform returns nil if the tool has run and the agent is to get its answer.
func (c *call) perform(ctx context.Context, server, tool string, arguments any, invoke invoker) error {
	c.cancel = sync.OnceFunc(func() { c.tap.notify("/cancel", request{ID: c.id}) })
	// A call that was given up before it began is staged: it is recorded, and never told to run.
	staged := ctx.Err() != nil
	defer context.AfterFunc(ctx, c.cancel)()
	parent, _ := ctx.Value(parentKey{}).(string)
	response := c.tap.post("/call", request{ID: c.id, Server: server, Tool: tool, Parent: parent, Arguments: plain(arguments), Staged: staged})
	defer response.close()
	first, err := response.next(run, proceed, fail, cancelled)
	switch {
	case err != nil || first.Next == fail:
		return first.refusal(err)
	case ctx.Err() != nil:
		c.cancel()
		if first.Next == run {
			c.tap.notify("/result", request{ID: c.id, Unstarted: true})
		}
		return ctx.Err()
	case first.Next != run:
		return c.tap.failure(fmt.Errorf("unexpected instruction %q", first.Next))
	case first.Watch:
		return c.watch(ctx, response, invoke)
	}
	return c.run(ctx, ctx, invoke)
}

// run runs the tool and reports its result. A panic is reported as an error, and goes on.
func (c *call) run(agent, ctx context.Context, invoke invoker) (refusal error) {
	var result any
	err := errors.New("the tool panicked")
	defer func() {
		if agent.Err() != nil {
			c.cancel()
		}
		refusal = c.report(agent, result, err)
	}()
	result, err = invoke(context.WithValue(ctx, parentKey{}, c.id))
	return nil
}

func resultOf(id string, result any, err error) request {
	report := request{ID: id, Text: text(result, err), Error: err != nil, Rebuilds: true}
	if _, isText := result.(string); !isText && err == nil && len(report.Text) <= maxValue {
		report.Value = json.RawMessage(report.Text)
	}
	return report
}

func (c *call) report(agent context.Context, result any, err error) (refusal error) {
	response := c.tap.post("/result", resultOf(c.id, result, err))
	defer response.close()
	c.reported()
	last, broken := response.next(deliver, fail, cancelled, rebuild)
	if last.Next == rebuild {
		wrong, err := like(result, last.Text, last.Value)
		c.tap.notify("/rebuilt", request{ID: c.id, Text: text("", err), Error: err != nil})
		if last, broken = response.next(deliver, replace); last.Next == replace {
			c.wrong = wrong
		}
	}
	if last.Next == cancelled && last.Action != "" {
		return agent.Err()
	}
	return last.refusal(broken)
}

// watch runs the tool beside the caller, who gets an abort's fault without waiting for it.
func (c *call) watch(agent context.Context, response *response, invoke invoker) error {
	ctx, stopTool := context.WithCancel(agent)
	type ending struct {
		refusal error
		panic   any
	}
	endings := make(chan ending, 2)
	aborted.Add(1)
	c.reported = aborted.Done
	go func() {
		var end ending
		defer func() {
			end.panic = recover()
			endings <- end
		}()
		end.refusal = c.run(agent, ctx, invoke)
	}()
	go func() {
		heard, err := response.next(stop, deliver, replace, fail, cancelled)
		if heard.Next == stop {
			stopTool()
			heard, err = response.next(deliver, replace, fail, cancelled)
		}
		if refusal := heard.refusal(err); refusal != nil {
			endings <- ending{refusal: refusal}
		}
	}()
	end := <-endings
	if end.panic != nil {
		panic(end.panic)
	}
	return end.refusal
}
