package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/spec"
	"github.com/misfire-run/misfire/spec/chaospatch"
)

func newImportCommand() *cobra.Command {
	var (
		options chaospatch.Options
		out     string
	)
	cmd := &cobra.Command{
		Use:   "import PATCH",
		Short: "Turn a dsh-tool-chaos patch into an experiment",
		Long: `Import prints the CUE experiment that injects what the patch does, in a copy of the
current folder. Without --task and --expect, it has values for you to replace.`,
		Example: `  misfire import retry.patch.yml
  misfire import retry.patch.yml --task 'Sum up notes.txt' --expect 'Total: 42' --out experiments/retry.cue`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			patch, err := chaospatch.Read(args[0])
			if err != nil {
				return err
			}
			if out != "" {
				options.Dir = filepath.Dir(out)
			}
			text, err := patch.CUE(cmd.Context(), options)
			if err != nil {
				return err
			}
			if out == "" {
				_, err = cmd.OutOrStdout().Write(text)
				return err
			}
			if existed, err := spec.Create(out, text); err != nil {
				return err
			} else if existed {
				return fmt.Errorf("%s is already there, and was kept", out)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s.\n", out)
			return err
		},
	}
	addConversionFlags(cmd, &options)
	cmd.Flags().StringVar(&out, "out", "", "write a new `FILE`, with paths relative to it, in place of printing")
	return cmd
}
