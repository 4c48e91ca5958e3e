//go:build interop

package interop

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/workspace"
)

// unavailable skips the test or, where the outside programs are required, fails it.
func unavailable(t testing.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") != "" || os.Getenv("MISFIRE_INTEROP") == "required" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}

// installed returns the absolute path of something that .ci/install provides.
func installed(t testing.TB, path string) string {
	t.Helper()
	absolute, err := filepath.Abs(path)
	if err == nil {
		_, err = os.Stat(absolute)
	}
	if err != nil {
		unavailable(t, "run .ci/install: %v", err)
	}
	return absolute
}

// dependencies returns the npm packages of a package.json, with their versions.
func dependencies(t testing.TB, dir string) map[string]string {
	t.Helper()
	var manifest struct{ Dependencies map[string]string }
	data, err := os.ReadFile(filepath.Join(dir, "package.json"))
	if err == nil {
		err = json.Unmarshal(data, &manifest)
	}
	if err != nil {
		t.Fatal(err)
	}
	return manifest.Dependencies
}

// project returns a new folder with copies of the files, and the pinned npm
// packages in its node_modules.
func project(t testing.TB, files ...string) string {
	t.Helper()
	for name := range dependencies(t, "testdata") {
		installed(t, "testdata/node_modules/"+name)
	}
	dir := t.TempDir()
	if err := os.Symlink(installed(t, "testdata/node_modules"), filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if err := workspace.Copy(filepath.Join(dir, filepath.Base(file)), file); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// A result is what one `misfire run` gave.
type result struct {
	ExitCode int
	// Bundle is the folder of the evidence.
	Bundle      string
	Verdict     string
	Experiments []struct{ Name, Verdict, Reason string }
}

// run runs `misfire run` in dir, with an empty home and a clean environment.
func run(t testing.TB, dir string, args ...string) result {
	t.Helper()
	return judged(t, dir, "run", args...)
}

// judged is run for any command that writes a bundle.
func judged(t testing.TB, dir, command string, args ...string) result {
	t.Helper()
	if notIsolated != nil {
		unavailable(t, "outside programs run only in a loopback-only network namespace: %v", notIsolated)
	}
	bundle, err := os.MkdirTemp(t.ArtifactDir(), "bundle-")
	if err != nil {
		t.Fatal(err)
	}
	r := result{Bundle: bundle}
	cmd := exec.CommandContext(t.Context(), os.Getenv(binaryVariable),
		append([]string{command, "--json", "--out", r.Bundle}, args...)...)
	cmd.Dir = dir
	cmd.Env = []string{
		"PATH=" + filepath.Dir(installed(t, "../../.ci/tools/bin/node")) + ":/usr/bin:/bin",
		"HOME=" + t.TempDir(),
		"GORACE=atexit_sleep_ms=0",
		"DUMMY_KEY=dummy-key",
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, runErr := cmd.Output()
	if err := json.Unmarshal(stdout, &r); err != nil || strings.Contains(stderr.String(), "DATA RACE") {
		t.Fatalf("misfire run: %v\nstandard output:\n%s\nstandard error:\n%s", runErr, stdout, &stderr)
	}
	r.ExitCode = cmd.ProcessState.ExitCode()
	return r
}

// An outcome is a verdict, and a pattern that its reason must match.
type outcome struct{ verdict, reason string }

// expect checks the exit code, and that exactly these experiments ran and ended so.
func (r result) expect(t *testing.T, exitCode int, want map[string]outcome) {
	t.Helper()
	if r.ExitCode != exitCode || len(r.Experiments) != len(want) {
		t.Errorf("exit code %d and %d experiments, want %d and %d", r.ExitCode, len(r.Experiments), exitCode, len(want))
	}
	for _, got := range r.Experiments {
		t.Logf("%s: %s: %s", got.Name, got.Verdict, got.Reason)
		w := want[got.Name]
		if got.Verdict != w.verdict || !regexp.MustCompile(w.reason).MatchString(got.Reason) {
			t.Errorf("%s: want %s with a reason that matches %q", got.Name, w.verdict, w.reason)
		}
	}
	if _, err := os.Stat(filepath.Join(r.Bundle, "SHA256SUMS")); err != nil {
		t.Errorf("the bundle is not whole: %v", err)
	}
}
