package builtinagent

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

// A reply is one turn of the model.
type reply struct {
	// message goes back as it came: providers refuse a conversation that has
	// lost their own fields, such as reasoning content or its signature.
	message json.RawMessage
	text    string
	calls   []toolCall
}

type toolCall struct{ id, name, arguments string }

// parseReply reads a chat completion. turn makes up the ids that are missing.
func parseReply(body []byte, turn int) (reply, error) {
	choice := gjson.GetBytes(body, "choices.0")
	message := choice.Get("message")
	if !gjson.ValidBytes(body) || !message.IsObject() {
		return reply{}, errors.New("the reply is not a chat completion")
	}
	r := reply{message: []byte(message.Raw), text: contentText(message.Get("content"))}
	for i, entry := range message.Get("tool_calls").Array() {
		// Some servers send the arguments as an object, of which String gives the JSON.
		call := toolCall{entry.Get("id").String(), entry.Get("function.name").Str, entry.Get("function.arguments").String()}
		if call.id == "" {
			call.id = fmt.Sprintf("call_%d_%d", turn, i)
			var err error
			if r.message, err = sjson.SetBytes(r.message, fmt.Sprintf("tool_calls.%d.id", i), call.id); err != nil {
				return reply{}, err
			}
		}
		r.calls = append(r.calls, call)
	}
	r.text = cmp.Or(r.text, message.Get("refusal").Str)

	// An answer that the endpoint broke off is not what the model chose to say.
	finish := choice.Get("finish_reason").Str
	brokenOff := slices.Contains([]string{"error", "length", "content_filter", "insufficient_system_resource", "abort"}, finish)
	if len(r.calls) == 0 && (brokenOff || r.text == "" && finish != "" && finish != "stop") {
		return reply{}, fmt.Errorf("the answer was broken off (%s)", finish)
	}
	return r, nil
}

// contentText is the text of content that is a string or a list of parts.
func contentText(content gjson.Result) string {
	if !content.IsArray() {
		return content.Str
	}
	var text strings.Builder
	for _, part := range content.Get(`#(type=="text")#.text`).Array() {
		text.WriteString(part.Str)
	}
	return text.String()
}
