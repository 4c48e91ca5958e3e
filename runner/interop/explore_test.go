//go:build interop

package interop

import (
	"os"
	"path/filepath"
	"testing"
)

// TestExploreDSH stops at the first failure, unless MISFIRE_MEASURE asks for the default budget.
func TestExploreDSH(t *testing.T) {
	dir := project(t, "testdata/explore-dsh.cue", "../../examples/dsh/retry-plugin.mjs", "../../examples/dsh/retry.patch.yml")
	args := []string{"explore-dsh.cue"}
	if os.Getenv("MISFIRE_MEASURE") == "" {
		args = append(args, "--max-runs", "3")
	}
	explored := judged(t, dir, "explore", args...)
	for i, experiment := range explored.Experiments {
		t.Logf("run %d: %s %s: %s", i+2, experiment.Verdict, experiment.Name, experiment.Reason)
	}
	if explored.ExitCode != 1 {
		t.Fatalf("exit code %d", explored.ExitCode)
	}
	run(t, dir, filepath.Join(explored.Bundle, "found.cue"), "--run", "^books-block-bash$").
		expect(t, 1, map[string]outcome{"books-block-bash": {"FAIL", "bash was executed twice"}})
}
