package evidence

import (
	"cmp"
	"fmt"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

// A lane is the timeline of one run. Its Run is nil if the bundle lacks it.
type lane struct {
	Title  string
	Result *judge.RunResult
	Run    *Run
	Steps  []step
}

type step struct {
	*Call
	From, to         actions.Duration
	Bar              span
	Did, Got, Saying string
	Sound            bool
}

// Lanes returns the baseline and the decisive trial, drawn to one scale.
func (e htmlExperiment) Lanes() (lanes []lane) {
	if e.Baseline != nil {
		lanes = append(lanes, lane{Title: "Baseline", Result: e.Baseline, Run: e.runs[e.Baseline.Run]})
	}
	for i, trial := 0, e.decisiveTrial(); i < len(e.Trials); i++ {
		if &e.Trials[i] == trial {
			title := "Under fault"
			if e.Statistics != nil {
				title += fmt.Sprint(", trial ", i+1)
			}
			lanes = append(lanes, lane{Title: title, Result: trial, Run: e.runs[trial.Run]})
		}
	}
	scale := 1.0
	for i := range lanes {
		lanes[i].Steps = stepsOf(lanes[i].Run)
		for _, s := range lanes[i].Steps {
			scale = max(scale, float64(s.to))
		}
	}
	for _, l := range lanes {
		for i, s := range l.Steps {
			l.Steps[i].Bar = newSpan(float64(s.From)/scale, float64(s.to)/scale)
		}
	}
	return lanes
}

// stepsOf counts time from the first call, so that set-up and start-up do not crowd the calls into a corner.
func stepsOf(run *Run) (steps []step) {
	if run == nil {
		return nil
	}
	last := run.Duration
	for i := range run.Calls {
		last = max(last, run.Calls[i].At, run.Calls[i].ClosedAt)
	}
	for i := range run.Calls {
		call, origin := &run.Calls[i], run.Calls[0].At
		s := step{Call: call, From: call.At - origin, to: cmp.Or(call.ClosedAt, last) - origin, Did: call.toolStory(), Sound: call.Answer == trace.Success}
		s.Got, s.Saying = call.agentStory()
		steps = append(steps, s)
	}
	return steps
}

// Ending says how the run ended.
func (l lane) Ending() string {
	if l.Run.Ending == judge.Exited {
		return fmt.Sprint("The agent exited with code ", l.Run.ExitCode)
	}
	return map[judge.Ending]string{
		judge.TimedOut: "The agent ran out of time", judge.TooManyCalls: "The agent made too many calls",
		judge.Interrupted: "The run was interrupted", judge.NotStarted: "The agent was not started",
	}[l.Run.Ending]
}
