package checksum_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/checksum"
)

// race runs ours and the peer in turns, so that both meet the same load, and
// reports how many times as fast ours is.
func race(b *testing.B, ours func() error, peer ...string) {
	b.Helper()
	if _, err := exec.LookPath(peer[0]); err != nil {
		b.Skip(err)
	}
	b.ReportAllocs()
	var peerTime time.Duration
	for b.Loop() {
		must(b, ours())
		b.StopTimer()
		start := time.Now()
		must(b, exec.CommandContext(b.Context(), peer[0], peer[1:]...).Run())
		peerTime += time.Since(start)
		b.StartTimer()
	}
	b.ReportMetric(peerTime.Seconds()/b.Elapsed().Seconds(), "x-peer")
}

func BenchmarkFile(b *testing.B) {
	const size = 256 << 20
	path := write(b, b.TempDir(), "large", strings.Repeat("0123456789abcdef", size/16))
	for _, peer := range [][]string{{"sha256sum", path}, {"openssl", "dgst", "-sha256", path}} {
		b.Run(peer[0], func(b *testing.B) {
			b.SetBytes(size)
			race(b, func() error {
				_, err := checksum.File(b.Context(), path, checksum.Options{})
				return err
			}, peer...)
		})
	}
}

func BenchmarkTree(b *testing.B) {
	dir := b.TempDir()
	for i := range 50_000 {
		write(b, dir, fmt.Sprintf("%d/%d", i/100, i), strings.Repeat("x", 1000))
	}
	race(b, func() error {
		_, err := checksum.Tree(b.Context(), dir)
		return err
	}, "find", dir, "-type", "f", "-exec", "sha256sum", "{}", "+")
}
