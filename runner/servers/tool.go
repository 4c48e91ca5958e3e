package servers

import (
	"context"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type properties = map[string]*jsonschema.Schema

// object is a schema that refuses unknown fields, so a misspelt argument is not ignored.
func object(fields properties, required ...string) *jsonschema.Schema {
	return &jsonschema.Schema{
		Type:                 "object",
		Properties:           fields,
		Required:             required,
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
}

func text(description string, choices ...any) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "string", Description: description, Enum: choices}
}

func pathField() *jsonschema.Schema {
	return text("Relative to the root folder, or absolute and inside it.")
}

func readOnly() *mcp.ToolAnnotations {
	return &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, DestructiveHint: new(false), OpenWorldHint: new(false)}
}

type fileArguments struct {
	Path    string `json:"path"`
	Content string `json:"content"`
}

// textHandler adapts a tool that answers with text. verb is for its errors.
func textHandler(verb string, run func(fileArguments) (string, error)) mcp.ToolHandlerFor[fileArguments, any] {
	return func(_ context.Context, _ *mcp.CallToolRequest, args fileArguments) (*mcp.CallToolResult, any, error) {
		answer, err := run(args)
		if err != nil {
			return nil, nil, toolError(verb, args.Path, err)
		}
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: answer}}}, nil, nil
	}
}
