package runner

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hashicorp/go-multierror"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

func checkOptions(plan *spec.Plan, options Options) error {
	if len(plan.Experiments) == 0 {
		return errors.New("the plan has no experiment")
	}
	if !slices.Contains(judge.Modes, options.Mode) {
		return fmt.Errorf("unknown mode %q: use baseline, dry-run or experiment", options.Mode)
	}
	if options.Jobs < 1 || options.MaxRuns < 0 {
		return errors.New("the numbers of jobs and of runs cannot be negative")
	}
	return nil
}

// preflight finds all that would keep the plan from running, before anything is started.
func preflight(plan *spec.Plan, options Options) error {
	problems := &multierror.Error{ErrorFormat: func(errs []error) string { return errors.Join(errs...).Error() }}
	// Many experiments need the same things, and each is checked and reported once.
	checked := map[string]bool{}
	fixed := fixedEnvironment()
	for i := range plan.Experiments {
		experiment := &plan.Experiments[i]
		if !experiment.Safety.Enabled {
			continue
		}
		if len(experiment.Rules) == 0 && options.Mode != judge.ModeBaseline {
			problems = multierror.Append(problems, fmt.Errorf("%s: experiment %q: it has no rules; add one, or let `misfire explore` find some", experiment.Source, experiment.Name))
		}
		for _, need := range needs(experiment, fixed, options.Out) {
			if need.Optional || checked[need.Key] {
				continue
			}
			checked[need.Key] = true
			if _, err := need.Check(); err != nil {
				problems = multierror.Append(problems, fmt.Errorf("%s: experiment %q: %s: %w", experiment.Source, experiment.Name, need.Field, err))
			}
		}
	}
	return problems.ErrorOrNil()
}
