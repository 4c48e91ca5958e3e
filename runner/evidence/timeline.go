package evidence

import (
	"slices"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

// A report shows maxShownCalls of a run, from callsBeforeFault before its first fault. The trace has all.
const (
	maxShownCalls    = 30
	callsBeforeFault = 5
	maxShownText     = 200
)

// A Run is the outline of one run of the agent.
type Run struct {
	// Name is its folder under runs.
	Name      string           `json:"name"`
	Phase     judge.Phase      `json:"phase"`
	Ending    judge.Ending     `json:"ending"`
	ExitCode  int              `json:"exitCode"`
	Duration  actions.Duration `json:"duration"`
	Answer    string           `json:"answer"`
	CallCount int              `json:"callCount"`
	Calls     []Call           `json:"calls,omitempty"`
}

// A Call is the outline of one call.
type Call struct {
	ID        string           `json:"callId"`
	Server    string           `json:"server,omitzero"`
	Tool      string           `json:"tool"`
	Nested    bool             `json:"nested,omitzero"`
	Arguments string           `json:"arguments"`
	At        actions.Duration `json:"at"`
	ClosedAt  actions.Duration `json:"closedAt,omitzero"`
	Faults    []actions.Action `json:"faults,omitempty"`
	Executed  bool             `json:"executed"`
	// Ran is the tool's outcome, and Answer the one that the agent got.
	Ran       trace.Outcome `json:"ran,omitzero"`
	Answer    trace.Outcome `json:"answer,omitzero"`
	Text      string        `json:"text,omitzero"`
	Cancelled bool          `json:"cancelled,omitzero"`
	// RetryOf names the same call before, if that had given the agent no sound result.
	RetryOf string `json:"retryOf,omitzero"`
}

func describeRun(run *judge.Run) Run {
	calls := run.Trace.Calls
	outline := Run{
		Name: run.Name, Phase: run.Phase, Ending: run.Ending, ExitCode: run.ExitCode, Duration: run.Duration,
		Answer: run.Answer.Text, CallCount: len(calls),
	}
	firstFault := slices.IndexFunc(calls, func(call *trace.Call) bool { return len(faultsOf(call)) > 0 })
	start := max(0, min(firstFault-callsBeforeFault, len(calls)-maxShownCalls))
	shown := calls[:min(start+maxShownCalls, len(calls))]
	for i := start; i < len(shown); i++ {
		call := shown[i]
		outline.Calls = append(outline.Calls, Call{
			ID: call.ID, Server: call.Server, Tool: trace.Shorten(call.Tool, maxShownText), Nested: call.Nested,
			Arguments: trace.Shorten(call.Arguments, maxShownText), At: call.ArrivedAt, ClosedAt: call.ClosedAt,
			Faults: faultsOf(call), Executed: call.Executed, Ran: call.Ran, Answer: call.Answer,
			Text: trace.Shorten(call.Text, maxShownText), Cancelled: call.Cancelled, RetryOf: retried(call, shown[:i]),
		})
	}
	return outline
}

// retried returns the id of the call that this one tries again, or "".
func retried(call *trace.Call, earlier []*trace.Call) string {
	for _, before := range slices.Backward(earlier) {
		if before.Server != call.Server || before.Fingerprint != call.Fingerprint {
			continue
		}
		faults := faultsOf(before)
		served := before.Answer == trace.Success && before.ClosedAt <= call.ArrivedAt && !slices.Contains(faults, actions.Corrupt)
		if !served && (len(faults) > 0 || before.Failed() && before.ClosedAt <= call.ArrivedAt) {
			return before.ID
		}
		break
	}
	return ""
}

func faultsOf(call *trace.Call) []actions.Action {
	var faults []actions.Action
	for _, decision := range call.Decisions {
		if decision.Injected {
			faults = append(faults, decision.Action)
		}
	}
	return faults
}

// toolStory says what the tool made of the call.
func (c *Call) toolStory() string {
	switch aborted := slices.Contains(c.Faults, actions.Abort); {
	case !c.Executed:
		return "did not run"
	case aborted && c.Ran == trace.Success:
		return "ignored the abort and finished"
	case aborted:
		return "was asked to stop"
	case c.Ran == "":
		return "did not answer"
	case c.Ran == trace.Success:
		return "succeeded"
	}
	return "failed"
}

// agentStory says what the agent got, and gives the text of an error.
func (c *Call) agentStory() (story, text string) {
	switch {
	case c.Cancelled:
		return "nothing: it cancelled", ""
	case c.Answer == "":
		return "nothing", ""
	case c.Answer == trace.Success && slices.Contains(c.Faults, actions.Corrupt):
		return "a corrupted result", ""
	case c.Answer == trace.Success:
		return "a result", ""
	case c.Answer == trace.ProtocolError:
		return "a protocol error", c.Text
	}
	return "an error", c.Text
}

func (r *Report) runsByName() map[string]*Run {
	runs := map[string]*Run{}
	for i := range r.Runs {
		runs[r.Runs[i].Name] = &r.Runs[i]
	}
	return runs
}

// decisiveTrial returns the first trial that bears out the verdict, or nil if there was none at all.
func (e *Experiment) decisiveTrial() *judge.RunResult {
	if len(e.Trials) == 0 {
		return nil
	}
	decisive := map[judge.Verdict][]judge.Outcome{
		judge.Pass: {judge.TrialPassed}, judge.Fail: {judge.TrialFailed},
		judge.Inconclusive: {judge.TrialBroken, judge.TrialUnobserved, judge.TrialFailed},
	}[e.Verdict]
	for _, outcome := range decisive {
		if i := slices.IndexFunc(e.Trials, func(trial judge.RunResult) bool { return trial.Outcome == outcome }); i >= 0 {
			return &e.Trials[i]
		}
	}
	return &e.Trials[0]
}
