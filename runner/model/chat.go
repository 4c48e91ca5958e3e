package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// A chatRequest is a request of OpenAI's chat completions API.
type chatRequest struct {
	Model    string
	Messages []struct {
		Role    string
		Content chatContent
	}
	Tools []struct {
		Function struct{ Name string }
	}
	ToolChoice    any `json:"tool_choice"`
	Stream        bool
	StreamOptions struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options"`
}

// chatContent is the text of a message, sent as a string or as a list of parts.
type chatContent string

func (c *chatContent) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(c))
	}
	var parts []struct{ Text string }
	if err := json.Unmarshal(data, &parts); err != nil {
		return err
	}
	var texts []string
	for _, part := range parts {
		if part.Text != "" {
			texts = append(texts, part.Text)
		}
	}
	*c = chatContent(strings.Join(texts, "\n"))
	return nil
}

func decodeChat(body []byte) (conversation, func(http.ResponseWriter, move), error) {
	var (
		req chatRequest
		c   conversation
	)
	if err := json.Unmarshal(body, &req); err != nil {
		return c, nil, err
	}
	if len(req.Messages) == 0 {
		return c, nil, errors.New("it has no messages")
	}
	for _, message := range req.Messages {
		if message.Role == "tool" {
			c.results = append(c.results, string(message.Content))
		}
	}
	for _, tool := range req.Tools {
		if tool.Function.Name != "" && req.ToolChoice != "none" {
			c.tools = append(c.tools, tool.Function.Name)
		}
	}
	return c, func(w http.ResponseWriter, next move) { req.answer(w, next, len(c.results)+1) }, nil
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
