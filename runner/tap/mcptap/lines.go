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
	if err := readFrames(r, func([]byte, int) bool { return true }, handle); errors.Is(err, errTooLarge) {
		return err
	}
	return nil
}

// readFrames calls handle with each run of lines. Ends is given the run so far and
// where its last line starts, and says whether that line ends it.
func readFrames(r io.Reader, ends func(frame []byte, lastLine int) bool, handle func(frame []byte)) error {
	const framing = 4 << 10
	scanner := bufio.NewScanner(r)
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	scanner.Buffer(*buffer, tap.MaxMessage+framing)
	lastLine, searched := 0, 0 // Searching a long frame from its start after every read would be quadratic.
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if cap(data) > cap(*buffer) {
			*buffer = data[:0] // The scanner has grown it, and the next one need not.
		}
		for {
			i := bytes.IndexByte(data[searched:], '\n')
			if i < 0 {
				if searched = len(data); !atEOF || len(data) == 0 {
					return 0, nil, nil
				}
			} else if searched += i + 1; !ends(data[:searched], lastLine) {
				lastLine = searched
				continue
			}
			frame := data[:searched]
			lastLine, searched = 0, 0
			return len(frame), frame, nil
		}
	})
	for scanner.Scan() {
		handle(scanner.Bytes())
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return errTooLarge
	}
	return scanner.Err()
}
