// Misfire answers, with evidence, whether an AI agent recovers when a tool fails.
package main

import "os"

func main() {
	go limitGarbage()
	os.Exit(execute())
}
