package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/agents"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/tap/hooks"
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
	env := r.env.with(spec.Environment{PassEnv: apiKeyVariable(r.experiment)}).with(r.experiment.Agent.Environment).with(r.kindEnv)
	launch, err := r.prepareAgent(env)
	if err != nil {
		return err
	}
	var hookTap *hooks.Tap
	if launch.Hooks != nil {
		hookTap = hooks.New(taps.session, launch.Hooks, r.serverNames(), r.experiment.AllowedTools())
		r.api.ServeHooks(hookTap)
	}
	stdin, err := os.Open(cmp.Or(launch.Stdin, os.DevNull))
	if err != nil {
		return err
	}
	defer stdin.Close()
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

	env = env.with(spec.Environment{Env: launch.Env})
	agent, err := process.Start(process.Command{
		Args: launch.Command, Dir: r.workspace, Env: env.list(), Stdin: stdin, Stdout: stdout.File(), Stderr: stderr.File(),
	})
	if err != nil {
		return fmt.Errorf("the agent could not be started: %w", err)
	}
	err = r.supervise(ctx, agent, taps)
	r.broke(r.checkRoom())

	printed, logged := stdout.Close(), stderr.Close()
	report := r.readOutput(launch, printed, logged)
	// The first problem is the one reported, so causes come before their effects.
	if r.observed.Ending == judge.Exited || r.observed.Ending == judge.TimedOut {
		r.broke(r.excuse(&report))
	}
	r.observed.Problems = append(r.observed.Problems, r.model.problems()...)
	if hookTap != nil {
		r.broke(hookTap.Finish(report.Calls, string(logged.Text), r.observed.Ending != judge.Exited))
	}
	return err
}

func (r *agentRun) prepareAgent(env environment) (agents.Launch, error) {
	hook, err := hooks.Command(r.api.URL(), r.api.ErrorFile())
	if err != nil {
		return agents.Launch{}, err
	}
	setting := &agents.Setting{
		Experiment: r.experiment, Home: r.home, Dir: filepath.Join(r.dir, "agent"), MCPConfig: r.placeholders[spec.PlaceholderMCPConfig],
		ModelURL: r.placeholders[spec.PlaceholderModelURL], ModelName: r.model.name, Hook: hook,
	}
	if model := r.experiment.Model; model != nil {
		setting.APIKey = env[model.APIKeyEnv]
	}
	return agents.Prepare(setting)
}

func (r *agentRun) supervise(ctx context.Context, agent *process.Process, taps *taps) error {
	started := time.Now()
	timeout := time.NewTimer(time.Duration(r.experiment.Safety.Timeout))
	defer timeout.Stop()
	select {
	case <-agent.Done():
		r.observed.Ending = judge.Exited
	case <-timeout.C:
		r.observed.Ending, r.lull = judge.TimedOut, r.measureLull(started)
	case <-taps.overLimit.Done():
		r.observed.Ending = judge.TooManyCalls
	case <-ctx.Done():
		r.observed.Ending = judge.Interrupted
	}
	r.observed.Duration = actions.Duration(time.Since(started))

	if r.observed.Ending == judge.Exited {
		if exit := agent.Exit(); r.killed(exit) {
			r.broke(fmt.Errorf("the agent was killed (%s), and not by Misfire; the system may have run out of memory", exit))
		}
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

// readOutput logs what the agent printed, and finds its answer.
func (r *agentRun) readOutput(launch agents.Launch, stdout, stderr process.Output) agents.Report {
	report := agents.Report{Answer: stdout.Text, Log: stdout.Text}
	if launch.Read != nil {
		report = launch.Read(&agents.Ending{
			ExitCode: r.observed.ExitCode, TimedOut: r.observed.Ending == judge.TimedOut, CallOpen: r.lull.callOpen,
			Stdout: stdout.Text, Stderr: stderr.Text,
		})
	}
	stdout.Text = report.Log
	r.log("stdout.txt", stdout)
	r.observed.Complaint = lastWords(r.log("stderr.txt", stderr))
	if !stdout.Truncated {
		r.observed.Answer = r.probes.Answer(report.Answer, r.experiment.Agent.AnswerPattern)
		return report
	}
	r.observed.Answer.Unread = "the agent printed " + judge.TooLarge(stdout.Total, maxStdout)
	if launch.Hooks != nil {
		report.Excuse, report.Cause = "the hooks could not be checked", r.observed.Answer.Unread
	}
	return report
}
