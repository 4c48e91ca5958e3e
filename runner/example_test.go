package runner_test

import (
	"context"
	"fmt"
	"os"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/spec"
)

func ExampleRun() {
	ctx := context.Background()
	plan, err := spec.Load(ctx, "../examples/retry")
	if err != nil {
		panic(err)
	}
	out, err := os.MkdirTemp("", "bundle")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(out)

	report, err := runner.Run(ctx, plan, runner.Options{Out: out})
	if err != nil {
		panic(err)
	}
	fmt.Println(report.Verdict, "after", report.AgentRuns, "runs")
	// Output: PASS after 2 runs
}
