//go:build interop

package interop

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/runnertest"
	"github.com/misfire-run/misfire/runner/selfexec"
)

// asProgram lets this test binary start as main, and returns its command as the start of a CUE list.
func asProgram(name string, main func()) string {
	command, _ := selfexec.Register(name, func(args []string) int {
		os.Args = append(os.Args[:1], args...)
		main()
		return 0
	}).Command()
	return fmt.Sprintf("[%q, %q, %q", command[0], command[1], command[2])
}

var testAgent, testServer = asProgram("test-agent", runnertest.Agent), asProgram("test-server", runnertest.Server)

// BenchmarkLarge runs experiments that are each large in one way.
func BenchmarkLarge(b *testing.B) {
	measure := func(b *testing.B, dir string) {
		var run, verify cost
		for b.Loop() {
			out := b.TempDir()
			run.misfire(b, dir, "PASS", "run", ".", "--out", out)
			verify.misfire(b, dir, "PASS", "verify", out)
		}
		run.report(b, "")
		verify.report(b, "verify-")
	}
	withMCP := func(b *testing.B, step, fields string) string {
		dir := b.TempDir()
		writeIn(b, dir, "suite.cue", fmt.Sprintf(`experiments: large: {
	task: "Pay the invoice"
	agent: {kind: "command", command: %s, "retry 2 0s pay", %q]}
	servers: bank: command: %s]
	safety: {enabled: true, dryRun: false, maxCalls: 200_000}
	rules: [{id: "fault", tool: "pay", action: "error"}]
	expect: calls: [{tool: "pay", succeeded: min: 1}]
	%s
}`, testAgent, step, testServer, fields))
		return dir
	}
	b.Run("Trials", func(b *testing.B) {
		measure(b, trivialSuite(b, 1, 1, `trials: 1000, expect: calls: [{tool: "pay", attempted: max: 1}]`))
	})
	b.Run("Calls", func(b *testing.B) {
		measure(b, withMCP(b, `repeat 100000 echo {"text": "hello"}`, `expect: faulted: calls: [{tool: "echo", succeeded: min: 100_000}]`))
	})
	b.Run("Workspace", func(b *testing.B) {
		dir := trivialSuite(b, 1, 1, `workspace: from: "tree", expect: files: ".": unchanged: true`)
		for folder := range 500 {
			path := filepath.Join(dir, "tree", fmt.Sprint(folder))
			if err := os.MkdirAll(path, 0o700); err != nil {
				b.Fatal(err)
			}
			for file := range 100 {
				writeIn(b, path, fmt.Sprint(file), strings.Repeat("x", 1000))
			}
		}
		measure(b, dir)
	})
	b.Run("Result", func(b *testing.B) {
		dir := withMCP(b, `call files/read_file {"path": "large.txt"}`, `servers: files: builtin: "workspace"
	setup: [["sh", "-c", "yes 'a line of a file' | head -c 52428800 >large.txt"]]
	expect: faulted: calls: [{tool: "read_file", succeeded: min: 1}]`)
		measure(b, dir)
	})
	b.Run("Output", func(b *testing.B) {
		measure(b, withMCP(b, "sh yes 'a line from agent@example.test' | head -c 1000000000", ""))
	})
}
