package runner

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// Override returns the plan with the overrides applied, unless they leave an experiment that cannot be decided.
func Override(plan *spec.Plan, overrides evidence.Overrides) (*spec.Plan, error) {
	if overrides == (evidence.Overrides{}) {
		return plan, nil
	}
	if overrides.Trials < 0 {
		return nil, errors.New("--trials must be 1 or more")
	}
	experiments := slices.Clone(plan.Experiments)
	var errs []error
	for i := range experiments {
		experiment := &experiments[i]
		experiment.Trials, experiment.Seed = cmp.Or(overrides.Trials, experiment.Trials), cmp.Or(overrides.Seed, experiment.Seed)
		if err := judge.PolicyOf(experiment).Check(); err != nil {
			errs = append(errs, fmt.Errorf("%s: experiment %q: with --trials %d, %w", experiment.Source, experiment.Name, overrides.Trials, err))
		}
	}
	return &spec.Plan{Experiments: experiments}, errors.Join(errs...)
}
