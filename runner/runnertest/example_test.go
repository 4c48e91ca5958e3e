package runnertest_test

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/misfire-run/misfire/runner/runnertest"
)

// A TestMain like this puts both programs on PATH, for experiments to name.
func Example() {
	_ = func(m *testing.M) {
		testscript.Main(m, map[string]func(){"test-agent": runnertest.Agent, "test-server": runnertest.Server})
	}
}
