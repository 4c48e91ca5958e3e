// Package spec reads experiments from CUE, JSON and YAML files, holds them to
// the schema, and returns a Plan of plain Go values. It starts nothing that a
// spec names, and never uses the network.
//
// Most callers need only [Load], [Plan] and [Init].
package spec

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// Load reads the experiments at the paths, each a file, a folder or "dir/...".
// They come in the order of the paths, then of file names; within a CUE
// package, in the order that the cue command prints them.
//
// The error is a *multierror.Error with one line for each problem.
//
// CUE that is large, multiplies, embeds a file or imports anything but the schema
// could crash the process that evaluates it. So Load starts the running program
// again for it; that copy never reaches main, but other packages' init functions may run.
//
// Other specs are evaluated in this process, and CUE cannot be interrupted. When
// ctx ends, or they take too much time or memory, Load returns while the evaluation
// goes on, so the caller should exit.
func Load(ctx context.Context, paths ...string) (*Plan, error) {
	plan, err := loadHere(ctx, paths, modest)
	if sources, ok := errors.AsType[declined](err); ok {
		return loadApart(ctx, paths, sources)
	}
	return plan, err
}

// declined holds sources that were found, and not evaluated.
type declined []*source

func (declined) Error() string { return "the sources were not evaluated" }

// loadHere loads in this process, if the sources are accepted.
func loadHere(ctx context.Context, paths []string, accept func([]*source) bool) (*Plan, error) {
	return watch(ctx, loadBudget, func(w *watched) (*Plan, error) {
		var found problems
		tree := newTree()
		sources := tree.discover(paths, w, &found)
		if !accept(sources) {
			return nil, declined(sources)
		}
		plan, err := load(ctx, w, tree, sources, &found)
		if err != nil {
			return nil, err
		}
		if len(found) == 0 && len(plan.Experiments) == 0 {
			found.add(position{}, fmt.Sprintf("no experiments in %s; 'misfire init' writes one, and DIR/... also searches the folders below DIR", strings.Join(paths, ", ")))
		}
		if len(found) > 0 {
			return nil, found.err()
		}
		return plan, nil
	})
}

// load returns a plan that is only good if it adds nothing to found.
func load(ctx context.Context, w *watched, t *tree, sources []*source, found *problems) (*Plan, error) {
	batches, err := evaluateAll(ctx, w, t, sources)
	if errors.Is(err, errTooMany) {
		found.add(position{}, err.Error())
		return &Plan{}, nil
	} else if err != nil {
		return nil, err
	}
	plan := &Plan{}
	declared := map[string]position{}
	for _, b := range batches {
		*found = append(*found, b.found...)
		for _, o := range b.outcomes {
			if first, ok := declared[o.name]; ok {
				found.add(o.at, fmt.Sprintf("experiment %q: the name is already used at %s", o.name, first))
			} else {
				declared[o.name] = o.at
			}
			*found = append(*found, o.found...)
			plan.Experiments = append(plan.Experiments, o.experiment)
		}
	}
	return plan, nil
}
