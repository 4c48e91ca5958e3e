package mcptap

import (
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/tidwall/gjson"
)

// A message is a JSON-RPC message, parsed no further than the tap needs and
// sharing the memory of its frame. Parsing is lenient on purpose: servers run
// calls that are not strictly JSON, such as those with NaN, and none may go unseen.
type message struct {
	raw                []byte
	id, method, params gjson.Result
	answer
	// whole is unset if the message breaks off, as when its sender dies.
	whole bool
}

// parseFrame returns the messages of a frame, and whether they came as a batch.
func parseFrame(frame []byte) (messages []message, isBatch bool) {
	root := gjson.Parse(unsafe.String(unsafe.SliceData(frame), len(frame)))
	if !root.IsArray() {
		return []message{parseMessage(root, frame)}, false
	}
	for _, element := range root.ForEach {
		messages = append(messages, parseMessage(element, bytesOf(element)))
	}
	return messages, true
}

func parseMessage(object gjson.Result, raw []byte) message {
	m := message{raw: raw}
	if !object.IsObject() {
		return m
	}
	_, m.whole = members(object.Raw, func(key, rest string) int {
		switch key {
		case "id":
			return take(&m.id, rest)
		case "method":
			return take(&m.method, rest)
		case "params":
			return take(&m.params, rest)
		case "result":
			return m.takeResult(rest)
		case "error":
			return take(&m.failure, rest)
		}
		return valueLength(rest)
	})
	return m
}

func bytesOf(value gjson.Result) []byte {
	return unsafe.Slice(unsafe.StringData(value.Raw), len(value.Raw))
}

func (m *message) isRequest() bool { return m.method.Exists() && m.id.Type != gjson.Null }

func (m *message) isResponse() bool {
	return !m.method.Exists() && (m.result.Exists() || m.failure.Exists())
}

// idKey is equal for two spellings of one id.
func idKey(id gjson.Result) string {
	switch {
	case id.Type == gjson.String:
		return `"` + id.Str
	case id.Type == gjson.Number && strings.ContainsAny(id.Raw, ".eE"):
		return strconv.FormatFloat(id.Num, 'f', -1, 64)
	default:
		return strings.Clone(id.Raw)
	}
}

// replacing returns a copy of the message with other text in place of one of its values.
func (m *message) replacing(value gjson.Result, text []byte) []byte {
	start := int(uintptr(unsafe.Pointer(unsafe.StringData(value.Raw))) - uintptr(unsafe.Pointer(unsafe.SliceData(m.raw))))
	return slices.Concat(m.raw[:start], text, m.raw[start+len(value.Raw):])
}
