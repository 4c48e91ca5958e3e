//go:build interop

package interop

import (
	"encoding/json"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/spec"
)

// BenchmarkDSH compares a whole `misfire run`, which runs DSH twice, with two bare
// runs on the same script in a DSH_HOME that has been used before. It also compares it
// with two that leave out the same plugins as Misfire, which shows Misfire's own cost.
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
	home := b.TempDir()
	dsh := func(options ...string) {
		args := slices.Concat([]string{"--profile", "headless"}, options, []string{"Read the report"})
		cmd := exec.CommandContext(b.Context(), filepath.Join(dir, "node_modules/.bin/dsh"), args...)
		cmd.Dir = dir
		cmd.Env = []string{
			"PATH=" + filepath.Dir(installed(b, "../../.ci/tools/bin/node")) + ":/usr/bin:/bin", "HOME=" + home,
			"DSH_TELEMETRY_DISABLED=1", "DEEPSEEK_BASE_URL=" + endpoint.URL, "DEEPSEEK_API_KEY=dummy",
		}
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "Total: 42") {
			b.Fatalf("%v\n%s", err, out)
		}
	}
	writeIn(b, dir, "lean.yml", "[{id: session-title-llm, disabled: true}, {id: llm-pi-ai, disabled: true}]")
	bare, lean := func() { dsh() }, func() { dsh("--patch", "lean.yml") }
	bare()

	var withMisfire, alone, aloneLean time.Duration
	timed := func(total *time.Duration, work func()) {
		started := time.Now()
		work()
		*total += time.Since(started)
	}
	for b.Loop() {
		timed(&alone, bare)
		timed(&aloneLean, lean)
		timed(&withMisfire, tapped)
		timed(&aloneLean, lean)
		timed(&alone, bare)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(alone.Seconds()/float64(2*b.N), "s/bare-run")
	b.ReportMetric(withMisfire.Seconds()/float64(2*b.N), "s/tapped-run")
	b.ReportMetric(withMisfire.Seconds()/alone.Seconds(), "x-bare")
	b.ReportMetric((withMisfire-aloneLean).Seconds()*1000/float64(2*b.N), "own-ms")
}
