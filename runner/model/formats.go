package model

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"
)

// A conversation is what the script needs from a request, in any wire format.
type conversation struct {
	// tools are the names on offer.
	tools []string
	// results are those of the calls so far, oldest first.
	results []result
	// shape is the schema of the answer, if the request asks for JSON.
	shape *schema
}

// add appends a call's result, given as the JSON value that the request holds.
func (c *conversation) add(tool string, value json.RawMessage) {
	c.results = append(c.results, result{tool, resultText(gjson.ParseBytes(value))})
}

// An answerer writes a move in the format of one request. The turn numbers its ids.
type answerer func(w http.ResponseWriter, next move, turn int)

// formats are the model APIs, by the end of their paths. Each lives in a file of its own.
var formats = map[string]func(body []byte) (conversation, answerer, error){
	"/chat/completions":      decodeChat,
	"/responses":             decodeResponses,
	"/messages":              decodeMessages,
	":generateContent":       decodeGemini,
	":streamGenerateContent": decodeGeminiStream,
}

// tokenCounts answer the requests for a count, by the end of their paths.
var tokenCounts = map[string]object{
	"/responses/input_tokens": {"object": "response.input_tokens", "input_tokens": 0},
	"/messages/count_tokens":  {"input_tokens": 0},
	":countTokens":            {"totalTokens": 0},
}

func route[T any](routes map[string]T, path string) (found T, ok bool) {
	for suffix, value := range routes {
		if strings.HasSuffix(path, suffix) {
			return value, true
		}
	}
	return found, false
}
