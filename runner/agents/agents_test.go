package agents_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/agents"
	"github.com/misfire-run/misfire/spec"
)

func ExampleProgram() {
	fmt.Println(agents.Program(&spec.Experiment{Agent: spec.Agent{Kind: spec.KindCodex}}))
	// Output: [codex]
}

func newSetting(t *testing.T, kind spec.AgentKind) *agents.Setting {
	dir := t.TempDir()
	setting := &agents.Setting{
		Experiment: &spec.Experiment{Agent: spec.Agent{Kind: kind}},
		Home:       dir, Dir: filepath.Join(dir, "agent"), MCPConfig: filepath.Join(dir, "mcp.json"),
	}
	if err := os.WriteFile(setting.MCPConfig, []byte(`{"mcpServers": {"tapped": {"command": "shim", "args": ["x"]}}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	return setting
}

func TestSettingsInTheHomeKeepAllButTheirServers(t *testing.T) {
	for kind, c := range map[spec.AgentKind]struct{ path, text string }{
		spec.KindCodex:  {".codex/config.toml", "model = 'mine'\n[mcp_servers.other]\ncommand = 'x'"},
		spec.KindGemini: {".gemini/settings.json", "\ufeff// A comment\r\n" + `{"model": {"name": "mine"}, "mcpServers": {"other": {}},}`},
	} {
		setting := newSetting(t, kind)
		own, link := filepath.Join(t.TempDir(), "own"), filepath.Join(setting.Home, c.path)
		if err := errors.Join(os.WriteFile(own, []byte(c.text), 0o600), os.Mkdir(filepath.Dir(link), 0o700), os.Symlink(own, link)); err != nil {
			t.Fatal(err)
		}
		if _, err := agents.Prepare(setting); err != nil {
			t.Fatal(err)
		}
		written, _ := os.ReadFile(link)
		if text := string(written); !strings.Contains(text, "mine") || !strings.Contains(text, "tapped") || strings.Contains(text, "other") {
			t.Errorf("%s gets %s", kind, text)
		}
		if after, _ := os.ReadFile(own); string(after) != c.text {
			t.Errorf("%s: the user's own file was changed", kind)
		}
	}
}

func TestResultsAreLoggedOnlyOnRequest(t *testing.T) {
	for _, kind := range []spec.AgentKind{spec.KindClaude, spec.KindCodex, spec.KindGemini, spec.KindOpenCode} {
		for _, record := range []bool{false, true} {
			setting := newSetting(t, kind)
			setting.Experiment.Safety.RecordResults = record
			launch, err := agents.Prepare(setting)
			if err != nil {
				t.Fatal(err)
			}
			for _, output := range []string{`{"type": "new", "result": "secret"}`, `{"type": "result", "cut": "secret`} {
				if log := launch.Read(&agents.Ending{Stdout: []byte(output)}).Log; strings.Contains(string(log), "secret") != record {
					t.Errorf("%s with recordResults %t logs %s", kind, record, log)
				}
			}
		}
	}
}
