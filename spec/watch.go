package spec

import (
	"context"
	"fmt"
	"runtime/metrics"
	"time"
)

// memoryLimit is far above what real specs need, and stops one such as
// list.Range(0, 1e9, 1) before the machine runs out.
const memoryLimit = 2 << 30

// watch waits for work until ctx ends or the heap has grown by limit bytes.
func watch(ctx context.Context, limit uint64, work func() (*Plan, error)) (*Plan, error) {
	var (
		plan *Plan
		err  error
	)
	ceiling := heapSize() + limit
	done := make(chan struct{})
	go func() {
		defer close(done)
		plan, err = work()
	}()
	ticker := time.NewTicker(50 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-done:
			return plan, err
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-ticker.C:
			if heapSize() > ceiling {
				return nil, fmt.Errorf("evaluating the experiments takes more than %d MiB of memory; look for a huge range or comprehension", limit>>20)
			}
		}
	}
}

func heapSize() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
