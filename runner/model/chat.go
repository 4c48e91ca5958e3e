package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

// A chatRequest is a request of OpenAI's chat completions API.
type chatRequest struct {
	Model    string
	Messages []struct {
		Role       string
		Content    json.RawMessage
		ToolCallID string     `json:"tool_call_id"`
		ToolCalls  []chatTool `json:"tool_calls"`
	}
	Tools          []chatTool
	ResponseFormat struct {
		JSONSchema struct{ Schema *schema } `json:"json_schema"`
	} `json:"response_format"`
	ToolChoice    any `json:"tool_choice"`
	Stream        bool
	StreamOptions struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options"`
}

// A chatTool is a tool on offer or, with an id, a call to one.
type chatTool struct {
	ID       string
	Function struct{ Name string }
}

func decodeChat(body []byte) (conversation, answerer, error) {
	var req chatRequest
	if err := json.Unmarshal(body, &req); err != nil {
		return conversation{}, nil, err
	}
	if len(req.Messages) == 0 {
		return conversation{}, nil, errors.New("it has no messages")
	}
	c := conversation{shape: req.ResponseFormat.JSONSchema.Schema}
	called := map[string]string{}
	for _, message := range req.Messages {
		for _, call := range message.ToolCalls {
			called[call.ID] = call.Function.Name
		}
		if message.Role == "tool" {
			c.add(called[message.ToolCallID], message.Content)
		}
	}
	for _, tool := range req.Tools {
		if tool.Function.Name != "" && req.ToolChoice != "none" {
			c.tools = append(c.tools, tool.Function.Name)
		}
	}
	return c, req.answer, nil
}

func (req *chatRequest) answer(w http.ResponseWriter, next move, turn int) {
	message, finish := object{"role": "assistant", "content": next.text}, "stop"
	if next.tool != "" {
		call := object{
			"id":       fmt.Sprintf("call_%d", turn),
			"type":     "function",
			"function": object{"name": next.tool, "arguments": string(next.arguments)},
		}
		if req.Stream {
			call["index"] = 0
		}
		message["content"], message["tool_calls"], finish = nil, []object{call}, "tool_calls"
	}
	envelope := func(kind string, choices []object) object {
		return object{"id": fmt.Sprintf("chatcmpl-%d", turn), "object": kind, "created": 0, "model": req.Model, "choices": choices}
	}
	usage := object{"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}

	if !req.Stream {
		whole := envelope("chat.completion", []object{{"index": 0, "message": message, "finish_reason": finish}})
		whole["usage"] = usage
		writeJSON(w, http.StatusOK, whole)
		return
	}
	const chunk = "chat.completion.chunk"
	writeEvents(w,
		envelope(chunk, []object{{"index": 0, "delta": message, "finish_reason": nil}}),
		envelope(chunk, []object{{"index": 0, "delta": object{}, "finish_reason": finish}}))
	if req.StreamOptions.IncludeUsage {
		last := envelope(chunk, []object{})
		last["usage"] = usage
		writeEvents(w, last)
	}
	_, _ = io.WriteString(w, "data: [DONE]\n\n")
}
