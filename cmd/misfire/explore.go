package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/explore"
	"github.com/misfire-run/misfire/runner/judge"
)

func newExploreCommand() *cobra.Command {
	var (
		selected    selection
		options     = explore.Options{Depth: explore.DefaultDepth, MaxRuns: explore.DefaultMaxRuns, Version: version()}
		actionNames []string
		asJSON      bool
	)
	cmd := &cobra.Command{
		Use:   "explore PATH",
		Short: "Find the faults that break an agent, and write them as experiments",
		Long: `Explore takes an experiment with a task and expectations, and no rules. It runs the
baseline, tries faults at the calls that it saw, the likeliest to hurt first, and
follows the agent's recovery. Each failure is shrunk, run again, and written to found.cue.

Exit codes: 0 every candidate held, 1 a failure was found, 2 bad input or usage,
3 the runs ran out first, the baseline failed or something was not decided, 130 interrupted.`,
		Example: `  misfire explore task.cue --out explored
  misfire explore task.cue --tool 'pay*' --action block,drop --max-runs 20`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			plan, err := selected.load(cmd, paths)
			if err != nil {
				return err
			}
			if len(plan.Experiments) > 1 {
				return fmt.Errorf("%s has %d experiments, such as %q; pick one with --run", paths[0], len(plan.Experiments), plan.Experiments[0].Name)
			}
			for _, name := range actionNames {
				options.Actions = append(options.Actions, actions.Action(name))
			}
			options.Tried = func(attempt explore.Attempt) {
				cmd.PrintErrf("%-13s %s\n", attempt.Status, evidence.Printable(attempt.Faults))
			}
			options.Waiting = func(faults string) {
				cmd.PrintErrf("%-13s %s: the agent has until safety.timeout (%s) to end\n", "waiting", evidence.Printable(faults), plan.Experiments[0].Safety.Timeout)
			}
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			result, unwritten := explore.Run(ctx, &plan.Experiments[0], options)
			if result == nil {
				return unwritten
			}
			if asJSON {
				err = result.Report.WriteJSON(cmd.OutOrStdout())
			} else {
				err = printExploration(cmd.OutOrStdout(), result)
			}
			if code := exitCodeOf(cmd, result.Verdict, errors.Join(unwritten, err)); !result.Report.Interrupted {
				return code
			}
			return exitInterrupted
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&selected.run, "run", nil, "take the experiment whose name matches `REGEX`")
	flags.StringVar(&options.Out, "out", "", "write the bundle and found.cue to `DIR`, which must be new or empty (default: under .misfire/runs)")
	flags.Var((*positive)(&options.Depth), "depth", "try at most `N` faults in a row")
	flags.Var((*positive)(&options.MaxRuns), "max-runs", "start the agent at most `N` times")
	flags.StringSliceVar(&options.Tools, "tool", nil, "fault only the tools that fit these `GLOBS`")
	flags.StringSliceVar(&actionNames, "action", nil, "try only these `ACTIONS`")
	flags.StringVar(&options.Seed, "seed", "", "order equally likely faults by this `SEED` (default: the experiment's)")
	flags.BoolVar(&asJSON, "json", false, "print report.json, and nothing else, on standard output")
	_ = cmd.MarkFlagDirname("out")
	var known []string
	for _, action := range explore.Actions() {
		known = append(known, string(action))
	}
	_ = cmd.RegisterFlagCompletionFunc("action", cobra.FixedCompletions(known, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func printExploration(w io.Writer, result *explore.Result) error {
	out := bufio.NewWriter(w)
	line := func(format string, args ...any) {
		_, _ = fmt.Fprintln(out, evidence.Printable(fmt.Sprintf(format, args...)))
	}
	if len(result.Attempts) == 0 && len(result.Untried) > 0 {
		line("Candidates, the likeliest to hurt first:")
		for _, faults := range result.Untried {
			line("  %s", faults)
		}
	}
	for _, finding := range result.Findings {
		line("")
		line("%s %s (%s)", judge.Fail, finding.Name, finding.Confirmation)
		line("  %s: %s", finding.Faults, finding.Reason)
		if len(finding.Also) > 0 {
			line("  Also: %s", strings.Join(finding.Also, "; "))
		}
	}
	counts := map[explore.Status]int{}
	for _, attempt := range result.Attempts {
		counts[attempt.Status]++
	}
	line("")
	line("%s: %s", result.Verdict, result.Reason)
	line("%s of the agent: %d held, %d broke, %d undecided, %d not delivered, %d screens. Not tried: %d.", judge.Plural(result.Report.AgentRuns, "run"),
		counts[explore.Held], counts[explore.Broke], counts[explore.Undecided], counts[explore.Undelivered], counts[explore.Screened], len(result.Untried))
	if result.Spared > 0 {
		line("Of those, %d would probably wait for safety.timeout like a failure above. Explore again when that is mended.", result.Spared)
	}
	if result.Found != "" {
		line("Experiments to commit: %s", result.Found)
	}
	if result.Found != "" && result.Redacted {
		line("A secret that your spec spells out is redacted there. Pass it by a variable before you run them.")
	}
	if result.Report.Written() {
		line("Evidence: %s/report.md", result.Report.Dir)
	}
	return out.Flush()
}
