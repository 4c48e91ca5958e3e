//go:build interop

package interop

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/misfire-run/misfire/runner/tap/mcptap"
	"github.com/misfire-run/misfire/runner/tap/mcptest"
)

// conformance returns "SCENARIO CHECK STATUS" for each check of the official suite.
func conformance(t *testing.T, url string) (checks []string) {
	dir := t.TempDir()
	output, _ := mcpPackage(t, "conformance")("server", "--suite", "all", "--url", url, "--output-dir", dir).CombinedOutput() // It exits with 1 if any check fails.
	files, _ := filepath.Glob(filepath.Join(dir, "*", "checks.json"))
	if files == nil {
		t.Fatalf("the suite left no results:\n%s", output)
	}
	timestamp := regexp.MustCompile(`-\d{4}-\d\d-\d\dT.*`)
	for _, file := range files {
		var results []struct{ ID, Status, ErrorMessage string }
		data, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &results)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, result := range results {
			if result.Status == "INFO" {
				continue // A line of its log, and no check.
			}
			check := fmt.Sprint(timestamp.ReplaceAllString(filepath.Base(filepath.Dir(file)), ""), " ", result.ID, " ", result.Status)
			if checks = append(checks, check); result.Status != "SUCCESS" {
				t.Log(check, result.ErrorMessage)
			}
		}
	}
	slices.Sort(checks)
	return checks
}

func TestMCPConformance(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "everything-server")
	if output, err := exec.Command("go", "build", "-o", binary, "github.com/modelcontextprotocol/go-sdk/conformance/everything-server").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	program := isolatedProgram(t, binary)
	listen := func() string {
		return overHTTP(t, func(port string) *exec.Cmd { return program("-stateless=false", "-http", "127.0.0.1:"+port) })
	}
	direct := conformance(t, listen())
	passed := slices.DeleteFunc(slices.Clone(direct), func(check string) bool { return !strings.HasSuffix(check, " SUCCESS") })
	t.Logf("%d of %d checks pass directly", len(passed), len(direct))
	if len(passed) < 40 {
		t.Fatal("that is too few for a comparison to mean anything")
	}

	for name, server := range map[string]mcptap.Server{
		"proxy":   {URL: listen(), Transport: "http"},
		"gateway": {Start: overStdio(func() *exec.Cmd { return program() }), Transport: "http"},
	} {
		t.Run(name, func(t *testing.T) {
			tapped := mcptest.Open(t, server)
			if diff := cmp.Diff(direct, conformance(t, tapped.Entry.URL)); diff != "" {
				t.Errorf("-direct +tapped:\n%s", diff)
			}
			if calls := len(tapped.Summary().Calls); calls < 10 {
				t.Errorf("the tap saw only %d calls", calls)
			}
		})
	}
}
