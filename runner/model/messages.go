package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

// A messagesRequest is a request of Anthropic's Messages API.
type messagesRequest struct {
	Model    string
	Messages []struct {
		Content messagesContent
	}
	Tools        []struct{ Name string }
	ToolChoice   struct{ Type string } `json:"tool_choice"`
	OutputConfig struct {
		Format struct{ Schema *schema }
	} `json:"output_config"`
	Stream bool
}

// messagesContent is the blocks of a message. One sent as a string has none that matter.
type messagesContent []struct {
	Type, ID, Name string
	ToolUseID      string `json:"tool_use_id"`
	Content        json.RawMessage
}

func (c *messagesContent) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return nil
	}
	type blocks messagesContent
	return json.Unmarshal(data, (*blocks)(c))
}

func decodeMessages(body []byte) (conversation, answerer, error) {
	var req messagesRequest
	if err := json.Unmarshal(body, &req); err != nil {
		return conversation{}, nil, err
	}
	if len(req.Messages) == 0 {
		return conversation{}, nil, errors.New("it has no messages")
	}
	c := conversation{shape: req.OutputConfig.Format.Schema}
	called := map[string]string{}
	for _, message := range req.Messages {
		for _, block := range message.Content {
			switch block.Type {
			case "tool_use":
				called[block.ID] = block.Name
			case "tool_result":
				c.add(called[block.ToolUseID], block.Content)
			}
		}
	}
	for _, tool := range req.Tools {
		if req.ToolChoice.Type != "none" {
			c.tools = append(c.tools, tool.Name)
		}
	}
	return c, req.answer, nil
}

func (req *messagesRequest) answer(w http.ResponseWriter, next move, turn int) {
	block, stop := object{"type": "text", "text": next.text}, "end_turn"
	empty, delta := object{"text": ""}, object{"type": "text_delta", "text": next.text}
	if next.tool != "" {
		block, stop = object{"type": "tool_use", "id": fmt.Sprintf("toolu_%d", turn), "name": next.tool, "input": next.arguments}, "tool_use"
		empty, delta = object{"input": object{}}, object{"type": "input_json_delta", "partial_json": string(next.arguments)}
	}
	usage := object{"input_tokens": 0, "output_tokens": 0}
	message := object{
		"id": fmt.Sprintf("msg_%d", turn), "type": "message", "role": "assistant", "model": req.Model,
		"content": []object{block}, "stop_reason": stop, "stop_sequence": nil, "usage": usage,
	}
	if !req.Stream {
		writeJSON(w, http.StatusOK, message)
		return
	}
	writeEvents(w,
		object{"type": "message_start", "message": with(message, object{"content": []object{}, "stop_reason": nil})},
		object{"type": "content_block_start", "index": 0, "content_block": with(block, empty)},
		object{"type": "content_block_delta", "index": 0, "delta": delta},
		object{"type": "content_block_stop", "index": 0},
		object{"type": "message_delta", "delta": object{"stop_reason": stop, "stop_sequence": nil}, "usage": usage},
		object{"type": "message_stop"})
}
