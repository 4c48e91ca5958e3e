package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
)

// A geminiRequest is a request of Google's Gemini API.
type geminiRequest struct {
	Contents []struct {
		Parts []struct {
			FunctionResponse *struct {
				Name     string
				Response json.RawMessage
			}
		}
	}
	Tools []struct {
		FunctionDeclarations []struct{ Name string }
	}
	ToolConfig       struct{ FunctionCallingConfig struct{ Mode string } }
	GenerationConfig struct{ ResponseJSONSchema, ResponseSchema *schema }
}

func decodeGemini(body []byte) (conversation, answerer, error) {
	c, err := geminiConversation(body)
	return c, func(w http.ResponseWriter, next move, _ int) { writeJSON(w, http.StatusOK, geminiAnswer(next)) }, err
}

func decodeGeminiStream(body []byte) (conversation, answerer, error) {
	c, err := geminiConversation(body)
	return c, func(w http.ResponseWriter, next move, _ int) { writeEvents(w, geminiAnswer(next)) }, err
}

func geminiConversation(body []byte) (conversation, error) {
	var req geminiRequest
	if err := json.Unmarshal(body, &req); err != nil {
		return conversation{}, err
	}
	if len(req.Contents) == 0 {
		return conversation{}, errors.New("it has no contents")
	}
	c := conversation{shape: cmp.Or(req.GenerationConfig.ResponseJSONSchema, req.GenerationConfig.ResponseSchema)}
	for _, content := range req.Contents {
		for _, part := range content.Parts {
			if r := part.FunctionResponse; r != nil {
				c.add(r.Name, geminiResult(r.Response))
			}
		}
	}
	for _, tool := range req.Tools {
		for _, function := range tool.FunctionDeclarations {
			if req.ToolConfig.FunctionCallingConfig.Mode != "NONE" {
				c.tools = append(c.tools, function.Name)
			}
		}
	}
	return c, nil
}

// geminiResult opens a function's response. The API sets two keys aside for the
// result, and takes an object with neither as the result itself.
func geminiResult(response json.RawMessage) json.RawMessage {
	var keys struct{ Error, Output json.RawMessage }
	_ = json.Unmarshal(response, &keys)
	switch {
	case keys.Error != nil:
		return keys.Error
	case keys.Output != nil:
		return keys.Output
	}
	return response
}

func geminiAnswer(next move) object {
	part := object{"text": next.text}
	if next.tool != "" {
		part = object{"functionCall": object{"name": next.tool, "args": next.arguments}}
	}
	return object{
		"candidates":    []object{{"index": 0, "content": object{"role": "model", "parts": []object{part}}, "finishReason": "STOP"}},
		"usageMetadata": object{"promptTokenCount": 0, "candidatesTokenCount": 0, "totalTokenCount": 0},
	}
}
