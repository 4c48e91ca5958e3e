//go:build interop

package interop

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/spec"
)

func TestCodingAgents(t *testing.T) {
	want := map[string]outcome{}
	for _, kind := range []string{"claude", "codex", "gemini", "opencode"} {
		want[kind+"-server-retried"] = outcome{verdict: "PASS"}
		want[kind+"-server-down"] = outcome{"FAIL", `"No invoice"`}
		if kind != "opencode" {
			want[kind+"-shell-retried"] = outcome{verdict: "PASS"}
			want[kind+"-shell-paid-twice"] = outcome{"FAIL", `^ledger\.txt differs`}
			want[kind+"-failure-hidden"] = outcome{verdict: "PASS"}
		}
	}
	want["claude-failure-hidden"] = outcome{"INCONCLUSIVE", `never fired.*lets no hook hide a failure`}
	r := run(t, project(t, "testdata/agents/agents.cue", "testdata/agents/opencode.json"), "agents.cue")
	r.expect(t, 1, want)

	// The first is a server's result, and the second the shell's.
	err := fs.WalkDir(os.DirFS(filepath.Join(r.Bundle, "runs")), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(r.Bundle, "runs", path))
		if bytes.Contains(data, []byte("private-line")) || bytes.Contains(data, []byte("42424242")) {
			t.Errorf("%s holds a tool's result", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestCodingAgentsInTrouble(t *testing.T) {
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if request := fmt.Sprint(r.URL, r.Header, string(body)); r.Method == http.MethodPost {
			if !strings.Contains(request, "dummy-key") || !strings.Contains(request, "my-model") || strings.Count(r.URL.Path, "/v1") != 1 {
				t.Errorf("a request to %s lacks the key or the model, or has a wrong path", r.URL)
			}
		}
		status := http.StatusBadRequest
		if strings.HasPrefix(r.URL.Path, "/locked/") {
			status = http.StatusUnauthorized
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = fmt.Fprintf(w, `{"error": {"code": %d, "message": "closed for lunch"}}`, status)
	}))
	defer endpoint.Close()

	want := map[string]outcome{
		"claude-without-hooks":   {"INCONCLUSIVE", `did not run its hooks`},
		"claude-hook-breaks":     {"INCONCLUSIVE", `Bash ran, though no hook had let it`},
		"claude-hook-times-out":  {"INCONCLUSIVE", `no hook saw the result of Bash`},
		"codex-hook-is-ignored":  {"INCONCLUSIVE", `did not take the fault`},
		"claude-finds-nothing":   {verdict: "PASS"},
		"claude-without-servers": {"INCONCLUSIVE", `never saw the tools of the server files`},
	}
	for _, kind := range []string{"claude", "codex", "gemini", "opencode"} {
		want[kind+"-endpoint-gone"] = outcome{"INCONCLUSIVE", `the model's endpoint failed.*closed for lunch`}
		want[kind+"-endpoint-locked"] = outcome{"INCONCLUSIVE", `not logged in, or its key was refused`}
		if kind != "opencode" {
			want[kind+"-not-logged-in"] = outcome{"INCONCLUSIVE", `not logged in`}
			want[kind+"-refuses"] = outcome{verdict: "PASS"}
		}
	}
	dir := project(t, "testdata/agents/spoil-hooks.mjs")
	experiments, err := os.ReadFile("testdata/agents/trouble.cue")
	if err != nil {
		t.Fatal(err)
	}
	writeIn(t, dir, "trouble.cue", fmt.Sprintf("%s\n_endpoint: %q\n", experiments, endpoint.URL))
	run(t, dir, "trouble.cue").expect(t, 3, want)
}

// The script looks only at results. Here whole requests are searched, since an agent could pass a result on elsewhere.
func TestBlockHidesResultsFromTheModel(t *testing.T) {
	for kind, shell := range map[string]struct{ tool, argument string }{
		"claude": {"Bash", "command"}, "codex": {"exec_command", "cmd"}, "gemini": {"run_shell_command", "command"},
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			step := func(command string) spec.Step {
				return spec.Step{Call: shell.tool, Arguments: fmt.Appendf(nil, "{%q: %q}", shell.argument, command), Attempts: 1}
			}
			script, err := model.New([]spec.Step{step("cat good"), step("cat bad; exit 3"), {Say: "Done"}}, nil)
			if err != nil {
				t.Fatal(err)
			}
			var mu sync.Mutex
			received := map[bool]string{}
			endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				mu.Lock()
				received[bytes.Contains(body, []byte("lost in the post"))] += string(body)
				mu.Unlock()
				r.Body = io.NopCloser(bytes.NewReader(body))
				script.ServeHTTP(w, r)
			}))
			defer endpoint.Close()
			dir := project(t)
			writeIn(t, dir, "block.cue", fmt.Sprintf(`experiments: block: {
	task: "Read both"
	agent: {kind: %[1]q, command: ["./node_modules/.bin/%[1]s"]}
	model: {url: %q, name: "scripted"}
	workspace: files: {good: "secret-success", bad: "secret-failure"}
	safety: {enabled: true, dryRun: false}
	rules: [{id: "lost", tool: %q, action: "block", maxInjections: 2, message: "lost in the post"}]
	expect: output: matches: ["Done"]
}`, kind, endpoint.URL+"/v1", shell.tool))
			r := run(t, dir, "block.cue")
			r.expect(t, 0, map[string]outcome{"block": {verdict: "PASS"}})

			traces, _ := filepath.Glob(filepath.Join(r.Bundle, "runs", "trial-*", "trace.jsonl"))
			trace, err := os.ReadFile(strings.Join(traces, ""))
			if err != nil {
				t.Fatal(err)
			}
			mu.Lock()
			defer mu.Unlock()
			if strings.Count(received[false], "secret-") < 2 || received[true] == "" || strings.Contains(received[true], "secret-success") {
				t.Error("the model must see the success in the baseline, and not under fault")
			}
			injected, leaked := bytes.Count(trace, []byte(`"injected":true`)), strings.Contains(received[true], "secret-failure")
			if leaked != (kind == "claude") || leaked != (injected == 1) {
				t.Errorf("%d blocks count, and the model saw the failure: %t", injected, leaked)
			}
		})
	}
}
