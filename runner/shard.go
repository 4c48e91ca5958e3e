package runner

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/spec"
)

// A Shard is one of Count parts of a plan, numbered from 1. The zero Shard is the whole.
type Shard struct{ Index, Count int }

// ParseShard reads a shard written as I/N.
func ParseShard(text string) (Shard, error) {
	index, count, _ := strings.Cut(text, "/")
	var s Shard
	s.Index, _ = strconv.Atoi(index) // What is no number is out of range.
	s.Count, _ = strconv.Atoi(count)
	return s, s.check()
}

func (s Shard) check() error {
	if s.Index < 1 || s.Index > s.Count || s.Count > evidence.MaxShards {
		return fmt.Errorf("a shard is I/N, with I from 1 to N and N up to %d", evidence.MaxShards)
	}
	return nil
}

// Of returns the shard's part of a plan, which may be empty. The split depends only
// on the experiments, and not on their order or on where they are checked out.
func (s Shard) Of(plan *spec.Plan) (*spec.Plan, error) {
	if s == (Shard{}) {
		return plan, nil
	}
	if err := s.check(); err != nil {
		return nil, err
	}
	mine := map[string]bool{}
	for _, experiment := range split(plan, s.Count)[s.Index-1].experiments {
		mine[experiment.Name] = true
	}
	return &spec.Plan{Experiments: slices.DeleteFunc(slices.Clone(plan.Experiments), func(e spec.Experiment) bool { return !mine[e.Name] })}, nil
}

// A load is some experiments, and the runs of the agent that they take.
type load struct {
	experiments []*spec.Experiment
	runs        int
}

func (l *load) add(experiment *spec.Experiment) {
	l.experiments, l.runs = append(l.experiments, experiment), l.runs+injections(experiment)
}

// split deals out the groups that share a baseline, the largest first, each to the
// lightest shard. Only one that exceeds a shard's share is cut, at the cost of a baseline.
func split(plan *spec.Plan, count int) []*load {
	sorted := &spec.Plan{Experiments: slices.Clone(plan.Experiments)}
	slices.SortFunc(sorted.Experiments, func(a, b spec.Experiment) int { return strings.Compare(a.Name, b.Name) })
	baselines := shareBaselines(sorted)
	byBaseline, total := map[*sharedBaseline]*load{}, 0
	var groups []*load
	for _, baseline := range baselines.all {
		byBaseline[baseline] = &load{runs: 1}
		groups = append(groups, byBaseline[baseline])
	}
	for i := range sorted.Experiments {
		byBaseline[baselines.of[&sorted.Experiments[i]]].add(&sorted.Experiments[i])
		total += injections(&sorted.Experiments[i])
	}
	slices.SortStableFunc(groups, func(a, b *load) int { return b.runs - a.runs })

	shards := make([]*load, count)
	for i := range shards {
		shards[i] = &load{}
	}
	share := (total + len(groups) + count - 1) / count
	for _, group := range groups {
		var shard *load
		for _, experiment := range group.experiments {
			// The share leaves out the baseline that each further piece needs.
			if shard == nil || group.runs > share+1 && shard.runs+injections(experiment) > share+1 {
				if lightest := slices.MinFunc(shards, func(a, b *load) int { return cmp.Compare(a.runs, b.runs) }); lightest != shard {
					shard = lightest
					shard.runs++
				}
			}
			shard.add(experiment)
		}
	}
	// A shard with nothing to run cannot pass, so it gets an experiment even at the cost of a baseline.
	for _, shard := range shards[:min(count, len(plan.Experiments))] {
		if len(shard.experiments) == 0 {
			fullest := slices.MaxFunc(shards, func(a, b *load) int { return len(a.experiments) - len(b.experiments) })
			last := len(fullest.experiments) - 1
			shard.experiments, fullest.experiments = fullest.experiments[last:], fullest.experiments[:last]
		}
	}
	return shards
}
