package evidence

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/misfire-run/misfire/checksum"
	"github.com/misfire-run/misfire/runner/judge"
)

// Verify checks the bundle's digests, and recomputes every verdict from its runs.
// It returns the report that the evidence gives, and all that is wrong with the bundle.
func (b *Bundle) Verify(ctx context.Context) (*Report, []string) {
	var flaws []string
	differences, err := b.compareSums(ctx)
	if errors.Is(err, fs.ErrNotExist) {
		flaws = append(flaws, sumsFile+" is missing: if the suite was killed, finish it with --resume")
	} else if err != nil {
		flaws = append(flaws, err.Error())
	}
	for _, difference := range differences {
		flaws = append(flaws, difference.String())
	}
	stored := &Report{}
	if err := b.readJSON(reportFile, stored); err != nil {
		flaws, stored = append(flaws, "the report cannot be read: "+err.Error()), nil
	}
	report, unreadable := b.recompute(stored)
	if flaws = append(flaws, unreadable...); stored != nil {
		flaws = append(flaws, stored.claimsBeyond(report)...)
	}
	return report, flaws
}

type difference struct{ path, kind string }

func (d difference) String() string { return d.path + " " + d.kind }

func (b *Bundle) compareSums(ctx context.Context) (differences []difference, err error) {
	text, err := b.read(sumsFile)
	if err != nil {
		return nil, err
	}
	listed, err := checksum.ParseSums(bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", sumsFile, err)
	}
	found, err := checksum.Tree(ctx, b.path)
	if err != nil {
		return nil, err
	}
	delete(found, sumsFile)
	for _, path := range slices.Sorted(maps.Keys(listed)) {
		if digest, exists := found[path]; !exists {
			differences = append(differences, difference{path, "is missing"})
		} else if digest != listed[path] {
			differences = append(differences, difference{path, "has been changed"})
		}
	}
	for _, path := range slices.Sorted(maps.Keys(found)) {
		if _, known := listed[path]; !known && found[path] != checksum.Folder {
			differences = append(differences, difference{path, "has been added"})
		}
	}
	return differences, nil
}

// recompute takes from the stored report, which may be nil, only what no verdict rests on.
func (b *Bundle) recompute(stored *Report) (report *Report, unreadable []string) {
	report = &Report{Dir: b.dir}
	if stored != nil {
		report.Version, report.Started, report.Duration = stored.Version, stored.Started, stored.Duration
		report.Interrupted, report.Stopped, report.Problems = stored.Interrupted, stored.Stopped, stored.Problems
		report.ResumedRuns, report.Untried = stored.ResumedRuns, stored.Untried
	}
	names, err := b.runNames()
	if err != nil {
		unreadable = append(unreadable, err.Error())
	}
	unread := map[string]bool{}
	for _, name := range names {
		unread[name] = true
	}
	// A trial is asked for once. Only baselines are kept, for the experiments that share them.
	baselines := map[string]*judge.Run{}
	find := func(name string) *judge.Run {
		if !unread[name] {
			return baselines[name]
		}
		delete(unread, name)
		run, err := b.ReadRun(name)
		if err != nil {
			unreadable = append(unreadable, fmt.Sprintf("the run %s cannot be read: %v", name, err))
			return nil
		}
		if report.AddRun(run); run.Phase == judge.Baseline {
			baselines[name] = run
		}
		return run
	}
	made := map[string]bool{}
	if stored != nil {
		for _, run := range stored.Runs {
			made[run.Name] = true
		}
	}
	for i := range b.Plan.Experiments {
		c := b.Plan.NewCase(&b.Plan.Experiments[i])
		c.evidence.Stopped = report.Stopped
		if n := c.Advance(find); n > 0 && c.Result.Verdict == judge.Inconclusive {
			if name := c.RunName(c.Result.Needs, n); made[name] {
				c.Result.Reason = "the run " + name + " was made, but is missing from the bundle or damaged"
				c.Result.Next = "Restore runs/" + name + " from a copy of the bundle, or run the experiment anew."
			}
		}
		report.Experiments = append(report.Experiments, c.Describe())
	}
	for _, name := range names {
		find(name)
	}
	report.conclude(b.Plan)
	return report, unreadable
}

// claimsBeyond lists where the report says other than the evidence does.
func (r *Report) claimsBeyond(evidence *Report) (flaws []string) {
	if r.Verdict != evidence.Verdict {
		flaws = append(flaws, fmt.Sprintf("the report says %s, but the evidence gives %s", r.Verdict, evidence.Verdict))
	}
	claims := map[string][]judge.Verdict{}
	for _, experiment := range r.Experiments {
		claims[experiment.Name] = append(claims[experiment.Name], experiment.Verdict)
	}
	for _, experiment := range evidence.Experiments {
		switch claimed := claims[experiment.Name]; {
		case len(claimed) != 1:
			flaws = append(flaws, fmt.Sprintf("experiment %q is in the report %d times", experiment.Name, len(claimed)))
		case claimed[0] != experiment.Verdict:
			flaws = append(flaws, fmt.Sprintf("experiment %q: the report says %s, but the evidence gives %s: %s", experiment.Name, claimed[0], experiment.Verdict, experiment.Reason))
		}
		delete(claims, experiment.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(claims)) {
		flaws = append(flaws, fmt.Sprintf("experiment %q is in the report, but not in the plan", name))
	}
	return flaws
}
