package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
)

func newVerifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "verify DIR",
		Short: "Check that a bundle is whole, and that its verdicts follow from its evidence",
		Long: `Verify checks a bundle's digests, looks for added and missing files, and recomputes
every verdict from the runs.

Exit codes: 0 if the bundle is whole, whatever its verdict; 1 if not; 2 if DIR is no bundle.`,
		Example:           "  misfire verify evidence",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeFolders,
		RunE: func(cmd *cobra.Command, args []string) error {
			out, dir := cmd.OutOrStdout(), args[0]
			bundle, err := evidence.Open(dir)
			if err != nil {
				if _, statErr := os.Stat(filepath.Join(dir, "SHA256SUMS")); statErr != nil {
					return err
				}
				_, _ = fmt.Fprintln(out, evidence.Printable(err.Error()))
				return exitFail
			}
			report, flaws := bundle.Verify(cmd.Context())
			for _, flaw := range flaws {
				_, _ = fmt.Fprintln(out, evidence.Printable(flaw))
			}
			if len(flaws) > 0 {
				_, _ = fmt.Fprintf(out, "%s is not whole.\n", dir)
				return exitFail
			}
			_, err = fmt.Fprintf(out, "%s is whole. Its evidence gives %s for %s.\n", dir, report.Verdict, judge.Plural(len(report.Experiments), "experiment"))
			return err
		},
	}
}
