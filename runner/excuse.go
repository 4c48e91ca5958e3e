package runner

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/misfire-run/misfire/runner/agents"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/trace"
)

// excuse says why the run is no evidence about the agent, or returns nil.
func (r *agentRun) excuse(report *agents.Report) error {
	if report.Excuse != "" {
		cause := cmp.Or(lastWords(r.suite.redactor.Text(report.Cause)), r.observed.Complaint)
		return errors.New(strings.TrimSuffix(report.Excuse+": "+cause, ": "))
	}
	// An agent that loops waits for its model too, but never for long.
	if report.AwaitsModel && !r.experiment.Model.Scripted() && r.lull.length >= agents.Patience(r.experiment) {
		return fmt.Errorf("the model's endpoint had not answered for %s when safety.timeout ran out", r.lull.length.Round(100*time.Millisecond))
	}
	if report.NeedsServers {
		events := r.recorder.Events()
		for _, server := range r.serverNames() {
			if !slices.ContainsFunc(events, func(event trace.Event) bool { return event.Kind == trace.Ready && event.Server == server }) {
				return fmt.Errorf("the agent never saw the tools of the server %s, because it did not connect to it", server)
			}
		}
	}
	return nil
}

// checkRoom looks for a full disk, on which the tools fail through no fault of the agent's.
func (r *agentRun) checkRoom() error {
	err := os.WriteFile(filepath.Join(r.dir, "room"), make([]byte, 4096), 0o600)
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		return errors.New("the disk of the temporary folder is full")
	}
	return nil
}

// killed reports whether someone else ended a program. An exit code that a check names is the program's own.
func (r *agentRun) killed(exit process.Exit) bool {
	return exit.Killed() || exit.ReportsKill() && !slices.Contains(r.probes.ExitCodes, exit.Code)
}

// A lull is the state of the taps when the agent's time ran out.
type lull struct {
	// length is the time since they last saw anything.
	length   time.Duration
	callOpen bool
}

func (r *agentRun) measureLull(started time.Time) lull {
	events := r.recorder.Events()
	l := lull{length: time.Since(started)}
	if len(events) > 0 {
		l.length = min(l.length, time.Duration(r.recorder.Now()-events[len(events)-1].At))
	}
	l.callOpen = slices.ContainsFunc(trace.Summarize(events).Calls, func(call *trace.Call) bool { return call.ClosedAt == 0 })
	return l
}
