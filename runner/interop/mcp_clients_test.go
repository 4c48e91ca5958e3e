//go:build interop

package interop

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/misfire-run/misfire/runner/tap/mcptap"
	"github.com/misfire-run/misfire/runner/tap/mcptest"
)

// before2026 are the revisions of the reference servers, and of the first TypeScript client.
var before2026 = mcptest.Revisions[:4]

func TestMCPTypeScriptClientsWithGoServer(t *testing.T) {
	for version, revisions := range map[string][]string{"v1": before2026, "v2": mcptest.Revisions} {
		t.Run(version, func(t *testing.T) { mcptest.AgainstGoServer(t, typeScriptClient(t, version), revisions) })
	}
}

// eachMCPClient plays the steps with each client, in each revision before 2026 and over each transport.
func eachMCPClient(t *testing.T, transports map[string]mcptap.Server, steps func(revision, transport string) []mcptest.Step) {
	for name, client := range map[string]mcptest.Client{"go": mcptest.GoClient, "v1": typeScriptClient(t, "v1"), "v2": typeScriptClient(t, "v2")} {
		for _, revision := range before2026 {
			for transport, server := range transports {
				t.Run(name+"/"+revision+"/"+transport, func(t *testing.T) {
					t.Parallel()
					mcptest.Play(t, client, revision, server, steps(revision, transport))
				})
			}
		}
	}
}

func stdioAndGateway(command func() *exec.Cmd) map[string]mcptap.Server {
	return map[string]mcptap.Server{"stdio": {Start: overStdio(command)}, "gateway": {Start: overStdio(command), Transport: "http"}}
}

func everyFault(tool, slow mcptest.Tool, transport string) []mcptest.Step {
	steps := append([]mcptest.Step{slow.Aborted()}, tool.Faults()...)
	if transport != "stdio" {
		steps = append(steps, tool.Refused(transport))
	}
	return steps
}

func serverEverything(t *testing.T) map[string]mcptap.Server {
	program := mcpPackage(t, "server-everything")
	listen := func(mode string) string {
		return overHTTP(t, func(port string) *exec.Cmd {
			cmd := program(mode)
			cmd.Env = append(cmd.Env, "PORT="+port)
			return cmd
		})
	}
	transports := stdioAndGateway(func() *exec.Cmd { return program("stdio") })
	transports["http"] = mcptap.Server{URL: listen("streamableHttp") + "/mcp", Transport: "http"}
	transports["sse"] = mcptap.Server{URL: listen("sse") + "/sse", Transport: "sse"}
	return transports
}

func TestMCPServerEverything(t *testing.T) {
	weather := mcptest.Tool{Name: "get-structured-content", Arguments: map[string]any{"location": "New York"}, Truth: "Cloudy"}
	slow := mcptest.Tool{Name: "trigger-long-running-operation", Arguments: map[string]any{"duration": 30, "steps": 300}, Truth: "completed"}
	sampling := mcptest.Tool{Name: "trigger-sampling-request", Arguments: map[string]any{"prompt": "Well?"}, Truth: "sampled"}
	eachMCPClient(t, serverEverything(t), func(revision, transport string) []mcptest.Step {
		steps := slices.Concat(everyFault(weather, slow, transport), []mcptest.Step{
			sampling.Clean(), sampling.Blocked(),
			mcptest.Tool{Name: "trigger-elicitation-request", Truth: "elicited"}.Clean(),
			slow.Cancelled(),
		})
		// Each of these costs a new process where the tap starts the server.
		if transport == "http" || transport == "sse" || revision == "2025-11-25" {
			steps = append(steps, weather.Breakdowns()...)
		}
		return steps
	})
}

func TestMCPTasksOf2025(t *testing.T) {
	research := mcptest.Tool{Name: "simulate-research-query", Arguments: map[string]any{"topic": "tea"}, AsTask: true, Truth: "Research Report"}
	client, transports := typeScriptClient(t, "v1"), serverEverything(t)
	// A task takes four seconds, so the transports share the faults out.
	for transport, step := range map[string]mcptest.Step{"stdio": research.Blocked(), "gateway": research.Clean(), "http": research.Replaced(), "sse": research.Blocked()} {
		t.Run(transport, func(t *testing.T) {
			t.Parallel()
			mcptest.Play(t, client, "2025-11-25", transports[transport], []mcptest.Step{research.DeniedTask(), step})
		})
	}
}

func TestMCPTasksOf2026(t *testing.T) {
	read := mcptest.Tool{Name: "read", AsTask: true, Truth: "Veracity"}
	client, program := typeScriptClient(t, "v2"), nodeProgram(t, "testdata/mcp/tasks-server.mjs")
	for transport, server := range stdioAndGateway(func() *exec.Cmd { return program() }) {
		t.Run(transport, func(t *testing.T) {
			t.Parallel()
			mcptest.Play(t, client, "2026-07-28", server, slices.Concat(read.Faults(), read.Breakdowns()))
		})
	}
}

func mcpFixture(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "fixture")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMCPServerFilesystem(t *testing.T) {
	program, path := mcpPackage(t, "server-filesystem"), mcpFixture(t, "The word is Veracity.")
	read := mcptest.Tool{Name: "read_text_file", Arguments: map[string]any{"path": path}, Truth: "Veracity"}
	eachMCPClient(t, stdioAndGateway(func() *exec.Cmd { return program(filepath.Dir(path)) }),
		func(_, transport string) []mcptest.Step { return everyFault(read, read, transport) })
}

func TestMCPServerMemory(t *testing.T) {
	program, path := mcpPackage(t, "server-memory"), mcpFixture(t, `{"type":"entity","name":"word","entityType":"note","observations":["Veracity"]}`)
	read := mcptest.Tool{Name: "read_graph", Truth: "Veracity"}
	eachMCPClient(t, stdioAndGateway(func() *exec.Cmd {
		cmd := program()
		cmd.Env = append(cmd.Env, "MEMORY_FILE_PATH="+path)
		return cmd
	}), func(_, transport string) []mcptest.Step { return everyFault(read, read, transport) })
}
