package spec

import (
	"runtime"
	"strings"
	"testing"
	"time"
)

func descend(levels int, bottom func()) byte {
	var frame [1 << 10]byte
	if levels == 0 {
		bottom()
		return 0
	}
	frame[levels%len(frame)] = descend(levels-1, bottom)
	return frame[levels%7]
}

func TestWatchStopsWaiting(t *testing.T) {
	const plenty = 1 << 40
	wait := func() { <-t.Context().Done() }
	for want, c := range map[string]struct {
		limit budget
		work  func(*watched)
	}{
		"more than 1 MiB of memory": {budget{1 << 20, plenty, time.Hour}, func(*watched) {
			hoard := make([]byte, 128<<20)
			wait()
			runtime.KeepAlive(hoard)
		}},
		"more than 1 MiB of stack":     {budget{plenty, 1 << 20, time.Hour}, func(*watched) { descend(16<<10, wait) }},
		"more than 100ms for one file": {budget{plenty, plenty, 100 * time.Millisecond}, func(*watched) { wait() }},
		"Misfire: here":                {loadBudget, func(*watched) { panic("here") }},
		"Misfire: in a worker":         {loadBudget, func(w *watched) { w.parallel(2, func() { panic("in a worker") }) }},
	} {
		runtime.GC()
		_, err := watch(t.Context(), c.limit, func(w *watched) (*Plan, error) {
			w.step("e.cue")
			c.work(w)
			return &Plan{}, nil
		})
		if err == nil || !strings.HasPrefix(err.Error(), "e.cue: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
