//go:build interop

package interop

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/misfire-run/misfire/runner/internal/functiontest"
	"github.com/misfire-run/misfire/spec"
)

// oldestPython is the oldest that the wrapper supports. The preset runs on the system's python3.
const oldestPython = "python3.9"

// functionsProject returns a folder with the wrappers, and an ./agent that runs a program of testdata/functions.
func functionsProject(t *testing.T, interpreter, program string) string {
	t.Helper()
	t.Parallel()
	files, err := filepath.Glob("testdata/functions/*")
	if err != nil {
		t.Fatal(err)
	}
	dir := project(t, append(files, "../../schemas/presets/python/misfire_tap.py", "../../schemas/presets/javascript/misfire-tap.mjs")...)
	functiontest.Prepare(t, dir, installed(t, "../../.ci/tools/bin/"+interpreter), filepath.Join(dir, program))
	return dir
}

func TestFunctionActions(t *testing.T) {
	for program, interpreter := range map[string]string{
		"sync_agent.py": oldestPython, "async_agent.py": oldestPython, "ai-agent.mjs": "node", "openai-agent.mjs": "node",
	} {
		t.Run(program, func(t *testing.T) {
			dir := functionsProject(t, interpreter, program)
			want := map[string]outcome{}
			for name, verdict := range functiontest.Verdicts(t, dir) {
				want[name] = outcome{verdict[0], verdict[1]}
			}
			run(t, dir, "actions.cue").expect(t, 1, want)
		})
	}
}

func TestFunctionEdges(t *testing.T) {
	for program, interpreter := range map[string]string{"edges.py": oldestPython, "edges.mjs": "node"} {
		t.Run(program, func(t *testing.T) {
			run(t, functionsProject(t, interpreter, program), "edges.cue").expect(t, 3, map[string]outcome{
				"edges":      {verdict: "PASS"},
				"large":      {verdict: "PASS"},
				"walks-away": {verdict: "PASS"},
				"unfinished": {"INCONCLUSIVE", `lazy:? (it )?returned a (generator|promise)`},
			})
		})
	}
}

func TestFunctionPresets(t *testing.T) {
	for preset, flaw := range map[string]struct{ agent, old, new, reason string }{
		"python":     {"demo_agent.py", "ATTEMPTS = 3", "ATTEMPTS = 1", `42`},
		"javascript": {"demo-agent.mjs", "ATTEMPTS = 3", "ATTEMPTS = 1", `42`},
		"hang":       {"hang_agent.py", "ATTEMPTS = 3", "ATTEMPTS = 1", `42`},
		"lost-reply": {"paying_agent.py", "if is_paid(17):", "if False:", `ledger\.txt`},
	} {
		t.Run(preset, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if _, err := spec.Init(dir, preset); err != nil {
				t.Fatal(err)
			}
			run(t, dir, ".").expect(t, 0, map[string]outcome{preset: {verdict: "PASS"}})

			text, err := os.ReadFile(filepath.Join(dir, flaw.agent))
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, flaw.agent), bytes.Replace(text, []byte(flaw.old), []byte(flaw.new), 1), 0o600)
			}
			if err != nil {
				t.Fatal(err)
			}
			run(t, dir, ".").expect(t, 1, map[string]outcome{preset: {"FAIL", flaw.reason}})
		})
	}
}
