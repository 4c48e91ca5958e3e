package mcptap

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// An answer is how a tool's work ended: with a result, or with a JSON-RPC error.
type answer struct {
	result, failure gjson.Result
	// These are fields of the result.
	isError    bool
	resultType string
}

// takeResult parses the result that text starts with, and returns its length.
func (a *answer) takeResult(text string) int {
	if !strings.HasPrefix(text, "{") {
		return take(&a.result, text)
	}
	length, _ := members(text, func(key, rest string) int {
		length := valueLength(rest)
		switch key {
		case "isError":
			a.isError = gjson.Parse(rest[:length]).Bool()
		case "resultType":
			a.resultType = gjson.Parse(rest[:length]).Str
		}
		return length
	})
	a.result = gjson.Parse(text[:length])
	return length
}

func (a answer) outcome() trace.Outcome {
	switch {
	case a.failure.Type != gjson.Null || !a.result.IsObject():
		return trace.ProtocolError
	case a.isError:
		return trace.ToolError
	default:
		return trace.Success
	}
}

// text is what a person would read of it.
func (a answer) text() string {
	if a.failure.Type != gjson.Null {
		return strings.Clone(a.failure.Get("message").String())
	}
	var parts []string
	for _, text := range a.result.Get("content.#.text").ForEach {
		parts = append(parts, text.String())
	}
	if parts == nil {
		parts = []string{a.result.Raw}
	}
	return strings.Clone(strings.Join(parts, "\n"))
}

func (a answer) forCall(deliver func() error, replace func(*actions.Rule) error) tap.Result {
	return tap.Result{Outcome: a.outcome(), Raw: bytesOf(a.result), Text: a.text, Deliver: deliver, Replace: replace}
}
