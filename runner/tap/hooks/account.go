package hooks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// An Ending is how a call ended, by the agent's word.
type Ending int

// The endings. A call that was Refused did not reach its tool.
const (
	Open Ending = iota
	Refused
	Failed
	Succeeded
)

// An Account is a call as the agent's own output shows it.
type Account struct {
	// Key is as for Dialect.Key, and Arguments is JSON.
	Tool, Key, Arguments string
	Ending               Ending
	// Text is the result.
	Text string
}

// Finish ends every call, once the agent is gone. It returns an error unless
// the hooks saw each call that the agent accounts for, and were obeyed. Log is its standard error.
func (t *Tap) Finish(accounts []*Account, log string, stopped bool) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	var problem error
	if !t.loaded {
		problem = errors.New("the agent did not run its hooks, so its built-in tools were not seen")
	}
	for _, account := range t.pair(accounts) {
		switch {
		case account.Ending == Refused:
			t.session.Announce(tap.Request{Tool: account.Tool, Arguments: []byte(account.Arguments)}).RefusedEarlier(account.Text)
		case account.Ending != Open || !stopped:
			problem = cmp.Or(problem, fmt.Errorf("the agent's output shows a call of %s that no hook saw", account.Tool))
		}
	}
	problem = cmp.Or(problem, t.checkLog(log))
	for _, c := range t.calls {
		problem = cmp.Or(problem, t.settle(c, stopped))
		c.Abandon("the agent ended before the call did", false)
		c.Confirm()
	}
	for _, announcement := range t.announced {
		announcement.RefusedEarlier("the agent did not send the call to its server")
	}
	return problem
}

// checkLog looks for each result that was replaced, since the account of an execution does not show that.
func (t *Tap) checkLog(log string) error {
	for _, c := range t.calls {
		if t.dialect.TookFault != "" && c.fault != nil && c.forwarded.Load() {
			entry := fmt.Sprintf(t.dialect.TookFault, strings.TrimSpace(c.fault.Message))
			before, after, logged := strings.Cut(log, entry)
			if !logged {
				return notTaken(c)
			}
			log = before + after
		}
	}
	return nil
}

func notTaken(c *call) error {
	return fmt.Errorf("the agent did not take the fault of rule %s from its hook", c.fault.ID)
}

// pair gives the calls their accounts, and returns those of built-in tools that are left over.
func (t *Tap) pair(accounts []*Account) []*Account {
	accounts = slices.DeleteFunc(slices.Clone(accounts), func(a *Account) bool { return t.isMCP(a.Tool) })
	// An agent may respell arguments between its output and its hook, so in the end the order decides.
	for _, exactly := range []bool{true, false} {
		accounts = slices.DeleteFunc(accounts, func(a *Account) bool {
			for _, c := range t.calls {
				fits := c.key == a.Key || !exactly && c.key != c.id && a.Ending != Refused
				if fits && c.tool == a.Tool && c.account == nil && (t.dialect.Executions == nil || c.forwarded.Load()) {
					c.account = a
					return true
				}
			}
			return false
		})
	}
	return accounts
}

func (t *Tap) settle(c *call, stopped bool) error {
	account, executions := c.account, t.dialect.Executions
	switch {
	case account == nil:
		if executions != nil && !stopped {
			t.settleUnaccounted(c)
		}
	case account.Ending == Open:
	case c.fault != nil && executions == nil && !strings.Contains(account.Text, strings.TrimSpace(c.fault.Message)):
		return notTaken(c)
	case c.fault != nil && executions != nil && len(account.Text) > c.hidden:
		return fmt.Errorf("the hook of rule %s hid only a part of the output of %s, and the model may have seen the rest", c.fault.ID, c.tool)
	case account.Ending == Refused:
		c.Refused(account.Text)
	case !c.forwarded.Load():
		return fmt.Errorf("the agent ran %s without waiting for its hook", c.tool)
	case !c.Over():
		c.EndedUnseen(outcome(account.Ending == Failed))
		if executions == nil && account.Ending == Succeeded {
			return fmt.Errorf("no hook saw the result of %s", c.tool)
		}
	case account.Ending == Failed:
		c.Failed()
	}
	return nil
}

// settleUnaccounted is for an agent that shows only executions, and has no After event for a call that came to nothing.
func (t *Tap) settleUnaccounted(c *call) {
	// A shell command may be carried out as a call of another tool, and then ends as that one does.
	if i := slices.IndexFunc(t.calls, func(inner *call) bool { return inner.parent != "" && inner.parent == c.id }); i >= 0 {
		inner := t.calls[i]
		c.EndedUnseen(outcome(inner.fault != nil || inner.account == nil || inner.account.Ending != Succeeded))
	} else if slices.Contains(t.dialect.Executions, c.tool) {
		// If its After event did come, it is a command that failed at the sandbox, which the agent leaves out too.
		c.Failed()
		c.Refused("the agent refused the call")
	} else {
		c.EndedUnseen(trace.ToolError)
	}
}
