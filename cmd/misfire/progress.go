package main

import (
	"fmt"
	"io"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
)

// showProgress returns what shows a suite's progress on w, and what ends the display.
func showProgress(w io.Writer) (show func(runner.Progress), done func()) {
	return func(p runner.Progress) {
		if p.Judged != nil && p.Of > 1 {
			_, _ = fmt.Fprintf(w, "[%d/%d] %s %s\n", p.Passed+p.Failed+p.Inconclusive, p.Of, p.Judged.Verdict, evidence.Printable(p.Judged.Name))
		}
	}, func() {}
}
