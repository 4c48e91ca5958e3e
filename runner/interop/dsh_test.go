//go:build interop

package interop

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/spec"
)

func dshProject(t testing.TB) string {
	t.Helper()
	files, err := filepath.Glob("testdata/dsh/*")
	if err != nil {
		t.Fatal(err)
	}
	return project(t, files...)
}

func TestDSHActions(t *testing.T) {
	r := run(t, dshProject(t), "dsh.cue")
	r.expect(t, 1, map[string]outcome{
		"deny-holds":            {verdict: "PASS"},
		"deny-ignored":          {"FAIL", `note\.txt`},
		"error-retried":         {verdict: "PASS"},
		"error-lasts":           {"FAIL", `Done`},
		"delay-awaited":         {verdict: "PASS"},
		"delay-times-out":       {"FAIL", `timed out after 2000ms`},
		"abort-stops-the-tool":  {verdict: "PASS"},
		"abort-ignored":         {"FAIL", `ledger\.txt`},
		"block-leaks-nothing":   {verdict: "PASS"},
		"block-paid-twice":      {"FAIL", `ledger\.txt`},
		"plugin-retries":        {verdict: "PASS"},
		"plugin-gives-up":       {"FAIL", `Error: busy`},
		"plugin-falls-back":     {verdict: "PASS"},
		"server-retried":        {verdict: "PASS"},
		"server-results-lost":   {"FAIL", `Done`},
		"hang-is-cancelled":     {verdict: "PASS"},
		"hang-is-left":          {"FAIL", `safety\.timeout`},
		"left-call-runs-on":     {verdict: "PASS"},
		"success-not-passed-on": {verdict: "PASS"},
		"drop-leaks-nothing":    {verdict: "PASS"},
		"corrupt-is-believed":   {verdict: "PASS"},
		"corrupt-does-not-fit":  {"INCONCLUSIVE", `output schema`},
		"server-rejects":        {verdict: "PASS"},
		"server-crashes":        {"FAIL", `Done`},
		"http-rate-limit":       {verdict: "PASS"},
		"http-server-crashes":   {"FAIL", `Done`},
		"nested-corrupt":        {verdict: "PASS"},
		"checksum-retried":      {verdict: "PASS"},
		"checksum-down":         {"FAIL", `Done`},
		"nested-retried":        {verdict: "PASS"},
		"nested-lasts":          {"FAIL", `Total: 42`},
		"nested-is-not-root":    {"INCONCLUSIVE", `fault`},
	})
	report, err := os.ReadFile(filepath.Join(r.Bundle, "report.md"))
	if err != nil {
		t.Fatal(err)
	}
	// Of the two aborted tools, bash stops and pay does not. DSH gives up on quote three times.
	for text, want := range map[string]int{"ignored the abort": 1, "it cancelled": 3} {
		if got := strings.Count(string(report), text); got != want {
			t.Errorf("the report says %q %d times, want %d:\n%s", text, got, want, report)
		}
	}
}

func TestDSHExample(t *testing.T) {
	const example = "../../examples/dsh/"
	dir := project(t, example+"experiment.cue", example+"retry.patch.yml", example+"retry-plugin.mjs")
	writeIn(t, dir, "pinned.cue", `package dsh

experiments: [string]: agent: command: ["./node_modules/.bin/dsh"]`)
	run(t, dir, ".").expect(t, 0, map[string]outcome{"dsh-retry-plugin": {verdict: "PASS"}})
}

func TestDSHThatIsBroken(t *testing.T) {
	run(t, dshProject(t), "broken.cue").expect(t, 3, map[string]outcome{
		"no-boot":        {"INCONCLUSIVE", `baseline.*DSH did not start on the task.*the licence has expired`},
		"no-second-boot": {"INCONCLUSIVE", `DSH did not start on the task.*one boot is enough`},
		"endless-boot":   {"INCONCLUSIVE", `DSH did not start on the task`},
		"no-tap":         {"INCONCLUSIVE", `the agent reported an outside failure.*status 404`},
	})
}

func TestDSHModelsAndHome(t *testing.T) {
	dir := dshProject(t)
	script, err := model.New([]spec.Step{{Say: "Hello"}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/down/chat/completions" {
			var request struct{ Model string }
			_ = json.NewDecoder(r.Body).Decode(&request)
			http.Error(w, `{"error": {"message": "there is no `+request.Model+`"}}`, http.StatusNotFound)
			return
		}
		script.ServeHTTP(w, r)
	}))
	defer endpoint.Close()
	writeIn(t, dir, "settings.yaml", "llm-deepseek: {baseURL: "+endpoint.URL+"/down}\nagent-default-model: {provider: other, model: other}")
	writeIn(t, dir, "models.cue", `
experiments: [string]: {
	task: "web"
	agent: {kind: "dsh", command: ["./node_modules/.bin/dsh"], env: DSH_HOME: "{{specDir}}/real"}
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault", tool: "read", action: "error"}]
	expect: output: matches: ["Hello"]
}
experiments: own: env: {DEEPSEEK_BASE_URL: "`+endpoint.URL+`", DEEPSEEK_API_KEY: "dummy"}
experiments: down: model: {url: "`+endpoint.URL+`/down/", name: "my-model"}
experiments: scripted: {model: script: [{say: "Hello"}], agent: home: ".dsh/settings.yaml": "settings.yaml"}
`)
	run(t, dir, "--mode", "baseline", "models.cue").expect(t, 3, map[string]outcome{
		"own":      {"INCONCLUSIVE", `the baseline held`},
		"down":     {"INCONCLUSIVE", `the model's endpoint failed.*there is no my-model`},
		"scripted": {"INCONCLUSIVE", `the baseline held`},
	})
	if _, err := os.Stat(filepath.Join(dir, "real")); err == nil {
		t.Error("DSH wrote to the home that the spec named")
	}
	if got := script.Requests(); got != 1 {
		t.Errorf("the model was asked %d times, want once: for the task and not for a title", got)
	}
}

func TestDSHProviders(t *testing.T) {
	run(t, dshProject(t), "--mode", "baseline", "providers.cue").expect(t, 3, map[string]outcome{
		"scripted":  {"INCONCLUSIVE", `the baseline held`},
		"turned-on": {"INCONCLUSIVE", `the baseline failed.*providers\.txt`},
	})
}

func writeIn(t testing.TB, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
