package workspace_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

func Example() {
	dir, err := os.MkdirTemp("", "example-")
	if err != nil {
		log.Fatal(err)
	}
	ws := spec.Workspace{Files: map[string]string{"data/invoices.txt": "17 42.00"}}
	if err := workspace.Create(dir, ws); err != nil {
		log.Fatal(err)
	}
	text, _ := os.ReadFile(filepath.Join(dir, "data/invoices.txt"))
	fmt.Println(string(text), workspace.Remove(dir))
	// Output: 17 42.00 <nil>
}
