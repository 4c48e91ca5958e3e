package dsh_test

import (
	"fmt"

	"github.com/misfire-run/misfire/runner/agents/dsh"
	"github.com/misfire-run/misfire/spec"
)

func ExampleEnvironment() {
	experiment := &spec.Experiment{Agent: spec.Agent{Kind: spec.KindDSH, CodeMode: true}}
	fmt.Println(dsh.Environment(experiment, "/run/home"))
	// Output: map[DSH_HOME:/run/home/.dsh DSH_TELEMETRY_DISABLED:1 DSH_TOOLS_MODE:code]
}
