package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/schemas"
	"github.com/misfire-run/misfire/spec"
	"github.com/misfire-run/misfire/spec/chaospatch"
)

const keptMessage = "Kept %s, which was already there.\n"

func newInitCommand() *cobra.Command {
	var preset string
	cmd := &cobra.Command{
		Use:   "init [DIR | FILE.patch.yml]",
		Short: "Write a starter experiment that runs as it is",
		Long: `Init writes DIR/PRESET.cue, which needs no key and no network, and a copy of the
schema under cue.mod for the cue command. It never overwrites a file of yours.
Run it again to refresh the schema, or to add another preset.

Given a name that ends in .yml or .yaml, it writes a dsh-tool-chaos patch for
'misfire run --patch'. The presets are then: ` + strings.Join(chaospatch.PresetNames(), ", ") + ".",
		Example: `  misfire init demo
  misfire init demo --preset exactly-once
  misfire init retry.patch.yml --preset retry`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeFolders,
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := "."
			if len(args) == 1 {
				dir = args[0]
			}
			if extension := strings.ToLower(filepath.Ext(dir)); extension == ".yml" || extension == ".yaml" {
				return initPatch(cmd, dir, preset)
			}
			starter, err := spec.Init(dir, preset)
			if err != nil {
				return err
			}
			if starter.Warning != "" {
				cmd.PrintErrln(starter.Warning)
			}
			var programs strings.Builder
			for _, path := range starter.Programs {
				fmt.Fprintf(&programs, "Wrote %s.\n", path)
			}
			for _, path := range starter.KeptPrograms {
				fmt.Fprintf(&programs, keptMessage, path)
			}
			outcome := "Wrote %s. Try it with 'misfire run'.\n"
			if starter.Kept {
				outcome = keptMessage
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote the schema to %s.\n%s"+outcome, starter.Schema, &programs, starter.Experiment)
			return err
		},
	}
	names := schemas.PresetNames()
	cmd.Flags().StringVar(&preset, "preset", "retry", "the starter: "+strings.Join(names, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("preset", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

func initPatch(cmd *cobra.Command, path, preset string) error {
	text, err := chaospatch.Preset(preset)
	if err != nil {
		return err
	}
	kept, err := spec.Create(path, text)
	if err != nil {
		return err
	}
	outcome := "Wrote %s. Try it with 'misfire run --patch'.\n"
	if kept {
		outcome = keptMessage
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), outcome, path)
	return err
}
