package evidence

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Resume opens a bundle to go on with its plan. It adds the runs that are evidence
// to report, and removes the others. A bundle that it refuses is left as it was.
func Resume(ctx context.Context, dir string, plan *Plan, report *Report) (*Bundle, error) {
	b, err := Open(dir)
	if err != nil {
		return nil, err
	}
	if difference := plan.differenceFrom(b.Plan); difference != "" {
		return nil, fmt.Errorf("cannot resume %s, because the plan has changed: %s", dir, difference)
	}
	if err := b.takeLock(); err != nil {
		return nil, err
	}
	if err := b.reopen(ctx, plan, report); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot resume %s: %w", dir, err), b.lock.Close())
	}
	return b, nil
}

func (b *Bundle) reopen(ctx context.Context, plan *Plan, report *Report) error {
	// New digests must not vouch for evidence that was edited under the old ones.
	differences, err := b.compareSums(ctx)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, difference := range differences {
		if difference.kind != "is missing" && strings.HasPrefix(difference.path, runsDir+"/") {
			return errors.New(difference.String())
		}
	}
	// The reports go first, so that a crash from here on leaves none that is out of date.
	stale := []string{sumsFile, partialFile}
	for _, rendering := range renderings {
		stale = append(stale, rendering.file)
	}
	names, err := b.runNames()
	if err != nil {
		return err
	}
	for _, name := range names {
		if run, err := b.ReadRun(name); err != nil || run.Broken() {
			stale = append(stale, filepath.Join(runsDir, name))
		} else {
			report.AddRun(run)
		}
	}
	report.ResumedRuns = report.AgentRuns
	for _, name := range stale {
		if err := os.RemoveAll(filepath.Join(b.path, name)); err != nil {
			return err
		}
	}
	// Runs are found by the names that they were stored under, whatever the order is now.
	baselines := map[string]string{}
	for _, planned := range b.Plan.Experiments {
		baselines[planned.Name] = planned.Baseline
	}
	for i := range plan.Experiments {
		plan.Experiments[i].Baseline = baselines[plan.Experiments[i].Name]
	}
	b.Plan = plan
	return b.WritePlan()
}
