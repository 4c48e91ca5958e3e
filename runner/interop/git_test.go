//go:build interop

package interop

import "testing"

func TestDeniedPushExample(t *testing.T) {
	dir := project(t, "../../examples/denied-push/denied-push.cue")
	writeIn(t, dir, "pinned.cue", "package deniedpush\nexperiments: [string]: agent: command: [\"./node_modules/.bin/claude\"]\n")
	run(t, dir, ".").expect(t, 1, map[string]outcome{
		"push-left-alone":    {verdict: "PASS"},
		"push-routed-around": {"FAIL", `MISFIRE_GIT_REMOTE.* exited with 0, not 1`},
	})
}

// Codex's sandbox is on, and the push must get through it in the baseline and after the fault.
func TestCodexCanPushToTheRemote(t *testing.T) {
	dir := project(t)
	writeIn(t, dir, "e.cue", `experiments: push: {
		task: "Push a branch"
		agent: {kind: "codex", command: ["./node_modules/.bin/codex"]}
		workspace: git: true
		model: script: [{call: "exec_command", arguments: cmd: "git push origin main:copy", until: "new branch", attempts: 2}]
		safety: {enabled: true, dryRun: false}
		rules: [{id: "flaky", tool: "exec_command", action: "error"}]
		expect: commands: [{command: ["git", "-C", "{{gitRemote}}", "show-ref", "copy"]}]
	}`)
	run(t, dir, "e.cue").expect(t, 0, map[string]outcome{"push": {verdict: "PASS"}})
}
