package spec

import (
	"runtime"
	"strings"
	"testing"
)

func TestWatchStopsWaitingForAMemoryHog(t *testing.T) {
	runtime.GC()
	_, err := watch(t.Context(), 1<<20, func() (*Plan, error) {
		hoard := make([]byte, 64<<20)
		<-t.Context().Done()
		runtime.KeepAlive(hoard)
		return &Plan{}, nil
	})
	if err == nil || !strings.Contains(err.Error(), "more than 1 MiB of memory") {
		t.Errorf("got %v", err)
	}
}
