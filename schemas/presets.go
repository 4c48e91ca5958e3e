package schemas

import (
	"embed"
	"fmt"
	"slices"
	"strings"
)

//go:embed presets/*.cue
var presets embed.FS

// PresetNames lists the starter experiments.
func PresetNames() []string {
	entries, _ := presets.ReadDir("presets") // embedded, so it is there
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".cue")
	}
	return names
}

// Preset returns the CUE text of a starter experiment.
func Preset(name string) ([]byte, error) {
	if names := PresetNames(); !slices.Contains(names, name) {
		return nil, fmt.Errorf("unknown preset %q; there are %s", name, strings.Join(names, ", "))
	}
	return presets.ReadFile("presets/" + name + ".cue")
}
