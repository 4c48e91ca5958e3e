package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/spec"
)

// A selection is the flags that say which experiments run, and how often.
type selection struct {
	run       []string
	tags      []string
	overrides evidence.Overrides
	shard     runner.Shard
}

func (s *selection) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&s.run, "run", nil, "take only experiments whose name matches `REGEX`, or any of several")
	flags.StringSliceVar(&s.tags, "tag", nil, "take only experiments that have one of these `TAGS`")
	flags.Var((*positive)(&s.overrides.Trials), "trials", "give every experiment `N` trials")
	flags.StringVar(&s.overrides.Seed, "seed", "", "give every experiment this `SEED`")
	flags.Func("shard", "take only part `I/N` of the experiments, from 1", func(text string) (err error) {
		s.shard, err = runner.ParseShard(text)
		return err
	})
}

func (s *selection) load(cmd *cobra.Command, paths []string) (*spec.Plan, error) {
	names, err := s.names()
	if err != nil {
		return nil, fmt.Errorf("--run: %w", err)
	}
	plan, err := spec.Load(cmd.Context(), paths...)
	if err != nil {
		return nil, err
	}
	return plan.Select(names, s.tags)
}

// names returns nil if every name will do.
func (s *selection) names() (names *regexp.Regexp, err error) {
	for _, pattern := range s.run {
		if names, err = regexp.Compile(pattern); err != nil {
			return nil, err
		}
	}
	if len(s.run) > 1 {
		return regexp.Compile("(?:" + strings.Join(s.run, ")|(?:") + ")")
	}
	return names, nil
}

// loadAgain loads the experiments of a bundle from where they came, and takes over its flags.
func (s *selection) loadAgain(cmd *cobra.Command, options *runner.Options) (*spec.Plan, error) {
	bundle, err := evidence.Open(options.Out)
	if err != nil {
		return nil, err
	}
	stored := bundle.Plan
	if stored.Shards != nil || slices.ContainsFunc(stored.Experiments, func(e evidence.Planned) bool { return e.SourceFlags != nil }) {
		return nil, errors.New("to resume a shard or a patch, repeat its whole command with --resume in place of --out")
	}
	var sources []string
	names := map[string]bool{}
	for _, experiment := range stored.Experiments {
		sources, names[experiment.Name] = append(sources, experiment.Source), true
	}
	plan, err := s.load(cmd, slices.Compact(sources))
	if err != nil {
		return nil, fmt.Errorf("%w\nResume from the folder where the suite was started, or give its PATH again", err)
	}
	plan.Experiments = slices.DeleteFunc(plan.Experiments, func(e spec.Experiment) bool { return !names[e.Name] })
	if s.overrides == (evidence.Overrides{}) {
		s.overrides = stored.Overrides
	}
	if !cmd.Flags().Changed("mode") {
		options.Mode = stored.Mode
	}
	return plan, nil
}
