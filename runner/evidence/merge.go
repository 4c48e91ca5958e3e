package evidence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A part is one of the bundles that are merged, with the report that its evidence gives.
type part struct {
	*Bundle
	report *Report
}

// Merge verifies bundles and joins their reports. Anything but exactly the whole of
// one suite is named in the report's Problems, which rules out a PASS. Unless out
// is empty, the result is written there as a bundle of its own.
func Merge(ctx context.Context, dirs []string, out string) (*Report, error) {
	merged := &Report{}
	var parts []part
	var errs []error
	for _, dir := range dirs {
		bundle, err := Open(dir)
		if errs = append(errs, err); err != nil {
			continue
		}
		report, flaws := bundle.Verify(ctx)
		if len(flaws) > 0 {
			merged.complain("%s is not whole: %s", dir, flaws[0])
		}
		parts = append(parts, part{bundle, report})
	}
	if err := errors.Join(errs...); err != nil || len(parts) == 0 {
		return nil, cmp.Or(err, errors.New("there is no bundle to report on"))
	}
	plan, parts := merged.choose(parts)
	for _, part := range parts {
		merged.absorb(part.report)
		plan.Experiments = append(plan.Experiments, part.Plan.Experiments...)
	}
	if out == "" {
		merged.conclude(plan)
		return merged, nil
	}

	bundle, err := Create(out, plan)
	if err != nil {
		return nil, err
	}
	for _, part := range parts {
		for _, run := range part.report.Runs {
			if err := bundle.copyRun(part.Bundle, run.Name); err != nil {
				return nil, errors.Join(fmt.Errorf("cannot copy the run %s: %w", run.Name, err), bundle.lock.Close())
			}
		}
	}
	return merged, bundle.Finish(ctx, merged)
}

// missingShard begins a problem that more bundles can mend.
const missingShard = "missing: "

func (r *Report) complain(format string, args ...any) {
	r.Problems = append(r.Problems, fmt.Sprintf(format, args...))
}

// choose returns the parts of the suite that most bundles belong to, each shard once, and a plan with no experiments yet.
func (r *Report) choose(parts []part) (*Plan, []part) {
	suiteOf := func(p part) string { return fmt.Sprint(p.Plan.Suite, p.shards().Of) }
	votes := map[string]int{}
	for _, p := range parts {
		votes[suiteOf(p)]++
	}
	leader := slices.MaxFunc(parts, func(a, b part) int { return votes[suiteOf(a)] - votes[suiteOf(b)] })

	// Of two copies of a shard the worse is taken, so that running one again hides no FAIL.
	slices.SortStableFunc(parts, func(a, b part) int {
		return slices.Index(verdictOrder, a.report.Verdict) - slices.Index(verdictOrder, b.report.Verdict)
	})
	holders, all := map[int]string{}, Shards{Of: leader.shards().Of}
	var chosen []part
	for _, p := range parts {
		held := p.shards().Held
		if suiteOf(p) != suiteOf(leader) {
			r.complain("foreign: %s holds %s of another plan than %s, and is left out", p.dir, p.Plan.Shards, leader.dir)
		} else if i := slices.IndexFunc(held, func(index int) bool { return holders[index] != "" }); i >= 0 {
			r.complain("doubled: %s is in both %s and %s, which is left out", p.Plan.Shards, holders[held[i]], p.dir)
		} else {
			for _, index := range held {
				holders[index] = p.dir
			}
			chosen, all.Held = append(chosen, p), append(all.Held, held...)
		}
	}
	slices.Sort(all.Held)
	slices.SortFunc(chosen, func(a, b part) int { return slices.Compare(a.shards().Held, b.shards().Held) })
	missing := &Shards{Of: all.Of}
	for index := 1; index <= min(all.Of, MaxShards); index++ {
		if holders[index] == "" {
			missing.Held = append(missing.Held, index)
		}
	}
	if missing.Held != nil {
		r.complain(missingShard+"%s", missing)
	}
	plan := &Plan{SchemaVersion: SchemaVersion, Mode: leader.Plan.Mode, Suite: leader.Plan.Suite, Overrides: leader.Plan.Overrides}
	if leader.Plan.Shards != nil {
		plan.Shards = &all
	}
	return plan, chosen
}

// MaxShards is the most shards that a suite can be split into.
const MaxShards = 10000

func (p part) shards() *Shards { return cmp.Or(p.Plan.Shards, &Shards{Held: []int{1}, Of: 1}) }

func (r *Report) absorb(other *Report) {
	r.Experiments, r.Runs = append(r.Experiments, other.Experiments...), append(r.Runs, other.Runs...)
	r.AgentRuns, r.ResumedRuns = r.AgentRuns+other.AgentRuns, r.ResumedRuns+other.ResumedRuns
	r.Untried = append(r.Untried, other.Untried...)
	r.Interrupted, r.Stopped = r.Interrupted || other.Interrupted, cmp.Or(r.Stopped, other.Stopped)
	r.Version, r.Duration = cmp.Or(r.Version, other.Version), max(r.Duration, other.Duration)
	if r.Started.IsZero() || !other.Started.IsZero() && other.Started.Before(r.Started) {
		r.Started = other.Started
	}
	for _, problem := range other.Problems {
		if !strings.HasPrefix(problem, missingShard) {
			r.Problems = append(r.Problems, problem)
		}
	}
}

func (b *Bundle) copyRun(from *Bundle, name string) error {
	dir := filepath.Join(runsDir, name)
	entries, err := os.ReadDir(filepath.Join(from.path, dir))
	if err == nil {
		err = os.MkdirAll(filepath.Join(b.path, dir), 0o700)
	}
	for _, entry := range entries {
		if file := filepath.Join(dir, entry.Name()); err == nil && entry.Type().IsRegular() {
			err = b.write(file, func(w io.Writer) error {
				content, err := from.read(file)
				if err == nil {
					_, err = w.Write(content)
				}
				return err
			})
		}
	}
	return err
}
