// Package functiontest prepares the experiments of runner/interop/testdata/functions,
// which the function wrappers of all languages must answer alike.
package functiontest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

// Prepare makes ./agent in dir start program with argument. The test fails if a
// tool runs while the tap is unreachable.
func Prepare(t *testing.T, dir, program, argument string) {
	t.Helper()
	dead := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	t.Cleanup(func() {
		dead.Close()
		if _, err := os.Stat(filepath.Join(dir, "unseen.txt")); err == nil {
			t.Error("a tool ran although the tap could not be reached")
		}
	})
	for name, text := range map[string]string{
		"agent":    fmt.Sprintf("#!/bin/sh\nexec %q %q \"$@\"\n", program, argument),
		"dead.url": dead.URL,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
}

// Verdicts maps each experiment of actions.cue to its verdict and a pattern for the reason.
func Verdicts(t *testing.T, dir string) (verdicts map[string][2]string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, "verdicts.json"))
	if err == nil {
		err = json.Unmarshal(text, &verdicts)
	}
	if err != nil {
		t.Fatal(err)
	}
	return verdicts
}
