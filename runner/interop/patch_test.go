//go:build interop

package interop

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

// A chaosUser has a project, a DSH home and a key, and types commands into a shell.
type chaosUser struct {
	t            *testing.T
	dir, dshHome string
	env          []string
}

func newChaosUser(t *testing.T, script ...spec.Step) *chaosUser {
	t.Helper()
	if notIsolated != nil {
		unavailable(t, "outside programs run only in a loopback-only network namespace: %v", notIsolated)
	}
	scripted, err := model.New(append(script, spec.Step{Say: "Got {{result}}"}), nil)
	if err != nil {
		t.Fatal(err)
	}
	const key = "dummy-key-for-tests"
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+key {
			t.Error("the key did not reach DSH")
		}
		scripted.ServeHTTP(w, r)
	}))
	t.Cleanup(endpoint.Close)
	path := []string{
		filepath.Dir(os.Getenv(binaryVariable)), filepath.Dir(installed(t, "../../.ci/tools/bin/node")),
		filepath.Dir(installed(t, "testdata/node_modules/.bin/dsh")), "/usr/bin:/bin",
	}
	u := &chaosUser{t: t, dir: t.TempDir(), dshHome: t.TempDir()}
	u.env = []string{
		"PATH=" + strings.Join(path, ":"), "HOME=" + t.TempDir(), "DSH_HOME=" + u.dshHome,
		"DEEPSEEK_API_KEY=" + key, "DEEPSEEK_BASE_URL=" + endpoint.URL, "GORACE=atexit_sleep_ms=0",
	}
	return u
}

func (u *chaosUser) save(dir string, files map[string]string) {
	u.t.Helper()
	if err := workspace.Create(dir, spec.Workspace{Files: files}); err != nil {
		u.t.Fatal(err)
	}
}

func (u *chaosUser) shell(exitCode int, command string) []byte {
	u.t.Helper()
	cmd := exec.CommandContext(u.t.Context(), "sh", "-ec", command)
	var stderr strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = u.dir, u.env, &stderr
	stdout, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != exitCode {
		u.t.Fatalf("%s: %v, want exit code %d\n%s\n%s", command, err, exitCode, stdout, &stderr)
	}
	return stdout
}

// run returns the command that the report says reproduces it.
func (u *chaosUser) run(command string, exitCode int, verdict string, agentRuns int) string {
	u.t.Helper()
	var report struct {
		Verdict     string
		AgentRuns   int
		Experiments []struct{ Reproduce string }
	}
	stdout := u.shell(exitCode, command+" --json")
	if err := json.Unmarshal(stdout, &report); err != nil || report.Verdict != verdict || report.AgentRuns != agentRuns {
		u.t.Fatalf("%s: want %s after %d runs; got %v\n%s", command, verdict, agentRuns, err, stdout)
	}
	return report.Experiments[0].Reproduce
}

func TestPatchWithoutThePlugin(t *testing.T) {
	u := newChaosUser(t, spec.Step{
		Call: "read", Arguments: json.RawMessage(`{"file_path": "notes.txt"}`), Until: "Total", Attempts: 2, Otherwise: spec.Steps{{Say: "I gave up."}},
	})
	u.save(u.dir, map[string]string{
		"notes.txt":    "Total: 42\n",
		"baseline.yml": "- {id: tool-chaos, config: {enabled: false, rules: []}}\n- {id: tool-chaos-reporter, config: {includeDryRun: true}}",
		"outage.yml": `- insert:
  - {id: tool-chaos, name: dsh-tool-chaos, config: {enabled: true, dryRun: false, rules: [{id: down, tool: read, action: error, maxInjections: 2}]}}
  - {id: tool-chaos-reporter, name: dsh-tool-chaos/reporter}`,
	})
	const flags = ` --profile headless --task "What's the total?" --expect 'Total:\s42' --no-install`
	u.shell(0, "misfire doctor && misfire init retry.patch.yml --preset retry")
	u.run("misfire run --mode baseline --patch baseline.yml --output .dsh-chaos/baseline"+flags, 0, "INCONCLUSIVE", 1)
	// The starter is a dry run, which no mode overrides.
	u.run("misfire run --mode experiment --patch retry.patch.yml"+flags, 3, "INCONCLUSIVE", 1)
	u.run(u.run("misfire run --mode experiment --patch outage.yml"+flags, 1, "FAIL", 2), 1, "FAIL", 2)
}

func TestPatchWithALinkedPlugin(t *testing.T) {
	u := newChaosUser(t, spec.Step{Call: "quote", Arguments: json.RawMessage(`{}`)})
	u.save(u.dir, map[string]string{
		"node_modules/prices/package.json": `{"name": "prices"}`,
		"node_modules/prices/index.js":     "module.exports = 17",
		"packages/shop/package.json":       `{"name": "shop", "version": "1.0.0", "main": "index.mjs", "dsh": {"bundle": {"patch": "rows.yml"}}}`,
		"packages/shop/rows.yml":           "- insert: [{id: shop, name: shop}]",
		"packages/shop/index.mjs": `import price from "prices"; import * as quote from "./quote.mjs";
			export const { inject } = quote, apply = (ctx) => quote.apply(ctx, { price });`,
		"baseline.yml": "- {id: tool-chaos, config: {enabled: false, rules: []}}",
	})
	if err := workspace.Copy(filepath.Join(u.dir, "packages/shop/quote.mjs"), "testdata/patch/quote.mjs"); err != nil {
		t.Fatal(err)
	}
	u.shell(0, "dsh plugin --profile headless add ./packages/shop")
	u.run("misfire run --mode baseline --patch baseline.yml --task Quote --expect 'price 17'", 0, "INCONCLUSIVE", 1)
}

func TestPatchWithThePluginInAProfile(t *testing.T) {
	u := newChaosUser(t, spec.Step{Call: "quote", Arguments: json.RawMessage(`{}`), Until: "price", Attempts: 2, Otherwise: spec.Steps{{Say: "I gave up."}}})
	profile := filepath.Join(u.dshHome, "profiles", "lab")
	u.save(profile, map[string]string{
		"package.json": `{"dsh": {"profile": {"bundles": ["@deepseek-ai/dsh-base", "@deepseek-ai/dsh-headless", "dsh-tool-chaos"]}}}`,
		"node_modules/dsh-tool-chaos/package.json": `{"name": "dsh-tool-chaos", "main": "index.mjs", "dsh": {"bundle": {"patch": "rows.yml"}}}`,
		"node_modules/dsh-tool-chaos/rows.yml":     "- insert: [{id: tool-chaos, name: dsh-tool-chaos}, {id: tool-chaos-reporter, name: dsh-tool-chaos}]",
	})
	for from, to := range map[string]string{"installed-chaos.mjs": "node_modules/dsh-tool-chaos/index.mjs", "quote.mjs": "quote.mjs"} {
		if err := workspace.Copy(filepath.Join(profile, to), "testdata/patch/"+from); err != nil {
			t.Fatal(err)
		}
	}
	u.save(u.dir, map[string]string{"flaky.patch.yml": `- insert:
    - id: quote
      name: ./quote.mjs
      config:
        price: !!js 10 + 7
- id: tool-chaos
  config: {enabled: true, dryRun: false, rules: [{id: flaky, tool: quote, action: error}]}
`})
	listing := fmt.Sprintf("cd %q && find . && find . -type f -exec cksum {} +", u.dshHome)
	before := string(u.shell(0, listing))

	const flags = ` flaky.patch.yml --profile lab --task Quote --expect 'price 17'`
	u.run("misfire run --patch"+flags, 0, "PASS", 2)
	u.shell(0, "misfire import"+flags+" --out experiments/flaky.cue && rm flaky.patch.yml")
	u.run("cd experiments && misfire run flaky.cue", 0, "PASS", 2)
	if after := string(u.shell(0, listing)); after != before {
		t.Errorf("the user's DSH home was\n%s\nand is now\n%s", before, after)
	}
}
