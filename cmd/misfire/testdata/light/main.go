// Light is the test agent or the test server, by its name. It starts faster than the test binary, which links CUE.
package main

import (
	"os"
	"path/filepath"

	"github.com/misfire-run/misfire/runner/runnertest"
)

func main() {
	map[string]func(){"test-agent": runnertest.Agent, "test-server": runnertest.Server}[filepath.Base(os.Args[0])]()
}
