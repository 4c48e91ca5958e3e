package spec

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue"
)

var (
	// reference matches ${VAR}, ${env:VAR} and ${VAR:-default}; what only an editor can answer; and braces.
	reference = regexp.MustCompile(`\$\{(?:env:)?([A-Za-z_]\w*)(:-[^}]*)?\}|\$\{(?:input|command|config):[^}]*\}|\{\{`)
	// projectReference matches the editors' and agents' words for the project's folder.
	projectReference = regexp.MustCompile(`^\$\{(workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR)(:-[^}]*)?\}`)

	scriptExtensions = []string{".js", ".mjs", ".cjs", ".ts", ".mts", ".py", ".rb", ".php", ".pl", ".sh", ".go", ".jar", ".dll"}
)

// translate turns the file's references into placeholders, and keeps the rest as text.
func (c mcpConfig) translate(at cue.Value, text string) string {
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		groups := reference.FindStringSubmatch(match)
		name := groups[1]
		fallback, hasFallback := strings.CutPrefix(groups[2], ":-")
		switch {
		case match == "{{":
			return literalBraces
		case name == "":
			c.refuse(at, "only an editor can fill in %s; write ${NAME}, and export NAME", match)
			return ""
		case projectReference.MatchString(match):
			return "{{" + PlaceholderWorkspace + "}}"
		case name == "userHome":
			name = "HOME"
		case hasFallback && os.Getenv(name) == "":
			return strings.ReplaceAll(fallback, "{{", literalBraces)
		}
		return "{{" + PlaceholderEnv + name + "}}"
	})
}

// locate finds a program or a script in the project. Any other path is left to lead
// into the workspace, so that a run does not change the project's own data.
func (c mcpConfig) locate(base, word string, isProgram bool) string {
	path := c.inProject(base, word)
	if isProgram && strings.Contains(word, "/") {
		return path
	}
	if !isProgram && slices.Contains(scriptExtensions, extension(word)) {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return path
		}
	}
	return word
}

func (c mcpConfig) inProject(base, path string) string {
	if prefix := projectReference.FindString(path); prefix != "" {
		return filepath.Join(c.project, path[len(prefix):])
	}
	if filepath.IsAbs(path) || strings.HasPrefix(path, "${") || strings.HasPrefix(path, "~") {
		return path
	}
	return filepath.Join(base, path)
}
