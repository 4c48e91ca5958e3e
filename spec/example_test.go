package spec_test

import (
	"context"
	"fmt"
	"log"

	"github.com/misfire-run/misfire/spec"
)

func ExampleLoad() {
	plan, err := spec.Load(context.Background(), "../schemas/presets/retry.cue")
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range plan.Experiments {
		fmt.Println(e.Name, e.Rules[0].Action, e.Safety.Timeout)
	}
	// Output: retry error 5m0s
}

func ExampleExpand() {
	values := map[string]string{spec.PlaceholderTask: "Explain {{runId}}", spec.PlaceholderRunID: "a1"}
	fmt.Println(spec.Expand(`{"task":"{{task}}"} {{{runId}}} {{.Name}}`, values))
	// Output: {"task":"Explain {{runId}}"} {a1} {{.Name}}
}
