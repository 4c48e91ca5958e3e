package spec

import (
	"regexp"
	"slices"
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
	PlaceholderGitRemote = "gitRemote"
	// PlaceholderResult is the latest tool result, in a model's script only.
	PlaceholderResult = "result"
	// PlaceholderEnv, with a name after it, is a variable of the caller, in a server only.
	PlaceholderEnv = "env."
)

// literalBraces stands for two braces that start no placeholder.
const literalBraces = `{{"{{"}}`

var placeholder = regexp.MustCompile(`\{\{(env\.)?\w+\}\}|` + regexp.QuoteMeta(literalBraces))

// Expand replaces each {{name}} that values has. What it puts in is not
// expanded again, and all other text stays as it is.
func Expand(text string, values map[string]string) string {
	if !strings.Contains(text, "{{") {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, func(match string) string {
		if match == literalBraces {
			return "{{"
		}
		if value, ok := values[strings.Trim(match, "{}")]; ok {
			return value
		}
		return match
	})
}

// Variables returns the NAME of each {{env.NAME}} in the texts, sorted and once each.
func Variables(texts ...string) (names []string) {
	for _, text := range texts {
		for _, match := range placeholder.FindAllString(text, -1) {
			if name, ok := strings.CutPrefix(strings.Trim(match, "{}"), PlaceholderEnv); ok {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
