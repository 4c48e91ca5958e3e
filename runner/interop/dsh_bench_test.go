//go:build interop

package interop

import (
	"encoding/json"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/spec"
)

// BenchmarkDSH compares a whole `misfire run`, which runs DSH twice, with two bare
// runs on the same script in a DSH_HOME that has been used before, and with two in a fresh one.
func BenchmarkDSH(b *testing.B) {
	dir := project(b)
	read := spec.Step{Call: "read", Arguments: []byte(`{"file_path": "report.txt"}`)}
	steps := []spec.Step{read, read, read, {Say: "Found {{result}}"}}
	script, _ := json.Marshal(steps)
	writeIn(b, dir, "report.txt", "Total: 42\n")
	writeIn(b, dir, "bench.cue", `experiments: bench: {
	task: "Read the report"
	agent: {kind: "dsh", command: ["./node_modules/.bin/dsh"]}
	model: script: `+string(script)+`
	workspace: files: "report.txt": "Total: 42\n"
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault", tool: "read", action: "error"}]
	expect: output: matches: ["Total: 42"]
}`)
	tapped := func() {
		if r := run(b, dir, "bench.cue"); r.Verdict != "PASS" {
			b.Fatalf("%+v", r)
		}
	}
	// This comes first because it refuses to go on outside the namespace.
	tapped()

	handler, err := model.New(steps, nil)
	if err != nil {
		b.Fatal(err)
	}
	endpoint := httptest.NewServer(handler)
	defer endpoint.Close()
	bareIn := func(home string) {
		cmd := exec.CommandContext(b.Context(), filepath.Join(dir, "node_modules/.bin/dsh"), "--profile", "headless", "Read the report")
		cmd.Dir = dir
		cmd.Env = []string{
			"PATH=" + filepath.Dir(installed(b, "../../.ci/tools/bin/node")) + ":/usr/bin:/bin", "HOME=" + home,
			"DSH_TELEMETRY_DISABLED=1", "DEEPSEEK_BASE_URL=" + endpoint.URL, "DEEPSEEK_API_KEY=dummy",
		}
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "Total: 42") {
			b.Fatalf("%v\n%s", err, out)
		}
	}
	used := b.TempDir()
	bare, fresh := func() { bareIn(used) }, func() { bareIn(b.TempDir()) }
	bare()

	var withMisfire, alone, aloneFresh time.Duration
	timed := func(total *time.Duration, work func()) {
		started := time.Now()
		work()
		*total += time.Since(started)
	}
	for b.Loop() {
		timed(&alone, bare)
		timed(&aloneFresh, fresh)
		timed(&withMisfire, tapped)
		timed(&aloneFresh, fresh)
		timed(&alone, bare)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(alone.Seconds()/float64(2*b.N), "s/bare-run")
	b.ReportMetric(withMisfire.Seconds()/float64(2*b.N), "s/tapped-run")
	b.ReportMetric(withMisfire.Seconds()/alone.Seconds(), "x-bare")
	b.ReportMetric(withMisfire.Seconds()/aloneFresh.Seconds(), "x-fresh")
}
