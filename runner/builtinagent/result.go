package builtinagent

import (
	"encoding/json"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// resultText is what the model is told about a call. A tool message holds only
// text, so a failure is marked in words and other content is only named.
func resultText(result *mcp.CallToolResult, err error) string {
	if err != nil {
		return "Error: " + err.Error()
	}
	parts := make([]string, len(result.Content))
	for i, content := range result.Content {
		parts[i] = describe(content)
	}
	text := strings.Join(parts, "\n")
	if text == "" && result.StructuredContent != nil {
		encoded, _ := json.Marshal(result.StructuredContent) // It was decoded from JSON.
		text = string(encoded)
	}
	if result.IsError {
		return "Error: " + text
	}
	return text
}

func describe(content mcp.Content) string {
	switch c := content.(type) {
	case *mcp.TextContent:
		return c.Text
	case *mcp.ImageContent:
		return "[image: " + c.MIMEType + "]"
	case *mcp.AudioContent:
		return "[audio: " + c.MIMEType + "]"
	case *mcp.ResourceLink:
		return "[resource: " + c.URI + "]"
	case *mcp.EmbeddedResource:
		if c.Resource != nil && c.Resource.Text != "" {
			return c.Resource.Text
		}
	}
	return "[content that is not text]"
}
