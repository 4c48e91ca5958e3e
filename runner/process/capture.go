package process

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"
)

// Output is what a Capture collected.
type Output struct {
	// Text is all that was written or, when Truncated, its first and its last
	// bytes with nothing between them: the cut is at len(Text)/2.
	Text []byte
	// Total counts the bytes written.
	Total     int64
	Truncated bool
}

// A Capture collects output in bounded memory, and never makes a writer wait.
type Capture struct {
	reader, writer *os.File
	kept           headAndTail
	output         Output
	drained        chan struct{}
	closing        sync.Once
}

// NewCapture returns a Capture that keeps at most limit bytes.
func NewCapture(limit int) (*Capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("cannot capture output: %w", err)
	}
	c := &Capture{reader: reader, writer: writer, kept: headAndTail{limit: limit}, drained: make(chan struct{})}
	go func() {
		defer close(c.drained)
		_, _ = io.Copy(&c.kept, reader)
	}()
	return c, nil
}

// File returns the end to write to. It may be handed to several processes.
func (c *Capture) File() *os.File { return c.writer }

// Close returns everything written so far. It does not wait for a process that
// still holds the file. Further calls return the same.
func (c *Capture) Close() Output {
	c.closing.Do(func() {
		_ = c.writer.Close()
		_ = c.reader.SetReadDeadline(time.Now())
		<-c.drained
		c.readPending()
		_ = c.reader.Close()
		c.output = c.kept.output()
	})
	return c.output
}

// readPending takes what is in the pipe, without waiting for more.
func (c *Capture) readPending() {
	// No pipe holds more, so this only cuts off a writer that never pauses.
	const largestPipe = 1 << 20
	raw, err := c.reader.SyscallConn()
	if err != nil {
		return
	}
	_ = raw.Control(func(fd uintptr) {
		var buffer [4096]byte
		for end := c.kept.total + largestPipe; c.kept.total < end; {
			n, _ := syscall.Read(int(fd), buffer[:])
			if n <= 0 {
				return
			}
			_, _ = c.kept.Write(buffer[:n])
		}
	})
}

// headAndTail keeps the first limit/2 bytes written to it, and the last.
type headAndTail struct {
	limit int
	// Once text is full, its second half is a ring that starts at oldest.
	text   []byte
	oldest int
	total  int64
}

func (k *headAndTail) Write(p []byte) (int, error) {
	k.total += int64(len(p))
	n := min(len(p), k.limit-len(k.text))
	if len(k.text)+n > cap(k.text) {
		// Append grows a large slice in small steps, each of which leaves a copy behind.
		k.text = slices.Grow(k.text, min(3*len(k.text), k.limit-len(k.text)))
	}
	k.text = append(k.text, p[:n]...)
	for rest := p[n:]; len(rest) > 0 && k.limit > 0; {
		ring := k.text[k.limit/2:]
		copied := copy(ring[k.oldest:], rest)
		rest, k.oldest = rest[copied:], (k.oldest+copied)%len(ring)
	}
	return len(p), nil
}

func (k *headAndTail) output() Output {
	if k.oldest > 0 {
		// Three reversals turn the ring in place.
		ring := k.text[k.limit/2:]
		slices.Reverse(ring[:k.oldest])
		slices.Reverse(ring[k.oldest:])
		slices.Reverse(ring)
		k.oldest = 0
	}
	return Output{Text: k.text, Total: k.total, Truncated: k.total > int64(k.limit)}
}
