package spec

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// LimitGarbage keeps a large heap close to what is live, where the collector would let it double.
// It is for the misfire command: it changes the whole process's settings, and does not return.
func LimitGarbage() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const slack = 120 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for range time.Tick(100 * time.Millisecond) {
		metrics.Read(live)
		debug.SetMemoryLimit(int64(live[0].Value.Uint64())*6/5 + slack)
	}
}
