// Misfire answers, with evidence, whether an AI agent recovers when a tool fails.
package main

import (
	"os"

	"github.com/misfire-run/misfire/spec"
)

func main() {
	go spec.LimitGarbage()
	os.Exit(execute())
}
