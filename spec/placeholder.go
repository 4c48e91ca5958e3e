package spec

import (
	"regexp"
	"strings"
)

// The names of the placeholders, as keys for Expand.
const (
	PlaceholderTask      = "task"
	PlaceholderWorkspace = "workspace"
	PlaceholderSpecDir   = "specDir"
	PlaceholderRunID     = "runId"
	PlaceholderModelURL  = "modelURL"
	PlaceholderTapURL    = "tapURL"
	PlaceholderMCPConfig = "mcpConfig"
	// PlaceholderResult is the latest tool result, in a model's script only.
	PlaceholderResult = "result"
)

var placeholder = regexp.MustCompile(`\{\{\w+\}\}`)

// Expand replaces each {{name}} that values has. What it puts in is not
// expanded again, and all other text stays as it is.
func Expand(text string, values map[string]string) string {
	if !strings.Contains(text, "{{") {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, func(match string) string {
		if value, ok := values[strings.Trim(match, "{}")]; ok {
			return value
		}
		return match
	})
}
