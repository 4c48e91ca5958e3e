package spec

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"time"
)

// A budget is what loading may use.
type budget struct {
	heap, stack uint64
	// step is the time for one file, package or experiment. A large suite may take any number of steps.
	step time.Duration
}

const tick = 20 * time.Millisecond

const memoryHint = "look for a huge range, text or comprehension"

func (b budget) overHeap() string {
	return fmt.Sprintf("loading takes more than %d MiB of memory; %s", b.heap>>20, memoryHint)
}

func (b budget) overStack() string {
	return fmt.Sprintf("loading takes more than %d MiB of stack; look for deep nesting or a long chain of references", b.stack>>20)
}

// A watched is work that CUE cannot be made to stop, and that may panic.
type watched struct {
	mu sync.Mutex
	// open holds the steps under way, the oldest first.
	open     []*step
	panicked chan error
}

type step struct {
	place string
	// spent goes by ticks, so that a suspended process is not charged.
	spent time.Duration
}

// step does a part of the work, for which place is blamed.
func (w *watched) step(place string, work func()) {
	s := &step{place: place}
	w.mu.Lock()
	w.open = append(w.open, s)
	w.mu.Unlock()
	w.guard(place, work)
	w.mu.Lock()
	w.open = slices.DeleteFunc(w.open, func(other *step) bool { return other == s })
	w.mu.Unlock()
}

// guard does not return after a panic, so that nothing goes on with half a result.
func (w *watched) guard(place string, work func()) {
	defer func() {
		if value := recover(); value != nil {
			w.panicked <- refusal(place, "could not be evaluated, for a bug in CUE or Misfire: %v", value)
			select {}
		}
	}()
	work()
}

// charge adds to the time of each open step, and returns the oldest.
func (w *watched) charge(elapsed time.Duration) (oldest step) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, s := range slices.Backward(w.open) {
		s.spent += elapsed
		oldest = *s
	}
	return oldest
}

func refusal(place, format string, args ...any) error {
	return problems{{position{file: place}, fmt.Sprintf(format, args...)}}.err()
}

// watch waits for work until ctx ends, or it panics or goes over the budget.
func watch(ctx context.Context, limit budget, work func(*watched) (*Plan, error)) (*Plan, error) {
	// CUE makes much garbage and keeps little. These pages are never touched, and
	// make collections rarer without a change to the whole program's settings.
	defer runtime.KeepAlive(make([]byte, 32<<20))

	var (
		plan *Plan
		err  error
	)
	heapBefore, stackBefore := memoryInUse()
	w, done := &watched{panicked: make(chan error)}, make(chan struct{})
	go w.guard("", func() {
		plan, err = work(w)
		close(done)
	})

	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for {
		select {
		case <-done:
			return plan, err
		case <-ctx.Done():
			return nil, ctx.Err()
		case err := <-w.panicked:
			return nil, err
		case <-ticker.C:
		}
		oldest := w.charge(tick)
		switch heap, stack := memoryInUse(); {
		case stack > stackBefore+limit.stack:
			return nil, refusal(oldest.place, "%s", limit.overStack())
		case heap > heapBefore+limit.heap:
			return nil, refusal(oldest.place, "%s", limit.overHeap())
		case oldest.spent > limit.step:
			return nil, refusal(oldest.place, "loading takes more than %v for one file or experiment; look for nested comprehensions or a huge number", limit.step)
		}
	}
}

func memoryInUse() (heap, stack uint64) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64(), samples[1].Value.Uint64()
}
