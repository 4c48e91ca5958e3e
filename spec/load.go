// Package spec reads experiments from CUE, JSON and YAML files, holds them to
// the schema, and returns a Plan of plain Go values. It starts no process and
// never uses the network.
package spec

import (
	"context"
	"fmt"
	"strings"
)

// Load reads the experiments at the paths, each a file, a folder or "dir/...".
// They come in the order of the paths, then of file names; within a CUE
// package, in the order that the cue command prints them.
//
// The error is a *multierror.Error with one line for each problem.
//
// CUE cannot be interrupted. When ctx ends, or evaluation takes too much
// memory, Load returns while the evaluation goes on, so the caller should exit.
func Load(ctx context.Context, paths ...string) (*Plan, error) {
	return watch(ctx, memoryLimit, func() (*Plan, error) { return load(ctx, paths) })
}

func load(ctx context.Context, paths []string) (*Plan, error) {
	var found problems
	tree := newTree()
	sources := tree.discover(paths, &found)
	evaluator, err := newEvaluator(tree)
	if err != nil {
		return nil, err
	}

	plan := &Plan{}
	declared := map[string]position{}
	for _, source := range sources {
		for entry := range evaluator.entries(source, &found) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if first, ok := declared[entry.name]; ok {
				found.add(entry.position(), fmt.Sprintf("experiment %q: the name is already used at %s", entry.name, first))
			} else {
				declared[entry.name] = entry.position()
			}
			if experiment, ok := evaluator.experiment(entry, &found); ok {
				plan.Experiments = append(plan.Experiments, experiment)
			}
		}
	}
	if len(found) == 0 && len(plan.Experiments) == 0 {
		found.add(position{}, fmt.Sprintf("no experiments in %s; 'misfire init' writes one, and DIR/... also searches the folders below DIR", strings.Join(paths, ", ")))
	}
	if len(found) > 0 {
		return nil, found.err()
	}
	return plan, nil
}
