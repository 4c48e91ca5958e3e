package mcptap

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/misfire-run/misfire/runner/tap"
)

var errTooLarge = fmt.Errorf("a message is larger than the tap's limit of %d MiB", tap.MaxMessage>>20)

// readLines calls handle with each line, line ending included, until the input
// ends. The line is only valid during the call.
func readLines(r io.Reader, handle func(line []byte)) error {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, 16<<10), tap.MaxMessage+len("\r\n"))
	searched := 0 // Searching a long line from its start after every read would be quadratic.
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		end := len(data)
		if i := bytes.IndexByte(data[searched:], '\n'); i >= 0 {
			end = searched + i + 1
		} else if !atEOF || end == 0 {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		return end, data[:end], nil
	})
	for scanner.Scan() {
		handle(scanner.Bytes())
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return errTooLarge
	}
	return nil
}
