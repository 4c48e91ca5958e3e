package model

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

// A result is what one call returned.
type result struct {
	// tool is the name that the call had in the conversation, if that is known.
	tool string
	text string
}

// frames match what agents write around a tool's text, which is the first group.
var frames = []*regexp.Regexp{
	// Codex
	regexp.MustCompile(`(?s)^(?:(?:Chunk ID|Exit code): [^\n]*\n)?Wall time: [^\n]*\n(?:[^\n]*\n){0,3}?Output:\n?(.*)$`),
	regexp.MustCompile(`(?s)^Script completed\nWall time [^\n]*\nOutput:\n\n?(.*)$`),
	// Gemini CLI
	regexp.MustCompile(`(?s)^<untrusted_context[^>\n]*>\n(.*)\n</untrusted_context>$`),
}

// geminiMCPError is how Gemini CLI reports a failed MCP call. It quotes the
// arguments, in which until could find what it waits for.
var geminiMCPError = regexp.MustCompile(`(?s)^MCP tool '.*? with response: (\[\{"functionResponse":.*)$`)

// resultText returns the tool's own text in a result as a request holds it.
func resultText(value gjson.Result) string {
	text, ok := contentText(value)
	if !ok {
		text = value.String()
	}
	// Claude Code appends these. A pattern for them would crawl through every large result.
	if strings.HasSuffix(strings.TrimSpace(text), "</system-reminder>") {
		text, _, _ = strings.Cut(text, "\n\n<system-reminder>")
	}
	for _, frame := range frames {
		if match := frame.FindStringSubmatch(text); match != nil {
			text = match[1]
		}
	}
	if match := geminiMCPError.FindStringSubmatch(text); match != nil {
		if inner := gjson.Get(match[1], "0.functionResponse.response.[content,error.message].0"); inner.Exists() {
			return resultText(inner)
		}
	}
	// Some agents pass on the MCP content as JSON. With no text in it, it may be the tool's own.
	if gjson.Valid(text) {
		if inner, ok := contentText(gjson.Parse(text)); ok && inner != "" {
			return inner
		}
	}
	return text
}

// contentText returns the text of a content block or a list of them, and whether value is one.
func contentText(value gjson.Result) (string, bool) {
	var texts []string
	for _, block := range value.Array() {
		switch block.Get("type").Str {
		case "text", "input_text":
			text := block.Get("text")
			if text.Type != gjson.String {
				return "", false
			}
			texts = append(texts, text.Str)
		case "image", "audio", "resource", "resource_link", "document", "image_url", "input_image", "input_file":
		default:
			return "", false
		}
	}
	return strings.Join(texts, "\n"), true
}
