package runner

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/hashicorp/go-multierror"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

// preflight finds all that would keep the plan from running, before anything is started.
func preflight(plan *spec.Plan, options Options) error {
	problems := &multierror.Error{ErrorFormat: func(errs []error) string { return errors.Join(errs...).Error() }}
	if len(plan.Experiments) == 0 {
		return errors.New("the plan has no experiment")
	}
	if !slices.Contains(judge.Modes, options.Mode) {
		return fmt.Errorf("unknown mode %q: use baseline, dry-run or experiment", options.Mode)
	}
	// Many experiments need the same things, and each is checked and reported once.
	checked := map[string]bool{}
	fixed := fixedEnvironment()
	for i := range plan.Experiments {
		experiment := &plan.Experiments[i]
		if !experiment.Safety.Enabled {
			continue
		}
		for _, need := range needs(experiment, fixed, options.Out) {
			if checked[need.key] {
				continue
			}
			checked[need.key] = true
			if err := need.check(); err != nil {
				problems = multierror.Append(problems, fmt.Errorf("%s: experiment %q: %s: %w", experiment.Source, experiment.Name, need.field, err))
			}
		}
	}
	return problems.ErrorOrNil()
}

// A need is something that an experiment requires of this machine.
type need struct {
	field string
	// key is equal for needs with the same check.
	key   string
	check func() error
}

func needs(original *spec.Experiment, fixed environment, out string) []need {
	known := map[string]string{spec.PlaceholderSpecDir: original.Dir}
	experiment := expand(original, known)
	shared := fixed.with(experiment.Environment)

	var all []need
	program := func(field string, command spec.Command, env environment) {
		// What a placeholder of the run leads to does not exist yet.
		if len(command) == 0 || strings.Contains(command[0], "{{") || strings.Contains(env["PATH"], "{{") {
			return
		}
		all = append(all, need{field, "program " + command[0] + " " + env["PATH"], func() error {
			_, err := process.LookPath(command[0], env.list())
			return err
		}})
	}
	program("agent.command", experiment.Agent.Command, shared.with(experiment.Agent.Environment))
	for _, name := range slices.Sorted(maps.Keys(experiment.Servers)) {
		program("servers."+name, experiment.Servers[name].Command, shared.with(experiment.Servers[name].Environment))
	}
	for _, command := range experiment.Setup {
		program("setup", command, shared)
	}
	for _, command := range experiment.Teardown {
		program("teardown", command, shared)
	}
	expect := &experiment.Expect
	for _, oracle := range slices.Concat(expect.Commands, expect.Baseline.Commands, expect.Faulted.Commands) {
		program("expect.commands", expandAll(oracle.Command, known), shared)
	}

	for _, name := range apiKeyVariable(experiment) {
		all = append(all, need{"model.apiKeyEnv", "variable " + name, func() error {
			if os.Getenv(name) == "" {
				return fmt.Errorf("the variable %s is not set", name)
			}
			return nil
		}})
	}
	for _, source := range slices.Sorted(maps.Values(experiment.Agent.Home)) {
		all = append(all, need{"agent.home", "file " + source, func() error {
			_, err := os.Stat(source)
			return err
		}})
	}
	if ws := experiment.Workspace; ws.From != "" {
		all = append(all, need{"workspace.from", fmt.Sprint("workspace ", ws.From, ws.Exclude, slices.Sorted(maps.Keys(ws.Files))), func() error { return workspace.Check(ws, out) }})
	}
	return all
}
