package spec

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/hashicorp/go-multierror"

	"github.com/misfire-run/misfire/runner/selfexec"
)

var loader selfexec.Helper

func init() { loader = selfexec.Register("load", answerParent) }

// An answer is what loading gave in a child process.
type answer struct {
	Plan     *Plan
	Problems []string
}

// answerParent loads the paths and writes the answer to descriptor 3, where no package's init prints.
func answerParent(paths []string) int {
	go LimitGarbage()
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // ends with the parent
		os.Exit(1)
	}()
	plan, err := loadHere(context.Background(), paths, acceptAll)
	a := answer{Plan: plan}
	if err != nil {
		for _, problem := range multierror.Append(err).Errors {
			a.Problems = append(a.Problems, problem.Error())
		}
	}
	encoder := json.NewEncoder(os.NewFile(3, "answer"))
	encoder.SetEscapeHTML(false) // a step's arguments stay as they were written
	if encoder.Encode(a) != nil {
		return 1
	}
	return 0
}

func acceptAll([]*source) bool { return true }

// A crash says why a child process gave no answer.
type crash string

func (c crash) Error() string { return string(c) }

// crashOf puts Go's report in one line.
func crashOf(exit error, report string) crash {
	switch {
	case strings.Contains(report, "fatal error: stack overflow"):
		return crash(loadBudget.overStack())
	case strings.Contains(report, "out of memory"):
		return "loading takes more memory than the system grants; " + memoryHint
	}
	first, _, _ := strings.Cut(report, "\n")
	return crash(strings.TrimSpace(fmt.Sprintf("could not be evaluated (%v) %s", exit, first)))
}

// loadApart loads in a child process. A crash is blamed on the first source that also crashes alone.
func loadApart(ctx context.Context, paths []string, sources []*source) (*Plan, error) {
	plan, err := askChild(ctx, loadBudget, paths...)
	cause, crashed := errors.AsType[crash](err)
	if !crashed {
		return plan, err
	}
	for _, s := range sources {
		if len(sources) > 1 {
			_, err = askChild(ctx, loadBudget, s.argument)
		}
		if cause, ok := errors.AsType[crash](err); ok {
			return nil, refusal(s.argument, "%s", cause)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return nil, refusal(strings.Join(paths, ", "), "%s", cause)
}

func askChild(ctx context.Context, limit budget, paths ...string) (*Plan, error) {
	command, err := loader.Command(paths...)
	if err != nil {
		return nil, err
	}
	answers, childsEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer answers.Close()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var report bytes.Buffer
	child := exec.CommandContext(ctx, command[0], command[1:]...)
	child.Stderr, child.ExtraFiles = &report, []*os.File{childsEnd}
	// Ctrl-C is the parent's to handle, and must not look like a crash.
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err = child.StdinPipe(); err == nil {
		err = child.Start()
	}
	_ = childsEnd.Close()
	if err != nil {
		return nil, fmt.Errorf("cannot start the process that loads the specs: %w", err)
	}

	go func() {
		// The child's own watch can be starved while one huge value is filled in.
		if outgrows(ctx, child.Process.Pid, limit.heap*3/2) {
			stop(crash(limit.overHeap()))
		}
	}()

	var a answer
	unread := json.NewDecoder(answers).Decode(&a)
	_ = answers.Close()
	exit := child.Wait()
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case unread != nil:
		return nil, crashOf(cmp.Or(exit, unread), report.String())
	case len(a.Problems) > 0:
		var found problems
		for _, line := range a.Problems {
			found = append(found, problem{message: line})
		}
		return nil, found.inOrder()
	}
	return a.Plan, nil
}

// outgrows waits until a process has been granted more memory than the limit. It gives up when ctx ends, or without Linux's /proc.
func outgrows(ctx context.Context, pid int, limit uint64) bool {
	for {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(tick):
		}
		var other, writable uint64
		pages, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
		if _, err := fmt.Sscan(string(pages), &other, &other, &other, &other, &other, &writable); err != nil {
			return false
		}
		if writable*uint64(os.Getpagesize()) > limit {
			return true
		}
	}
}
