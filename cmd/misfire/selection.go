package main

import (
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/spec"
)

// A selection is the flags that pick experiments out of the paths.
type selection struct {
	run  string
	tags []string
}

func (s *selection) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.run, "run", "", "take only experiments whose name matches `REGEX`")
	cmd.Flags().StringSliceVar(&s.tags, "tag", nil, "take only experiments that have one of these `TAGS`")
}

func (s *selection) load(cmd *cobra.Command, paths []string) (*spec.Plan, error) {
	var names *regexp.Regexp
	if s.run != "" {
		var err error
		if names, err = regexp.Compile(s.run); err != nil {
			return nil, fmt.Errorf("--run: %w", err)
		}
	}
	plan, err := spec.Load(cmd.Context(), paths...)
	if err != nil {
		return nil, err
	}
	return plan.Select(names, s.tags)
}
