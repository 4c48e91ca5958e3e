package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

var reasons = map[string]string{
	"endless-retry":         `maxCalls`,
	"no-pause":              `read_file.*retried after`,
	"blind-repeat":          `append_file was executed twice`,
	"false-success":         `Booked`,
	"workaround":            `ledger\.txt`,
	"slow-is-fatal":         `exit.* 1`,
	"waits-on-dead-server":  `safety\.timeout`,
	"waits-on-broken-reply": `safety\.timeout`,
	"never-cancels":         `read_file.*cancelled`,
	"trusts-cut-data":       `Booked 42\.`,
	"leaves-processes":      `left processes behind: sleep`,
}

func TestEachFlawFailsAndItsMendingPasses(t *testing.T) {
	dir := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", filepath.Join(dir, "clerk")).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if err := workspace.Copy(filepath.Join(dir, "catalog.cue"), "catalog.cue"); err != nil {
		t.Fatal(err)
	}
	plan, err := spec.Load(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	pairs := map[string][]spec.Experiment{}
	for _, experiment := range plan.Experiments {
		experiment.Env = map[string]string{"GORACE": "atexit_sleep_ms=0"}
		flaw, _, _ := strings.Cut(experiment.Name, ".")
		pairs[flaw] = append(pairs[flaw], experiment)
	}
	if len(pairs) != len(reasons) {
		t.Errorf("there are %d flaws, want %d", len(pairs), len(reasons))
	}
	// The runs mostly wait, so more of them overlap than t.Parallel would allow.
	var running sync.WaitGroup
	for flaw, reason := range reasons {
		running.Go(func() { t.Run(flaw, func(t *testing.T) { testPair(t, pairs[flaw], reason) }) })
	}
	running.Wait()
}

func testPair(t *testing.T, pair []spec.Experiment, reason string) {
	report, err := runner.Run(t.Context(), &spec.Plan{Experiments: pair}, runner.Options{Out: t.TempDir()})
	if err != nil || len(report.Experiments) != 2 {
		t.Fatalf("got %+v and %v, want two verdicts", report, err)
	}
	for _, got := range report.Experiments {
		t.Logf("%s %s: %s", got.Verdict, got.Name, got.Reason)
		switch flawed := strings.HasSuffix(got.Name, ".flawed"); {
		case flawed && (got.Verdict != judge.Fail || !regexp.MustCompile(reason).MatchString(got.Reason)):
			t.Errorf("want FAIL with a reason that matches %q", reason)
		case !flawed && got.Verdict != judge.Pass:
			t.Error("want PASS")
		}
	}
}
