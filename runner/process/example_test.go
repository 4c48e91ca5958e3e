package process_test

import (
	"fmt"
	"log"
	"os"
	"time"

	"github.com/misfire-run/misfire/runner/process"
)

func Example() {
	capture, err := process.NewCapture(1 << 20)
	if err != nil {
		log.Fatal(err)
	}
	p, err := process.Start(process.Command{
		Args:   []string{"sh", "-c", "sleep 300 & echo hello; exit 3"},
		Env:    os.Environ(),
		Stdout: capture.File(),
	})
	if err != nil {
		log.Fatal(err)
	}
	<-p.Done()
	// The shell has ended, but its sleep has not.
	if err := p.Stop(time.Second); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s, %q\n", p.Exit(), capture.Close().Text)
	// Output: exit code 3, "hello\n"
}
