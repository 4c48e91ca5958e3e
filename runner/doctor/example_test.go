package doctor_test

import (
	"context"
	"fmt"

	"github.com/misfire-run/misfire/runner/doctor"
	"github.com/misfire-run/misfire/spec"
)

func Example() {
	plan := &spec.Plan{Experiments: []spec.Experiment{
		{Name: "retry", Agent: spec.Agent{Kind: spec.KindCommand, Command: spec.Command{"no-such-agent"}}},
	}}
	for _, finding := range doctor.Examine(context.Background(), plan).Findings {
		fmt.Println(finding.Status, finding.Name, "-", finding.Remedy)
	}
	// Output: missing no-such-agent - Install or build it, or correct agent.command.
}
