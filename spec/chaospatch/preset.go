package chaospatch

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// presets holds the rule of each starter patch, less its id.
var presets = map[string][]string{
	"retry":   {"tool: read", "action: error"},
	"timeout": {"tool: bash", "action: abort", "delayMs: 1000"},
	"delay":   {"tool: read", "action: delay", "delayMs: 2000"},
	"deny":    {"tool: write", "action: deny"},
	"block":   {"tool: read", "action: block"},
	"nested":  {"tool: read", "action: error", "scope: nested"},
}

const presetText = `# Name your own tool, and try it with: misfire run --mode dry-run --patch FILE --task TASK --expect REGEX
# Nothing is injected until dryRun is false.
- id: tool-chaos
  config:
    enabled: true
    dryRun: true
    seed: %[1]s
    rules:
      - id: %[1]s
        %[2]s
        maxInjections: 1
`

// PresetNames lists the starter patches.
func PresetNames() []string { return slices.Sorted(maps.Keys(presets)) }

// Preset returns the text of a starter patch.
func Preset(name string) ([]byte, error) {
	settings, ok := presets[name]
	if !ok {
		return nil, fmt.Errorf("unknown preset %q for a patch; there are %s", name, strings.Join(PresetNames(), ", "))
	}
	return fmt.Appendf(nil, presetText, name, strings.Join(settings, "\n        ")), nil
}
