package mcptap

import (
	"bytes"
	"io"
	"iter"
	"slices"
)

// An event is one server-sent event as it came, with the fields that the tap reads.
type event struct {
	raw   []byte
	name  string
	hasID bool
	// data is nil if the event has none.
	data []byte
}

// readEvents calls handle with each event, and with each comment between events,
// which must not wait for the next. The event is only valid during the call.
func readEvents(r io.Reader, handle func(*event)) error {
	return readFrames(r, eventEnd, func(frame []byte) { handle(parseEvent(frame)) })
}

// eventEnd does not wait for the LF that may follow a last CR. If that comes, it is a blank line, which passes and means nothing.
func eventEnd(data []byte, from int) int {
	if from > 0 && bytes.HasPrefix(data[from-1:], []byte("\r\n")) {
		from++ // The line has ended already.
	}
	for {
		start, end := lineBreak(data[from:])
		if start == end {
			return -1
		}
		start, from = from+start, from+end
		if data[0] == ':' || start == 0 || data[start-1] == '\n' || data[start-1] == '\r' {
			return from
		}
	}
}

// lineBreak returns the bounds of the first CR, LF or CRLF. With none, both are len(text).
func lineBreak(text []byte) (start, end int) {
	// IndexAny is many times slower. Pieces keep a search for the one byte from running far past the other.
	for piece := range slices.Chunk(text, 4<<10) {
		i := bytes.IndexByte(piece, '\n')
		if i >= 0 {
			piece = piece[:i]
		}
		if cr := bytes.IndexByte(piece, '\r'); cr >= 0 {
			i = cr
		}
		if i < 0 {
			start += len(piece)
		} else if start += i; bytes.HasPrefix(text[start:], []byte("\r\n")) {
			return start, start + 2
		} else {
			return start, start + 1
		}
	}
	return start, start
}

// eventLines yields each line, and apart from it its ending, which the last may lack.
func eventLines(text []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(line, ending []byte) bool) {
		for len(text) > 0 {
			start, end := lineBreak(text)
			if !yield(text[:start], text[start:end]) {
				return
			}
			text = text[end:]
		}
	}
}

func parseEvent(raw []byte) *event {
	e := &event{raw: raw}
	for line := range eventLines(raw) {
		switch name, value := splitField(line); name {
		case "event":
			e.name = string(value)
		case "id":
			e.hasID = true
		case "data":
			if e.data == nil {
				e.data = value
			} else {
				e.data = append(append(e.data, '\n'), value...)
			}
		}
	}
	return e
}

// splitField returns a value with no room to grow into its event.
func splitField(line []byte) (name string, value []byte) {
	key, value, _ := bytes.Cut(line, []byte(":"))
	if value == nil {
		value = []byte{}
	}
	return string(bytes.TrimPrefix(key, []byte("\uFEFF"))), slices.Clip(bytes.TrimPrefix(value, []byte(" ")))
}

// with returns the event with other data, and all its other fields and its line ending as they were.
func (e *event) with(data []byte) []byte {
	if e.data != nil && bytes.Equal(data, e.data) {
		return e.raw
	}
	var out []byte
	newline := []byte("\n")
	for line, ending := range eventLines(e.raw) {
		if len(line) == 0 {
			break
		}
		if len(ending) > 0 {
			newline = ending
		}
		if name, _ := splitField(line); name != "data" {
			out = append(append(out, line...), newline...)
		}
	}
	for line := range eventLines(data) {
		out = append(append(append(out, "data: "...), line...), newline...)
	}
	return append(out, newline...)
}

func messageEvent(frame []byte) []byte { return (&event{raw: []byte("event: message\n")}).with(frame) }
