package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"
)

// A responsesRequest is a request of OpenAI's Responses API.
type responsesRequest struct {
	Model              string
	Input              json.RawMessage
	PreviousResponseID string `json:"previous_response_id"`
	Tools              []responsesTool
	ToolChoice         any `json:"tool_choice"`
	Text               struct{ Format struct{ Schema *schema } }
	Stream             bool

	// offered has the tools under their full names.
	offered map[string]responsesTool
}

type responsesTool struct {
	Type, Name string
	// Tools are the members of a namespace.
	Tools     []responsesTool
	namespace string
}

type responsesItem struct {
	Type, Name, Namespace string
	CallID                string `json:"call_id"`
	Output                json.RawMessage
	Tools                 []responsesTool
}

// fullName spells a namespace's tool as other agents spell a server's. "functions" is the default namespace.
func fullName(namespace, name string) string {
	if namespace == "" || namespace == "functions" {
		return name
	}
	return namespace + "__" + name
}

func decodeResponses(body []byte) (conversation, answerer, error) {
	req := responsesRequest{offered: map[string]responsesTool{}}
	if err := json.Unmarshal(body, &req); err != nil {
		return conversation{}, nil, err
	}
	var items []responsesItem
	switch {
	case len(req.Input) == 0:
		return conversation{}, nil, errors.New("it has no input")
	case req.PreviousResponseID != "":
		return conversation{}, nil, errors.New("it has a previous_response_id, but the scripted model stores nothing: send the whole conversation")
	case req.Input[0] != '"':
		if err := json.Unmarshal(req.Input, &items); err != nil {
			return conversation{}, nil, err
		}
	}
	c := conversation{shape: req.Text.Format.Schema}
	called := map[string]string{}
	for _, item := range items {
		switch item.Type {
		case "function_call", "custom_tool_call":
			called[item.CallID] = fullName(item.Namespace, item.Name)
		case "function_call_output", "custom_tool_call_output":
			c.add(called[item.CallID], item.Output)
		case "additional_tools":
			req.Tools = append(req.Tools, item.Tools...)
		}
	}
	if req.ToolChoice != "none" {
		c.tools = req.offer("", req.Tools)
	}
	return c, req.answer, nil
}

// offer returns the full names of the tools that the agent itself runs.
func (req *responsesRequest) offer(namespace string, tools []responsesTool) (names []string) {
	for _, tool := range tools {
		switch tool.Type {
		case "namespace":
			names = append(names, req.offer(tool.Name, tool.Tools)...)
		case "function", "custom":
			name := fullName(namespace, tool.Name)
			tool.namespace = namespace
			req.offered[name], names = tool, append(names, name)
		}
	}
	return names
}

func (req *responsesRequest) answer(w http.ResponseWriter, next move, turn int) {
	item, empty, filling := req.output(next, turn)
	response := object{
		"id": fmt.Sprintf("resp_%d", turn), "object": "response", "created_at": 0, "model": req.Model,
		"status": "completed", "output": []object{item},
		"usage": object{
			"input_tokens": 0, "output_tokens": 0, "total_tokens": 0,
			"input_tokens_details": object{"cached_tokens": 0}, "output_tokens_details": object{"reasoning_tokens": 0},
		},
	}
	if !req.Stream {
		writeJSON(w, http.StatusOK, response)
		return
	}
	begun := object{"status": "in_progress"}
	events := []object{
		{"type": "response.created", "response": with(response, begun, object{"output": []object{}, "usage": nil})},
		{"type": "response.output_item.added", "output_index": 0, "item": with(item, begun, empty)},
	}
	for _, event := range filling {
		events = append(events, with(event, object{"output_index": 0, "item_id": item["id"]}))
	}
	events = append(events,
		object{"type": "response.output_item.done", "output_index": 0, "item": item},
		object{"type": "response.completed", "response": response})
	for i, event := range events {
		event["sequence_number"] = i
	}
	writeEvents(w, events...)
}

// output returns the move as an item and, for a stream, the item's fields as they
// begin and the events that fill them.
func (req *responsesRequest) output(next move, turn int) (item, empty object, filling []object) {
	if next.tool == "" {
		part := object{"type": "output_text", "text": next.text, "annotations": []object{}}
		item = object{"type": "message", "id": fmt.Sprintf("msg_%d", turn), "status": "completed", "role": "assistant", "content": []object{part}}
		return item, object{"content": []object{}}, []object{
			{"type": "response.content_part.added", "content_index": 0, "part": with(part, object{"text": ""})},
			{"type": "response.output_text.delta", "content_index": 0, "delta": next.text},
			{"type": "response.output_text.done", "content_index": 0, "text": next.text},
			{"type": "response.content_part.done", "content_index": 0, "part": part},
		}
	}
	tool := req.offered[next.tool]
	kind, field, value := "function_call", "arguments", string(next.arguments)
	if tool.Type == "custom" {
		kind, field, value = "custom_tool_call", "input", gjson.Get(value, "input").String()
	}
	item = object{
		"type": kind, "id": fmt.Sprintf("fc_%d", turn), "status": "completed",
		"call_id": fmt.Sprintf("call_%d", turn), "name": tool.Name, field: value,
	}
	if tool.namespace != "" {
		item["namespace"] = tool.namespace
	}
	event := "response." + kind + "_" + field
	return item, object{field: ""}, []object{{"type": event + ".delta", "delta": value}, {"type": event + ".done", field: value}}
}
