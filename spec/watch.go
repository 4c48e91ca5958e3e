package spec

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// A budget is what loading may use.
type budget struct {
	heap, stack uint64
	// step is the time for one file, package or experiment. A large suite may take any number of steps.
	step time.Duration
}

// A watched is work that CUE cannot be made to stop, and that may panic.
type watched struct {
	steps atomic.Int64
	// place names the step that began last.
	place    atomic.Value
	panicked chan any
}

// step says that the work has got on to a new place.
func (w *watched) step(place string) {
	w.place.Store(place)
	w.steps.Add(1)
}

// parallel runs n copies of work, and waits for them.
func (w *watched) parallel(n int, work func()) {
	var group sync.WaitGroup
	group.Add(n)
	for range n {
		go w.guard(func() {
			work()
			group.Done() // not after a panic, which leaves the results incomplete
		})
	}
	group.Wait()
}

func (w *watched) guard(work func()) {
	defer func() {
		if value := recover(); value != nil {
			select {
			case w.panicked <- value:
			default:
			}
		}
	}()
	work()
}

func (w *watched) refusal(format string, args ...any) error {
	place, _ := w.place.Load().(string)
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
	w, done := &watched{panicked: make(chan any, 1)}, make(chan struct{})
	go w.guard(func() {
		plan, err = work(w)
		close(done)
	})

	const tick = 20 * time.Millisecond
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var (
		steps int64
		spent time.Duration // by ticks, so that a suspended process is not charged
	)
	for {
		select {
		case <-done:
			return plan, err
		case <-ctx.Done():
			return nil, ctx.Err()
		case value := <-w.panicked:
			return nil, w.refusal("could not be evaluated, for a bug in CUE or Misfire: %v", value)
		case <-ticker.C:
		}
		if now := w.steps.Load(); now != steps {
			steps, spent = now, 0
		}
		spent += tick
		switch heap, stack := memoryInUse(); {
		case stack > stackBefore+limit.stack:
			return nil, w.refusal("loading takes more than %d MiB of stack; look for deep nesting or a long chain of references", limit.stack>>20)
		case heap > heapBefore+limit.heap:
			return nil, w.refusal("loading takes more than %d MiB of memory; look for a huge range, text or comprehension", limit.heap>>20)
		case spent > limit.step:
			return nil, w.refusal("loading takes more than %v for one file or experiment; look for nested comprehensions or a huge number", limit.step)
		}
	}
}

func memoryInUse() (heap, stack uint64) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64(), samples[1].Value.Uint64()
}
