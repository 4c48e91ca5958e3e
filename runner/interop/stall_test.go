//go:build interop

package interop

import (
	"fmt"
	"os"
	"testing"

	"github.com/misfire-run/misfire/runner/internal/modeltest"
	"github.com/misfire-run/misfire/spec"
)

func TestModelThatStalls(t *testing.T) {
	note := spec.Step{Call: "append_file", Arguments: []byte(`{"path": "notes.txt", "content": "hello"}`), Attempts: 1}
	endpoint := modeltest.Stalling(t, "take your time", note, spec.Step{Say: "Done"})
	dir := project(t, "testdata/dsh/broken.mjs", "testdata/dsh/broken.patch.yml")
	experiments, err := os.ReadFile("testdata/agents/stall.cue")
	if err != nil {
		t.Fatal(err)
	}
	writeIn(t, dir, "stall.cue", fmt.Sprintf("%s\n_endpoint: %q\n", experiments, endpoint))

	want := map[string]outcome{"dsh-plugin-hangs": {"FAIL", `safety\.timeout`}}
	for _, kind := range []string{"claude", "codex", "gemini", "opencode", "dsh"} {
		want[kind] = outcome{"INCONCLUSIVE", `the model's endpoint had not answered for`}
	}
	run(t, dir, "--jobs", "6", "stall.cue").expect(t, 1, want)
}
