package runner

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/agents"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/spec"
)

const (
	// stopGrace is the time between asking a process to stop and killing it.
	stopGrace = 2 * time.Second
	// orphanGrace is how long the agent's processes have to follow it before they are orphans.
	orphanGrace = time.Second
)

// runTapped runs the agent to its end. When it returns, open calls have been
// drained and the agent's processes and the servers are gone.
func (r *agentRun) runTapped(ctx context.Context, taps *taps) error {
	if taps.session.Calls() > 0 {
		return errors.New("set-up called a tool through the tap, where it would pass for the agent")
	}
	r.api.Attach(taps.session, r.serverNames())
	launch, err := agents.Prepare(&agents.Setting{
		Experiment: r.experiment, Home: r.home, Dir: filepath.Join(r.dir, "agent"), MCPConfig: r.placeholders[spec.PlaceholderMCPConfig],
		ModelURL: r.placeholders[spec.PlaceholderModelURL], ModelName: r.model.name,
	})
	if err != nil {
		return err
	}
	stdout, err := process.NewCapture(maxStdout)
	if err != nil {
		return err
	}
	defer stdout.Close()
	stderr, err := process.NewCapture(maxLog)
	if err != nil {
		return err
	}
	defer stderr.Close()

	env := r.env.with(spec.Environment{PassEnv: apiKeyVariable(r.experiment)}).with(r.experiment.Agent.Environment).with(r.kindEnv)
	agent, err := process.Start(process.Command{Args: launch.Command, Dir: r.workspace, Env: env.list(), Stdout: stdout.File(), Stderr: stderr.File()})
	if err != nil {
		return fmt.Errorf("the agent could not be started: %w", err)
	}
	err = r.supervise(ctx, agent, taps)

	r.readAnswer(stdout.Close())
	r.observed.Complaint = lastWords(r.log("stderr.txt", stderr.Close()))
	r.observed.Problems = append(r.observed.Problems, r.model.problems()...)
	if launch.Excuse != nil && (r.observed.Ending == judge.Exited || r.observed.Ending == judge.TimedOut) {
		if excuse := launch.Excuse(r.observed.ExitCode); excuse != "" {
			r.broke(errors.New(strings.TrimSuffix(excuse+": "+r.observed.Complaint, ": ")))
		}
	}
	return err
}

func (r *agentRun) supervise(ctx context.Context, agent *process.Process, taps *taps) error {
	started := time.Now()
	timeout := time.NewTimer(time.Duration(r.experiment.Safety.Timeout))
	defer timeout.Stop()
	select {
	case <-agent.Done():
		r.observed.Ending = judge.Exited
	case <-timeout.C:
		r.observed.Ending = judge.TimedOut
	case <-taps.overLimit.Done():
		r.observed.Ending = judge.TooManyCalls
	case <-ctx.Done():
		r.observed.Ending = judge.Interrupted
	}
	r.observed.Duration = actions.Duration(time.Since(started))

	if r.observed.Ending == judge.Exited {
		taps.drain()
		// The last calls of an agent that did not wait for answers are only seen now.
		if taps.overLimit.Err() != nil {
			r.observed.Ending = judge.TooManyCalls
		}
		if r.probes.Orphans {
			if programs, err := agent.Leftovers(orphanGrace); err == nil {
				r.observed.Orphans = &judge.Orphans{Programs: append([]string{}, programs...)}
			}
		}
	}
	taps.session.Halt()
	err := agent.Stop(stopGrace)
	taps.close()
	exit := agent.Exit()
	if r.observed.ExitCode = exit.Code; exit.Lost && err == nil {
		err = errors.New("the agent ended with " + exit.String())
	}
	return err
}

func (r *agentRun) readAnswer(output process.Output) {
	r.log("stdout.txt", output)
	if output.Truncated {
		r.observed.Answer.Unread = fmt.Sprintf("the agent printed %d bytes, and no more than %d MiB are searched", output.Total, maxStdout>>20)
		return
	}
	r.observed.Answer = r.probes.Answer(output.Text, r.experiment.Agent.AnswerPattern)
}
