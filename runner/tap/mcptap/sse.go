package mcptap

import (
	"bytes"
	"io"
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
	return readFrames(r, func(frame []byte, lastLine int) bool {
		return lastLine == 0 && frame[0] == ':' || len(trimLineEnd(frame[lastLine:])) == 0
	}, func(frame []byte) { handle(parseEvent(frame)) })
}

func parseEvent(raw []byte) *event {
	e := &event{raw: raw}
	for line := range bytes.Lines(raw) {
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
	key, value, _ := bytes.Cut(trimLineEnd(line), []byte(":"))
	if value == nil {
		value = []byte{}
	}
	return string(bytes.TrimPrefix(key, []byte("\uFEFF"))), slices.Clip(bytes.TrimPrefix(value, []byte(" ")))
}

func trimLineEnd(line []byte) []byte {
	return bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
}

// with returns the event with other data, and all its other fields as they were.
func (e *event) with(data []byte) []byte {
	if e.data != nil && bytes.Equal(data, e.data) {
		return e.raw
	}
	var out []byte
	for line := range bytes.Lines(e.raw) {
		if name, _ := splitField(line); name != "data" && len(trimLineEnd(line)) > 0 {
			out = append(append(out, trimLineEnd(line)...), '\n')
		}
	}
	for line := range bytes.Lines(data) {
		out = append(append(append(out, "data: "...), trimLineEnd(line)...), '\n')
	}
	return append(out, '\n')
}

func messageEvent(frame []byte) []byte { return (&event{raw: []byte("event: message\n")}).with(frame) }
