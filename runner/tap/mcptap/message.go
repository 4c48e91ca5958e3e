package mcptap

import (
	"bytes"
	"strconv"
	"strings"
	"unsafe"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/runner/trace"
)

// A message is a JSON-RPC message, parsed no further than the tap needs and
// sharing the memory of its frame. Parsing is lenient on purpose: servers run
// calls that are not strictly JSON, such as those with NaN, and none may go unseen.
type message struct {
	raw                                 []byte
	id, method, params, result, failure gjson.Result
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
	for key, value := range object.ForEach {
		switch key.Str {
		case "id":
			m.id = value
		case "method":
			m.method = value
		case "params":
			m.params = value
		case "result":
			m.result = value
		case "error":
			m.failure = value
		}
	}
	return m
}

// field is not Result.Get, which takes the first of repeated keys where servers take the last.
func field(object gjson.Result, name string) (found gjson.Result) {
	for key, value := range object.ForEach {
		if key.Str == name {
			found = value
		}
	}
	return found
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

// withID returns a copy of the message with another id.
func (m *message) withID(id string) []byte {
	start := int(uintptr(unsafe.Pointer(unsafe.StringData(m.id.Raw))) - uintptr(unsafe.Pointer(unsafe.SliceData(m.raw))))
	return bytes.Join([][]byte{m.raw[:start], m.raw[start+len(m.id.Raw):]}, []byte(id))
}

func (m *message) outcome() trace.Outcome {
	switch {
	case m.failure.Type != gjson.Null || !m.result.IsObject():
		return trace.ProtocolError
	case strings.Contains(m.result.Raw, `"isError"`) && field(m.result, "isError").Bool():
		return trace.ToolError
	default:
		return trace.Success
	}
}

// text is what a person would read of a response.
func (m *message) text() string {
	if m.failure.Type != gjson.Null {
		return strings.Clone(m.failure.Get("message").String())
	}
	var parts []string
	for _, text := range m.result.Get("content.#.text").ForEach {
		parts = append(parts, text.String())
	}
	if parts == nil {
		parts = []string{m.result.Raw}
	}
	return strings.Clone(strings.Join(parts, "\n"))
}

func (m *message) listedTools() []trace.Tool {
	var tools []trace.Tool
	for _, tool := range m.result.Get("tools").ForEach {
		hints := tool.Get("annotations")
		tools = append(tools, trace.Tool{
			Name:     strings.Clone(tool.Get("name").String()),
			ReadOnly: hints.Get("readOnlyHint").Bool(), Idempotent: hints.Get("idempotentHint").Bool(),
		})
	}
	return tools
}
