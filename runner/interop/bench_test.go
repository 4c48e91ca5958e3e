//go:build interop

package interop

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner"
)

// A cost is what commands took: their time in all, and the most memory that any one process held.
type cost struct {
	time.Duration
	megabytes float64
}

// spend runs a command in dir, and adds its cost. It must succeed, and print want.
func (c *cost) spend(b *testing.B, dir, want string, command ...string) {
	b.Helper()
	if notIsolated != nil {
		unavailable(b, "benchmarks run only in a loopback-only network namespace: %v", notIsolated)
	}
	cmd := exec.CommandContext(b.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Env = []string{
		"PATH=" + filepath.Dir(installed(b, "../../.ci/tools/bin/node")) + ":/usr/bin:/bin", "HOME=" + dir, "TMPDIR=" + os.TempDir(),
		"PROMPTFOO_DISABLE_TELEMETRY=1", "PROMPTFOO_DISABLE_UPDATE=1", "PROMPTFOO_DISABLE_SHARING=1",
	}
	started := time.Now()
	out, err := cmd.CombinedOutput()
	c.Duration += time.Since(started)
	if err != nil || !strings.Contains(string(out), want) {
		b.Fatalf("%s: %v; want %q in:\n%s", command, err, want, out[max(0, len(out)-2000):])
	}
	c.megabytes = max(c.megabytes, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6)
}

func (c *cost) misfire(b *testing.B, dir, want string, args ...string) {
	b.Helper()
	c.spend(b, dir, want, append([]string{os.Getenv(binaryVariable)}, args...)...)
}

func (c *cost) report(b *testing.B, prefix string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(c.Seconds()*1e3/float64(b.N), prefix+"ms")
	b.ReportMetric(c.Seconds()/float64(b.N), prefix+"s")
	b.ReportMetric(c.megabytes, prefix+"MB")
}

// againstPromptfoo takes turns between ours and an evaluation of so many cases, with as many jobs.
func againstPromptfoo(b *testing.B, cases int, ours func(*cost)) {
	dir := b.TempDir()
	writeIn(b, dir, "agent.sh", `echo "done: $1"`)
	writeIn(b, dir, "promptfooconfig.yaml", `prompts: ["Pay the invoice"]
providers: ["exec: bash agent.sh"]
defaultTest: {assert: [{type: contains, value: done}]}
tests:
`+strings.Repeat("- vars: {}\n", cases))
	eval := []string{
		installed(b, "testdata/peers/node_modules/.bin/promptfoo"), "eval",
		"--no-cache", "--no-table", "--no-progress-bar", "-j", strconv.Itoa(runner.DefaultJobs()),
	}
	// Its first start makes its database.
	new(cost).spend(b, dir, "1 passed", append(eval, "--filter-first-n", "1")...)
	var misfire, peer cost
	for b.Loop() {
		ours(&misfire)
		peer.spend(b, dir, "passed (100%)", eval...)
	}
	misfire.report(b, "")
	peer.report(b, "peer-")
	b.ReportMetric(peer.Seconds()/misfire.Seconds(), "x-peer")
}

func BenchmarkOneExperiment(b *testing.B) {
	dir, example := b.TempDir(), installed(b, "../../examples/retry")
	run := func(c *cost) { c.misfire(b, dir, "PASS", "run", example) }
	run(new(cost))
	againstPromptfoo(b, 1, run)
}

// trivialAgent notes its start, and makes one call through the tap API.
const trivialAgent = `echo >>"$MISFIRE_SPEC_DIR/starts"
IFS=:/ read -r _ _ _ host port token <<<"$MISFIRE_TAP_URL"
post() {
	exec 3<>"/dev/tcp/$host/$port"
	printf 'POST /%s/%s HTTP/1.0\r\nContent-Length: %d\r\n\r\n%s' "$token" "$1" "${#2}" "$2" >&3
	read -r -d '' answer <&3
}
post call '{"id": "1", "tool": "pay", "arguments": {"invoice": 17}}'
[[ $answer == *'"run"'* ]] && post result '{"id": "1", "text": "paid"}'
echo "done: $1"
`

// trivialSuite returns a folder with so many experiments on one task, written out one by one in so many files.
func trivialSuite(b *testing.B, experiments, files int, fields string) string {
	dir := b.TempDir()
	writeIn(b, dir, "agent.sh", trivialAgent)
	suites := make([]strings.Builder, files)
	for i := range experiments {
		fmt.Fprintf(&suites[i%files], `experiments: "pay-%d": {
	task: "Pay the invoice"
	agent: {kind: "command", command: ["bash", "{{specDir}}/agent.sh", "{{task}}"]}
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault-%[1]d", tool: "pay", action: "error"}]
	expect: output: matches: ["done"]
	%s
}
`, i, fields)
	}
	for i := range suites {
		writeIn(b, dir, fmt.Sprintf("suite-%d.cue", i), suites[i].String())
	}
	return dir
}

// runTrivial leaves its bundle in dir/out, and counts the agent's starts.
func (c *cost) runTrivial(b *testing.B, dir string) {
	starts := filepath.Join(dir, "starts")
	_, _ = os.Remove(starts), os.RemoveAll(filepath.Join(dir, "out"))
	c.misfire(b, dir, "PASS", "run", ".", "--out", "out")
	lines, _ := os.ReadFile(starts)
	b.ReportMetric(float64(len(lines)), "starts")
}

func BenchmarkThousandExperiments(b *testing.B) {
	dir := trivialSuite(b, 1000, 1, "")
	againstPromptfoo(b, 1000, func(c *cost) { c.runTrivial(b, dir) })
}

func BenchmarkTenThousandExperiments(b *testing.B) {
	small, dir := trivialSuite(b, 1000, 10, ""), trivialSuite(b, 10_000, 100, "")
	var tenth, run, plan, verify, report, resume cost
	for b.Loop() {
		tenth.runTrivial(b, small)
		run.runTrivial(b, dir)
		plan.misfire(b, dir, "pay-9999", "plan", ".")
		verify.misfire(b, dir, "PASS", "verify", "out")
		report.misfire(b, dir, "PASS", "report", "out", "--out", b.TempDir())
		resume.misfire(b, dir, "PASS", "run", "--resume", "out")
	}
	for prefix, c := range map[string]*cost{"": &run, "plan-": &plan, "verify-": &verify, "report-": &report, "resume-": &resume} {
		c.report(b, prefix)
	}
	b.ReportMetric(run.Seconds()/tenth.Seconds(), "x-thousand")
}

func BenchmarkVet(b *testing.B) {
	for _, experiments := range []int{1, 1000, 10_000} {
		b.Run(strconv.Itoa(experiments), func(b *testing.B) {
			dir := trivialSuite(b, experiments, 1, "")
			var vet cost
			for b.Loop() {
				vet.misfire(b, dir, "", "vet", ".")
			}
			vet.report(b, "")
			b.ReportMetric(vet.Seconds()*1e3/float64(b.N*experiments), "ms/experiment")
		})
	}
}
