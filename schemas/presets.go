package schemas

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A preset is NAME.cue, with the programs in the folder NAME if it has one. One in Python comes with the wrapper.
//
//go:embed presets/*.cue presets/*/*.py presets/javascript/*.mjs
var presets embed.FS

// PresetNames lists the starter experiments.
func PresetNames() []string {
	names, _ := fs.Glob(presets, "presets/*.cue") // the pattern is valid
	for i, file := range names {
		names[i] = strings.TrimSuffix(path.Base(file), ".cue")
	}
	return names
}

// Preset returns the files of a starter experiment by their names: NAME.cue, and the programs that it runs.
func Preset(name string) (map[string][]byte, error) {
	if names := PresetNames(); !slices.Contains(names, name) {
		return nil, fmt.Errorf("unknown preset %q; there are %s", name, strings.Join(names, ", "))
	}
	programs, err := fs.Glob(presets, "presets/"+name+"/*")
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(programs, func(file string) bool { return path.Ext(file) == ".py" }) {
		programs = append(programs, "presets/python/misfire_tap.py")
	}
	files := map[string][]byte{}
	for _, file := range append(programs, "presets/"+name+".cue") {
		if files[path.Base(file)], err = presets.ReadFile(file); err != nil {
			return nil, err
		}
	}
	return files, nil
}
