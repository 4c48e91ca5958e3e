package main

import (
	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner/evidence"
)

func newReportCommand() *cobra.Command {
	var (
		out    string
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "report DIR...",
		Short: "Show a bundle's verdicts, or merge the bundles of a sharded suite",
		Long: `Report recomputes the verdicts of bundles from their evidence, and joins them. A
shard that is missing, doubled, foreign or damaged is named, and rules out a PASS.

Exit codes: 0 PASS, 1 FAIL, 2 bad input or usage, 3 INCONCLUSIVE.`,
		Example: `  misfire report evidence
  misfire report shards/* --out evidence`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeFolders,
		RunE: func(cmd *cobra.Command, dirs []string) error {
			report, err := evidence.Merge(cmd.Context(), dirs, out)
			if report == nil {
				return err
			}
			if err := printReport(cmd, report, asJSON); err != nil {
				return err
			}
			return exitCodeOf(cmd, report.Verdict, err)
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write the merged bundle to `DIR`, which must be new or empty")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print report.json, and nothing else, on standard output")
	_ = cmd.MarkFlagDirname("out")
	return cmd
}

func completeFolders(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}
