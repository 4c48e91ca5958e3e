package actions_test

import (
	"fmt"
	"log"

	"github.com/misfire-run/misfire/actions"
)

func Example() {
	engine, err := actions.NewEngine([]actions.Rule{{
		ID:       "flaky",
		Selector: actions.Selector{Tool: "read_*"},
		Action:   actions.Error,
		// Skip one call, then take every second one, twice.
		AfterMatches: 1, Every: 2, Probability: 1, MaxInjections: 2,
	}}, actions.Options{Seed: "demo"})
	if err != nil {
		log.Fatal(err)
	}
	for n := 1; n <= 6; n++ {
		if decision := engine.Arrive(&actions.Call{Tool: "read_file", Arguments: "{}"}); decision != nil {
			fmt.Println("call", n, "gets", decision.Action)
		}
	}
	// Output:
	// call 2 gets error
	// call 4 gets error
}
