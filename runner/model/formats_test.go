package model

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/spec"
)

// events returns a stream's data as a JSON list, and checks that each event is named by its type.
func events(t *testing.T, stream string) string {
	t.Helper()
	var all []string
	for event := range strings.SplitSeq(strings.TrimSpace(stream), "\n\n") {
		name, data, _ := strings.Cut(event, "data: ")
		if kind := gjson.Get(data, "type"); kind.Exists() && name != "event: "+kind.Str+"\n" {
			t.Errorf("the event %q is not named by its type", event)
		}
		all = append(all, data)
	}
	return "[" + strings.Join(all, ",") + "]"
}

func TestMessages(t *testing.T) {
	const (
		path     = "/v1/v1/messages?beta=true"
		tools    = `"tools":[{"name":"mcp__lab__echo"}]`
		answered = `"messages":[{"content":[{"type":"tool_use","id":"1","name":"mcp__lab__echo"}]},
			{"content":[{"type":"tool_result","tool_use_id":"1","content":[{"type":"text","text":"hi"}]},{"type":"text","text":"a reminder"}]}]`
	)
	s := newEchoModel(t)
	expect(t, send(t, s, "POST", path, asked, tools).Body.String(), map[string]string{
		"content.0": `{"id":"toolu_1","input":{"text":"hi"},"name":"mcp__lab__echo","type":"tool_use"}`, "stop_reason": "tool_use",
	})
	expect(t, send(t, s, "POST", path, answered, tools).Body.String(), map[string]string{"content.0.text": "Got hi", "stop_reason": "end_turn"})
	expect(t, events(t, send(t, s, "POST", path, asked, tools, `"stream":true`).Body.String()), map[string]string{
		"#.type":            `["message_start","content_block_start","content_block_delta","content_block_stop","message_delta","message_stop"]`,
		"0.message.content": "[]", "1.content_block.input": "{}", "2.delta.partial_json": `{"text":"hi"}`, "4.delta.stop_reason": "tool_use",
	})
	expect(t, events(t, send(t, s, "POST", path, answered, tools, `"stream":true`).Body.String()), map[string]string{
		"1.content_block.text": "", "2.delta.text": "Got hi",
	})
	expect(t, send(t, s, "POST", path, asked, tools, `"tool_choice":{"type":"none"}`).Body.String(), map[string]string{"content.0.text": offScript})
}

func TestResponses(t *testing.T) {
	const (
		path     = "/v1/responses"
		tools    = `"tools":[{"type":"web_search"},{"type":"namespace","name":"mcp__lab","tools":[{"type":"function","name":"echo"}]}]`
		answered = `"input":[{"type":"function_call","call_id":"1","namespace":"mcp__lab","name":"echo"},{"type":"function_call_output","call_id":"1","output":"hi"}]`
	)
	s := newEchoModel(t)
	expect(t, send(t, s, "POST", path, `"input":"go"`, tools).Body.String(), map[string]string{
		"output.0.[type,namespace,name,call_id]": `["function_call","mcp__lab","echo","call_1"]`, "output.0.arguments": `{"text":"hi"}`,
	})
	expect(t, events(t, send(t, s, "POST", path, `"input":"go"`, tools, `"stream":true`).Body.String()), map[string]string{
		"1.item.arguments": "", "2.type": "response.function_call_arguments.delta", "2.delta": `{"text":"hi"}`, "4.item.name": "echo",
	})
	expect(t, events(t, send(t, s, "POST", path, answered, tools, `"stream":true`).Body.String()), map[string]string{
		"#.sequence_number": "[0,1,2,3,4,5,6,7]", "0.response.output": "[]", "3.delta": "Got hi",
		"7.type": "response.completed", "7.response.output.0.content.0.text": "Got hi",
	})
}

func TestResponsesCustomTool(t *testing.T) {
	const tools = `"tools":[{"type":"namespace","name":"functions","tools":[{"type":"custom","name":"apply_patch"}]}]`
	s, err := New([]spec.Step{{Call: "apply_patch", Arguments: []byte(`{"input":"a\n\"b\""}`)}}, nil, "lab")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, send(t, s, "POST", "/responses", `"input":"go"`, tools).Body.String(), map[string]string{
		"output.0.type": "custom_tool_call", "output.0.input": "a\n\"b\"",
	})
	expect(t, send(t, s, "POST", "/responses", `"input":[{"type":"custom_tool_call_output","output":"Done"}]`, tools).Body.String(),
		map[string]string{"output.0.content.0.text": "Done"})
}

func TestGemini(t *testing.T) {
	const (
		path  = "/v1beta/models/any"
		tools = `"tools":[{"functionDeclarations":[{"name":"mcp_lab_echo"}]}]`
	)
	s := newEchoModel(t)
	expect(t, events(t, send(t, s, "POST", path+":streamGenerateContent?alt=sse", `"contents":[{"parts":[{"text":"go"}]}]`, tools).Body.String()),
		map[string]string{"0.candidates.0.content.parts.0.functionCall": `{"args":{"text":"hi"},"name":"mcp_lab_echo"}`})
	for response, want := range map[string]string{`{"output":"hi"}`: "Got hi", `{"error":"hi"}`: "Got hi", `{"said":"hi"}`: `Got {"said":"hi"}`} {
		answered := `"contents":[{"parts":[{"functionResponse":{"name":"mcp_lab_echo","response":` + response + `}}]}]`
		expect(t, send(t, s, "POST", path+":generateContent", answered, tools).Body.String(),
			map[string]string{"candidates.0.content.parts.0.text": want, "candidates.0.finishReason": "STOP"})
	}
}

func TestSideRequests(t *testing.T) {
	const (
		shape  = `{"type":"OBJECT","properties":{"next":{"enum":["user","model"]},"score":{"type":["integer","null"],"minimum":1},"loop":{"type":"boolean"},"why":{"type":"string"},"of":{"type":"array"}}}`
		sample = `{"loop":false,"next":"user","of":[],"score":1,"why":"Scripted model."}`
	)
	s := newEchoModel(t)
	for _, c := range []struct{ path, request, field, want string }{
		{"/v1/messages/count_tokens", asked, "input_tokens", "0"},
		{"/v1/responses/input_tokens", asked, "input_tokens", "0"},
		{"/models/any:countTokens", asked, "totalTokens", "0"},
		{chatPath, asked + `,"response_format":{"json_schema":{"schema":` + shape + `}}`, "choices.0.message.content", sample},
		{"/messages", asked + `,"output_config":{"format":{"schema":` + shape + `}}`, "content.0.text", sample},
		{"/responses", `"input":"go","text":{"format":{"schema":` + shape + `}}`, "output.0.content.0.text", sample},
		{"/any:generateContent", `"contents":[{}],"generationConfig":{"responseJsonSchema":` + shape + `}`, "candidates.0.content.parts.0.text", sample},
	} {
		expect(t, send(t, s, "POST", c.path, c.request).Body.String(), map[string]string{c.field: c.want})
	}
	expect(t, send(t, s, "POST", chatPath, asked, tools).Body.String(), map[string]string{"choices.0.message.tool_calls.0.id": "call_1"})
	if problems := s.Problems(); len(problems) > 0 {
		t.Errorf("problems %q", problems)
	}
}

func TestUnreadableRequests(t *testing.T) {
	for _, c := range []struct{ path, request, want string }{
		{"/messages", "", "no messages"},
		{"/responses", "", "no input"},
		{"/responses", `"input":[],"previous_response_id":"resp_1"`, "stores nothing"},
		{"/any:generateContent", "", "no contents"},
	} {
		s := newEchoModel(t)
		w := send(t, s, "POST", c.path, c.request)
		if problems := s.Problems(); w.Code != http.StatusBadRequest || len(problems) != 1 || !strings.Contains(problems[0], c.want) {
			t.Errorf("%s: status %d and problems %q, want %q", c.path, w.Code, problems, c.want)
		}
	}
}

func TestResultText(t *testing.T) {
	for value, want := range map[string]string{
		`[{"type":"text","text":"a"},{"type":"image"},{"type":"text","text":"b"}]`:                                      "a\nb",
		`"[{\"type\":\"text\",\"text\":\"say \\\"a\\\"\"}]"`:                                                            `say "a"`,
		`"{\"type\":\"text\",\"text\":\"a\"}"`:                                                                          "a",
		`"Wall time: 0.1 seconds\nOutput:\n[{\"type\":\"text\",\"text\":\"a\"}]"`:                                       "a",
		`"Chunk ID: 1\nWall time: 1 seconds\nProcess exited with code 0\nOriginal token count: 1\nOutput:\nOutput:\na"`: "Output:\na",
		`[{"type":"input_text","text":"Wall time: 0.1 seconds\nOutput:"},{"type":"input_text","text":"a"}]`:             "a",
		`"<untrusted_context source=\"mcp\">\na\n</untrusted_context>"`:                                                 "a",
		`"a\n\n<system-reminder>\nb\n</system-reminder>"`:                                                               "a",
		`null`: "",
		`[]`:   "",
		`"MCP tool 'x' reported tool error for function call: {} with response: [{\"functionResponse\":{\"response\":{\"content\":[{\"type\":\"text\",\"text\":\"a\"}]}}}]"`: "a",
		`"MCP tool 'x' reported tool error for function call: {} with response: [{\"functionResponse\":{\"response\":{\"error\":{\"message\":\"a\"}}}}]"`:                    "a",
		`[{"type":"input_text","text":"Script completed\nWall time 0.0 seconds\nOutput:\n"},{"type":"input_text","text":"a"}]`:                                               "a",
		// A tool's own JSON stays as it is.
		`"[]"`:                               "[]",
		`"[{\"type\":\"cat\"}]"`:             `[{"type":"cat"}]`,
		`"{\"type\":\"image\",\"width\":3}"`: `{"type":"image","width":3}`,
		`"{\"output\":1}"`:                   `{"output":1}`,
	} {
		if got := resultText(gjson.Parse(value)); got != want {
			t.Errorf("%s: got %q, want %q", value, got, want)
		}
	}
}
