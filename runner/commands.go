package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/spec"
)

func (r *agentRun) setUp(ctx context.Context) error {
	for _, command := range r.experiment.Setup {
		// What set-up starts, such as a database, lives until teardown is over.
		outcome, stop := r.runCommand(ctx, "setup.txt", command)
		r.cleanups = append(r.cleanups, stop)
		if err := failure("set-up", command, outcome); err != nil {
			return err
		}
	}
	return nil
}

// tearDown runs every command, whatever became of those before it.
func (r *agentRun) tearDown(ctx context.Context) {
	// The agent may have removed the folder that they run in.
	_ = os.MkdirAll(r.workspace, 0o700)
	for _, command := range r.experiment.Teardown {
		outcome, stop := r.runCommand(ctx, "teardown.txt", command)
		if err := errors.Join(failure("teardown", command, outcome), stop()); err != nil {
			r.observed.TeardownProblems = append(r.observed.TeardownProblems, err.Error())
		}
	}
}

// runCommand runs a command of the user's in the workspace, for up to
// safety.timeout. What it leaves running goes on until stop is called.
func (r *agentRun) runCommand(ctx context.Context, logFile string, command spec.Command) (outcome judge.Command, stop func() error) {
	nothing := func() error { return nil }
	output, err := process.NewCapture(maxLog)
	if err != nil {
		return judge.Command{Unfinished: err.Error()}, nothing
	}
	started, err := process.Start(process.Command{Args: command, Dir: r.workspace, Env: r.env.list(), Stdout: output.File(), Stderr: output.File()})
	if err != nil {
		output.Close()
		return judge.Command{Unfinished: err.Error()}, nothing
	}
	select {
	case <-started.Done():
		exit := started.Exit()
		if outcome.ExitCode = exit.Code; exit.Lost || r.killed(exit) {
			outcome.Unfinished = "it ended with " + exit.String()
		}
	case <-time.After(time.Duration(r.experiment.Safety.Timeout)):
		outcome.Unfinished = fmt.Sprintf("it ran past safety.timeout (%s)", r.experiment.Safety.Timeout)
	case <-ctx.Done():
		outcome.Unfinished = "it was interrupted"
	}
	finish := func() (string, error) {
		err := started.Stop(stopGrace)
		return r.log(logFile, output.Close()), err
	}
	if outcome == (judge.Command{}) {
		// Its output stays open, because a background process would die of a closed pipe.
		return outcome, func() error {
			_, err := finish()
			return err
		}
	}
	said, err := finish()
	outcome.Output = lastWords(said)
	return outcome, func() error { return err }
}

func failure(step string, command spec.Command, outcome judge.Command) error {
	switch name := filepath.Base(command[0]); {
	case outcome.Unfinished != "":
		return fmt.Errorf("%s failed: %s: %s", step, name, outcome.Unfinished)
	case outcome.ExitCode != 0:
		return errors.New(withWords(fmt.Sprintf("%s failed: %s exited with %d", step, name, outcome.ExitCode), outcome.Output))
	}
	return nil
}
