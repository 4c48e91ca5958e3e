package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/testscript"
)

var measuredTime = regexp.MustCompile(`(took|retried after) [\d.]+[nµm]?s`)

// verdicts BUNDLE prints each verdict with its reason, less measured times, and the number of agent runs.
func verdicts(ts *testscript.TestScript, _ bool, args []string) {
	var report struct {
		AgentRuns   int
		Experiments []struct{ Name, Verdict, Reason string }
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0]+"/report.json")), &report))
	for _, e := range report.Experiments {
		_, _ = fmt.Fprintf(ts.Stdout(), "%s %s: %s\n", e.Verdict, e.Name, measuredTime.ReplaceAllString(e.Reason, "$1 TIME"))
	}
	_, _ = fmt.Fprintf(ts.Stdout(), "agent runs: %d\n", report.AgentRuns)
}

// ended COUNT FILE requires that the file lists COUNT process ids, none of them in use.
func ended(ts *testscript.TestScript, _ bool, args []string) {
	ids := strings.Fields(ts.ReadFile(args[1]))
	if strconv.Itoa(len(ids)) != args[0] {
		ts.Fatalf("%d processes were started, want %s", len(ids), args[0])
	}
	for _, id := range ids {
		pid, err := strconv.Atoi(id)
		ts.Check(err)
		if !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
			ts.Fatalf("process %d is still there", pid)
		}
	}
}
