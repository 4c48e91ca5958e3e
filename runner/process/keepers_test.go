package process_test

import (
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner/process"
)

func TestReuseKeepers(t *testing.T) {
	stop := process.ReuseKeepers()
	defer stop()
	keeperOfQuietProgram := func() int {
		s := sh(t, "echo $PPID; ! { true <&3 || true <&4 || true <&5 || true <&6 || true <&7; } 2>/dev/null")
		pid := must(strconv.Atoi(s.line()))
		if s.Exit().Code != 0 || s.stop(time.Second) != "" {
			t.Errorf("the program inherited a descriptor, or another's output")
		}
		return pid
	}
	first := keeperOfQuietProgram()
	if second := keeperOfQuietProgram(); second != first {
		t.Errorf("keeper %d was not used again: got %d", first, second)
	}

	s := sh(t, "echo $PPID; sleep 300 &")
	if s.line() != strconv.Itoa(first) {
		t.Error("the keeper was not used a third time")
	}
	s.awaitLeftovers("sleep")
	other := keeperOfQuietProgram()
	s.stop(long)
	if other == first || syscall.Kill(first, 0) == nil {
		t.Error("a keeper with a family, or one that was asked to end it, was kept for another program")
	}

	// Collecting it here makes sure that it is dead before the next start.
	_ = syscall.Kill(other, syscall.SIGKILL)
	must(syscall.Wait4(other, nil, 0, nil))
	last := keeperOfQuietProgram()
	if stop(); syscall.Kill(last, 0) == nil {
		t.Error("an idle keeper outlived stop")
	}
}
