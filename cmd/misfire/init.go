package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/schemas"
	"github.com/misfire-run/misfire/spec"
)

func newInitCommand() *cobra.Command {
	var preset string
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write a starter experiment that runs as it is",
		Long: `Init writes DIR/PRESET.cue, which needs no key and no network, and a copy of the
schema under cue.mod for the cue command. It never overwrites a file of yours.
Run it again to refresh the schema, or to add another preset.`,
		Example: `  misfire init demo
  misfire init demo --preset exactly-once`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := "."
			if len(args) == 1 {
				dir = args[0]
			}
			starter, err := spec.Init(dir, preset)
			if err != nil {
				return err
			}
			if starter.Warning != "" {
				cmd.PrintErrln(starter.Warning)
			}
			outcome := "Wrote %s. Try it with 'misfire run'.\n"
			if starter.Kept {
				outcome = "Kept %s, which was already there.\n"
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote the schema to %s.\n"+outcome, starter.Schema, starter.Experiment)
			return err
		},
	}
	names := schemas.PresetNames()
	cmd.Flags().StringVar(&preset, "preset", "retry", "the starter: "+strings.Join(names, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("preset", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}
