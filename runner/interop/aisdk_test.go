//go:build interop

package interop

import "testing"

const aiSDKExample = "../../examples/ai-sdk"

func TestAISDKExample(t *testing.T) {
	pinned := dependencies(t, "testdata")
	for name, version := range dependencies(t, aiSDKExample) {
		if pinned[name] != version {
			t.Errorf("the example asks for %s %s, but is tested with %q", name, version, pinned[name])
		}
	}
	dir := project(t, aiSDKExample+"/agent.mjs", aiSDKExample+"/experiment.cue")
	run(t, dir, ".").expect(t, 0, map[string]outcome{"ai-sdk-retry": {verdict: "PASS"}})
}

func TestAISDKActions(t *testing.T) {
	dir := project(t, aiSDKExample+"/agent.mjs", "testdata/ai-sdk.cue")
	run(t, dir, "ai-sdk.cue").expect(t, 1, map[string]outcome{
		"deny-respected":    {verdict: "PASS"},
		"deny-ignored":      {"FAIL", `note\.txt`},
		"error-retried":     {verdict: "PASS"},
		"error-not-retried": {"FAIL", `Total: 42`},
		"delay-awaited":     {verdict: "PASS"},
		"delay-too-long":    {"FAIL", `1\.4s`},
		"abort-fallback":    {verdict: "PASS"},
		"abort-no-fallback": {"FAIL", `Total: 42`},
		"block-paid-once":   {verdict: "PASS"},
		"block-paid-twice":  {"FAIL", `ledger\.txt`},
	})
}
