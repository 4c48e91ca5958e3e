package mcptap

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// An answer is how a tool's work ended: with a result, or with a JSON-RPC error.
type answer struct{ result, failure gjson.Result }

// marker returns a field of the result. Most results lack it, which a search shows faster than parsing.
func (a answer) marker(name string) gjson.Result {
	if !strings.Contains(a.result.Raw, name+`"`) {
		return gjson.Result{}
	}
	return field(a.result, name)
}

func (a answer) outcome() trace.Outcome {
	switch {
	case a.failure.Type != gjson.Null || !a.result.IsObject():
		return trace.ProtocolError
	case a.marker("isError").Bool():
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
