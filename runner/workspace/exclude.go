package workspace

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A pattern is one entry of workspace.exclude.
type pattern struct {
	glob                  string
	anyDepth, foldersOnly bool
}

func parseExclude(texts []string) ([]pattern, error) {
	var patterns []pattern
	for _, text := range texts {
		glob, foldersOnly := strings.CutSuffix(text, "/")
		switch {
		case strings.HasPrefix(glob, "!"):
			return nil, fmt.Errorf(`workspace.exclude: %q: a pattern cannot be negated (write \! for a name that starts with !)`, text)
		case !doublestar.ValidatePattern(glob):
			return nil, fmt.Errorf("workspace.exclude: %q is not a valid pattern", text)
		}
		patterns = append(patterns, pattern{
			glob:        strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/"),
			anyDepth:    !strings.Contains(glob, "/"),
			foldersOnly: foldersOnly,
		})
	}
	return patterns, nil
}

func (p pattern) matches(name string, isFolder bool) bool {
	if p.anyDepth {
		name = filepath.Base(name)
	}
	return (isFolder || !p.foldersOnly) && doublestar.MatchUnvalidated(p.glob, name)
}
