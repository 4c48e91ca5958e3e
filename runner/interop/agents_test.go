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
	"testing"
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
	r := run(t, project(t, "testdata/agents/agents.cue"), "agents.cue")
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
