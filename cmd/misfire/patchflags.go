package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
	"github.com/misfire-run/misfire/spec/chaospatch"
)

func addConversionFlags(cmd *cobra.Command, options *chaospatch.Options) {
	cmd.Flags().StringVar(&options.Task, "task", "", "for a patch: the `TEXT` that DSH is asked to act on")
	cmd.Flags().StringVar(&options.Expect, "expect", "", "for a patch: a JavaScript `REGEX` that the final answer must match")
	cmd.Flags().StringVar(&options.Profile, "profile", "", "for a patch: the `NAME` of your DSH profile (default: headless)")
}

// patchFlags are the flags with which run takes a dsh-tool-chaos patch in place of paths.
type patchFlags struct {
	path    string
	options chaospatch.Options
}

func (p *patchFlags) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&p.path, "patch", "", "run the dsh-tool-chaos patch in `FILE`, in place of PATH")
	addConversionFlags(cmd, &p.options)
	cmd.Flags().Bool("no-install", false, "for a patch: has no effect, as Misfire never installs anything")
	_ = cmd.MarkFlagFilename("patch", "yml", "yaml")
}

// checkArgs accepts either paths, or a patch with all that it needs.
func (p *patchFlags) checkArgs(cmd *cobra.Command, paths []string) error {
	switch {
	case p.path == "":
		for _, name := range []string{"task", "expect", "profile", "no-install"} {
			if cmd.Flags().Changed(name) {
				return fmt.Errorf("--%s goes with --patch", name)
			}
		}
		return cobra.MinimumNArgs(1)(cmd, paths)
	case len(paths) > 0 || cmd.Flags().Changed("run") || cmd.Flags().Changed("tag"):
		return errors.New("--patch is one experiment, and goes with no PATH, --run or --tag")
	case p.options.Task == "" || p.options.Expect == "":
		return errors.New("--patch needs --task and --expect: an exit code alone is no evidence of recovery")
	}
	return nil
}

func (p *patchFlags) load(cmd *cobra.Command, mode judge.Mode) (*spec.Plan, error) {
	patch, err := chaospatch.Read(p.path)
	if err != nil {
		return nil, err
	}
	load := patch.Plan
	if mode == judge.ModeBaseline {
		load = patch.BaselinePlan
	}
	plan, err := load(cmd.Context(), p.options)
	if err != nil {
		return nil, err
	}
	experiment := &plan.Experiments[0]
	experiment.SourceFlags = []string{
		"--mode", string(mode), "--profile", experiment.Agent.Profile, "--patch", p.path, "--task", p.options.Task, "--expect", p.options.Expect,
	}
	return plan, nil
}
