package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

func newRunCommand() *cobra.Command {
	var (
		selected selection
		patch    patchFlags
		options  = runner.Options{Version: version()}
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
  misfire run experiments --mode dry-run --json
  misfire run --patch retry.patch.yml --task 'Sum up notes.txt' --expect 'Total: 42'`,
		Args: patch.checkArgs,
		RunE: func(cmd *cobra.Command, paths []string) error {
			var (
				plan *spec.Plan
				err  error
			)
			if patch.path != "" {
				plan, err = patch.load(cmd, options.Mode)
			} else {
				plan, err = selected.load(cmd, paths)
			}
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			// A second Ctrl-C then ends Misfire at once. The pause lets pass a signal that was sent twice.
			context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
			if total := len(plan.Experiments); total > 1 && !asJSON {
				done := 0
				options.Judged = func(experiment *evidence.Experiment) {
					done++
					cmd.PrintErrf("[%d/%d] %s %s\n", done, total, experiment.Verdict, evidence.Printable(experiment.Name))
				}
			}
			report, err := runner.Run(ctx, plan, options)
			if report == nil {
				return err
			}
			return conclude(cmd, report, asJSON, err)
		},
	}
	selected.addFlags(cmd)
	patch.addFlags(cmd)
	cmd.Flags().StringVar(&options.Out, "out", "", "write the bundle to `DIR`, which must be new or empty (default: under .misfire/runs)")
	cmd.Flags().StringVar(&options.Out, "output", "", "the same as --out `DIR`")
	cmd.MarkFlagsMutuallyExclusive("out", "output")
	cmd.Flags().StringVar((*string)(&options.Mode), "mode", string(judge.ModeExperiment), "stop after `PHASE`: baseline, dry-run or experiment")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print report.json, and nothing else, on standard output")
	_ = cmd.MarkFlagDirname("out")
	_ = cmd.RegisterFlagCompletionFunc("mode", cobra.FixedCompletions(
		[]string{string(judge.ModeBaseline), string(judge.ModeDryRun), string(judge.ModeExperiment)}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// conclude prints the report and returns its exit code. With evidence missing, that is never 0.
func conclude(cmd *cobra.Command, report *evidence.Report, asJSON bool, unwritten error) error {
	write := report.WriteSummary
	if asJSON {
		write = report.WriteJSON
	}
	if err := write(cmd.OutOrStdout()); err != nil {
		return fmt.Errorf("cannot print the report: %w", err)
	}
	if unwritten != nil {
		cmd.PrintErrln(unwritten)
	}
	switch {
	case report.Interrupted:
		return exitInterrupted
	case report.Verdict == judge.Fail:
		return exitFail
	case unwritten == nil && (report.Verdict == judge.Pass || report.StoppedAsAsked()):
		return nil
	}
	return exitInconclusive
}
