package spec_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/spec"
)

func TestDocsHaveTheTableOfTaps(t *testing.T) {
	taps, err := spec.Taps()
	if err != nil {
		t.Fatal(err)
	}
	row := func(label string, cell func(spec.Tap) string) string {
		for _, tap := range taps {
			label += " | " + cell(tap)
		}
		return "| " + label + " |\n"
	}
	words := map[bool]string{true: "yes", false: "no"}
	table := row("Fault", func(tap spec.Tap) string { return tap.Title }) + strings.Repeat("|---", len(taps)+1) + "|\n"
	for _, column := range taps {
		for _, fault := range column.Faults {
			line := row("`"+strings.Replace(fault, " with ", "` with `", 1)+"`", func(tap spec.Tap) string { return words[slices.Contains(tap.Faults, fault)] })
			if !strings.Contains(table, line) {
				table += line
			}
		}
	}
	table += row("Sees nested calls", func(tap spec.Tap) string { return words[tap.Nested] })
	if docs, err := os.ReadFile("../docs/experiments.md"); !strings.Contains(string(docs), table) {
		t.Errorf("docs/experiments.md (%v) lacks this table:\n%s", err, table)
	}
}

func TestDeliversAgreesWithLoad(t *testing.T) {
	taps, err := spec.Taps()
	if err != nil {
		t.Fatal(err)
	}
	servers := map[string]string{"stdio": `{s: command: ["s"]}`, "http": `{s: url: "http://localhost"}`, "api": "{}", "hooks": "{}"}
	agents := map[string]string{"hooks": `{kind: "claude"}`}
	for settings, rule := range map[string]actions.Rule{
		`action: "drop"`:                     {Action: actions.Drop},
		`action: "reject"`:                   {Action: actions.Reject},
		`action: "reject", httpStatus: 429`:  {Action: actions.Reject, HTTPStatus: 429},
		`action: "corrupt", empty: true`:     {Action: actions.Corrupt, Corruption: actions.Corruption{Empty: true}},
		`action: "corrupt", malformed: true`: {Action: actions.Corrupt, Corruption: actions.Corruption{Malformed: true}},
	} {
		for _, tap := range taps {
			path := filepath.Join(t.TempDir(), "e.cue")
			write(t, path, schemaCase{changes: []string{"agent: " + cmp.Or(agents[tap.Name], `{kind: "command", command: ["a"]}`), "servers: " + servers[tap.Name], fmt.Sprintf(`rules: [{id: "r", tool: "t", %s}]`, settings)}}.text())
			if _, err := spec.Load(t.Context(), path); (err == nil) != tap.Delivers(&rule) {
				t.Errorf("%s on %s: Delivers says %t, and Load %v", settings, tap.Name, tap.Delivers(&rule), err)
			}
		}
	}
}
