// Library uses Misfire's packages from another module. See .ci/test-install.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/checksum"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/spec"
)

func main() {
	ctx := context.Background()
	starter := must(spec.Init("demo", "retry"))
	plan := must(spec.Load(ctx, starter.Experiment))

	engine := must(actions.NewEngine(plan.Experiments[0].Rules, actions.Options{}))
	fmt.Println("action:", engine.Arrive(&actions.Call{Tool: "read_file", Arguments: "{}"}).Action)

	report := must(runner.Run(ctx, plan, runner.Options{Out: "evidence"}))
	fmt.Println("verdict:", report.Verdict)

	fmt.Print(must(checksum.File(ctx, "evidence/report.json", checksum.Options{})).Line())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
