package evidence_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/misfire-run/misfire/checksum"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// failedSuite has experiments that fail by a single check: one of a file, and one of an oracle's exit code.
func failedSuite(t testing.TB) *evidence.Report {
	plan, err := spec.Load(t.Context(), "../../examples/double-payment", "../../examples/retry")
	check(t, err)
	retry := &plan.Experiments[slices.IndexFunc(plan.Experiments, func(e spec.Experiment) bool { return e.Name == "retry" })]
	retry.Expect.Faulted.Commands = []spec.CommandCheck{{Command: spec.Command{"sh", "-c", "exit 1"}}}
	report, err := runner.Run(t.Context(), plan, runner.Options{Out: t.TempDir()})
	check(t, err)
	if report.Count(judge.Fail) != len(report.Experiments) {
		t.Fatalf("unexpected verdicts: %+v", report.Experiments)
	}
	return report
}

// withoutEachLine leaves out an event of a trace or a field of indented JSON, and keeps the JSON valid.
func withoutEachLine(text []byte) (variants [][]byte) {
	lines := slices.Collect(bytes.Lines(text))
	for i, line := range lines {
		before := bytes.Join(lines[:i], nil)
		if !bytes.HasSuffix(line, []byte(",\n")) && bytes.HasSuffix(before, []byte(",\n")) {
			before = append(before[:len(before)-2], '\n')
		}
		variants = append(variants, append(before, bytes.Join(lines[i+1:], nil)...))
	}
	return variants
}

func TestRemovingEvidenceNeverGivesAPass(t *testing.T) {
	dir := failedSuite(t).Dir
	sums := filepath.Join(dir, "SHA256SUMS")
	whole, err := checksum.Tree(t.Context(), dir)
	check(t, err)
	delete(whole, "SHA256SUMS")
	judgeUnder := func(digests checksum.Manifest, loss string) {
		var text bytes.Buffer
		delete(digests, "SHA256SUMS")
		check(t, errors.Join(digests.WriteSums(&text), os.WriteFile(sums, text.Bytes(), 0o600)))
		if report, _ := evidence.Merge(t.Context(), []string{dir}, ""); report != nil && (report.Verdict == judge.Pass || report.Count(judge.Pass) > 0) {
			t.Errorf("a PASS after the loss of %s", loss)
		}
	}
	judgeAfter := func(loss string) {
		renewed, err := checksum.Tree(t.Context(), dir)
		check(t, err)
		judgeUnder(whole, loss)
		judgeUnder(renewed, loss+", with new digests")
	}
	aside := filepath.Join(t.TempDir(), "aside")
	for name := range whole {
		path := filepath.Join(dir, name)
		check(t, os.Rename(path, aside))
		judgeAfter(name)
		if isEvidence, _ := filepath.Match("runs/trial-*/*.json*", name); isEvidence {
			text, err := os.ReadFile(aside)
			check(t, err)
			for _, variant := range withoutEachLine(text) {
				check(t, os.WriteFile(path, variant, 0o600))
				judgeAfter("a line of " + name + ":\n" + string(variant))
			}
		}
		check(t, os.Rename(aside, path))
	}
}

// FuzzVerify stores any plan and any trial under digests that fit, and reports on them.
func FuzzVerify(f *testing.F) {
	suite := failedSuite(f)
	load := func(path ...string) []byte {
		text, err := os.ReadFile(filepath.Join(suite.Dir, filepath.Join(path...)))
		check(f, err)
		return text
	}
	retry := suite.Experiments[slices.IndexFunc(suite.Experiments, func(e evidence.Experiment) bool { return e.Name == "retry" })]
	trial := retry.Trials[0].Run
	plan, run := load("plan.json"), load("runs", trial, "run.json")
	events, err := trace.Read(bytes.NewReader(load("runs", trial, "trace.jsonl")))
	check(f, err)
	f.Add(plan, []byte(`{"ending": "exited", "answer": {"matches": null}, "orphans": {}}`))
	for _, edit := range [][2]string{
		{"", ""}, {`"command": [`, `"command": [], "was": [`}, {`"rules": [`, `"rules": [null, `}, {`"experiments": [`, `"experiments": [null, `},
		{`"calls": [`, `"calls": [{"tool": "none", "attempted": {"min": -1}}, `}, {`"trials": 1`, `"trials": 9223372036854775807`},
		{`"maxFailures": 0`, `"maxFailures": -1`}, {`"mode":`, `"shards": {"held": [-1], "of": -1}, "mode":`},
	} {
		f.Add(bytes.ReplaceAll(plan, []byte(edit[0]), []byte(edit[1])), run)
	}
	f.Fuzz(func(t *testing.T, plan, run []byte) {
		check(t, os.WriteFile(filepath.Join(suite.Dir, "plan.json"), plan, 0o600))
		bundle, err := evidence.Open(suite.Dir)
		record := &evidence.Record{Run: &judge.Run{}, Events: events}
		if err != nil || json.Unmarshal(run, record.Run) != nil {
			return
		}
		record.Run.Name = trial
		check(t, os.RemoveAll(filepath.Join(suite.Dir, "runs", trial)))
		if bundle.WriteRun(record) != nil {
			return
		}
		report, err := evidence.Merge(t.Context(), []string{suite.Dir}, "")
		check(t, err)
		if report.Verdict == judge.Pass {
			t.Error("a PASS from a bundle whose report says FAIL")
		}
		check(t, errors.Join(report.WriteSummary(io.Discard), report.WriteMarkdown(io.Discard), report.WriteHTML(io.Discard), report.WriteJUnit(io.Discard)))
	})
}
