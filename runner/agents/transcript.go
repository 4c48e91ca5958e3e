package agents

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/runner/tap/hooks"
)

type event = gjson.Result

// A transcript is what a coder's events add up to.
type transcript struct {
	// started is set once the agent has begun on its task.
	started bool
	answer  string
	calls   []*hooks.Account
	byID    map[string]*hooks.Account
	// modelFailure is why the last request to the model failed, if it did.
	modelFailure string
	// harmless says that the current event holds no tool's result. One of an unknown type may.
	harmless bool
	// awaitsModel says that the next move was the model's.
	awaitsModel bool
}

// call returns the account of a call, which the first mention opens.
func (t *transcript) call(id string) *hooks.Account {
	if t.byID[id] == nil {
		t.byID[id] = &hooks.Account{}
		t.calls = append(t.calls, t.byID[id])
	}
	return t.byID[id]
}

var loginTrouble = regexp.MustCompile(`(?i)not logged in|authenticat|unauthorized|\b401\b|auth method|invalid.api.key|api.key.(is.)?(not valid|missing|invalid)|GEMINI_API_KEY`)

func (c *coder) read(ending *Ending, recordResults bool) Report {
	t := &transcript{byID: map[string]*hooks.Account{}}
	report := Report{NeedsServers: true}
	for line := range bytes.Lines(ending.Stdout) {
		t.harmless = false
		what := "a line that is not JSON"
		if e := gjson.ParseBytes(line); e.IsObject() && gjson.ValidBytes(line) {
			c.event(t, e)
			eventType := e.Get("type").Str
			what = "an event of type " + eventType
			// An agent that is stopped still prints a result, which hides what it was doing.
			if eventType != "result" {
				t.awaitsModel = !slices.Contains(c.busyAfter, eventType)
			}
		}
		if !t.harmless && !recordResults {
			line = fmt.Appendf(nil, "[%s, left out: %d bytes]\n", what, len(line))
		}
		report.Log = append(report.Log, line...)
	}
	if c.end != nil {
		c.end(t, ending)
	}
	report.Answer, report.Calls, report.Cause, report.AwaitsModel = []byte(t.answer), t.calls, t.modelFailure, t.awaitsModel
	switch {
	case loginTrouble.MatchString(t.modelFailure) || !t.started && loginTrouble.Match(ending.Stderr):
		report.Excuse = c.title + " is not logged in, or its key was refused"
	case t.modelFailure != "":
		report.Excuse = endpointFailed
	case !t.started:
		report.Excuse = c.title + " did not start on the task"
	}
	return report
}

func ended(failed bool) hooks.Ending {
	if failed {
		return hooks.Failed
	}
	return hooks.Succeeded
}
