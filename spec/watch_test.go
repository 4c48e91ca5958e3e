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
		work  func()
	}{
		"more than 1 MiB of memory": {budget{1 << 20, plenty, time.Hour}, func() {
			hoard := make([]byte, 128<<20)
			wait()
			runtime.KeepAlive(hoard)
		}},
		"more than 1 MiB of stack":     {budget{plenty, 1 << 20, time.Hour}, func() { descend(16<<10, wait) }},
		"more than 100ms for one file": {budget{plenty, plenty, 100 * time.Millisecond}, func() { wait() }},
		"Misfire: here":                {loadBudget, func() { panic("here") }},
	} {
		runtime.GC()
		_, err := watch(t.Context(), c.limit, func(w *watched) (*Plan, error) {
			w.step("e.cue", func() {
				w.step("finished.cue", func() {})
				c.work()
			})
			return &Plan{}, nil
		})
		if err == nil || !strings.HasPrefix(err.Error(), "e.cue: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
