package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner/doctor"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/spec"
)

func newDoctorCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "doctor [PATH...]",
		Short: "Check that this machine has what experiments need",
		Long: `Doctor lists the programs, versions, variables and files that the experiments need,
and says what to do about each that is missing. With no PATH, it lists which
kinds of agent this machine can run. It never runs a command of yours.

Exit codes: 0 nothing is missing or no PATH was given, 1 something is missing,
2 bad input or usage.`,
		Example: `  misfire doctor
  misfire doctor experiments/... --json`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			report, err := examine(cmd, paths)
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			if asJSON {
				encoder := json.NewEncoder(out)
				encoder.SetIndent("", "  ")
				_ = encoder.Encode(report) // Flush has the error
			} else {
				printFindings(out, report, len(paths) == 0)
			}
			if err := out.Flush(); err != nil || report.OK {
				return err
			}
			return exitFail
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the findings as JSON")
	return cmd
}

func examine(cmd *cobra.Command, paths []string) (*doctor.Report, error) {
	if len(paths) == 0 {
		// With no experiment nothing is needed, so nothing is missing.
		report := doctor.Machine(cmd.Context(), ".")
		report.OK = true
		for i, f := range report.Findings {
			if f.Status == doctor.Missing {
				report.Findings[i].Status = doctor.Warning
			}
		}
		return report, nil
	}
	plan, err := spec.Load(cmd.Context(), paths...)
	if err != nil {
		return nil, err
	}
	return doctor.Examine(cmd.Context(), plan), nil
}

func printFindings(w io.Writer, report *doctor.Report, byKind bool) {
	line := func(status doctor.Status, words ...string) {
		_, _ = fmt.Fprintf(w, "%-8s %s\n", status, evidence.Printable(strings.TrimSpace(strings.Join(words, " "))))
	}
	if byKind {
		line(doctor.OK, "the kinds builtin and command need no other program")
	}
	for _, f := range report.Findings {
		users := f.Field + " of " + f.Experiments[0]
		if byKind {
			users = "kind " + f.Experiments[0]
		}
		if more := len(f.Experiments) - 1; more > 0 {
			users += fmt.Sprintf(" and %d more", more)
		}
		line(f.Status, string(f.Kind), strings.TrimSpace(f.Name+" "+f.Version), "("+users+")")
		if f.Problem != "" {
			line("", f.Problem)
			line("", f.Remedy)
		}
	}
	if byKind {
		_, _ = fmt.Fprintln(w, "You need only the kinds that you use. To check your experiments: misfire doctor PATH")
	} else if report.OK {
		_, _ = fmt.Fprintln(w, "Nothing is missing.")
	}
}
