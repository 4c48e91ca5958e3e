package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

func newRunCommand() *cobra.Command {
	var (
		selected selection
		patch    patchFlags
		options  = runner.Options{Version: version(), Jobs: runner.DefaultJobs()}
		resume   string
		asJSON   bool
	)
	cmd := &cobra.Command{
		Use:   "run PATH...",
		Short: "Run experiments, and write the verdicts with their evidence",
		Long: `Run runs each experiment's agent once with no faults, evaluates the rules over
that trace, and then runs the agent with the faults injected.

Exit codes: 0 PASS, 1 FAIL, 2 bad input or usage, 3 INCONCLUSIVE, 130 interrupted.
With --mode baseline or dry-run the verdict stays INCONCLUSIVE, and the exit code
is 0 if the phases asked for held.`,
		Example: `  misfire run experiments/...
  misfire run pay.cue --run '^pay-once$' --out evidence
  misfire run experiments/... --jobs 8 --shard 2/4 --max-runs 500
  misfire run --resume evidence
  misfire run experiments --mode dry-run --json
  misfire run --patch retry.patch.yml --task 'Sum up notes.txt' --expect 'Total: 42'`,
		Args: func(cmd *cobra.Command, paths []string) error {
			// An unset shell variable must not start the whole suite again.
			if cmd.Flags().Changed("resume") && resume == "" {
				return errors.New("--resume is empty")
			}
			if resume != "" && patch.path == "" && len(paths) == 0 {
				return nil
			}
			return patch.checkArgs(cmd, paths)
		},
		RunE: func(cmd *cobra.Command, paths []string) (err error) {
			if resume != "" {
				options.Out, options.Resume = resume, true
			}
			var plan *spec.Plan
			switch {
			case patch.path != "":
				plan, err = patch.load(cmd, options.Mode)
			case len(paths) == 0:
				plan, err = selected.loadAgain(cmd, &options)
			default:
				plan, err = selected.load(cmd, paths)
			}
			if err != nil {
				return err
			}
			options.Overrides, options.Shard = selected.overrides, selected.shard
			return runPlan(cmd, plan, options, asJSON)
		},
	}
	selected.addFlags(cmd)
	patch.addFlags(cmd)
	cmd.Flags().StringVar(&options.Out, "out", "", "write the bundle to `DIR`, which must be new or empty (default: under .misfire/runs)")
	cmd.Flags().StringVar(&options.Out, "output", "", "the same as --out `DIR`")
	cmd.Flags().StringVar(&resume, "resume", "", "go on with the bundle in `DIR`, making only the runs that it lacks")
	cmd.MarkFlagsMutuallyExclusive("out", "output", "resume")
	cmd.Flags().VarP((*positive)(&options.Jobs), "jobs", "j", "let `N` runs of the agent overlap")
	cmd.Flags().Var((*positive)(&options.MaxRuns), "max-runs", "start the agent at most `N` times")
	cmd.Flags().BoolVar(&options.FailFast, "fail-fast", false, "start no run after the first FAIL")
	cmd.Flags().StringVar((*string)(&options.Mode), "mode", string(judge.ModeExperiment), "stop after `PHASE`: baseline, dry-run or experiment")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print report.json, and nothing else, on standard output")
	_, _ = cmd.MarkFlagDirname("out"), cmd.MarkFlagDirname("resume")
	_ = cmd.RegisterFlagCompletionFunc("mode", cobra.FixedCompletions(
		[]string{string(judge.ModeBaseline), string(judge.ModeDryRun), string(judge.ModeExperiment)}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func runPlan(cmd *cobra.Command, plan *spec.Plan, options runner.Options, asJSON bool) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	var done func()
	options.Progress, done = showProgress(cmd.ErrOrStderr())
	report, unwritten := runner.Run(ctx, plan, options)
	done()
	if report == nil {
		return unwritten
	}
	unwritten = errors.Join(unwritten, printReport(cmd, report, asJSON))
	verdict := report.Verdict
	if report.StoppedAsAsked() {
		verdict = judge.Pass
	}
	code := exitCodeOf(cmd, verdict, unwritten)
	if report.Interrupted {
		return exitInterrupted
	}
	return code
}
