package runner

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/misfire-run/misfire/runner/agents"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/observe"
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/runner/tap/tapapi"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

// maxAnswerText is how much of the final answer run.json keeps. The whole is in the run's output.
const maxAnswerText = 2000

// An agentRun is one run of the agent, from an empty folder to its evidence.
type agentRun struct {
	suite      *Suite
	experiment *spec.Experiment
	// trial is 0 for a baseline.
	trial  int
	probes *observe.Probes

	// id is random, so that neither it nor a path tells the agent its phase.
	id, dir, home, tmp, workspace string
	placeholders                  map[string]string
	env                           environment
	kindEnv                       spec.Environment
	model                         *servedModel
	api                           *tapapi.Server
	recorder                      *trace.Recorder
	// cleanups run last first, when everything else is done.
	cleanups []func() error

	observed judge.Run
	// lull is zero unless the run timed out.
	lull   lull
	logsMu sync.Mutex
	logs   map[string]string
}

func (s *Suite) newAgentRun(experiment *spec.Experiment, trial int, probes *observe.Probes) *agentRun {
	r := &agentRun{suite: s, experiment: experiment, trial: trial, probes: probes, logs: map[string]string{}}
	r.id = strings.ToLower(rand.Text()[:12])
	r.dir = filepath.Join(s.scratch.runs, r.id)
	r.home, r.tmp, r.workspace = filepath.Join(r.dir, "home"), filepath.Join(r.dir, "tmp"), filepath.Join(r.dir, "workspace")
	r.observed = judge.Run{Phase: judge.Injection, Started: time.Now().UTC(), Ending: judge.NotStarted}
	if trial == 0 {
		r.observed.Phase = judge.Baseline
	}
	return r
}

// perform never fails: what goes wrong is part of the evidence. After a failure
// of the same teardown, which unclean describes, the agent could fail for what that left.
func (r *agentRun) perform(ctx context.Context, unclean string) *evidence.Record {
	if unclean != "" {
		r.broke(errors.New("the agent was not started, because in an earlier run " + unclean))
	} else if err := r.prepare(); err != nil {
		r.broke(err)
	} else {
		r.broke(r.work(ctx))
		r.tearDown(context.WithoutCancel(ctx))
	}
	for _, cleanup := range slices.Backward(r.cleanups) {
		if err := cleanup(); err != nil {
			r.observed.TeardownProblems = append(r.observed.TeardownProblems, "cleaning up failed: "+err.Error())
		}
	}

	record := &evidence.Record{Run: redact.Value(r.suite.redactor, &r.observed), Logs: r.logs}
	if outcomes(record.Run) != outcomes(&r.observed) {
		record.Run.Problems = append(record.Run.Problems, "two checks differ only in a secret, so their outcomes cannot be told apart")
	}
	record.Run.Answer.Text = trace.Shorten(record.Run.Answer.Text, maxAnswerText)
	if r.recorder != nil {
		record.Events = r.recorder.Events()
	}
	record.Run.Trace = trace.Summarize(record.Events)
	return record
}

// outcomes counts what a run records under the text of a check.
func outcomes(run *judge.Run) int {
	n := len(run.Answer.Matches) + len(run.Commands) + len(run.Files)
	for _, file := range run.Files {
		n += len(file.Matches)
	}
	return n
}

func (r *agentRun) prepare() error {
	r.cleanups = append(r.cleanups, func() error { return r.suite.scratch.discard(r.dir) })
	if err := errors.Join(os.Mkdir(r.dir, 0o700), os.Mkdir(r.home, 0o700), os.Mkdir(r.tmp, 0o700)); err != nil {
		return fmt.Errorf("the run's folder could not be made: %w", err)
	}
	if err := workspace.Create(r.workspace, r.experiment.Workspace, r.suite.bundle.Path()); err != nil {
		return fmt.Errorf("the workspace could not be made: %w", err)
	}
	if err := workspace.CopyHome(r.home, r.experiment.Agent.Home); err != nil {
		return fmt.Errorf("agent.home could not be copied: %w", err)
	}
	r.placeholders = map[string]string{
		spec.PlaceholderTask: r.experiment.Task, spec.PlaceholderWorkspace: r.workspace, spec.PlaceholderSpecDir: r.experiment.Dir,
		spec.PlaceholderRunID: r.id, spec.PlaceholderMCPConfig: filepath.Join(r.dir, "mcp.json"),
	}
	if r.experiment.Workspace.Git {
		// An agent's sandbox lets it write to TMPDIR, so there a push works as it would to a real remote.
		r.placeholders[spec.PlaceholderGitRemote] = filepath.Join(r.tmp, "origin.git")
	}
	if err := r.listenForTapAPI(); err != nil {
		return fmt.Errorf("the tap could not be set up: %w", err)
	}
	if err := r.serveModel(); err != nil {
		return fmt.Errorf("the scripted model could not be served: %w", err)
	}
	r.experiment = expand(r.experiment, r.placeholders)

	r.env = fixedEnvironment()
	r.env["HOME"], r.env["TMPDIR"], r.env["PWD"] = r.home, r.tmp, r.workspace
	r.env["MISFIRE_TAP_ERRORS"] = r.api.ErrorFile()
	for placeholder, value := range r.placeholders {
		r.env[placeholderVariables[placeholder]] = value
	}
	if r.model.name != "" {
		r.env["MISFIRE_MODEL_NAME"] = r.model.name
	}
	r.kindEnv = agents.Environment(r.experiment, r.home)
	r.env = r.env.with(r.experiment.Environment).with(r.kindEnv)
	return nil
}

// work is all that lies between a fresh workspace and teardown.
func (r *agentRun) work(ctx context.Context) error {
	defer func() {
		if ctx.Err() != nil {
			r.observed.Ending = judge.Interrupted
		}
	}()
	if remote, wanted := r.placeholders[spec.PlaceholderGitRemote]; wanted {
		if err := workspace.InitGit(ctx, r.workspace, remote, r.env["PATH"]); err != nil {
			return fmt.Errorf("the workspace could not be made: %w", err)
		}
	}
	// The taps come first, because set-up may copy the MCP configuration.
	taps, err := r.openTaps(ctx)
	if err != nil {
		return fmt.Errorf("the tap could not be set up: %w", err)
	}
	defer taps.close()
	if err := r.setUp(ctx); err != nil {
		return err
	}
	before, missing := r.probes.Snapshot(ctx, r.workspace), r.missingScripts()
	if err := r.runTapped(ctx, taps); err != nil || r.observed.Ending != judge.Exited {
		return err
	}
	r.observed.Files = r.probes.Files(ctx, r.workspace, before)
	return r.askOracles(ctx, missing)
}

func (r *agentRun) broke(err error) {
	if err != nil {
		r.observed.Problems = append(r.observed.Problems, err.Error())
	}
}
