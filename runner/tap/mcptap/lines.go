package mcptap

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/misfire-run/misfire/runner/tap"
)

var errTooLarge = fmt.Errorf("a message is larger than the tap's limit of %d MiB", tap.MaxMessage>>20)

// buffers spare each large message the cost of fresh memory.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// readLines calls handle with each line, line ending included, until the input
// ends, for whatever reason. The line is only valid during the call.
func readLines(r io.Reader, handle func(line []byte)) error {
	lineEnd := func(data []byte, from int) int {
		if i := bytes.IndexByte(data[from:], '\n'); i >= 0 {
			return from + i + 1
		}
		return -1
	}
	if err := readFrames(r, lineEnd, handle); errors.Is(err, errTooLarge) {
		return err
	}
	return nil
}

// readFrames calls handle with each frame. End returns the length of the frame that data
// starts with, or -1 if more must come. It has seen data[:from] before, and found no end there.
func readFrames(r io.Reader, end func(data []byte, from int) int, handle func(frame []byte)) error {
	const framing = 4 << 10
	scanner := bufio.NewScanner(r)
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	scanner.Buffer(*buffer, tap.MaxMessage+framing)
	searched := 0 // Searching a long frame from its start after every read would be quadratic.
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if cap(data) > cap(*buffer) {
			*buffer = data[:0] // The scanner has grown it, and the next one need not.
		}
		length := end(data, searched)
		if length < 0 {
			if searched = len(data); !atEOF || len(data) == 0 {
				return 0, nil, nil
			}
			length = len(data)
		}
		searched = 0
		return length, data[:length], nil
	})
	for scanner.Scan() {
		handle(scanner.Bytes())
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return errTooLarge
	}
	return scanner.Err()
}
