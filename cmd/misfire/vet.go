package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/spec"
)

func newVetCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "vet PATH...",
		Short: "Check experiments without starting anything",
		Long: `Vet holds experiments to the schema and prints each problem with its file and line.

A PATH is a CUE, JSON or YAML file, a folder, or DIR/... for a folder and all below it.`,
		Example: `  misfire vet retry.cue
  misfire vet ./...`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			plan, err := spec.Load(cmd.Context(), paths...)
			if err != nil {
				return err
			}
			summary := "1 experiment is valid"
			if n := len(plan.Experiments); n > 1 {
				summary = fmt.Sprintf("%d experiments are valid", n)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), summary)
			return err
		},
	}
}
