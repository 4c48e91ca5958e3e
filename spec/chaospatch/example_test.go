package chaospatch_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/misfire-run/misfire/spec/chaospatch"
)

func Example() {
	dir, err := os.MkdirTemp("", "")
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range chaospatch.PresetNames() {
		path := filepath.Join(dir, name+".patch.yml")
		text, _ := chaospatch.Preset(name)
		_ = os.WriteFile(path, text, 0o666) // Read says if it is not there

		patch, err := chaospatch.Read(path)
		if err != nil {
			log.Fatal(err)
		}
		plan, err := patch.Plan(context.Background(), chaospatch.Options{Task: "Sum up notes.txt", Expect: `Total: \d+`})
		if err != nil {
			log.Fatal(err)
		}
		experiment := plan.Experiments[0]
		fmt.Printf("%s: %s on %s, dry run: %t\n", experiment.Name, experiment.Rules[0].Action, experiment.Rules[0].Selector, experiment.Safety.DryRun)
	}
	_ = os.RemoveAll(dir)
	// Output:
	// block: block on read, dry run: true
	// delay: delay on read, dry run: true
	// deny: deny on write, dry run: true
	// nested: error on read (nested), dry run: true
	// retry: error on read, dry run: true
	// timeout: abort on bash, dry run: true
}
